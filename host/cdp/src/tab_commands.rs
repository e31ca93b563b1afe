//! The commands for a whole tab that keep no state: showing, history, reloading, dialogs and interrupting.

use serde::Deserialize;
use serde_json::json;
use tabwarden_primitives::browser::{BrowserError, DialogAnswer, Traversal};

use crate::connection::Connection;
use crate::plans::{Plan, Planned};
use crate::sessions::Job;
use crate::tabs::Tabs;
use crate::targets::Targets;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct History {
    pub current_index: i64,
    pub entries: Vec<HistoryEntry>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct HistoryEntry {
    id: i64,
    pub url: String,
    pub title: String,
}

pub fn show(job: Job, tab: &str, tabs: &Tabs) -> Planned {
    Ok(Plan::confirm(tabs.cdp_session(job, tab)?, ("Page.bringToFront", json!({}))))
}

pub fn reload(job: Job, tab: &str, tabs: &Tabs) -> Planned {
    Ok(Plan::confirm(tabs.cdp_session(job, tab)?, ("Page.reload", json!({}))))
}

pub fn traverse(job: Job, Traversal { tab, delta }: Traversal, tabs: &Tabs) -> Planned {
    let cdp_session = tabs.cdp_session(job, &tab)?;
    let page = cdp_session.to_owned();
    Ok(Plan::read(cdp_session, ("Page.getNavigationHistory", json!({})), move |history: History| {
        let index = usize::try_from(history.current_index.saturating_add(delta.into())).ok();
        let entry = index.and_then(|index| history.entries.get(index));
        let entry = entry.ok_or(BrowserError::Gone("The tab's history has no such entry.".into()))?;
        Ok(Plan::confirm(&page, ("Page.navigateToHistoryEntry", json!({"entryId": entry.id}))))
    }))
}

pub fn answer_dialog(job: Job, answer: DialogAnswer, tabs: &Tabs) -> Planned {
    let mut params = json!({"accept": answer.accept});
    if let Some(text) = answer.text {
        params["promptText"] = text.into();
    }
    Ok(Plan::confirm(tabs.cdp_session(job, &answer.tab)?, ("Page.handleJavaScriptDialog", params)))
}

pub fn stop_loading(job: Job, tab: &str, tabs: &Tabs) -> Planned {
    Ok(Plan::confirm(tabs.cdp_session(job, tab)?, ("Page.stopLoading", json!({}))))
}

pub fn stop_scripts(tab: &str, targets: &Targets, connection: &mut Connection) {
    for cdp_session in targets.documents_in_tab(tab) {
        connection.send(cdp_session, "Runtime.terminateExecution", json!({}));
        // If no script is running, Chrome stops the next one instead. This gives it one that does not matter.
        connection.send(cdp_session, "Runtime.evaluate", json!({"expression": "0", "silent": true}));
    }
}
