//! Follows one action at a time, from its input until the page has settled.

use tabwarden_receipts::{Input, InvalidField, WriteResult};

use super::evidence::read_pages;
use super::patience::{busy_until, has_answer_since, stalls_at};
use super::route::Departure;
use crate::browser::element::Handle;
use crate::browser::methods::{self, Medium};
use crate::browser::replies::Invalid;
use crate::browser::tabs::{Loading, Tab};
use crate::browser::{Browser, SCRIPT_MS};
use crate::env::Env;
use crate::error::{Result, ToolError, tolerate};
use crate::reading::{Pages, secrets};
use crate::requests::Requests;

const TIMERS_MS: u64 = 1_500;
/// The same after each reply to a socket message or a queued write.
const REPLY_TIMERS_MS: u64 = 200;
/// How often the page is read while a reply is awaited.
const REREAD_MS: u64 = 150;
/// Each round is one response and the work that it set going.
const ROUNDS: usize = 6;
/// How often a page that waits for a script is asked whether it shows anything.
const STALLED_POLL_MS: u64 = 500;
const TRANSIENT_LISTED: usize = 5;

/// An action whose effects are being followed.
pub struct Watch {
    pub tab: String,
    frames: Vec<String>,
    since: u64,
    /// The top frame's document count when the watch began.
    pub documents: u32,
    departure: Departure,
    settled: bool,
}

/// What the call in progress has set going, and what was seen meanwhile.
pub struct Settler {
    env: Env,
    /// Set once the call has acted.
    pub watch: Option<Watch>,
    /// Whether a pane may have moved, which a page hears of only with its next frame.
    pub scrolled: bool,
    pub transient: Vec<String>,
    /// The addresses that the page was kept from opening in another application.
    pub app_links: Vec<String>,
    /// A link has asked for a download.
    pub expects_download: bool,
    pub not_submitted: Vec<InvalidField>,
    /// What the page put on the clipboard last. It is not masked yet.
    pub copied: Option<String>,
}

impl Settler {
    pub fn new(env: Env) -> Self {
        Self {
            env,
            watch: None,
            scrolled: false,
            transient: Vec::new(),
            not_submitted: Vec::new(),
            copied: None,
            app_links: Vec::new(),
            expects_download: false,
        }
    }

    /// Starts following an action in the tab's top frame, and in the frame that gets the input.
    pub fn begin_watch(&mut self, pages: &mut Pages, tab: &str, frame: Option<&str>) -> Result<()> {
        if pages.browser.is_recording(tab) {
            // A page that cannot answer fails the input itself.
            let _ = secrets::veil(pages, tab, Medium::Video);
        }
        let (since, documents) = (self.env.now(), pages.tab(tab)?.documents);
        let goes_on = |watch: &Watch| watch.tab == tab && watch.documents == documents && !watch.settled;
        let earlier = self.watch.take();
        let departure = Departure::from_page(pages, tab);
        let fresh =
            Watch { tab: tab.to_owned(), frames: Vec::new(), since, documents, departure, settled: false };
        let watch = self.watch.insert(earlier.filter(goes_on).unwrap_or(fresh));
        let mut calls = Vec::new();
        for frame in [tab].into_iter().chain(frame) {
            if !watch.frames.iter().any(|watched| watched == frame) && pages.tab(tab)?.check_usable().is_ok()
            {
                watch.frames.push(frame.to_owned());
                calls.push(pages.browser.start_in_frame(tab, frame, &methods::Watch {}));
            }
        }
        // Input takes another route to the page than scripts do, and could overtake them.
        calls.into_iter().try_for_each(|call| pages.browser.await_page(call, SCRIPT_MS).map(drop))
    }

    /// Goes on following the action in another tab, where it may have had effects from its start.
    pub fn follow_into(&mut self, pages: &mut Pages, tab: &str) -> Result<()> {
        let since = self.watch.as_ref().map_or(self.env.now(), |watch| watch.since);
        self.await_network(&mut pages.browser, tab, since)?;
        if pages.tab(tab)?.is_readable() {
            self.begin_watch(pages, tab, None)?;
        }
        self.watch.iter_mut().for_each(|watch| watch.since = since);
        Ok(())
    }

    /// Follows what a client's script has sent since then.
    pub fn follow_script(&mut self, pages: &mut Pages, tab: &str, since: u64) -> Result<()> {
        let (writing, action) = pages.requests().ledger.actions();
        if !pages.history.has_begun(action) {
            pages.history.begin_action(action, pages.latest(tab), writing.map(|writing| (writing, false)));
            pages.history.action_began = since;
        }
        self.watch_afresh(pages, tab, since)
    }

