//! The session's tabs and their frames, and which tab is selected.

use std::collections::BTreeMap;
use std::rc::Rc;

use tabwarden_primitives::browser::{Command, Dialog, Navigation, NavigationPhase, TabInfo};
pub use tabwarden_receipts::Tab as TabSummary;

use super::logs::TabLogs;
use crate::error::{Result, ToolError};
use crate::session::Session;
use crate::snapshot::Tree;
use crate::text::{quote, word};

/// How long a call waits for a page that was already on its way.
const ARRIVAL_MS: u64 = 15_000;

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
}

/// What a tab has shown of one document.
#[derive(Default)]
pub struct Views {
    /// What the model was told last; diffs start here.
    pub shown: Option<Rc<Tree>>,
    pub latest: Option<Rc<Tree>>,
    pub kept: Option<crate::snapshot::walk::KeptWalk>,
}

#[derive(Default)]
pub struct Tab {
    pub id: String,
    number: u32,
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
    pub views: Views,
    pub logs: TabLogs,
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

    pub fn loading(&self) -> Loading {
        self.frames.get(&self.id).map_or(Loading::Idle, |frame| frame.loading)
    }

    pub fn awaits_document(&self) -> bool {
        self.loading() == Loading::Started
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

    /// Returns whether the frame has a new document.
    pub fn navigate(&mut self, step: &Navigation, now: u64) -> bool {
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
            let posted = self.logs.commit_document();
            self.posted_from = posted.then(|| self.posted_from.take().unwrap_or_else(|| self.url.clone()));
            self.documents += 1;
            self.failed = step.phase == NavigationPhase::Failed;
            (self.crashed, self.dialog, self.views) = (false, None, Views::default());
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
    /// Tab names are never reused, even after a trap.
    pub numbered: u32,
}

impl Tabs {
    pub fn is_empty(&self) -> bool {
        self.open.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Tab> {
        self.open.iter()
    }

    pub fn get(&self, id: &str) -> Option<&Tab> {
        self.open.iter().find(|tab| tab.id == id)
    }

    pub fn get_mut(&mut self, id: &str) -> Option<&mut Tab> {
        self.open.iter_mut().find(|tab| tab.id == id)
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
            let frames = BTreeMap::from([(info.tab.clone(), Frame { changed: now, ..Frame::default() })]);
            let (url, title) = (info.url, info.title);
            self.open.push(Tab { id: info.tab, number: self.numbered, url, title, frames, ..Tab::default() });
        }
    }

    /// Closing the selected tab selects none: acting on another unannounced could do harm.
    pub fn remove(&mut self, id: &str) -> Option<Tab> {
        self.active.take_if(|active| active == id);
        Some(self.open.remove(self.open.iter().position(|tab| tab.id == id)?))
    }

    pub fn remove_all(&mut self) {
        *self = Self { numbered: self.numbered, ..Self::default() };
    }

    pub fn select_any(&mut self) {
        self.active = self.open.last().map(|tab| tab.id.clone());
    }
}

impl Session {
    pub(crate) fn tab(&self, id: &str) -> Result<&Tab> {
        self.tabs.get(id).ok_or(ToolError::NoActiveTab)
    }

    /// The selected tab's id, in whatever state the tab is. A browser without tabs gets one.
    pub(crate) fn active_tab(&mut self) -> Result<String> {
        self.ensure_connected()?;
        match self.tabs.active() {
            Some(tab) => Ok(tab.id.clone()),
            None if self.tabs.is_empty() && self.news.closed_tabs.is_empty() => self.open_tab(),
            None => Err(ToolError::NoActiveTab),
        }
    }

    /// The selected tab's id, once its page can be read.
    pub(crate) fn ready_tab(&mut self) -> Result<String> {
        let id = self.active_tab()?;
        let until = self.now() + ARRIVAL_MS;
        let arrived = self.wait_until(until, |session| {
            session.tabs.get(&id).is_none_or(|tab| !tab.awaits_document() || tab.check_usable().is_err())
        })?;
        self.tab(&id)?.check_usable()?;
        if arrived { Ok(id) } else { Err(ToolError::StillLoading) }
    }

    /// Opens a blank tab and selects it.
    pub(crate) fn open_tab(&mut self) -> Result<String> {
        self.ensure_connected()?;
        let id = self.command(Command::OpenTab)?;
        self.news.opened_tabs.retain(|opened| *opened != id);
        self.tabs.active = Some(id.clone());
        Ok(id)
    }

    pub(crate) fn select_tab(&mut self, name: &str) -> Result<String> {
        self.ensure_connected()?;
        let id = self.tabs.named(name)?.id.clone();
        self.tabs.active = Some(id.clone());
        self.command(Command::ShowTab(id.clone()))?;
        Ok(id)
    }

    /// Closes a tab. If it was selected, the newest other one is selected; the caller says so.
    pub(crate) fn close_tab(&mut self, name: &str) -> Result<()> {
        self.ensure_connected()?;
        let id = self.tabs.named(name)?.id.clone();
        self.command(Command::CloseTab(id.clone()))?;
        self.forget_tab(&id);
        self.news.closed_tabs.clear();
        if self.tabs.active().is_none() {
            self.tabs.select_any();
        }
        Ok(())
    }

    pub(crate) fn tab_summaries(&self) -> Vec<TabSummary> {
        let masked = |tab: TabSummary| TabSummary {
            url: self.masker.masked(&tab.url),
            title: self.masker.masked(&tab.title),
            ..tab
        };
        self.tabs.iter().map(|tab| masked(self.tabs.summary(tab))).collect()
    }
}
