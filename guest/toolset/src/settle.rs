//! Waits for what an action set going, and no longer: its navigation, requests, timers and transitions.

use std::collections::HashMap;
use std::rc::Rc;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use tabwarden_receipts::{InvalidField, ScriptSend, shape};

use crate::browser::logs::LoadEntry;
use crate::browser::page::{Document, Handle, Label, PageCall, tolerate};
use crate::browser::tabs::{Loading, Tab};
use crate::error::{Result, ToolError};
use crate::session::Session;

/// How long requests that keep following one another hold the receipt.
const CHAIN_MS: u64 = 6_500;
const READ_MS: u64 = 3_000;
/// A response whose body is still coming after this long is a stream.
const BODY_MS: u64 = 150;
const TIMERS_MS: u64 = 1_500;
/// The same after each reply to a socket message or a queued write.
const REPLY_TIMERS_MS: u64 = 200;
/// A requested navigation that has not started by now never will.
const REQUESTED_MS: u64 = 500;
/// How long images and frames may hold up a page that is already parsed.
const SUBRESOURCES_MS: u64 = 1_500;
const POPUP_MS: u64 = 1_500;
const NAVIGATION_MS: u64 = 30_000;
/// Each round is one response and the work that it set going.
const ROUNDS: usize = 6;

/// An action whose effects are being followed.
pub struct Watch {
    pub tab: String,
    frames: Vec<String>,
    since: u64,
    /// The top frame's document count when the watch began.
    pub documents: u32,
    pub settled: bool,
    /// Whether the page may have new listeners or shadow roots.
    pub grown: bool,
}

#[derive(Deserialize)]
struct Settled {
    transient: Vec<String>,
    grown: bool,
    invalid: Vec<Invalid>,
    sends: Vec<ScriptSend>,
}

#[derive(Deserialize)]
struct Invalid {
    field: Label,
    message: String,
}

impl Session {
    /// Starts following an action in the tab's top frame, and in the frame that gets the input.
    pub(crate) fn begin_watch(&mut self, tab: &str, frame: Option<&str>) -> Result<()> {
        self.veil_if_recorded(tab);
        let (since, documents) = (self.now(), self.tab(tab)?.documents);
        let goes_on = |watch: &Watch| watch.tab == tab && watch.documents == documents && !watch.settled;
        let earlier = self.call.watch.take();
        let grown = earlier.as_ref().is_some_and(|watch| watch.grown || watch.documents != documents);
        let fresh =
            Watch { tab: tab.to_owned(), frames: Vec::new(), since, documents, settled: false, grown };
        let mut watch = earlier.filter(goes_on).unwrap_or(fresh);
        let mut calls = Vec::new();
        for frame in [tab].into_iter().chain(frame) {
            if !watch.frames.iter().any(|watched| watched == frame) && self.tab(tab)?.check_usable().is_ok() {
                watch.frames.push(frame.to_owned());
                calls.push(self.start_in_frame(tab, frame, "watch", &json!({})));
            }
        }
        self.call.watch = Some(watch);
        // Input takes another route to the page than scripts do, and could overtake them.
        for call in calls {
            self.await_page::<()>(call)?;
        }
        Ok(())
    }

    /// Starts following a navigation. The old document is not asked anything, since it may hang.
    pub(crate) fn begin_navigation(&mut self, tab: &str) -> Result<()> {
        let (page, tool) = (self.masker.masked(&self.tab(tab)?.url), self.call.tool);
        self.record("intent", || json!({"tool": tool, "page": page}))?;
        let (since, documents) = (self.now(), self.tab(tab)?.documents);
        self.requests.cause = None;
        self.open_turn(tab, None);
        let frames = vec![tab.to_owned()];
        self.call.watch =
            Some(Watch { tab: tab.to_owned(), frames, since, documents, settled: false, grown: true });
        Ok(())
    }

