//! Prepares a new target before it runs any script, and lets go of the targets that are no session's.
//!
//! Orders that Chrome produces:
//! - A new target runs nothing until `Runtime.runIfWaitingForDebugger`, and takes calls in order, so
//!   its set-up needs no round trip. Only a navigation of ours must wait for it.

use serde_json::json;

use super::arrivals::{Arrival, Role};
use crate::connection::{CallResult, Connection};
use crate::extensions::{Emulation, default_viewport};
use crate::frames::Frames;
use crate::network::BODY_LIMIT;
use crate::pending::Pending;
use crate::preloads::{self, Preloads};
use crate::protocol::{BROWSER, CdpSessionId};
use crate::settings::Settings;
use crate::targets::OwnedTab;

const RESUME: &str = "Runtime.runIfWaitingForDebugger";

#[derive(Default)]
pub struct Setup {
    settings: Settings,
    /// Whether the browser says that it has no window.
    pub is_headless: bool,
    resuming: Pending<AfterResuming>,
}

enum AfterResuming {
    Ready { target_id: String },
    Detach { parent: CdpSessionId },
}

impl Setup {
    pub fn new(settings: &Settings) -> Self {
        Self { settings: settings.clone(), ..Self::default() }
    }

    pub fn prepare(
        &mut self,
        arrival: &Arrival,
        preloads: &Preloads,
        emulation: &Emulation,
        frames: &mut Frames,
        connection: &mut Connection,
    ) {
        let cdp_session = &arrival.cdp_session;
        // The buffers serve only to read the replies to writes.
        let buffers = json!({
            "maxTotalBufferSize": 2 * BODY_LIMIT, "maxResourceBufferSize": BODY_LIMIT, "maxPostDataSize": 1,
        });
        connection.send(cdp_session, "Network.enable", buffers);
        if let Role::Tab { tab, .. } | Role::Frame { tab, .. } | Role::Worker { tab: Some(tab) } =
            &arrival.role
        {
            if matches!(arrival.role, Role::Worker { .. }) {
                connection.send(cdp_session, "Runtime.enable", json!({}));
            } else {
                self.prepare_documents(arrival, tab, frames, connection);
                preloads.install_all(tab.owner, cdp_session, connection);
            }
            // The browser itself announces service workers.
            let filter = json!([{"type": "service_worker", "exclude": true}, {}]);
            let attach = json!({
                "autoAttach": true, "waitForDebuggerOnStart": true, "flatten": true, "filter": filter,
            });
            connection.send(cdp_session, "Target.setAutoAttach", attach);
            emulation.inherit(&tab.id, cdp_session, connection);
        }
        let ready = AfterResuming::Ready { target_id: arrival.target_id.clone() };
        self.resuming.insert(connection.call(cdp_session, RESUME, json!({})), ready);
    }

    fn prepare_documents(
        &self,
        arrival: &Arrival,
        tab: &OwnedTab,
        frames: &mut Frames,
        connection: &mut Connection,
    ) {
        let cdp_session = &arrival.cdp_session;
        connection.send(cdp_session, "Page.enable", json!({}));
        if !arrival.is_paused {
            frames.read_tree(tab, cdp_session, connection);
            // The requests of a document that has already loaded do not pause until Chrome rebuilds its
            // loaders. Enabling `Fetch` here, for no URL at all, makes Chrome do that.
            connection.send(cdp_session, "Fetch.enable", json!({"patterns": [{"urlPattern": "never:"}]}));
        }
        connection.send(cdp_session, "Page.setLifecycleEventsEnabled", json!({"enabled": true}));
        if self.settings.accompanied {
            preloads::let_page_tell(cdp_session, connection);
        } else {
            connection.send(cdp_session, "Page.setInterceptFileChooserDialog", json!({"enabled": true}));
            connection.send(cdp_session, "Emulation.setFocusEmulationEnabled", json!({"enabled": true}));
        }
        let Settings { fixed_viewport, share_tabs, accompanied, .. } = self.settings;
        if fixed_viewport || self.is_headless && !share_tabs && !accompanied {
            let script = json!({"source": include_str!("passkeys.js"), "runImmediately": true});
            connection.send(cdp_session, "Page.addScriptToEvaluateOnNewDocument", script);
        }
        connection.send(cdp_session, "Runtime.enable", json!({}));
        connection.send(cdp_session, "Log.enable", json!({}));
        if matches!(arrival.role, Role::Tab { .. }) {
            // A prerendered page would be shown without its request ever pausing.
            connection.send(cdp_session, "Page.setPrerenderingAllowed", json!({"isAllowed": false}));
            if self.settings.fixed_viewport {
                let (method, params) = default_viewport(&self.settings);
                connection.send(cdp_session, method, params);
                // Nobody could answer a passkey sheet, which would take all later input.
                connection.send(cdp_session, "WebAuthn.enable", json!({"enableUI": false}));
            }
            preloads::watch_title(cdp_session, connection);
        }
    }

    /// Leaves a foreign target as if we had never attached.
    pub fn let_go(&mut self, arrival: Arrival, connection: &mut Connection) {
        if arrival.is_paused {
            let call = connection.call(&arrival.cdp_session, RESUME, json!({}));
            self.resuming.insert(call, AfterResuming::Detach { parent: arrival.parent });
        } else {
            detach(&arrival.parent, &arrival.cdp_session, connection);
        }
    }

    /// For a tab whose session has left: closes it if we launched the browser, and otherwise leaves it open.
    pub fn give_up_tab(&self, tab: &str, cdp_session: &str, connection: &mut Connection) {
        if self.settings.launched {
            connection.send(BROWSER, "Target.closeTarget", json!({"targetId": tab}));
        } else {
            detach(BROWSER, cdp_session, connection);
        }
    }

    /// Returns the id of the target whose set-up this result ends, if any.
    pub fn on_result(&mut self, result: &CallResult, connection: &mut Connection) -> Option<String> {
        match self.resuming.take(result)? {
            AfterResuming::Ready { target_id } => Some(target_id),
            AfterResuming::Detach { parent } => {
                detach(&parent, &result.cdp_session, connection);
                None
            }
        }
    }
}

/// A target that starts again, such as a crashed tab or a stopped service worker, waits for this once more.
pub fn resume(cdp_session: &str, connection: &mut Connection) {
    connection.send(cdp_session, RESUME, json!({}));
}

fn detach(parent: &str, cdp_session: &str, connection: &mut Connection) {
    connection.send(parent, "Target.detachFromTarget", json!({"sessionId": cdp_session}));
}
