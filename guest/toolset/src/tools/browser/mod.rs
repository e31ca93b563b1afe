//! The `browser_*` vocabulary.

mod acting;
mod capturing;
mod debugging;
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

/// The tools that concern the whole session, or name a tab in their own way.
const TABLESS: &[&str] =
    &["browser_tabs", "browser_connect", "browser_providers", "browser_route", "browser_export_har"];

/// Whether the tool takes a `tab_id` besides its own arguments.
pub fn works_in_a_tab(name: &str) -> bool {
    name.starts_with("browser_") && !TABLESS.contains(&name)
}

pub const TOOLS: &[&[Tool]] = &[
    moving::TOOLS,
    reading::TOOLS,
    acting::TOOLS,
    debugging::TOOLS,
    extracting::TOOLS,
    traffic::TOOLS,
    emulating::TOOLS,
    storing::TOOLS,
    measuring::TOOLS,
    capturing::TOOLS,
    setup::TOOLS,
];