    pub(crate) fn settle(&mut self) -> Result<()> {
        let Some(watch) = self.call.watch.as_ref().filter(|watch| !watch.settled) else { return Ok(()) };
        let (tab, since) = (watch.tab.clone(), watch.since);
        let result = self.settle_rounds(&tab, since);
        let result = match result {
            Ok(()) | Err(ToolError::DialogOpen { .. }) => self.conclude_writes(&tab, since),
            failed => failed,
        };
        self.requests.ledger.end_action();
        if self.requests.ledger.has_written() || !self.requests.ledger.was_commanded() {
            self.news.not_submitted.clear();
        }
        if let Some(watch) = &mut self.call.watch {
            watch.settled = true;
            watch.grown |= self.tabs.get(&tab).is_none_or(|tab| tab.documents != watch.documents);
            for frame in watch.frames.clone() {
                self.start_in_frame(&tab, &frame, "unwatch", &json!({}));
            }
        }
        match result {
            Err(ToolError::DialogOpen { .. }) => Ok(()),
            other => other,
        }
    }

    fn settle_rounds(&mut self, tab: &str, since: u64) -> Result<()> {
        let mut timers_until = None;
        self.await_network(tab, since)?;
        for _ in 0..ROUNDS {
            let Some(state) = self.tabs.get(tab).filter(|tab| !tab.awaits_document()) else { break };
            state.check_usable()?;
            let (documents, now) = (state.documents, self.now());
            let timeout = timers_until.get_or_insert(now + 2 * TIMERS_MS).saturating_sub(now).min(TIMERS_MS);
            self.await_page_work(tab, timeout)?;
            let waited = self.await_network(tab, since)?;
            if !waited
                && self.tabs.get(tab).is_none_or(|tab| tab.documents == documents)
                && !self.had_response_since(tab, now, since)
            {
                break;
            }
        }
        Ok(())
    }

    /// Lets the page deal with a reply that has just come.
    pub(crate) fn settle_briefly(&mut self, tab: &str, since: u64) -> Result<()> {
        if self.tabs.get(tab).is_some_and(|tab| !tab.awaits_document() && tab.check_usable().is_ok()) {
            self.await_page_work(tab, REPLY_TIMERS_MS)?;
        }
        self.await_network(tab, since).map(drop)
    }

    fn await_page_work(&mut self, tab: &str, timeout: u64) -> Result<()> {
        let frames = self.call.watch.as_ref().map(|watch| watch.frames.clone()).unwrap_or_default();
        let arguments = json!({"timeoutMs": timeout, "scrolled": self.call.scrolled});
        let calls: Vec<_> =
            frames.iter().map(|frame| self.start_in_frame(tab, frame, "settle", &arguments)).collect();
        let until = self.now() + timeout + 1_000;
        for call in calls {
            let settled = self.finish_unless_leaving::<Settled>(tab, call, until)?;
            if let Some(watch) = &mut self.call.watch {
                watch.grown |= settled.as_ref().is_none_or(|(_, settled)| settled.grown);
            }
            let Some((document, settled)) = settled else { continue };
            self.requests.ledger.note_script_sends(&settled.sends);
            for text in settled.transient {
                self.news.note_transient(self.masker.masked(&text));
            }
            for Invalid { field, message } in settled.invalid {
                let field = self.describe(
                    &Handle { document: document.clone(), id: field.id },
                    &field.role,
                    &field.name,
                );
                self.news.not_submitted.retain(|known| known.field != field);
                self.news.not_submitted.push(InvalidField { field, message: self.masker.masked(&message) });
            }
        }
        Ok(())
    }

    /// Whether one of the action's requests ended so late that the page may not have dealt with it.
    fn had_response_since(&self, tab: &str, time: u64, since: u64) -> bool {
        let ended_late = |load: &LoadEntry| {
            is_awaited_kind(load) && load.end.as_ref().is_some_and(|(end, _)| *end >= time)
        };
        self.tabs.get(tab).is_some_and(|tab| own_loads(tab, since).any(ended_late))
    }

    /// A script's value, or `None` if its frame cannot answer. A tab that has begun to leave its
    /// document answers nothing until the next arrives, so that ends the wait too.
    pub(crate) fn finish_unless_leaving<T: DeserializeOwned>(
        &mut self,
        tab: &str,
        call: PageCall,
        until: u64,
    ) -> Result<Option<(Rc<Document>, T)>> {
        let is_stuck = |tab: &Tab| tab.awaits_document() || tab.check_usable().is_err();
        self.wait_until(until, |session| {
            session.link.is_complete(call.ticket) || session.tabs.get(tab).is_none_or(is_stuck)
        })?;
        if !self.link.is_complete(call.ticket) {
            return Ok(None);
        }
        match self.finish_page(call, until) {
            Err(ToolError::DialogOpen { .. }) => Ok(None),
            other => tolerate(other),
        }
    }

