//! Holds a script's request until everything that its page said before sending it has been heard.
//!
//! Chrome's network side pauses a request, and the page's process reports what led to it, such as a script's
//! `click()`. On a busy machine the pause can come first, and the request would be judged without its cause.

use serde_json::json;

use super::fetch::Paused;
use super::loads::Loads;
use crate::connection::{CallResult, Connection};
use crate::ownership::request_tab;
use crate::pages::Pages;
use crate::protocol::{CallId, CdpSessionId};

#[derive(Default)]
pub struct Overtakers(Vec<Overtaker>);

/// Either of two messages from the page shows that it has been heard out. A page that is waiting for this very
/// request answers no call, and it never announces a worker's request.
struct Overtaker {
    paused: Paused,
    cdp_session: CdpSessionId,
    call: CallId,
}

impl Overtakers {
    /// Returns the request if it need not wait.
    pub fn admit(
        &mut self,
        paused: Paused,
        pages: Pages,
        loads: &Loads,
        connection: &mut Connection,
    ) -> Option<Paused> {
        // A navigation is asked for in the same queue as the page's reports.
        let may_overtake = match &*paused.resource_type {
            "Document" => false,
            kind => matches!(kind, "XHR" | "Fetch") || paused.request.method != "GET",
        };
        let frame = match request_tab(&paused.frame_id, pages.targets, pages.frames) {
            Some(workers_tab) if pages.frames.tab(&paused.frame_id).is_none() => &workers_tab.id,
            _ => &paused.frame_id,
        };
        let is_behind =
            |cdp_session: &&str| loads.announcer(paused.network_id.as_deref()) != Some(cdp_session);
        let is_in_tab = pages.frames.tab(frame).is_some();
        let behind =
            pages.frame_cdp_session(frame).ok().filter(|_| may_overtake && is_in_tab).filter(is_behind);
        let Some(cdp_session) = behind else { return Some(paused) };
        let call = connection.call(cdp_session, "Runtime.getIsolateId", json!({}));
        self.0.push(Overtaker { cdp_session: cdp_session.into(), paused, call });
        None
    }

    /// The requests that may go on now that a page has announced a load.
    pub fn take_announced(&mut self, loads: &Loads) -> Vec<Paused> {
        self.take(|held| loads.announcer(held.paused.network_id.as_deref()) == Some(&held.cdp_session))
    }

    /// A call that failed counts too: that page has no more to say.
    pub fn on_result(&mut self, result: &CallResult) -> Vec<Paused> {
        self.take(|held| held.call == result.id)
    }

    fn take(&mut self, is_free: impl Fn(&Overtaker) -> bool) -> Vec<Paused> {
        self.0.extract_if(.., |held| is_free(held)).map(|held| held.paused).collect()
    }
}
