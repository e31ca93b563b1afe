//! Opens tabs, and decides which session each new target belongs to.
//!
//! Orders that Chrome produces:
//! - A tab that we open is announced before `Target.createTarget` is answered, so until then a tab with no
//!   opener cannot be told from a person's. It waits.
//! - A popup names its opener, unless a middle or modified click opened it. Then the opener has just
//!   sent `Page.frameRequestedNavigation` for a new tab.

use std::mem;

use serde::Deserialize;
use serde_json::json;
use tabwarden_primitives::browser::{BrowserError, FrameId, TabId, TabInfo};

use crate::connection::{CallResult, Connection};
use crate::frames::Frames;
use crate::ownership::site_worker_owner;
use crate::pending::Pending;
use crate::protocol::{BROWSER, CdpSessionId};
use crate::sessions::{Job, SessionId, Sessions};
use crate::targets::{OwnedTab, SiteWorker, Target, TargetKind, Targets};

const BLANK: &str = "about:blank";

#[derive(Default)]
pub struct Arrivals {
    opening: Pending<Job>,
    /// The tabs that may be one of those being opened.
    undecided: Vec<Attached>,
    /// The tab that last asked for a new tab which has not appeared yet.
    expected_opener: Option<TabId>,
}

/// A new target whose owner has been decided.
pub struct Arrival {
    pub cdp_session: CdpSessionId,
    /// The CDP session that announced it.
    pub parent: CdpSessionId,
    pub target_id: String,
    /// It has run nothing yet, and waits for us.
    pub is_paused: bool,
    pub role: Role,
}

pub enum Role {
    Tab {
        tab: OwnedTab,
        info: TabInfo,
        is_blank: bool,
    },
    Frame {
        tab: OwnedTab,
        parent: FrameId,
    },
    /// A shared or service worker has no tab.
    Worker {
        tab: Option<OwnedTab>,
    },
    /// It belongs to no session.
    Foreign,
}

impl Arrival {
    /// What to remember of it. None for a foreign target.
    pub fn target(&self) -> Option<Target> {
        let (kind, tab) = match &self.role {
            Role::Tab { tab, .. } => (TargetKind::Page, Some(tab.clone())),
            Role::Frame { tab, .. } => (TargetKind::Frame, Some(tab.clone())),
            Role::Worker { tab } => (TargetKind::Worker, tab.clone()),
            Role::Foreign => return None,
        };
        Some(Target { id: self.target_id.clone(), kind, tab, parent: self.parent.clone() })
    }
}

/// How an `open-tab` command ended.
pub struct Opened {
    pub job: Job,
    pub tab: Result<TabId, BrowserError>,
    /// The waiting tabs whose owners are now decided.
    pub arrivals: Vec<Arrival>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Attached {
    session_id: CdpSessionId,
    target_info: TargetInfo,
    waiting_for_debugger: bool,
}

impl Attached {
    pub fn is_tab(&self, parent: &str) -> bool {
        parent == BROWSER
            && self.target_info.r#type == "page"
            && !self.target_info.url.starts_with("devtools:")
    }

    fn arrive(self, parent: &str, role: Role) -> Arrival {
        let (target_id, is_paused) = (self.target_info.target_id, self.waiting_for_debugger);
        Arrival { cdp_session: self.session_id, parent: parent.into(), target_id, is_paused, role }
    }

