//! The tree of frames in each tab, across processes, and their navigations.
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
use tabwarden_primitives::browser::{Event, FrameId, FrameInfo, Navigation, NavigationPhase, TabId};

use crate::connection::Link;
use crate::order::Turns;
use crate::router::{Router, SessionId};
use crate::tunnels::{Authority, authority};
use crate::wire;

/// How many frames are remembered after they go, for the sake of their last requests.
const DEPARTED_LIMIT: usize = 4096;

pub(crate) struct Frame {
    owner: SessionId,
    pub tab: TabId,
    parent: Option<FrameId>,
    site: Option<Authority>,
    /// The last URL that it asked for as a document.
    aim: Option<String>,
    pub turns: Turns,
}

#[derive(Default)]
pub(crate) struct Frames {
    pub live: BTreeMap<FrameId, Frame>,
    departed: VecDeque<(FrameId, SessionId, TabId)>,
}

impl Frames {
    /// The session and tab that a frame is, or lately was, in.
    pub fn owner(&self, id: &str) -> Option<(SessionId, TabId)> {
        let departed =
            || self.departed.iter().rev().find(|gone| gone.0 == id).map(|gone| (gone.1, gone.2.clone()));
        self.live.get(id).map(|frame| (frame.owner, frame.tab.clone())).or_else(departed)
    }

    /// Forgets that a session's former frames were its own, since they live on as a person's.
    pub fn disown(&mut self, session: SessionId) {
        self.departed.retain(|gone| gone.1 != session);
    }

    /// A session that shows a site, or is on its way there.
    pub fn visitor(&self, site: &Authority) -> Option<SessionId> {
        let visits = |frame: &&Frame| {
            frame.site.as_ref() == Some(site)
                || frame.aim.as_deref().and_then(authority).as_ref() == Some(site)
        };
        self.live.values().find(visits).map(|frame| frame.owner)
    }

    pub fn aim(&mut self, id: &str, url: &str) {
        if let Some(frame) = self.live.get_mut(id) {
            frame.aim = Some(url.into());
        }
    }

    pub fn aimed_at(&self, id: &str) -> Option<String> {
        self.live.get(id)?.aim.clone()
    }

    pub fn children(&self, id: &str) -> Vec<FrameId> {
        let children = self.live.iter().filter(|(_, frame)| frame.parent.as_deref() == Some(id));
        children.map(|(id, _)| id.clone()).collect()
    }

    /// Every frame below one, parents first.
    pub fn below(&self, id: &str) -> Vec<FrameInfo> {
        let subtree = |child: FrameId| self.info(&child).into_iter().chain(self.below(&child));
        self.children(id).into_iter().flat_map(subtree).collect()
    }

    pub fn info(&self, id: &str) -> Option<FrameInfo> {
        let frame = self.live.get(id)?;
        Some(FrameInfo { tab: frame.tab.clone(), frame: id.into(), parent: frame.parent.clone() })
    }
}

