//! The targets that we are attached to, by CDP session. `attach` decides which those are.

use std::collections::BTreeMap;

use tabwarden_primitives::browser::TabId;

use crate::protocol::CdpSessionId;
use crate::sessions::SessionId;

/// A tab, with the session that it belongs to for all its life.
#[derive(Clone)]
pub struct OwnedTab {
    pub id: TabId,
    pub owner: SessionId,
}

#[derive(Clone, Copy, PartialEq)]
pub enum TargetKind {
    Page,
    /// A frame in another process than its parent.
    Frame,
    Worker,
}

pub struct Target {
    pub id: String,
    pub kind: TargetKind,
    /// None for a shared or service worker.
    pub tab: Option<OwnedTab>,
    /// The CDP session that announced it.
    pub parent: CdpSessionId,
}

/// A shared or service worker. It serves any tab of its site, so its owner can change.
pub struct SiteWorker {
    pub url: String,
    pub browser_context: String,
}

#[derive(Default)]
pub struct Targets {
    attached: BTreeMap<CdpSessionId, Target>,
    /// By target id. This includes the workers that we have detached from.
    site_workers: BTreeMap<String, SiteWorker>,
}

impl Targets {
    pub fn insert(&mut self, cdp_session: CdpSessionId, target: Target) {
        self.attached.insert(cdp_session, target);
    }

    pub fn remove(&mut self, cdp_session: &str) {
        self.attached.remove(cdp_session);
    }

    pub fn get(&self, cdp_session: &str) -> Option<&Target> {
        self.attached.get(cdp_session)
    }

    pub fn find(&self, target_id: &str) -> Option<(&CdpSessionId, &Target)> {
        self.attached.iter().find(|(_, target)| target.id == target_id)
    }

    /// The tab whose top frame a CDP session is attached to.
    pub fn page(&self, cdp_session: &str) -> Option<TabId> {
        self.get(cdp_session).filter(|target| target.kind == TargetKind::Page).map(|target| target.id.clone())
    }

    pub fn children(&self, cdp_session: &str) -> Vec<CdpSessionId> {
        let children = self.attached.iter().filter(|(_, target)| target.parent == cdp_session);
        children.map(|(child, _)| child.clone()).collect()
    }

    /// A tab's page, out-of-process frames and workers.
    pub fn in_tab(&self, tab: &str) -> impl Iterator<Item = (&CdpSessionId, &Target)> {
        self.attached.iter().filter(move |(_, target)| target.tab.as_ref().is_some_and(|own| own.id == tab))
    }

    /// A tab's page and out-of-process frames.
    pub fn documents_in_tab(&self, tab: &str) -> impl Iterator<Item = &CdpSessionId> {
        self.in_tab(tab)
            .filter(|(_, target)| target.kind != TargetKind::Worker)
            .map(|(cdp_session, _)| cdp_session)
    }

    pub fn insert_site_worker(&mut self, target_id: String, worker: SiteWorker) {
        self.site_workers.insert(target_id, worker);
    }

    pub fn site_worker(&self, target_id: &str) -> Option<&SiteWorker> {
        self.site_workers.get(target_id)
    }

    pub fn forget_browser_context(&mut self, browser_context: &str) {
        self.site_workers.retain(|_, worker| worker.browser_context != browser_context);
    }
}
