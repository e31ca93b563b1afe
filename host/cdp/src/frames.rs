//! The tree of frames in each tab, across processes, and the progress of their navigations.
//!
//! Orders that Chrome produces:
//! - `Page.frameAttached` comes before any request of that frame.
//! - A frame that moves to another process is detached from its parent's target with the reason `swap`,
//!   before or after its own target is announced. One that moves back is attached a second time.
//! - The children of a replaced document may or may not be detached before `Page.frameNavigated`.
//! - A request can outlive its frame, as a beacon sent while the tab closes does.

use std::collections::{BTreeMap, VecDeque};

use serde::Deserialize;
use serde_json::json;
use tabwarden_primitives::browser::{Event, FrameId, FrameInfo, Navigation, NavigationPhase};

use crate::authority::Authority;
use crate::connection::{CallResult, Connection};
use crate::pending::Pending;
use crate::sessions::{SessionId, Sessions};
use crate::tabs::Tabs;
use crate::targets::OwnedTab;

/// How many removed frames are remembered, so that their last requests still find their owner.
const REMOVED_LIMIT: usize = 4096;

#[derive(Default)]
pub struct Frames {
    live: BTreeMap<FrameId, Frame>,
    removed: VecDeque<(FrameId, OwnedTab)>,
    tree_reads: Pending<OwnedTab>,
}

struct Frame {
    tab: OwnedTab,
    parent: Option<FrameId>,
    site: Option<Authority>,
    /// The last URL that it requested as a document.
    destination: Option<String>,
}

/// The fields of the `Page` domain's events about one frame.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct FrameEvent {
    pub frame_id: FrameId,
    parent_frame_id: Option<FrameId>,
    url: String,
    reason: String,
    disposition: String,
    name: String,
}

impl FrameEvent {
    /// For `Page.frameDetached`: the frame lives on in another process.
    pub fn is_swap(&self) -> bool {
        self.reason == "swap"
    }

    /// For `Page.frameRequestedNavigation`.
    pub fn opens_tab(&self) -> bool {
        matches!(self.disposition.as_str(), "newTab" | "newWindow")
    }
}

/// `Page.frameNavigated`.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Committed {
    frame: Document,
    r#type: String,
}

impl Committed {
    pub fn frame_id(&self) -> &FrameId {
        &self.frame.id
    }

