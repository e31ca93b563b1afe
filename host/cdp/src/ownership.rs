//! Works out which session a message, a request or a worker belongs to.

use tabwarden_primitives::browser::TabId;

use crate::authority::Authority;
use crate::frames::Frames;
use crate::sessions::{SessionId, Sessions};
use crate::targets::{OwnedTab, Targets};

/// The target that a message from Chrome came from.
pub struct Source<'a> {
    pub cdp_session: &'a str,
    /// None for the browser, for a shared or service worker, and for a target that is no session's.
    pub tab: Option<OwnedTab>,
    pub owner: Option<SessionId>,
}

impl<'a> Source<'a> {
    pub fn of(cdp_session: &'a str, targets: &Targets, frames: &Frames, sessions: &Sessions) -> Self {
        let target = targets.get(cdp_session);
        let tab = target.and_then(|target| target.tab.clone());
        let as_site_worker = || site_worker_owner(&target?.id, targets, frames, sessions);
        Self { cdp_session, owner: tab.as_ref().map(|tab| tab.owner).or_else(as_site_worker), tab }
    }

    pub fn tab_id(&self) -> Option<TabId> {
        self.tab.as_ref().map(|tab| tab.id.clone())
    }
}

pub struct RequestOwner {
    /// It may have left since.
    pub session: SessionId,
    pub tab: Option<TabId>,
}

/// `frame` is the request's `frameId`, where a worker's request has the worker's target id.
pub fn request_tab<'a>(frame: &str, targets: &'a Targets, frames: &'a Frames) -> Option<&'a OwnedTab> {
    frames.tab(frame).or_else(|| targets.find(frame)?.1.tab.as_ref())
}

pub fn request_owner(
    frame: &str,
    targets: &Targets,
    frames: &Frames,
    sessions: &Sessions,
) -> Option<RequestOwner> {
    match request_tab(frame, targets, frames) {
        Some(tab) => Some(RequestOwner { session: tab.owner, tab: Some(tab.id.clone()) }),
        None => {
            Some(RequestOwner { session: site_worker_owner(frame, targets, frames, sessions)?, tab: None })
        }
    }
}

/// A shared or service worker belongs to the owner of its browser context. Where sessions share one
/// browser context, it belongs to a session that shows its site.
pub fn site_worker_owner(
    target_id: &str,
    targets: &Targets,
    frames: &Frames,
    sessions: &Sessions,
) -> Option<SessionId> {
    let worker = targets.site_worker(target_id)?;
    let owner = if sessions.are_isolated() {
        sessions.browser_context_owner(&worker.browser_context)
    } else {
        Authority::of(worker.url.trim_start_matches("blob:")).and_then(|site| frames.visitor(&site))
    };
    owner.or(sessions.default_owner())
}
