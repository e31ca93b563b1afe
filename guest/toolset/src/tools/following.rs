//! For the vocabularies that have no tab tools: the session follows the page to the tabs that it opens.

use crate::actions::Stage;
use crate::browser::tabs::Loading;
use crate::error::{Code, Result, ToolError};

/// How long a new tab gets to start loading. One that a script writes into never does.
const POPUP_MS: u64 = 1_000;

/// Input that was meant for a tab which has closed goes nowhere.
pub fn check_tab(stage: &mut Stage) -> Result<()> {
    let tabs = &stage.pages.browser.tabs;
    if tabs.active().is_some() || tabs.is_empty() || stage.gate.tool == "navigate" {
        return Ok(());
    }
    follow_tabs(stage)?;
    let message = "The tab had closed, so nothing was sent. The one before it is in use now.";
    Err(ToolError::failed(Code::NoActiveTab, message))
}

/// Moves to the newest tab: one that the page opened, or the one before a tab that closed.
pub fn follow_tabs(stage: &mut Stage) -> Result<()> {
    let active = stage.pages.browser.tabs.active().map(|tab| tab.name());
    let newest = stage.pages.browser.tabs.iter().last().map(|tab| tab.name());
    let Some(name) = newest.filter(|newest| Some(newest) != active.as_ref()) else { return Ok(()) };
    let is_new = active.is_some();
    let id = stage.pages.browser.select_tab(&name)?;
    if is_new {
        stage.pages.browser.news.opened_tabs.clear();
        stage.call.say("A new tab opened and is in use now.");
        stage.pages.browser.wait_for(POPUP_MS, |browser| {
            browser.tabs.get(&id).is_none_or(|tab| tab.documents > 0 || tab.loading() != Loading::Idle)
        })?;
    }
    stage.call.wants_snapshot = true;
    stage.pages.browser.ready_tab()?;
    stage.settler.begin_watch(&mut stage.pages, &id, None)?;
    stage.settle()
}