    pub fn parent_id(&self) -> Option<&str> {
        self.frame.parent_id.as_deref()
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct FrameTree {
    frame: Document,
    child_frames: Vec<FrameTree>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Document {
    id: FrameId,
    parent_id: Option<FrameId>,
    url: String,
    url_fragment: String,
    unreachable_url: Option<String>,
}

impl Frames {
    /// The tab that a frame is in, or was in until recently.
    pub fn tab(&self, id: &str) -> Option<&OwnedTab> {
        let removed = || self.removed.iter().rev().find(|(frame, _)| frame == id).map(|(_, tab)| tab);
        self.live.get(id).map(|frame| &frame.tab).or_else(removed)
    }

    pub fn info(&self, id: &str) -> Option<FrameInfo> {
        let frame = self.live.get(id)?;
        Some(FrameInfo { tab: frame.tab.id.clone(), frame: id.into(), parent: frame.parent.clone() })
    }

    pub fn is_in_tab(&self, id: &str, tab: &str) -> bool {
        self.live.get(id).is_some_and(|frame| frame.tab.id == tab)
    }

    pub fn parent(&self, id: &str) -> Option<&FrameId> {
        self.live.get(id)?.parent.as_ref()
    }

    pub fn children(&self, id: &str) -> Vec<FrameId> {
        let children = self.live.iter().filter(|(_, frame)| frame.parent.as_deref() == Some(id));
        children.map(|(id, _)| id.clone()).collect()
    }

    /// The events that announce every frame below one, parents first.
    pub fn announcements(&self, id: &str) -> Vec<Event> {
        let subtree = |child: FrameId| {
            self.info(&child).map(Event::FrameAttached).into_iter().chain(self.announcements(&child))
        };
        self.children(id).into_iter().flat_map(subtree).collect()
    }

    /// A session that shows a site, or is navigating to it.
    pub fn visitor(&self, site: &Authority) -> Option<SessionId> {
        let visits = |frame: &&Frame| {
            frame.site.as_ref() == Some(site)
                || frame.destination.as_deref().and_then(Authority::of).as_ref() == Some(site)
        };
        self.live.values().find(visits).map(|frame| frame.tab.owner)
    }

    pub fn destination(&self, id: &str) -> Option<&str> {
        self.live.get(id)?.destination.as_deref()
    }

    pub fn set_destination(&mut self, id: &str, url: &str) {
        if let Some(frame) = self.live.get_mut(id) {
            frame.destination = Some(url.into());
        }
    }

    pub fn add_top(&mut self, tab: &OwnedTab) {
        let frame = Frame { tab: tab.clone(), parent: None, site: None, destination: None };
        self.live.entry(tab.id.clone()).or_insert(frame);
    }

    /// Does nothing for a frame that is known already, or that has no parent.
    pub fn add_child(&mut self, tab: &OwnedTab, id: &str, parent: Option<&str>, sessions: &mut Sessions) {
        let Some(parent) = parent.filter(|_| !self.live.contains_key(id)) else { return };
        // The top frame stands in for a parent that Chrome has not announced yet.
        let parent = Some(if self.live.contains_key(parent) { parent.into() } else { tab.id.clone() });
        let info = FrameInfo { tab: tab.id.clone(), frame: id.into(), parent: parent.clone() };
        sessions.emit(tab.owner, Event::FrameAttached(info));
        self.live.insert(id.into(), Frame { tab: tab.clone(), parent, site: None, destination: None });
    }

    /// Removes one frame, whose children must be gone already. Returns whether it was there.
    pub fn remove(&mut self, id: &str, tabs: &Tabs, sessions: &mut Sessions) -> bool {
        let Some(Frame { tab, parent, .. }) = self.live.remove(id) else { return false };
        // `tab-closed` speaks for all the frames of a closed tab.
        if parent.is_some() && tabs.contains(&tab.id) {
            sessions.emit(
                tab.owner,
                Event::FrameDetached(FrameInfo { tab: tab.id.clone(), frame: id.into(), parent }),
            );
        }
        if self.removed.len() == REMOVED_LIMIT {
            self.removed.pop_front();
        }
        self.removed.push_back((id.into(), tab));
        true
    }

    /// For a session whose tabs stay open after it leaves: their requests are no longer its own.
    pub fn disown(&mut self, session: SessionId) {
        self.removed.retain(|(_, tab)| tab.owner != session);
    }

    /// Asks for the frames of a document that loaded while we were not listening.
    pub fn read_tree(&mut self, tab: &OwnedTab, cdp_session: &str, connection: &mut Connection) {
        self.tree_reads.insert(connection.call(cdp_session, "Page.getFrameTree", json!({})), tab.clone());
    }

    pub fn on_result(&mut self, result: &CallResult, sessions: &mut Sessions) {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Tree {
            frame_tree: FrameTree,
        }
        let Some(tab) = self.tree_reads.take(result) else { return };
        let mut trees = VecDeque::from_iter(result.read::<Tree>().map(|tree| tree.frame_tree));
        while let Some(FrameTree { frame: document, child_frames }) = trees.pop_front() {
            self.add_child(&tab, &document.id, document.parent_id.as_deref(), sessions);
            self.set_site(&document.id, &document.url);
            trees.extend(child_frames);
        }
    }

    pub fn on_attached(&mut self, tab: &OwnedTab, event: FrameEvent, sessions: &mut Sessions) {
        self.add_child(tab, &event.frame_id, event.parent_frame_id.as_deref(), sessions);
    }

    pub fn on_navigation_requested(&self, event: FrameEvent, sessions: &mut Sessions) {
        if event.disposition != "download" {
            self.report(&event.frame_id, NavigationPhase::Requested, event.url, sessions);
        }
    }

    pub fn on_loading_started(&self, event: FrameEvent, sessions: &mut Sessions) {
        self.report(&event.frame_id, NavigationPhase::Started, String::new(), sessions);
    }

    /// The frame must be known, and the children of its replaced document gone.
    pub fn on_committed(
        &mut self,
        tab: &OwnedTab,
        cdp_session: &str,
        Committed { frame: document, r#type }: Committed,
        tabs: &mut Tabs,
        connection: &mut Connection,
        sessions: &mut Sessions,
    ) {
        let id = document.id;
        let (phase, url) = match document.unreachable_url {
            Some(url) => (NavigationPhase::Failed, url),
            None => (NavigationPhase::Committed, document.url + &document.url_fragment),
        };
        self.set_site(&id, &url);
        self.report(&id, phase, url.clone(), sessions);
        let is_restored = r#type == "BackForwardCacheRestore";
        tabs.on_recovered(&id);
        tabs.update(&id, Some(url), (!is_restored).then(String::new), sessions);
        // A restored document has loaded before, so Chrome reports neither its frames nor its loading.
        if is_restored {
            self.read_tree(tab, cdp_session, connection);
            self.report(&id, NavigationPhase::ContentLoaded, String::new(), sessions);
        }
    }

    pub fn on_same_document(&self, event: FrameEvent, tabs: &mut Tabs, sessions: &mut Sessions) {
        self.report(&event.frame_id, NavigationPhase::SameDocument, event.url.clone(), sessions);
        tabs.update(&event.frame_id, Some(event.url), None, sessions);
    }

    pub fn on_lifecycle(&self, event: FrameEvent, sessions: &mut Sessions) {
        if event.name == "DOMContentLoaded" {
            self.report(&event.frame_id, NavigationPhase::ContentLoaded, String::new(), sessions);
        }
    }

    pub fn on_loading_stopped(&self, event: FrameEvent, sessions: &mut Sessions) {
        self.report(&event.frame_id, NavigationPhase::Stopped, String::new(), sessions);
    }

    fn set_site(&mut self, id: &str, url: &str) {
        if let Some(frame) = self.live.get_mut(id) {
            frame.site = Authority::of(url);
        }
    }

    fn report(&self, id: &str, phase: NavigationPhase, url: String, sessions: &mut Sessions) {
        if let Some(Frame { tab, .. }) = self.live.get(id) {
            let navigation = Navigation { tab: tab.id.clone(), frame: id.into(), phase, url };
            sessions.emit(tab.owner, Event::Navigation(navigation));
        }
    }
}