    fn arrive_as_tab(self, owner: SessionId, opener: Option<TabId>) -> Arrival {
        let TargetInfo { target_id: id, url, title, .. } = &self.target_info;
        let has_no_page = url.is_empty() || url == BLANK;
        let (url, title) =
            if has_no_page { (BLANK.into(), String::new()) } else { (url.clone(), title.clone()) };
        // A popup with no page yet is about to load one by itself.
        let is_blank = has_no_page && opener.is_none();
        let info = TabInfo { tab: id.clone(), opener, url, title };
        let tab = OwnedTab { id: id.clone(), owner };
        self.arrive(BROWSER, Role::Tab { tab, info, is_blank })
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct TargetInfo {
    target_id: String,
    r#type: String,
    url: String,
    title: String,
    opener_id: Option<String>,
    parent_frame_id: Option<String>,
    browser_context_id: String,
}

#[derive(Deserialize)]
pub struct Detached {
    #[serde(rename = "sessionId")]
    pub cdp_session: CdpSessionId,
}

impl Arrivals {
    pub fn open_tab(&mut self, job: Job, connection: &mut Connection, sessions: &Sessions) {
        let mut params = json!({"url": BLANK});
        if let Some(browser_context) = sessions.browser_context(job.session) {
            params["browserContextId"] = browser_context.into();
        }
        self.opening.insert(connection.call(BROWSER, "Target.createTarget", params), job);
    }

    pub fn on_result(&mut self, result: &CallResult, frames: &Frames, sessions: &Sessions) -> Option<Opened> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Created {
            target_id: String,
        }
        let job = self.opening.take(result)?;
        let tab = result.read::<Created>().map(|created| created.target_id);
        let mut arrivals = Vec::new();
        for attached in mem::take(&mut self.undecided) {
            if tab.as_ref() == Ok(&attached.target_info.target_id) && sessions.contains(job.session) {
                arrivals.push(attached.arrive_as_tab(job.session, None));
            } else {
                arrivals.extend(self.place_tab(attached, frames, sessions));
            }
        }
        Some(Opened { job, tab, arrivals })
    }

    /// Returns nothing for a tab whose owner cannot be told yet.
    pub fn on_attached(
        &mut self,
        parent: &str,
        attached: Attached,
        targets: &mut Targets,
        frames: &Frames,
        sessions: &Sessions,
    ) -> Option<Arrival> {
        if attached.is_tab(parent) {
            return self.place_tab(attached, frames, sessions);
        }
        let info = &attached.target_info;
        let role = match (info.r#type.as_str(), targets.get(parent)) {
            ("service_worker" | "shared_worker", _) if parent == BROWSER => {
                let worker =
                    SiteWorker { url: info.url.clone(), browser_context: info.browser_context_id.clone() };
                targets.insert_site_worker(info.target_id.clone(), worker);
                match site_worker_owner(&info.target_id, targets, frames, sessions) {
                    Some(_) => Role::Worker { tab: None },
                    None => Role::Foreign,
                }
            }
            ("iframe", Some(Target { id, tab: Some(tab), .. })) => {
                Role::Frame { tab: tab.clone(), parent: info.parent_frame_id.as_ref().unwrap_or(id).clone() }
            }
            ("worker", Some(Target { tab: Some(tab), .. })) => Role::Worker { tab: Some(tab.clone()) },
            _ => Role::Foreign,
        };
        Some(attached.arrive(parent, role))
    }

    /// A tab goes to the owner of its browser context, or else of its opener, or else to the default owner.
    fn place_tab(&mut self, attached: Attached, frames: &Frames, sessions: &Sessions) -> Option<Arrival> {
        let info = &attached.target_info;
        let by_context = sessions.browser_context_owner(&info.browser_context_id);
        if info.opener_id.is_none() && by_context.is_none() && !self.opening.is_empty() {
            self.undecided.push(attached);
            return None;
        }
        let expected = self.expected_opener.as_ref().filter(|_| self.opening.is_empty());
        // A session with a browser context of its own cannot have opened a tab outside it.
        let opener =
            info.opener_id.as_ref().or(expected).and_then(|frame| frames.tab(frame)).filter(|opener| {
                sessions.contains(opener.owner)
                    && (sessions.browser_context(opener.owner).is_none() || by_context == Some(opener.owner))
            });
        if opener.is_some() {
            self.expected_opener = None;
        }
        Some(match by_context.or(opener.map(|opener| opener.owner)).or(sessions.default_owner()) {
            Some(owner) => attached.arrive_as_tab(owner, opener.map(|opener| opener.id.clone())),
            None => attached.arrive(BROWSER, Role::Foreign),
        })
    }

    pub fn expect_tab_from(&mut self, opener: Option<TabId>) {
        self.expected_opener = opener;
    }

    pub fn has_undecided_tab(&self) -> bool {
        !self.undecided.is_empty()
    }

    pub fn on_detached(&mut self, cdp_session: &str) {
        self.undecided.retain(|attached| attached.session_id != cdp_session);
    }
}
