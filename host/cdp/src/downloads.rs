//! Follows the downloads that sessions start. It touches no file: a completed download's path is where
//! Chrome left it, and the host moves it to the session's folder or takes the path out.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::json;
use tabwarden_primitives::browser::{Download, DownloadState, Event, FrameId, SavedFile};

use crate::connection::Connection;
use crate::frames::Frames;
use crate::protocol::BROWSER;
use crate::sessions::{SessionId, Sessions};
use crate::settings::Settings;

#[derive(Default)]
pub struct Downloads {
    folder: Option<String>,
    running: BTreeMap<String, (SessionId, Download)>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct DownloadEvent {
    guid: String,
    frame_id: FrameId,
    url: String,
    suggested_filename: String,
    state: String,
    received_bytes: f64,
    file_path: Option<String>,
}

impl Downloads {
    pub fn new(settings: &Settings) -> Self {
        Self { folder: settings.download_dir.clone(), running: BTreeMap::new() }
    }

    /// Tells Chrome where to put the downloads of a browser context, and to report them.
    pub fn enable(&self, browser_context: Option<&str>, connection: &mut Connection) {
        let mut params = match &self.folder {
            Some(folder) => {
                json!({"behavior": "allowAndName", "downloadPath": folder, "eventsEnabled": true})
            }
            None => json!({"behavior": "default", "eventsEnabled": true}),
        };
        if let Some(browser_context) = browser_context {
            params["browserContextId"] = browser_context.into();
        }
        connection.send(BROWSER, "Browser.setDownloadBehavior", params);
    }

    pub fn on_began(&mut self, event: DownloadEvent, frames: &Frames, sessions: &mut Sessions) {
        let owner = frames.tab(&event.frame_id).map(|tab| tab.owner).or(sessions.default_owner());
        let Some(owner) = owner.filter(|owner| sessions.contains(*owner)) else { return };
        let download = Download {
            id: event.guid,
            url: event.url,
            name: event.suggested_filename,
            state: DownloadState::Started,
        };
        sessions.emit(owner, Event::Download(download.clone()));
        self.running.insert(download.id.clone(), (owner, download));
    }

    pub fn on_progress(&mut self, event: DownloadEvent, sessions: &mut Sessions) {
        let id = event.guid;
        let state = match event.state.as_str() {
            "completed" => {
                // The id becomes part of a path, so it must not be able to leave the folder.
                let is_plain = id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
                let path = match &self.folder {
                    Some(folder) => is_plain.then(|| format!("{folder}/{id}")),
                    None => event.file_path,
                };
                DownloadState::Completed(SavedFile { path, bytes: event.received_bytes })
            }
            "canceled" => DownloadState::Failed("The download was cancelled or broke off.".into()),
            _ => return,
        };
        if let Some((owner, download)) = self.running.remove(&id) {
            sessions.emit(owner, Event::Download(Download { state, ..download }));
        }
    }

    pub fn forget_session(&mut self, session: SessionId) {
        self.running.retain(|_, (owner, _)| *owner != session);
    }
}
