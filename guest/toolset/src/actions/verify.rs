//! Finds out whether the last write landed: reloads without posting, reads the page, asks the verifier.

use std::rc::Rc;

use serde_json::{Value, json};
use tabwarden_policy::{Request, Traffic, classify_request};
use tabwarden_receipts::verify::{Case, Caveat, Reloaded, Says, Sighting, Verdict};
use tabwarden_receipts::{LastAction, Reading};

use super::navigate::{go_to, traverse};
use super::stage::Stage;
use crate::browser::methods;
use crate::browser::replies::Activity;
use crate::browser::tabs::Tab;
use crate::error::{Result, ToolError, tolerate};
use crate::gate::{Effect, Place};
use crate::requests::wording::{presentable, write_line};
use crate::settle::catch_up;
use crate::text::{quote, word};

/// Reloading would abandon a write that is still in flight.
const IN_FLIGHT_MS: u64 = 15_000;
/// A page is taken to be whole once it has not changed for this long.
const STILL_MS: u64 = 700;
/// The same for one that gets its content over a socket or a stream.
const LIVE_STILL_MS: u64 = 2_500;
const FILLING_MS: u64 = 10_000;
const POLL_MS: u64 = 100;

/// What the page shows if the write landed.
pub struct Expectation {
    pub present: Option<String>,
    pub absent: Option<String>,
    /// Where to look, if not on the current page.
    pub url: Option<String>,
}

