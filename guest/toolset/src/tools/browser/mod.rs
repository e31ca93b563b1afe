//! The `browser_*` vocabulary.

mod acting;
mod emulating;
mod extracting;
mod moving;
mod reading;
mod setup;
mod targets;
mod traffic;

use super::spec::Tool;

pub const TOOLS: &[&[Tool]] = &[
    moving::TOOLS,
    reading::TOOLS,
    acting::TOOLS,
    extracting::TOOLS,
    traffic::TOOLS,
    emulating::TOOLS,
    setup::TOOLS,
];
