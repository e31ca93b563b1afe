//! The `browser_*` vocabulary.

mod acting;
mod moving;
mod reading;
mod setup;
mod targets;

use super::spec::Tool;

pub const TOOLS: &[&[Tool]] = &[moving::TOOLS, reading::TOOLS, acting::TOOLS, setup::TOOLS];
