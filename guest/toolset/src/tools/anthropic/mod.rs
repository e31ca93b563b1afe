//! The `anthropic` vocabulary: the members of `browser_toolset_20260801`.
//! The API holds their schemas; the ones here serve the other dialects and check the input.

mod acting;
mod common;
mod reading;
pub mod state;

use super::spec::Tool;

pub const TOOLS: &[&[Tool]] = &[reading::TOOLS, acting::TOOLS];
/// The `toolset_name` of its calls and results.
pub const TOOLSET: &str = "browser";
/// Their success is a `browser_state` block and nothing else.
pub const TAB_MEMBERS: [&str; 4] = ["new_tab", "list_tabs", "switch_tab", "close_tab"];
