//! Each session's tabs: their URL, title and open dialog, and whether they have crashed.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::json;
use tabwarden_primitives::browser::{BrowserError, Dialog, Event, TabId, TabInfo};

use crate::connection::{CallResult, Connection};
use crate::pending::Pending;
use crate::protocol::{self, BROWSER, CdpSessionId};
use crate::sessions::{Job, SessionId, Sessions};

#[derive(Default)]
pub struct Tabs {
    tabs: BTreeMap<TabId, Tab>,
    closing: Pending<(Job, CdpSessionId)>,
}

struct Tab {
    owner: SessionId,
    cdp_session: CdpSessionId,
    info: TabInfo,
    has_crashed: bool,
    dialog: Option<Dialog>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct DialogOpened {
    r#type: String,
    message: String,
}

impl Tabs {
    pub fn add(
        &mut self,
        owner: SessionId,
        cdp_session: CdpSessionId,
        info: TabInfo,
        sessions: &mut Sessions,
    ) {
        sessions.emit(owner, Event::TabOpened(info.clone()));
        self.tabs
            .insert(info.tab.clone(), Tab { owner, cdp_session, info, has_crashed: false, dialog: None });
    }

    pub fn remove(&mut self, id: &str, sessions: &mut Sessions) {
        if let Some(tab) = self.tabs.remove(id) {
            sessions.emit(tab.owner, Event::TabClosed(id.into()));
        }
    }

    pub fn contains(&self, id: &str) -> bool {
        self.tabs.contains_key(id)
    }

    pub fn of_session(&self, session: SessionId) -> Vec<(TabId, CdpSessionId)> {
        let own = self.tabs.iter().filter(|(_, tab)| tab.owner == session);
        own.map(|(id, tab)| (id.clone(), tab.cdp_session.clone())).collect()
    }

    /// The CDP session of a tab's page. To a command, another session's tab does not exist.
    pub fn cdp_session(&self, job: Job, id: &str) -> Result<&str, BrowserError> {
        let tab = self.tabs.get(id).filter(|tab| tab.owner == job.session);
        tab.map(|tab| tab.cdp_session.as_str()).ok_or_else(|| protocol::gone("The tab"))
    }

    /// As `cdp_session`, for a command that a crashed tab would never answer.
    pub fn live_cdp_session(&self, job: Job, id: &str) -> Result<&str, BrowserError> {
        let cdp_session = self.cdp_session(job, id)?;
        if self.tabs.get(id).is_some_and(|tab| tab.has_crashed) {
            Err(protocol::crashed())
        } else {
            Ok(cdp_session)
        }
    }

    /// Repeats the events that describe a session's tabs as they are now.
    /// `frames` gives those of one tab's frames.
    pub fn announce(&self, session: SessionId, frames: impl Fn(&str) -> Vec<Event>, sessions: &mut Sessions) {
        for (id, tab) in self.tabs.iter().filter(|(_, tab)| tab.owner == session) {
            let mut events = vec![Event::TabOpened(tab.info.clone())];
            events.extend(frames(id));
            events.extend(tab.dialog.clone().map(Event::DialogOpened));
            events.extend(tab.has_crashed.then(|| Event::TabCrashed(id.clone())));
            events.into_iter().for_each(|event| sessions.emit(session, event));
        }
    }

    pub fn close(&mut self, job: Job, id: &str, connection: &mut Connection) -> Result<(), BrowserError> {
        let cdp_session = self.cdp_session(job, id)?.to_owned();
        let call = connection.call(BROWSER, "Target.closeTarget", json!({"targetId": id}));
        self.closing.insert(call, (job, cdp_session));
        Ok(())
    }

    /// If this is the result of `close`, returns the command and the tab's CDP session.
    pub fn take_closing(&mut self, result: &CallResult) -> Option<(Job, CdpSessionId)> {
        self.closing.take(result)
    }

    pub fn on_crashed(&mut self, id: &str, sessions: &mut Sessions) {
        let Some(tab) = self.tabs.get_mut(id) else { return };
        tab.has_crashed = true;
        tab.dialog = None;
        sessions.emit(tab.owner, Event::TabCrashed(id.into()));
    }

    pub fn on_recovered(&mut self, id: &str) {
        if let Some(tab) = self.tabs.get_mut(id) {
            tab.has_crashed = false;
        }
    }

    pub fn on_dialog_opened(&mut self, id: &str, opened: DialogOpened, sessions: &mut Sessions) {
        let Some(tab) = self.tabs.get_mut(id) else { return };
        let dialog = Dialog { tab: id.into(), kind: opened.r#type, message: opened.message };
        tab.dialog = Some(dialog.clone());
        sessions.emit(tab.owner, Event::DialogOpened(dialog));
    }

    pub fn on_dialog_closed(&mut self, id: &str, sessions: &mut Sessions) {
        if let Some(tab) = self.tabs.get_mut(id)
            && tab.dialog.take().is_some()
        {
            sessions.emit(tab.owner, Event::DialogClosed(id.into()));
        }
    }

    /// Changes the URL, the title or both. The id of a child frame names no tab, and so changes nothing.
    pub fn update(&mut self, id: &str, url: Option<String>, title: Option<String>, sessions: &mut Sessions) {
        let Some(tab) = self.tabs.get_mut(id) else { return };
        let before = tab.info.clone();
        tab.info.url = url.unwrap_or_else(|| before.url.clone());
        tab.info.title = title.unwrap_or_else(|| before.title.clone());
        if tab.info != before {
            sessions.emit(tab.owner, Event::TabChanged(tab.info.clone()));
        }
    }
}
