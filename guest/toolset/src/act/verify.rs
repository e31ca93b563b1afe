//! Finds out whether the last write landed: reloads without posting, reads the page, asks the verifier.

use std::rc::Rc;

use serde_json::{Value, json};
use tabwarden_policy::{Request, Traffic, classify_request};

use crate::browser::tabs::Tab;
use crate::devtools::redact::readable_url;
use crate::error::{Result, ToolError};
use crate::session::Session;
use crate::snapshot::Tree;
use crate::text::{quote, word};
use crate::wire::{Write, WriteResult};

/// Reloading would abandon a write that is still in flight.
const IN_FLIGHT_MS: u64 = 15_000;

/// What the page shows if the write landed.
pub struct Expectation {
    pub present: Option<String>,
    pub absent: Option<String>,
    /// Where to look, if not on the current page.
    pub url: Option<String>,
}

/// A page as it was before some input, for telling whether a text's presence or absence is news.
#[derive(Clone)]
pub struct Before {
    first: Option<Rc<Tree>>,
    last: Option<Rc<Tree>>,
}

impl Before {
    pub fn of(tab: &Tab) -> Self {
        Self { first: tab.views.first.clone(), last: tab.views.before_input.clone() }
    }

    /// Only the first reading counts for presence: a later one may show what was typed for the write.
    fn was_so(&self, text: &str, present: bool) -> bool {
        let showed = |tree: &Option<Rc<Tree>>| tree.as_ref().is_some_and(|tree| tree.shows(text));
        if present { showed(&self.first) } else { !showed(&self.first) && !showed(&self.last) }
    }
}

/// Whether data that the page has asked for since then is still to come, or could not be had.
fn lacks_data(tab: &Tab, since: u64) -> bool {
    tab.logs.loads.iter().rev().take_while(|load| load.started >= since).any(|load| {
        let request = Request {
            method: load.request.method.clone(),
            url: load.request.url.clone(),
            ..Request::default()
        };
        // Pages probe for optional files, so a 404 is an answer.
        let is_answered =
            load.response.as_ref().is_some_and(|(_, response)| matches!(response.status, ..400 | 404));
        matches!(load.request.kind.as_str(), "fetch" | "xhr")
            && !is_answered
            && classify_request(&request) != Traffic::Analytics
    })
}

/// What one source says about the write.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Says {
    Landed,
    Missing,
    CannotTell,
}

fn verdict(
    page: Option<Says>,
    verifier: Option<Says>,
    write: Option<WriteResult>,
    in_flight: bool,
) -> &'static str {
    let was_turned_down = matches!(write, Some(WriteResult::Rejected | WriteResult::Blocked));
    match (page, verifier) {
        (Some(Says::Missing), Some(Says::Landed)) | (_, Some(Says::CannotTell)) => "unverified",
        (_, Some(Says::Landed)) => "confirmed",
        (_, Some(Says::Missing)) | (Some(Says::Missing), None) if !in_flight => "not_written",
        // A page can show a write from its own storage, so it cannot overrule the server's refusal.
        (Some(Says::Landed), None) if !was_turned_down => "confirmed",
        _ => "unverified",
    }
}

/// Whether `actual` has all that `expected` has.
fn satisfies(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (Value::Object(actual), Value::Object(expected)) => expected
            .iter()
            .all(|(key, expected)| actual.get(key).is_some_and(|actual| satisfies(actual, expected))),
        (Value::Array(actual), Value::Array(expected)) => {
            actual.len() == expected.len()
                && actual.iter().zip(expected).all(|(actual, expected)| satisfies(actual, expected))
        }
        (Value::Number(actual), Value::Number(expected)) => actual.as_f64() == expected.as_f64(),
        _ => actual == expected,
    }
}

impl Session {
    /// Input to another document begins other work, for which an earlier write is no evidence.
    pub(crate) fn note_input_page(&mut self, tab: &str) {
        let Some(views) = self.tabs.get_mut(tab).map(|tab| &mut tab.views) else { return };
        views.before_input = views.latest.clone();
        let address = |tree: &Option<Rc<Tree>>| tree.as_ref().map(Rc::as_ptr);
        self.wire.last.take_if(|last| address(&last.before.first) != address(&views.first));
    }

    /// Returns the verdict and the evidence for it.
    pub(crate) fn verify(&mut self, expected: &Expectation) -> Result<(&'static str, Vec<String>)> {
        if expected.present.is_none() && expected.absent.is_none() && self.policy.verifier().is_none() {
            return Err(ToolError::BadArguments(
                r#"Say what the page shows if the write landed, as in {"text": "Order 42 saved"}."#.into(),
            ));
        }
        let tab = self.active_tab()?;
        let until = self.now() + IN_FLIGHT_MS;
        let in_flight = !self.wait_until(until, |session| {
            session.wire.open.iter().all(|open| !open.in_flight || open.is_polling)
        })?;
        let last = self.wire.last.as_ref().and_then(|last| last.weakest());
        let last = last.map(|write| Write { url: readable_url(&self.masker, &write.url), ..write.clone() });
        let mut evidence = Vec::from_iter(
            last.as_ref().map(|last| format!("Last write: {}", crate::receipt::write_line(last, ""))),
        );

        self.wire.verifying = true;
        let page = self.reload_and_read(&tab, expected, &mut evidence);
        self.wire.verifying = false;
        let (page, verifier) = (page?, self.ask_verifier(&mut evidence));
        let verdict = verdict(page, verifier, last.map(|last| last.result), in_flight);
        self.record("verdict", || json!({"verdict": verdict, "evidence": evidence}))?;
        Ok((verdict, evidence))
    }

