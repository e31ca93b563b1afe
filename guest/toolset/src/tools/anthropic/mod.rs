//! The `anthropic` vocabulary: the members of `browser_toolset_20260801`.
//! The API holds their schemas; the ones here serve the other dialects and check the input.

mod acting;
mod reading;
pub mod state;

use serde_json::{Map, Value, json};

use super::Args;
use super::spec::{CORE, Param, Tool, text};
use crate::config::Config;
use crate::error::Result;
use crate::session::Session;

pub const TOOLS: &[&[Tool]] = &[reading::TOOLS, acting::TOOLS];
/// The `toolset_name` of its calls and results.
pub const TOOLSET: &str = "browser";
/// Their success is a `browser_state` block and nothing else.
pub const TAB_MEMBERS: [&str; 4] = ["new_tab", "list_tabs", "switch_tab", "close_tab"];

const READ_BUDGET: usize = 50_000;
const TAB: &[Param] = &[text("tab_id")];

/// The entry for a request's `tools`.
pub fn entry(config: &Config) -> Value {
    let optional = super::enabled(config).filter(|tool| tool.group != CORE);
    let configs: Map<String, Value> =
        optional.map(|tool| (tool.name.to_owned(), json!({"enabled": true}))).collect();
    let mut entry = json!({"type": "browser_toolset_20260801"});
    if !configs.is_empty() {
        entry["configs"] = configs.into();
    }
    entry
}

/// Works in the tab that `tab_id` names. The active tab stays the active one.
fn in_tab(session: &mut Session, args: &Args, work: impl FnOnce(&mut Session) -> Result<()>) -> Result<()> {
    let active = session.tabs.active().map(|tab| tab.name());
    let Some(wanted) = args.text("tab_id").filter(|wanted| Some(*wanted) != active.as_deref()) else {
        return work(session);
    };
    session.select_tab(wanted)?;
    let result = work(session).and_then(|()| session.settle());
    if let Some(active) = active {
        // It fails only if that tab or the browser has gone, which the answer reports.
        let _ = session.select_tab(&active);
    }
    result
}

/// Text for a member whose result has none in a turn.
fn caption(session: &mut Session, text: String) {
    if !session.turns.is_running() {
        session.show(text);
    }
}
