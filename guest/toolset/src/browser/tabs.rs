//! The session's tabs and their frames, and which tab is selected.

use std::collections::BTreeMap;

use tabwarden_primitives::browser::{Dialog, FrameInfo, Navigation, NavigationPhase, TabInfo};
pub use tabwarden_receipts::Tab as TabSummary;

use super::console::Message;
use super::element::Document;
use super::loads::{LoadEntry, Loads};
use super::log::Log;
use crate::error::{Result, ToolError};
use crate::text::{quote, word};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Loading {
    #[default]
    Idle,
    /// Asked for at this time; it may never start.
    Requested(u64),
    /// The old document is still there, and answers no script meanwhile.
    Started,
    Committed,
    /// The content was parsed at this time; images and frames are still coming.
    Parsed(u64),
}

#[derive(Default)]
pub struct Frame {
    pub parent: Option<String>,
    pub loading: Loading,
    /// When `loading` last changed.
    pub changed: u64,
    /// Changes with its document, and is never that of another frame.
    pub generation: u32,
}

#[derive(Default)]
pub struct Tab {
    pub id: String,
    number: u32,
    pub opener: Option<String>,
    pub url: String,
    pub title: String,
    /// The top frame is among them, under the tab's id.
    pub frames: BTreeMap<String, Frame>,
    pub dialog: Option<Dialog>,
    pub crashed: bool,
    /// Counts the documents that the top frame has held.
    pub documents: u32,
    /// Whether the top frame shows the browser's error page.
    pub failed: bool,
    /// The last document that came by GET, if the current one did not.
    pub posted_from: Option<String>,
    pub console: Log<Message>,
    pub loads: Loads,
    /// Image pixels for each CSS pixel in the last screenshot, with the viewport width it was taken at.
    pub screenshot_scale: Option<(f64, f64)>,
}

pub fn tab_line(tab: &TabSummary) -> String {
    let active = if tab.active { " (active)" } else { "" };
    format!("{} {} {}{active}", tab.tab_id, quote(&tab.title, 120), word(&tab.url, 300))
}

impl Tab {
    pub fn name(&self) -> String {
        format!("tab-{}", self.number)
    }

    /// Empty if the tab has no URL yet.
    pub fn origin(&self) -> String {
        url::Url::parse(&self.url).map(|url| url.origin().ascii_serialization()).unwrap_or_default()
    }

    pub fn loading(&self) -> Loading {
        self.frames.get(&self.id).map_or(Loading::Idle, |frame| frame.loading)
    }

    pub fn awaits_document(&self) -> bool {
        self.loading() == Loading::Started
    }

    /// The first script that the top document has asked for and not got, while it is loading.
    pub fn missing_script(&self) -> Option<&LoadEntry> {
        let in_top = self.loads.iter().rev().filter(|load| load.request.frame.as_ref() == Some(&self.id));
        let own = in_top.take_while(|load| load.request.kind != "document");
        let missing = own.filter(|load| load.request.kind == "script" && load.end.is_none()).last();
        missing.filter(|_| matches!(self.loading(), Loading::Committed | Loading::Parsed(_)))
    }

    pub fn check_usable(&self) -> Result<()> {
        match &self.dialog {
            _ if self.crashed => Err(ToolError::TabCrashed),
            Some(dialog) => {
                Err(ToolError::DialogOpen { kind: dialog.kind.clone(), message: quote(&dialog.message, 300) })
            }
            None => Ok(()),
        }
    }

    /// The frame's parent, its parent's, and so on up to the top.
    pub fn ancestors(&self, frame: &str) -> Vec<String> {
        let parent = |frame: &str| self.frames.get(frame).and_then(|frame| frame.parent.clone());
        std::iter::successors(parent(frame), |frame| parent(frame)).take(self.frames.len()).collect()
    }

    pub fn is_readable(&self) -> bool {
        self.check_usable().is_ok() && !self.awaits_document()
    }

    /// Returns whether the frame has a new document.
    fn navigate(&mut self, step: &Navigation, now: u64) -> bool {
        let is_top = step.frame == self.id;
        let Some(frame) = self.frames.get_mut(&step.frame) else { return false };
        frame.changed = now;
        frame.loading = match (step.phase, frame.loading) {
            (NavigationPhase::Requested, Loading::Started) => Loading::Started,
            (NavigationPhase::Requested, _) => Loading::Requested(now),
            (NavigationPhase::Started, _) => Loading::Started,
            (NavigationPhase::Committed, _) => Loading::Committed,
            (NavigationPhase::ContentLoaded, Loading::Committed) => Loading::Parsed(now),
            (NavigationPhase::SameDocument, Loading::Requested(_) | Loading::Started) => Loading::Idle,
            // The old document may finish loading after the next was asked for.
            (NavigationPhase::Stopped, asked @ Loading::Requested(_)) => asked,
            (NavigationPhase::Stopped | NavigationPhase::Failed, _) => Loading::Idle,
            (NavigationPhase::ContentLoaded | NavigationPhase::SameDocument, unchanged) => unchanged,
        };
        let replaced = matches!(step.phase, NavigationPhase::Committed | NavigationPhase::Failed);
        if is_top && replaced {
            let posted = self.loads.commit_document();
            self.posted_from = posted.then(|| self.posted_from.take().unwrap_or_else(|| self.url.clone()));
            self.documents += 1;
            self.failed = step.phase == NavigationPhase::Failed;
            (self.crashed, self.dialog) = (false, None);
        }
        if is_top && (replaced || step.phase == NavigationPhase::SameDocument) {
            self.url.clone_from(&step.url);
        }
        replaced
    }
}

