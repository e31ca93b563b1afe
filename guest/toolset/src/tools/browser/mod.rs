//! The `browser_*` vocabulary.

mod acting;
mod moving;
mod reading;
mod targets;

use super::spec::Tool;

pub const TOOLS: &[&[Tool]] = &[moving::TOOLS, reading::TOOLS, acting::TOOLS];