    /// Stops following the action, settled or not.
    pub fn abandon(&mut self, pages: &mut Pages) {
        pages.requests().ledger.end_action();
        *self = Self::new(self.env.clone());
    }

    pub fn begin_input(
        &mut self,
        pages: &mut Pages,
        tab: &str,
        frame: Option<&str>,
        input: Input,
    ) -> Result<()> {
        self.tell_ledger(pages, tab, Some(input));
        self.begin_watch(pages, tab, frame)
    }

    /// The old document is not asked anything, since it may hang.
    pub fn begin_navigation(&mut self, pages: &mut Pages, tab: &str) -> Result<()> {
        self.tell_ledger(pages, tab, None);
        self.watch_afresh(pages, tab, self.env.now())
    }

    fn watch_afresh(&mut self, pages: &mut Pages, tab: &str, since: u64) -> Result<()> {
        let documents = pages.tab(tab)?.documents;
        self.watch = Some(Watch {
            tab: tab.into(),
            frames: vec![tab.into()],
            since,
            documents,
            departure: Departure::from_page(pages, tab),
            settled: false,
        });
        Ok(())
    }

    /// Tells of input, or without any of a navigation, and keeps the page as it is now for comparing.
    fn tell_ledger(&self, pages: &mut Pages, tab: &str, input: Option<Input>) {
        let (now, Requests { ledger, verifying, .. }) = (self.env.now(), pages.requests());
        let is_stored = ledger.last_action().is_some_and(|last| last.write.result == WriteResult::Accepted);
        let enters = input.as_ref().is_some_and(|input| input.kind.enters());
        match input {
            Some(input) => ledger.begin_input(input, now),
            None => ledger.begin_navigation(!*verifying),
        }
        let (writing, action) = ledger.actions();
        if !pages.history.has_begun(action) {
            let page = pages.latest(tab);
            pages.history.begin_action(action, page, writing.map(|writing| (writing, is_stored)));
            pages.history.action_began = now;
        }
        if enters {
            pages.history.note_entry();
        }
        pages.browser.listen_as_needed();
    }

    pub fn settle(&mut self, pages: &mut Pages) -> Result<()> {
        let Some(watch) = self.watch.as_ref().filter(|watch| !watch.settled) else { return Ok(()) };
        let (tab, since) = (watch.tab.clone(), watch.since);
        let result =
            match self.await_rounds(pages, &tab, since).and_then(|()| self.await_view(pages, &tab, since)) {
                Ok(()) | Err(ToolError::DialogOpen { .. }) => self.await_replies(pages, &tab, since),
                failed => failed,
            };
        // A client's command has only interrupted the wait, which goes on after it.
        if self.env.config.clients && pages.browser.cancelled {
            return result;
        }
        let ledger = &mut pages.requests().ledger;
        ledger.end_action();
        if ledger.has_written() || !ledger.was_commanded() {
            self.not_submitted.clear();
        }
        if let Some(watch) = &mut self.watch {
            watch.settled = true;
            for frame in &watch.frames {
                pages.browser.start_in_frame(&tab, frame, &methods::Unwatch {});
            }
        }
        match result {
            Err(ToolError::DialogOpen { .. }) => Ok(()),
            other => other,
        }
    }

    fn await_rounds(&mut self, pages: &mut Pages, tab: &str, since: u64) -> Result<()> {
        let mut timers_until = None;
        self.await_network(&mut pages.browser, tab, since)?;
        for _ in 0..ROUNDS {
            let Some(state) = pages.browser.tabs.get(tab).filter(|tab| !tab.awaits_document()) else { break };
            state.check_usable()?;
            let (documents, now) = (state.documents, self.env.now());
            let timeout = timers_until.get_or_insert(now + 2 * TIMERS_MS).saturating_sub(now).min(TIMERS_MS);
            self.await_page_work(pages, tab, timeout)?;
            let has_news = |tab: &Tab| tab.documents != documents || has_answer_since(tab, now, since);
            if !self.await_network(&mut pages.browser, tab, since)?
                && !pages.browser.tabs.get(tab).is_some_and(has_news)
            {
                break;
            }
        }
        Ok(())
    }