#[derive(Default)]
pub struct Tabs {
    open: Vec<Tab>,
    active: Option<String>,
    /// The tab to select again when a call that named another has ended.
    pub(super) home: Option<String>,
    /// The opener of the selected tab that has closed, until another is selected.
    bereft: Option<String>,
    /// Tab names are never reused, even after a trap.
    pub numbered: u32,
    /// Grows whenever a document comes or goes.
    pub generation: u32,
}

impl Tabs {
    pub fn is_empty(&self) -> bool {
        self.open.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Tab> {
        self.open.iter()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Tab> {
        self.open.iter_mut()
    }

    pub fn get(&self, id: &str) -> Option<&Tab> {
        self.open.iter().find(|tab| tab.id == id)
    }

    pub fn get_mut(&mut self, id: &str) -> Option<&mut Tab> {
        self.open.iter_mut().find(|tab| tab.id == id)
    }

    pub fn known(&self, id: &str) -> Result<&Tab> {
        self.get(id).ok_or(ToolError::NoActiveTab)
    }

    /// Zero for a frame that is not there.
    pub fn generation_of(&self, tab: &str, frame: &str) -> u32 {
        self.get(tab).and_then(|tab| tab.frames.get(frame)).map_or(0, |frame| frame.generation)
    }

    pub fn still_hold(&self, document: &Document) -> bool {
        self.generation_of(&document.tab, &document.frame) == document.generation
    }

    pub fn active(&self) -> Option<&Tab> {
        self.get(self.active.as_deref()?)
    }

    /// Finds a tab by `tab-2` or `2`.
    pub fn named(&self, name: &str) -> Result<&Tab> {
        let number = name.trim().trim_start_matches("tab-").parse().ok();
        let tab = self.open.iter().find(|tab| Some(tab.number) == number);
        tab.ok_or_else(|| ToolError::UnknownTab(quote(name, 40)))
    }

    pub fn summary(&self, tab: &Tab) -> TabSummary {
        let active = self.active.as_ref() == Some(&tab.id);
        TabSummary { tab_id: tab.name(), url: tab.url.clone(), title: tab.title.clone(), active }
    }

    pub fn add(&mut self, info: TabInfo, now: u64) {
        if self.get(&info.tab).is_none() {
            self.numbered += 1;
            let top = Frame { changed: now, generation: self.next_generation(), ..Frame::default() };
            let frames = BTreeMap::from([(info.tab.clone(), top)]);
            let TabInfo { tab: id, opener, url, title } = info;
            self.open.push(Tab { id, number: self.numbered, opener, url, title, frames, ..Tab::default() });
        }
    }

    fn next_generation(&mut self) -> u32 {
        self.generation += 1;
        self.generation
    }

    pub(super) fn attach_frame(&mut self, info: FrameInfo) {
        let generation = self.next_generation();
        if let Some(tab) = self.get_mut(&info.tab) {
            tab.frames.entry(info.frame).or_insert(Frame { generation, ..Frame::default() }).parent =
                info.parent;
        }
    }

    pub(super) fn detach_frame(&mut self, info: &FrameInfo) {
        self.next_generation();
        self.get_mut(&info.tab).map(|tab| tab.frames.remove(&info.frame));
    }

    pub(super) fn note_crash(&mut self, id: &str) {
        let generation = self.next_generation();
        if let Some(tab) = self.get_mut(id) {
            (tab.crashed, tab.frames) =
                (true, [(id.to_owned(), Frame { generation, ..Frame::default() })].into());
        }
    }

    /// Returns whether the frame has a new document.
    pub(super) fn navigate(&mut self, step: &Navigation, now: u64) -> bool {
        let generation = self.generation + 1;
        let Some(tab) = self.get_mut(&step.tab) else { return false };
        let is_replaced = tab.navigate(step, now);
        if is_replaced {
            let emptied =
                tab.frames.iter_mut().filter(|(id, _)| **id == step.frame || step.frame == step.tab);
            emptied.for_each(|(_, frame)| frame.generation = generation);
            self.generation = generation;
        }
        is_replaced
    }

    pub fn select(&mut self, id: &str) {
        (self.active, self.bereft) = (Some(id.to_owned()), None);
    }

    /// Selects the tab from before a visit. If that has closed, none is selected.
    pub(super) fn go_home(&mut self) -> Option<String> {
        self.active = Some(self.home.take()?).filter(|home| self.get(home).is_some());
        self.active.clone()
    }

    /// The tab that a call without `tab_id` works in.
    pub fn selected(&self) -> Option<&Tab> {
        self.get(self.home.as_deref().or(self.active.as_deref())?)
    }

    /// The tab that opened the selected one, if that has closed and left none selected.
    pub fn bereft_opener(&self) -> Option<&Tab> {
        self.get(self.bereft.as_deref().filter(|_| self.active.is_none())?)
    }

    /// Closing the selected tab selects none: acting on another unannounced could do harm.
    pub fn remove(&mut self, id: &str) -> Option<Tab> {
        self.next_generation();
        if self.active.take_if(|active| active == id).is_some() {
            self.bereft = self.get(id).and_then(|tab| tab.opener.clone());
        }
        Some(self.open.remove(self.open.iter().position(|tab| tab.id == id)?))
    }

    pub fn remove_all(&mut self) {
        *self = Self { numbered: self.numbered, generation: self.generation + 1, ..Self::default() };
    }

    pub fn select_any(&mut self) {
        self.active = self.open.last().map(|tab| tab.id.clone());
    }
}