    fn reload_and_read(
        &mut self,
        tab: &str,
        expected: &Expectation,
        evidence: &mut Vec<String>,
    ) -> Result<Option<Says>> {
        let since = self.now();
        let (state, last) = (self.tab(tab)?, self.wire.last.clone());
        let (before, page_before) = match &last {
            Some(last) => (last.before.clone(), last.page.clone()),
            None => (Before::of(state), state.url.clone()),
        };
        let was_diverted = last.as_ref().filter(|last| {
            last.weakest()
                .is_some_and(|write| write.is_failure() && (state.failed || !write.redirects.is_empty()))
        });
        let elsewhere =
            expected.url.clone().or(was_diverted.map(|last| last.page.clone())).or(state.posted_from.clone());
        let wanted = elsewhere.clone().unwrap_or_else(|| state.url.clone());
        let loaded = match &elsewhere {
            Some(url) => self.navigate(url.split('#').next().unwrap_or(url)),
            None => self.traverse(0),
        };
        match loaded.and_then(|()| self.settle()) {
            Err(error @ ToolError::NavigationFailed { .. }) => evidence.push(error.to_string()),
            other => other?,
        }
        let state = self.tab(tab)?;
        let place = |url: &str| url.split(['?', '#']).next().unwrap_or(url).to_owned();
        let is_sound = !state.failed
            && state.logs.status.is_none_or(|status| status < 400)
            && (expected.url.is_some() || place(&state.url) == place(&wanted));
        if !is_sound {
            evidence.push(format!(
                "The page did not load again as it was; the tab shows {}.",
                word(&state.url, 200)
            ));
        }

        let is_elsewhere = expected.url.is_some() && place(&state.url) != place(&page_before);
        let lacks_data = lacks_data(state, since);
        let mut says = None;
        for (text, present) in [(&expected.present, true), (&expected.absent, false)] {
            let Some(text) = text else { continue };
            let shows = is_sound && self.page_shows(tab, text)?;
            let was_so = !(present && is_elsewhere) && before.was_so(text, present);
            let this = match shows == present {
                _ if !is_sound || (!shows && lacks_data) => Says::CannotTell,
                true if was_so => Says::CannotTell,
                true => Says::Landed,
                false => Says::Missing,
            };
            if is_sound {
                let caveat = match (shows, shows == present && was_so) {
                    (false, _) if lacks_data => ", but some of its data did not load",
                    (false, true) => ", but it did not before the write either",
                    (true, true) => ", but it did before the write too",
                    (_, false) => "",
                };
                evidence.push(format!(
                    "After a reload the page {} {}{caveat}.",
                    if shows { "shows" } else { "does not show" },
                    quote(text, 100)
                ));
            }
            says = Some(if says.is_none_or(|says| says == Says::Landed) || this == Says::Missing {
                this
            } else {
                says.unwrap_or(this)
            });
        }
        Ok(says)
    }

    /// The verifier's answer itself is the operator's, and is not shown.
    fn ask_verifier(&mut self, evidence: &mut Vec<String>) -> Option<Says> {
        let expect = self.policy.verifier()?.expect.clone();
        let answer = self.host.ask_verifier().ok().and_then(|body| serde_json::from_str::<Value>(&body).ok());
        let (says, line) = match answer {
            Some(actual) if satisfies(&actual, &expect) => {
                (Says::Landed, "The operator's verifier has the expected record.")
            }
            Some(_) => (Says::Missing, "The operator's verifier does not have the expected record."),
            None => (Says::CannotTell, "The operator's verifier gave no readable answer."),
        };
        evidence.push(line.to_owned());
        Some(says)
    }
}

#[cfg(test)]
mod tests {
    use super::Says::{CannotTell, Landed, Missing};
    use super::*;

    #[test]
    fn success_is_claimed_only_on_evidence() {
        let (accepted, rejected) = (Some(WriteResult::Accepted), Some(WriteResult::Rejected));
        assert_eq!(verdict(Some(Landed), None, accepted, false), "confirmed");
        assert_eq!(verdict(Some(Landed), None, rejected, false), "unverified");
        assert_eq!(verdict(Some(Landed), Some(Missing), accepted, false), "not_written");
        assert_eq!(verdict(Some(Landed), Some(CannotTell), accepted, false), "unverified");
        assert_eq!(verdict(Some(Missing), Some(Landed), accepted, false), "unverified");
        assert_eq!(verdict(Some(Missing), None, Some(WriteResult::Unknown), true), "unverified");
        assert_eq!(verdict(None, Some(Landed), rejected, false), "confirmed");
    }
}
