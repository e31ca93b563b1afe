//! Follows the downloads that sessions start. It touches no file: a completed download's path is where
//! Chrome left it, and the host moves it to the session's folder or takes the path out.

use serde::Deserialize;
use serde_json::json;
use tabwarden_primitives::browser::{Download, DownloadState, Event, FrameId, SavedFile};

use crate::connection::BROWSER;
use crate::router::{Router, SessionId};

pub(crate) struct Transfer {
    pub owner: SessionId,
    url: String,
    name: String,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct DownloadEvent {
    guid: String,
    frame_id: FrameId,
    url: String,
    suggested_filename: String,
    state: String,
    received_bytes: f64,
    file_path: Option<String>,
}

impl Router {
    pub(crate) fn route_downloads(&mut self, context: Option<&str>) {
        let mut params = match &self.settings.download_dir {
            Some(folder) => {
                json!({"behavior": "allowAndName", "downloadPath": folder, "eventsEnabled": true})
            }
            None => json!({"behavior": "default", "eventsEnabled": true}),
        };
        if let Some(context) = context {
            params["browserContextId"] = context.into();
        }
        self.send(BROWSER, "Browser.setDownloadBehavior", params);
    }

    pub(crate) fn on_download_began(&mut self, _link: &str, event: DownloadEvent) {
        let owner = self.frames.owner(&event.frame_id).map(|(owner, _)| owner).or(self.heir());
        let Some(owner) = owner.filter(|owner| self.has_session(*owner)) else { return };
        let (id, url, name) = (event.guid, event.url, event.suggested_filename);
        self.transfers.insert(id.clone(), Transfer { owner, url: url.clone(), name: name.clone() });
        self.emit(owner, Event::Download(Download { id, url, name, state: DownloadState::Started }));
    }

    pub(crate) fn on_download_progress(&mut self, _link: &str, event: DownloadEvent) {
        let id = event.guid;
        let state = match event.state.as_str() {
            "completed" => {
                let is_plain = id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
                let path = match &self.settings.download_dir {
                    Some(folder) => is_plain.then(|| format!("{folder}/{id}")),
                    None => event.file_path,
                };
                DownloadState::Completed(SavedFile { path, bytes: event.received_bytes })
            }
            "canceled" => DownloadState::Failed("The download was cancelled or broke off.".into()),
            _ => return,
        };
        if let Some(Transfer { owner, url, name }) = self.transfers.remove(&id) {
            self.emit(owner, Event::Download(Download { id, url, name, state }));
        }
    }
}