/// The fields of the `Page` domain's events about one frame.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct FrameEvent {
    frame_id: FrameId,
    parent_frame_id: Option<FrameId>,
    url: String,
    reason: String,
    disposition: String,
    name: String,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct FrameTree {
    frame: Document,
    child_frames: Vec<FrameTree>,
    r#type: String,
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

impl Router {
    pub(crate) fn add_frame(&mut self, tab: &str, id: &str, parent: Option<FrameId>) {
        let Some(owner) = self.tabs.get(tab).map(|tab| tab.owner) else { return };
        if self.frames.live.contains_key(id) {
            return;
        }
        // A parent that we have not heard of yet is somewhere below the top.
        let parent =
            parent.map(|parent| if self.frames.live.contains_key(&parent) { parent } else { tab.into() });
        if parent.is_some() {
            let info = FrameInfo { tab: tab.into(), frame: id.into(), parent: parent.clone() };
            self.emit(owner, Event::FrameAttached(info));
        }
        let frame = Frame { owner, tab: tab.into(), parent, site: None, aim: None, turns: Turns::default() };
        self.frames.live.insert(id.into(), frame);
    }

    pub(crate) fn remove_frame(&mut self, id: &str) {
        self.remove_child_frames(id);
        let Some(frame) = self.frames.live.remove(id) else { return };
        if frame.parent.is_some() {
            let info = FrameInfo { tab: frame.tab.clone(), frame: id.into(), parent: frame.parent };
            self.emit_for(&frame.tab, Event::FrameDetached(info));
        }
        if self.frames.departed.len() == DEPARTED_LIMIT {
            self.frames.departed.pop_front();
        }
        self.frames.departed.push_back((id.into(), frame.owner, frame.tab));
        self.stop_awaiting_bodies(id);
        for job in frame.turns.into_waiting() {
            self.complete(job, Err(wire::gone("The frame")));
        }
    }

    pub(crate) fn remove_child_frames(&mut self, id: &str) {
        for child in self.frames.children(id) {
            self.remove_frame(&child);
        }
    }

    /// The link to the process that a frame is in.
    pub(crate) fn frame_link(&self, id: &str) -> Option<Link> {
        let own = self.targets.iter().find(|(_, target)| target.id == id).map(|(link, _)| link.clone());
        own.or_else(|| self.frame_link(self.frames.live.get(id)?.parent.as_ref()?))
    }

    /// Learns the frames of a document that was loaded before we listened.
    pub(crate) fn read_frame_tree(&mut self, link: &str) {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Answer {
            frame_tree: FrameTree,
        }
        let Some(tab) = self.tab_of(link) else { return };
        self.call(link, "Page.getFrameTree", json!({}), move |router, reply| {
            let mut trees = VecDeque::from_iter(wire::read::<Answer>(reply).map(|answer| answer.frame_tree));
            while let Some(FrameTree { frame: document, child_frames, .. }) = trees.pop_front() {
                if document.parent_id.is_some() {
                    router.add_frame(&tab, &document.id, document.parent_id);
                }
                if let Some(frame) = router.frames.live.get_mut(&document.id) {
                    frame.site = authority(&document.url);
                }
                trees.extend(child_frames);
            }
        });
    }

    pub(crate) fn on_frame_attached(&mut self, link: &str, event: FrameEvent) {
        if let Some(tab) = self.tab_of(link).filter(|_| event.parent_frame_id.is_some()) {
            self.add_frame(&tab, &event.frame_id, event.parent_frame_id);
        }
    }

    pub(crate) fn on_frame_detached(&mut self, _link: &str, event: FrameEvent) {
        if event.reason != "swap" && !self.tabs.contains_key(&event.frame_id) {
            self.remove_frame(&event.frame_id);
        }
    }

    pub(crate) fn on_navigation_requested(&mut self, link: &str, event: FrameEvent) {
        match event.disposition.as_str() {
            "newTab" | "newWindow" => self.arrivals.expected_from = self.tab_of(link),
            "download" => {}
            _ => self.report(&event.frame_id, NavigationPhase::Requested, event.url),
        }
    }

    pub(crate) fn on_loading_started(&mut self, _link: &str, event: FrameEvent) {
        self.report(&event.frame_id, NavigationPhase::Started, String::new());
    }

    pub(crate) fn on_committed(&mut self, link: &str, FrameTree { frame: document, r#type, .. }: FrameTree) {
        let Some(tab) = self.tab_of(link) else { return };
        let id = document.id;
        if document.parent_id.is_some() {
            self.add_frame(&tab, &id, document.parent_id);
        }
        self.remove_child_frames(&id);
        self.stop_awaiting_bodies(&id);
        let (phase, url) = match document.unreachable_url {
            Some(url) => (NavigationPhase::Failed, url),
            None => (NavigationPhase::Committed, document.url + &document.url_fragment),
        };
        if let Some(frame) = self.frames.live.get_mut(&id) {
            frame.site = authority(&url);
        }
        self.report(&id, phase, url.clone());
        let restored = r#type == "BackForwardCacheRestore";
        if let Some(tab) = self.tabs.get_mut(&id) {
            tab.crashed = false;
            self.change_tab(&id, Some(url), (!restored).then(String::new));
        }
        if restored {
            self.read_frame_tree(link);
            self.report(&id, NavigationPhase::ContentLoaded, String::new());
        }
        self.stop_waiting(&id);
    }

    pub(crate) fn on_same_document(&mut self, _link: &str, event: FrameEvent) {
        self.report(&event.frame_id, NavigationPhase::SameDocument, event.url.clone());
        self.change_tab(&event.frame_id, Some(event.url), None);
    }

    pub(crate) fn on_lifecycle(&mut self, _link: &str, event: FrameEvent) {
        if event.name == "DOMContentLoaded" {
            self.report(&event.frame_id, NavigationPhase::ContentLoaded, String::new());
        }
    }

    pub(crate) fn on_loading_stopped(&mut self, _link: &str, event: FrameEvent) {
        self.report(&event.frame_id, NavigationPhase::Stopped, String::new());
    }

    fn report(&mut self, id: &str, phase: NavigationPhase, url: String) {
        if let Some(frame) = self.frames.live.get(id) {
            let navigation = Navigation { tab: frame.tab.clone(), frame: id.into(), phase, url };
            self.emit(frame.owner, Event::Navigation(navigation));
        }
    }
}
