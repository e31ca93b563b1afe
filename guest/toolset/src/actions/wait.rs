//! Waiting for text, an element or a page. A wait sends no input, and answers with what changed.

use super::stage::Stage;
use crate::browser::loads::LoadEntry;
use crate::browser::methods::Text;
use crate::browser::tabs::Loading;
use crate::error::{Code, Result, ToolError, tolerate};
use crate::reading::Selector;
use crate::text::{fold, quote};

/// The longest wait that leaves time for the receipt.
const LONGEST_MS: u64 = 40_000;
const POLL_MS: u64 = 50;
/// How long the network must be quiet to count as idle.
const QUIET_MS: u64 = 500;

/// Checks until `met`. A page that is between documents has not met it yet.
fn poll(
    stage: &mut Stage,
    timeout_ms: u64,
    code: Code,
    what: String,
    met: impl Fn(&mut Stage, &str) -> Result<bool>,
) -> Result<()> {
    let (tab, ms) = (stage.pages.browser.active_tab()?, timeout_ms.min(LONGEST_MS));
    stage.call.observed = Some(tab.clone());
    let until = (stage.env.now() + ms).min(stage.pages.browser.deadline - 2_000);
    loop {
        let state = stage.pages.tab(&tab)?;
        state.check_usable()?;
        let started = stage.env.now();
        if !stage.pages.tab(&tab)?.awaits_document() && tolerate(met(stage, &tab))? == Some(true) {
            return Ok(());
        }
        let now = stage.env.now();
        if now >= until {
            return Err(ToolError::WaitTimeout { code, what, ms });
        }
        // A page that is slow to read gets as long again to do its own work.
        stage.pages.browser.pause(POLL_MS.max(now - started).min(until - now))?;
    }
}

pub fn wait_for_text(stage: &mut Stage, text: &str, appear: bool, timeout_ms: u64) -> Result<()> {
    let what = format!("{} to {}", quote(text, 100), if appear { "appear" } else { "disappear" });
    poll(stage, timeout_ms, Code::WaitForTextTimeout, what, |stage, tab| {
        Ok(page_shows(stage, tab, text)? == appear)
    })?;
    stage.call.say(format!("{} is {}.", quote(text, 100), if appear { "on the page" } else { "gone" }));
    Ok(())
}

fn page_shows(stage: &mut Stage, tab: &str, text: &str) -> Result<bool> {
    let rendered = stage.pages.browser.ask_all_frames(tab, &Text::default())?;
    let wanted = fold(text);
    Ok(rendered.iter().any(|(_, rendered)| fold(&stage.env.vault.text(rendered)).contains(&wanted))
        || stage.pages.capture(tab)?.shows(text))
}

pub fn wait_for_element(stage: &mut Stage, selector: &Selector, timeout_ms: u64) -> Result<()> {
    let what = quote(&selector.written, 100);
    poll(stage, timeout_ms, Code::WaitTimeout, what.clone(), |stage, tab| {
        Ok(stage.pages.matches(tab, selector)?.iter().any(|found| found.visible))
    })?;
    stage.call.say(format!("{what} is on the page."));
    Ok(())
}

/// Waits for a page that is on its way. One that has arrived already satisfies it, after a moment
/// in which another may start. With `idle`, the network must also be quiet.
pub fn wait_for_page(stage: &mut Stage, idle: bool, timeout_ms: u64) -> Result<()> {
    let (what, began) = (if idle { "the network to be idle" } else { "the page to load" }, stage.env.now());
    poll(stage, timeout_ms, Code::WaitTimeout, what.to_owned(), |stage, tab| {
        let now = stage.env.now();
        let state = stage.pages.tab(tab)?;
        let quiet_since = |load: &LoadEntry| {
            load.end.as_ref().map(|end| end.0).or(load.response.as_ref().map(|response| response.0))
        };
        let is_quiet =
            state.loads.iter().all(|load| quiet_since(load).is_some_and(|time| time + QUIET_MS <= now));
        let is_news = stage.pages.shown(tab).is_none()
            || !stage.pages.browser.listener.ledger.is_prompted(&state.name());
        Ok(state.loading() == Loading::Idle
            && if idle { is_quiet } else { is_news || now >= began + (3 * QUIET_MS).min(timeout_ms) })
    })?;
    stage.call.say(if idle { "The network is idle." } else { "The page has loaded." });
    Ok(())
}