    /// Waits for the action's navigations and requests, and says whether there were any.
    fn await_network(&mut self, tab: &str, since: u64) -> Result<bool> {
        let mut waited = false;
        loop {
            let now = self.now();
            let Some(until) = self.busy_until(tab, since).filter(|&until| until > now) else {
                return Ok(waited);
            };
            waited = true;
            self.wait_until(until, |session| session.busy_until(tab, since) != Some(until))?;
        }
    }

    /// The time until which the action's outstanding work is worth waiting for.
    fn busy_until(&self, id: &str, since: u64) -> Option<u64> {
        let tab = self.tabs.get(id);
        if tab.is_some_and(|tab| tab.check_usable().is_err()) {
            return None;
        }
        let (writes, awaits_write) = self.requests.ledger.answers_due(since).unzip();
        let awaits_write = awaits_write == Some(true);

        let loading = |state: Loading, patience: u64| match state {
            Loading::Idle => None,
            Loading::Requested(at) => Some(at + REQUESTED_MS),
            Loading::Started if awaits_write => None,
            Loading::Started | Loading::Committed => Some(since + patience),
            Loading::Parsed(at) => Some(at + SUBRESOURCES_MS),
        };
        let frames = tab.into_iter().flat_map(|tab| &tab.frames);
        let frames = frames.filter_map(|(frame, state)| match state.loading {
            _ if state.changed < since => None,
            state => loading(state, if frame == id { NAVIGATION_MS } else { READ_MS }),
        });
        let popups = self.news.opened_tabs.iter().filter_map(|opened| self.tabs.get(opened));
        let popups = popups.filter_map(|popup| match popup.loading() {
            // A popup starts blank, and its own process has to start before it asks for its page.
            Loading::Idle | Loading::Parsed(_) if matches!(popup.url.as_str(), "" | "about:blank") => {
                popup.frames.get(&popup.id).map(|top| top.changed + POPUP_MS)
            }
            Loading::Parsed(_) => None,
            state => loading(state, READ_MS),
        });
        let reads = tab.into_iter().flat_map(|tab| own_loads(tab, since)).filter_map(read_deadline);
        let others = writes.into_iter().chain(popups).chain(reads).max();
        // Requests that keep following one another do not hold the receipt for good.
        let last_start = tab.and_then(|tab| tab.frames.get(id)).map_or(since, |top| top.changed.max(since));
        frames.chain(others.map(|until| until.min(last_start + CHAIN_MS))).max()
    }
}

fn is_awaited_kind(load: &LoadEntry) -> bool {
    matches!(load.request.kind.as_str(), "fetch" | "xhr" | "ping" | "script" | "stylesheet")
}

/// The loads that began with the action, polling aside: a read whose URL, numbers aside, was
/// being fetched as the action began, or has been fetched three times in a row since.
fn own_loads(tab: &Tab, since: u64) -> impl Iterator<Item = &LoadEntry> {
    const RECENT: usize = 200;
    let recent: Vec<&LoadEntry> =
        tab.logs.loads.iter().rev().take(RECENT).filter(|load| is_awaited_kind(load)).collect();
    let mut own = Vec::new();
    if recent.first().is_some_and(|newest| newest.started >= since) {
        let mut sightings: HashMap<u64, (usize, u64)> = HashMap::new();
        for load in recent.into_iter().rev() {
            let ended = load.end.as_ref().map_or(u64::MAX, |(end, _)| *end);
            let (in_a_row, last_end) = sightings.entry(shape(&load.request.url)).or_default();
            if load.started < since {
                *in_a_row = if ended >= since && ended != u64::MAX { 2 } else { 0 };
            } else if load.started >= *last_end || *in_a_row == 0 {
                *in_a_row += 1;
            }
            *last_end = ended;
            if load.started >= since && (*in_a_row <= 2 || load.request.method != "GET") {
                own.push(load);
            }
        }
    }
    own.into_iter()
}

fn read_deadline(load: &LoadEntry) -> Option<u64> {
    match &load.response {
        _ if load.end.is_some() || load.is_stream() => None,
        Some((at, _)) => Some(at + BODY_MS),
        None => Some(load.started + READ_MS),
    }
}
