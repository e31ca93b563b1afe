//! The `navigate` command.
//!
//! A navigation that overtakes the set-up of a new blank tab can crash or hang the tab, so it waits.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::json;
use tabwarden_primitives::browser::{BrowserError, Destination, TabId};

use crate::connection::{CallResult, Connection};
use crate::frames::Frames;
use crate::network::Tunnels;
use crate::pending::Pending;
use crate::protocol;
use crate::sessions::{Job, Sessions};
use crate::tabs::Tabs;

#[derive(Default)]
pub struct Navigations {
    /// The tabs that are still being set up, each with the navigations that wait for it.
    held: BTreeMap<TabId, Vec<(Job, Destination)>>,
    sent: Pending<(Job, Destination)>,
}

impl Navigations {
    pub fn start(
        &mut self,
        job: Job,
        destination: Destination,
        tabs: &Tabs,
        frames: &mut Frames,
        connection: &mut Connection,
    ) -> Result<(), BrowserError> {
        let cdp_session = tabs.cdp_session(job, &destination.tab)?;
        if let Some(held) = self.held.get_mut(&destination.tab) {
            held.push((job, destination));
            return Ok(());
        }
        frames.set_destination(&destination.tab, &destination.url);
        let call = connection.call(cdp_session, "Page.navigate", json!({"url": destination.url}));
        self.sent.insert(call, (job, destination));
        Ok(())
    }

    /// Holds a tab's navigations back until `on_tab_ready`.
    pub fn hold(&mut self, tab: &str) {
        self.held.insert(tab.into(), Vec::new());
    }

    pub fn on_tab_ready(
        &mut self,
        tab: &str,
        tabs: &Tabs,
        frames: &mut Frames,
        connection: &mut Connection,
        sessions: &mut Sessions,
    ) {
        for (job, destination) in self.held.remove(tab).unwrap_or_default() {
            if let Err(error) = self.start(job, destination, tabs, frames, connection) {
                sessions.complete(job, Err(error));
            }
        }
    }

    pub fn on_result(
        &mut self,
        result: &CallResult,
        frames: &Frames,
        tunnels: &mut Tunnels,
        sessions: &mut Sessions,
    ) {
        #[derive(Default, Deserialize)]
        #[serde(default, rename_all = "camelCase")]
        struct Navigated {
            error_text: String,
            is_download: bool,
        }
        let Some((job, Destination { tab, url })) = self.sent.take(result) else { return };
        let outcome = match result.read::<Navigated>() {
            Ok(Navigated { is_download: true, .. }) => Ok("download".into()),
            Ok(Navigated { error_text, .. }) if error_text.is_empty() => Ok(String::new()),
            Ok(Navigated { error_text, .. }) => {
                // After a redirect, the URL that failed is not the one that was asked for.
                let failed_url = frames.destination(&tab).unwrap_or(&url);
                Err(BrowserError::NavigationFailed(tunnels.true_cause(
                    job.session,
                    failed_url,
                    &error_text,
                    sessions,
                )))
            }
            Err(BrowserError::Other(text)) => Err(BrowserError::NavigationFailed(text)),
            Err(error) => Err(error),
        };
        sessions.complete(job, outcome);
    }

    pub fn forget_tab(&mut self, tab: &str, sessions: &mut Sessions) {
        for (job, _) in self.held.remove(tab).unwrap_or_default() {
            sessions.complete(job, Err(protocol::gone("The tab")));
        }
    }
}
