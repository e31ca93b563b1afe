//! Gives files to a file input: one that a script names, or the one behind a tab's last file chooser.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::json;
use tabwarden_primitives::browser::{BrowserError, Event, FrameId, TabId};

use crate::contexts::Context;
use crate::frames::Frames;
use crate::plans::{Plan, Planned};
use crate::protocol::{self, CdpSessionId};
use crate::remote_object::evaluated;
use crate::sessions::Sessions;

const SET_FILES: &str = "DOM.setFileInputFiles";

/// For each tab, the target and node of the input that last opened a file chooser.
#[derive(Default)]
pub struct FileChoosers(BTreeMap<TabId, (CdpSessionId, u64)>);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ChooserOpened {
    frame_id: FrameId,
    backend_node_id: Option<u64>,
}

impl FileChoosers {
    pub fn on_opened(
        &mut self,
        cdp_session: &str,
        opened: ChooserOpened,
        frames: &Frames,
        sessions: &mut Sessions,
    ) {
        let Some((info, tab)) = frames.info(&opened.frame_id).zip(frames.tab(&opened.frame_id)) else {
            return;
        };
        match opened.backend_node_id {
            Some(node) => self.0.insert(tab.id.clone(), (cdp_session.into(), node)),
            None => self.0.remove(&tab.id),
        };
        sessions.emit(tab.owner, Event::FileChooserOpened(info));
    }

    pub fn answer(&self, tab: &str, paths: &[String]) -> Planned {
        let (cdp_session, node) =
            self.0.get(tab).ok_or(BrowserError::Gone("No file chooser is open in this tab.".into()))?;
        Ok(Plan::confirm(cdp_session, (SET_FILES, json!({"files": paths, "backendNodeId": node}))))
    }

    pub fn forget_tab(&mut self, tab: &str) {
        self.0.remove(tab);
    }
}

/// `element` is an expression for the input.
pub fn plan(context: &Context, element: &str, paths: Vec<String>) -> Plan {
    let cdp_session = context.cdp_session.clone();
    Plan::call(&context.cdp_session, context.evaluate(element), move |json| {
        let input = evaluated(json)?.object_id.ok_or_else(|| protocol::gone("The file input"))?;
        Ok(Plan::confirm(&cdp_session, (SET_FILES, json!({"files": paths, "objectId": input}))))
    })
}
