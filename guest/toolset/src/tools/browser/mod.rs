//! The `browser_*` vocabulary.

mod acting;
mod capturing;
mod emulating;
mod extracting;
mod measuring;
mod moving;
mod reading;
mod setup;
mod storing;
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
    storing::TOOLS,
    measuring::TOOLS,
    capturing::TOOLS,
    setup::TOOLS,
];