/// Whether data that the page has asked for since then is still to come, or could not be had.
fn lacks_data(tab: &Tab, since: u64) -> bool {
    let fetched = tab.loads.iter().rev().take_while(|load| load.started >= since);
    fetched.filter(|load| load.is_data()).any(|load| {
        // Pages probe for optional files, so a 404 is an answer.
        let is_answered =
            load.response.as_ref().is_some_and(|(_, response)| matches!(response.status, ..400 | 404));
        let (method, url) = (load.request.method.clone(), load.request.url.clone());
        !is_answered
            && classify_request(&Request { method, url, ..Request::default() }) != Traffic::Background
    })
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

fn sighting_sentence(text: &str, sighting: &Sighting) -> Option<String> {
    let caveat = match &sighting.caveat {
        None => String::new(),
        Some(Caveat::Unsound) => return None,
        Some(Caveat::LacksData) => ", but some of its data did not load".into(),
        Some(Caveat::NoNews) if sighting.is_shown => ", but it did before the write too".into(),
        Some(Caveat::NoNews) => ", but it did not before the write either".into(),
        Some(Caveat::NothingToCompare) => ", but it was not read before the write".into(),
        Some(Caveat::PartOfWord) => ", except as a part of a longer word".into(),
        Some(Caveat::OtherView) => ", but it is not the view that would. Open that view and read it".into(),
        Some(Caveat::FurtherPages) => ", but its list goes on on further pages".into(),
        Some(Caveat::SearchedFor) => ", but only where it repeats what was searched for".into(),
        Some(Caveat::PassingMessage) => ", but that was a message which any reload takes away".into(),
        Some(Caveat::Vouched) => {
            ", but the server said that the write worked. It may stand on another page".into()
        }
        Some(Caveat::Elsewhere { line, section }) => {
            let under =
                section.as_ref().map(|section| format!(" under {}", quote(section, 80))).unwrap_or_default();
            format!(", in {}{under}, which may only be a mention of it", quote(line, 200))
        }
    };
    let verb = if sighting.is_shown { "shows" } else { "does not show" };
    Some(format!("After a reload the page {verb} {}{caveat}.", quote(text, 100)))
}

/// Returns the verdict and the evidence for it.
pub fn verify(stage: &mut Stage, expected: &Expectation) -> Result<(Verdict, Vec<String>)> {
    if expected.present.is_none() && expected.absent.is_none() && stage.judge.policy.verifier().is_none() {
        return Err(ToolError::BadArguments(
            r#"Say what the page shows if the write landed, as in {"text": "Order 42 saved"}."#.into(),
        ));
    }
    let tab = stage.pages.browser.active_tab()?;
    stage.settle()?;
    let is_write_open = let_writes_end(stage)?;
    let shown =
        match stage.pages.tab(&tab)?.check_usable().is_ok() && !stage.pages.tab(&tab)?.awaits_document() {
            true => tolerate(stage.pages.capture(&tab))?.unwrap_or_default(),
            false => Rc::default(),
        };
    let last = stage.pages.browser.listener.ledger.last_action();
    let moment = match stage.pages.browser.listener.ledger.actions().0.filter(|_| last.is_some()) {
        Some(action) => stage.pages.history.at(action),
        None => Rc::new(stage.pages.history.now(shown.clone())),
    };
    let told = last.as_ref().map(|last| presentable(&stage.env.vault, last.write.clone()));
    let mut evidence = Vec::from_iter(told.map(|write| format!("Last write: {}", write_line(&write, ""))));

    stage.pages.browser.listener.verifying = true;
    let reloaded = reload(stage, &tab, expected, last.as_ref(), &moment.past().before.url, &mut evidence);
    stage.pages.browser.listener.verifying = false;
    let case = Case {
        last: last.as_ref(),
        past: moment.past(),
        shown: &Reading::from(&*shown),
        reloaded: &reloaded?,
    };
    let present = expected.present.iter().map(|text| (text, case.expect_present(text)));
    let sightings: Vec<_> =
        present.chain(expected.absent.iter().map(|text| (text, case.expect_absent(text)))).collect();
    evidence.extend(sightings.iter().filter_map(|(text, sighting)| sighting_sentence(text, sighting)));
    if sightings.iter().any(|(_, sighting)| sighting.caveat == Some(Caveat::Unsound)) {
        evidence.push(format!(
            "The page did not load again as it was; the tab shows {}.",
            word(&stage.env.vault.url(&stage.pages.tab(&tab)?.url), 200)
        ));
    }
    let sightings: Vec<Sighting> = sightings.into_iter().map(|(_, sighting)| sighting).collect();
    let verdict = case.verdict(&sightings, ask_verifier(stage, &mut evidence), is_write_open);
    stage.env.record("verdict", || json!({"verdict": verdict, "evidence": evidence}))?;
    Ok((verdict, evidence))
}

/// Waits for an autosave that may be due, and for the writes that are open. Returns whether one still is.
fn let_writes_end(stage: &mut Stage) -> Result<bool> {
    let limit = stage.env.now() + IN_FLIGHT_MS;
    loop {
        let (now, ledger) = (stage.env.now(), &stage.pages.browser.listener.ledger);
        let is_open = ledger.has_open_write();
        if now >= limit || !(is_open || ledger.autosave_due().is_some_and(|due| due > now)) {
            return Ok(is_open);
        }
        stage.pages.browser.pause(POLL_MS)?;
        catch_up(&stage.env, &mut stage.pages)?;
    }
}

/// `written_on` is the address of the page that sent the last write.
fn reload(
    stage: &mut Stage,
    tab: &str,
    expected: &Expectation,
    last: Option<&LastAction>,
    written_on: &str,
    evidence: &mut Vec<String>,
) -> Result<Reloaded> {
    // What looks like a spinner on the settled page is a part of its layout.
    let standing_signs =
        if stage.pages.tab(tab)?.is_readable() { activity(stage, tab)?.busy_signs } else { 0 };
    let (since, state) = (stage.env.now(), stage.pages.tab(tab)?);
    let was_diverted = last.is_some_and(|LastAction { write, .. }| {
        write.is_failure() && !written_on.is_empty() && (state.failed || !write.redirects.is_empty())
    });
    let repeats_write = last.is_some_and(|last| last.write.method == "GET" && last.write.url == state.url);
    let elsewhere = expected
        .url
        .clone()
        .or((was_diverted || repeats_write).then(|| written_on.to_owned()))
        .or(state.posted_from.clone());
    let wanted = elsewhere.clone().unwrap_or_else(|| state.url.clone());
    let loaded = match &elsewhere {
        Some(url) => go_to(stage, url.split('#').next().unwrap_or(url), Place::SelectedTab),
        None => traverse(stage, 0),
    };
    match loaded.and_then(|()| stage.settle()) {
        Err(error @ ToolError::NavigationFailed { .. }) => {
            evidence.push(error.to_string());
            return Ok(Reloaded { is_diverted: true, ..Reloaded::default() });
        }
        other => other?,
    }
    if let Some(dialog) = stage.pages.tab(tab)?.dialog.clone().filter(|dialog| dialog.kind == "beforeunload")
    {
        stage.act(Effect::Answer { dialog, accept: false, text: None })?;
        stage
            .pages
            .browser
            .wait_for(STILL_MS, |browser| browser.tabs.get(tab).is_none_or(Tab::is_readable))?;
        evidence.push("The page has unsaved changes, so it was not left. Look in a new tab.".into());
        return Ok(Reloaded { is_diverted: true, ..Reloaded::default() });
    }
    let mut reloaded = read_when_whole(stage, tab, expected, since, standing_signs)?;
    let state = stage.pages.tab(tab)?;
    let place = |url: &str| url.split(['?', '#']).next().unwrap_or(url).trim_end_matches('/').to_owned();
    let has_arrived = place(&state.url).ends_with(&place(&wanted))
        || (expected.url.is_some() && !reloaded.reading.has_password_field());
    (reloaded.is_diverted, reloaded.status) =
        (state.failed && state.loads.status.is_none() || !has_arrived, state.loads.status);
    Ok(reloaded)
}

fn activity(stage: &mut Stage, tab: &str) -> Result<Activity> {
    let activity = tolerate(stage.pages.browser.ask_frame(tab, tab, &methods::Activity {}))?;
    Ok(activity.map(|(_, activity)| activity).unwrap_or_default())
}

/// Reads the page until it shows what is looked for, or has stopped filling.
fn read_when_whole(
    stage: &mut Stage,
    tab: &str,
    expected: &Expectation,
    since: u64,
    standing_signs: usize,
) -> Result<Reloaded> {
    let limit = stage.env.now() + FILLING_MS;
    let (mut last_letters, mut changed) = (String::new(), 0);
    loop {
        let rendered =
            tolerate(stage.pages.browser.ask_all_frames(tab, &methods::Text::default()))?.unwrap_or_default();
        let rendered = stage
            .env
            .vault
            .text(rendered.into_iter().map(|(_, text)| text).collect::<Vec<_>>().join("\n"))
            .into_inner();
        let reading = Reading::from(&*tolerate(stage.pages.capture(tab))?.unwrap_or_default());
        let mut reloaded = Reloaded { reading, rendered, ..Reloaded::default() };
        let is_decided =
            [&expected.present, &expected.absent].into_iter().flatten().all(|text| reloaded.shows(text));
        let (now, letters) = (stage.env.now(), reloaded.rendered.replace(char::is_numeric, ""));
        let Activity { busy_signs, has_socket } = activity(stage, tab)?;
        let state = stage.pages.tab(tab)?;
        let is_loading = state
            .loads
            .iter()
            .any(|load| load.started >= since && load.response.is_none() && load.end.is_none());
        if std::mem::replace(&mut last_letters, letters) != last_letters
            || busy_signs > standing_signs
            || (is_loading && now < since + 3_000)
        {
            changed = now;
        }
        let is_live = has_socket || state.loads.iter().any(|load| load.started >= since && load.is_stream());
        let is_whole = now >= changed + if is_live { LIVE_STILL_MS } else { STILL_MS };
        if is_decided || is_whole || now >= limit {
            reloaded.lacks_data = lacks_data(state, since) || !(is_whole || is_decided);
            return Ok(reloaded);
        }
        stage.pages.browser.pause(POLL_MS)?;
    }
}

/// The verifier's answer itself is the operator's, and is not shown.
fn ask_verifier(stage: &mut Stage, evidence: &mut Vec<String>) -> Option<Says> {
    let expect = stage.judge.policy.verifier()?.expect.clone();
    let answer =
        stage.env.outlet.ask_verifier().ok().and_then(|body| serde_json::from_str::<Value>(&body).ok());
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
