//! What an extension is given when it starts.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use tabwarden_primitives::browser::{BrowserError, TabId};

use crate::pages::Pages;
use crate::pending::all_succeeded;
use crate::plans::Plan;
use crate::protocol::Call;
use crate::sessions::Job;
use crate::settings::Settings;

pub struct Invocation<'a> {
    pub job: Job,
    pub json: &'a str,
    pub pages: Pages<'a>,
    pub settings: &'a Settings,
    /// The session's own, if sessions are isolated.
    pub browser_context: Option<String>,
}

impl Invocation<'_> {
    pub fn arguments<T: DeserializeOwned>(&self) -> Result<T, BrowserError> {
        serde_json::from_str(self.json)
            .map_err(|error| BrowserError::Other(format!("The arguments are wrong: {error}.")))
    }

    /// The CDP session of one of the session's tabs.
    pub fn tab(&self, tab: &str) -> Result<&str, BrowserError> {
        self.pages.tabs.cdp_session(self.job, tab)
    }

    /// As `tab`, but fails if the tab has crashed.
    pub fn live_tab(&self, tab: &str) -> Result<&str, BrowserError> {
        self.pages.tabs.live_cdp_session(self.job, tab)
    }
}

/// The arguments of an extension that takes only a tab.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OnTab {
    pub tab: TabId,
}

/// Sends calls together, and completes with `{}` if all succeed.
pub fn acknowledge(cdp_session: &str, calls: Vec<Call>) -> Plan {
    Plan::call_all(cdp_session, calls, |results| all_succeeded(results).map(|()| Plan::Done("{}".into())))
}