    /// A router may draw its view on a signal that no hook sees, such as a message from a worker or a socket.
    fn await_view(&mut self, pages: &mut Pages, tab: &str, since: u64) -> Result<()> {
        let Some(watch) = &self.watch else { return Ok(()) };
        if watch.departure.await_view(&self.env, pages, tab, watch.documents)? {
            self.await_rounds(pages, tab, since)?;
        }
        Ok(())
    }

    /// Reads the pages of the action's writes until each has its result or has had its time.
    fn await_replies(&mut self, pages: &mut Pages, tab: &str, since: u64) -> Result<()> {
        read_pages(&self.env, pages, true)?;
        loop {
            let (now, browser) = (self.env.now(), &mut pages.browser);
            let is_usable = browser.tabs.get(tab).is_some_and(|tab| tab.check_usable().is_ok());
            let Some(until) = browser.listener.ledger.replies_due().filter(|until| *until > now && is_usable)
            else {
                return read_pages(&self.env, pages, true);
            };
            browser.pause(REREAD_MS.min(until - now) / 2)?;
            browser.wait_until(until.min(now + REREAD_MS), |browser| {
                !browser.listener.ledger.tabs_to_read(true).is_empty()
            })?;
            if browser.tabs.get(tab).is_some_and(Tab::is_readable) {
                self.await_page_work(pages, tab, REPLY_TIMERS_MS)?;
            }
            self.await_network(&mut pages.browser, tab, since)?;
            read_pages(&self.env, pages, false)?;
        }
    }

    fn await_page_work(&mut self, pages: &mut Pages, tab: &str, timeout_ms: u64) -> Result<()> {
        let Some(watch) = &self.watch else { return Ok(()) };
        let settle = methods::Settle { timeout_ms, scrolled: self.scrolled };
        let calls: Vec<_> =
            watch.frames.iter().map(|frame| pages.browser.start_in_frame(tab, frame, &settle)).collect();
        let until = self.env.now() + timeout_ms + 1_000;
        for call in calls {
            let Some((document, settled)) = pages.browser.finish_unless_leaving(call, until)? else {
                continue;
            };
            pages.requests().ledger.note_script_sends(&settled.sends);
            self.copied = settled.copied.or(self.copied.take());
            self.expects_download |= settled.downloads;
            self.app_links.extend(settled.app_links);
            for mut text in settled.transient {
                self.env.vault.hide_in(&mut text);
                if self.transient.len() < TRANSIENT_LISTED && !self.transient.contains(&text) {
                    self.transient.push(text);
                }
            }
            for Invalid { field, mut message } in settled.invalid {
                let field = pages.describe(
                    &Handle { document: document.clone(), id: field.id },
                    &field.role,
                    &field.name,
                );
                self.env.vault.hide_in(&mut message);
                self.not_submitted.retain(|known| known.field != field);
                self.not_submitted.push(InvalidField { field, message });
            }
        }
        Ok(())
    }

    /// Waits for the action's navigations and requests, and says whether there were any.
    fn await_network(&self, browser: &mut Browser<Requests>, tab: &str, since: u64) -> Result<bool> {
        let due = |browser: &Browser<Requests>| {
            let popups = browser.news.opened_tabs.iter().filter_map(|opened| browser.tabs.get(opened));
            busy_until(browser.tabs.get(tab), popups, browser.listener.ledger.answers_due(since), since)
        };
        let stall = |browser: &Browser<Requests>| browser.tabs.get(tab).and_then(stalls_at);
        let mut waited = false;
        loop {
            let now = self.env.now();
            let Some(until) = due(browser).filter(|&until| until > now) else { return Ok(waited) };
            waited = true;
            let stalls = stall(browser);
            if stalls.is_some_and(|at| at <= now) && take_as_parsed(browser, tab)? {
                continue;
            }
            let wake =
                stalls.map_or(until, |at| until.min(if at > now { at } else { now + STALLED_POLL_MS }));
            browser.wait_until(wake, |browser| due(browser) != Some(until) || stall(browser) != stalls)?;
        }
    }
}

/// Stops waiting for the rest of a page that shows something already, and says whether it does.
fn take_as_parsed(browser: &mut Browser<Requests>, tab: &str) -> Result<bool> {
    let text = tolerate(browser.ask(tab, &methods::Text::default()))?.unwrap_or_default();
    let top = browser.tabs.get_mut(tab).and_then(|state| state.frames.get_mut(tab));
    let stalled = top.filter(|top| top.loading == Loading::Committed && !text.is_empty());
    Ok(stalled.map(|top| top.loading = Loading::Parsed(0)).is_some())
}
