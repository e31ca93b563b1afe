//! Waiting for text, an element or a page. A wait sends no input, and answers with what changed.

use serde_json::json;

use crate::browser::page::tolerate;
use crate::browser::tabs::Loading;
use crate::error::{Result, ToolError};
use crate::session::Session;
use crate::snapshot::Tree;
use crate::target::Selector;
use crate::text::{fold, quote};

/// The longest wait that leaves time for the receipt.
const LONGEST_MS: u64 = 40_000;
const POLL_MS: u64 = 50;
/// How long the network must be quiet to count as idle.
const QUIET_MS: u64 = 500;

impl Tree {
    /// Whether a snapshot would show the text, as words of the page or as part of a line such as
    /// `checkbox "Done" checked`.
    pub fn shows(&self, text: &str) -> bool {
        let wanted = fold(text);
        let names: Vec<&str> = self.nodes.iter().map(|node| node.name.as_str()).collect();
        fold(&names.join(" ")).contains(&wanted)
            || (wanted.contains('"')
                && self.nodes.iter().any(|node| fold(&node.line(Default::default())).contains(&wanted)))
    }
}

impl Session {
    /// Checks until `met`. A page that is between documents has not met it yet.
    fn poll(
        &mut self,
        timeout_ms: u64,
        code: &'static str,
        what: String,
        met: impl Fn(&mut Self, &str) -> Result<bool>,
    ) -> Result<()> {
        let (tab, ms) = (self.active_tab()?, timeout_ms.min(LONGEST_MS));
        self.call.observed = Some(tab.clone());
        let until = (self.now() + ms).min(self.call.deadline - 2_000);
        loop {
            let state = self.tab(&tab)?;
            state.check_usable()?;
            let started = self.now();
            if !self.tab(&tab)?.awaits_document() && tolerate(met(self, &tab))? == Some(true) {
                return Ok(());
            }
            let now = self.now();
            if now >= until {
                return Err(ToolError::WaitTimeout { code, what, ms });
            }
            // A page that is slow to read gets as long again to do its own work.
            self.pause(POLL_MS.max(now - started).min(until - now))?;
        }
    }

    pub(crate) fn wait_for_text(&mut self, text: &str, appear: bool, timeout_ms: u64) -> Result<()> {
        let what = format!("{} to {}", quote(text, 100), if appear { "appear" } else { "disappear" });
        self.poll(timeout_ms, "wait_for_text_timeout", what, |session, tab| {
            Ok(session.page_shows(tab, text)? == appear)
        })?;
        self.say(format!("{} is {}.", quote(text, 100), if appear { "on the page" } else { "gone" }));
        Ok(())
    }

    fn page_shows(&mut self, tab: &str, text: &str) -> Result<bool> {
        let rendered = self.ask_all_frames::<String>(tab, "text", &json!({}))?;
        let wanted = fold(text);
        Ok(rendered.iter().any(|(_, rendered)| fold(&self.masker.masked(rendered)).contains(&wanted))
            || self.capture(tab)?.shows(text))
    }

    pub(crate) fn wait_for_element(&mut self, selector: &Selector, timeout_ms: u64) -> Result<()> {
        let what = quote(&selector.written, 100);
        self.poll(timeout_ms, "wait_timeout", what.clone(), |session, tab| {
            Ok(session.matches(tab, selector)?.iter().any(|found| found.visible))
        })?;
        self.say(format!("{what} is on the page."));
        Ok(())
    }

    /// Waits for a page that is on its way. One that has arrived already satisfies it, after a moment
    /// in which another may start. With `idle`, the network must also be quiet.
    pub(crate) fn wait_for_page(&mut self, idle: bool, timeout_ms: u64) -> Result<()> {
        let (what, began) = (if idle { "the network to be idle" } else { "the page to load" }, self.now());
        self.poll(timeout_ms, "wait_timeout", what.to_owned(), |session, tab| {
            let now = session.now();
            let state = session.tab(tab)?;
            let quiet_since = |load: &crate::browser::logs::LoadEntry| {
                load.end.as_ref().map(|end| end.0).or(load.response.as_ref().map(|response| response.0))
            };
            let is_quiet = state
                .logs
                .loads
                .iter()
                .all(|load| quiet_since(load).is_some_and(|time| time + QUIET_MS <= now));
            let is_news = state.views.shown.is_none() || !session.requests.ledger.is_prompted(&state.name());
            Ok(state.loading() == Loading::Idle
                && if idle { is_quiet } else { is_news || now >= began + (3 * QUIET_MS).min(timeout_ms) })
        })?;
        self.say(if idle { "The network is idle." } else { "The page has loaded." }.to_owned());
        Ok(())
    }
}
