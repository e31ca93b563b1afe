//! Cookies and storage as a whole: saving them, and restoring a saved state. A saved state is not masked.

use std::collections::BTreeSet;
use std::mem::take;

use serde::Deserialize;
use serde_json::json;
use tabwarden_primitives::browser::{CannedResponse, Header};
use tabwarden_secrets::{Exemption, Masked};

use super::state_file::{self, Origin, State, origin_of};
use super::stores::{FAILED, RestoredHosts, all_cookies, host_of, is_for_host, store_cookies};
use crate::actions::Stage;
use crate::browser::SCRIPT_MS;
use crate::error::{Code, Result, ToolError, failing_as, tolerate};
use crate::extras::output::deliver_file;
use crate::gate::{Effect, Place};
use crate::requests::Route;
use crate::text::{count, quote, word};

const BLANK: &str = "about:blank";

/// What the page's script replies, and what a whole state came to.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Tally {
    saved: Option<Origin>,
    restored: Vec<String>,
    skipped: Vec<String>,
}

fn say_skipped(stage: &mut Stage, skipped: &[String]) {
    if !skipped.is_empty() {
        let listed: Vec<String> = skipped.iter().take(10).map(|entry| quote(entry, 300)).collect();
        stage.call.say(format!("Skipped {}: {}.", skipped.len(), listed.join(", ")));
    }
}

/// Saves the cookies of the sites that this session has used, and the storage of its open pages.
pub fn save(stage: &mut Stage, hosts: &RestoredHosts) -> Result<()> {
    let active = stage.pages.browser.ready_tab()?;
    let mut hosts: BTreeSet<String> = hosts.clone();
    let mut pages = Vec::new();
    for tab in stage.pages.browser.tabs.iter() {
        hosts.extend(
            tab.loads.iter().map(|load| &load.request.url).chain([&tab.url]).filter_map(|url| host_of(url)),
        );
        let is_readable = !tab.failed && tab.check_usable().is_ok();
        pages.extend(origin_of(&tab.url).filter(|_| is_readable).map(|origin| (tab.id.clone(), origin)));
    }
    pages.sort_by_key(|(tab, _)| *tab != active);
    let (mut origins, mut skipped) = (Vec::<Origin>::new(), Vec::new());
    for (tab, origin) in pages {
        if origins.iter().all(|saved| saved.origin != origin) {
            let tally: Tally =
                stage.pages.browser.use_stores(&tab, &origin, None, false).map_err(failing_as(FAILED))?;
            origins.extend(tally.saved);
            skipped.extend(tally.skipped);
        }
    }
    let mut cookies = all_cookies(stage, &active)?;
    cookies.retain(|cookie| hosts.iter().any(|host| is_for_host(cookie, host)));
    let summary = format!(
        "{} and the storage of {}, not masked",
        count(cookies.len(), "cookie"),
        count(origins.len(), "origin")
    );
    let file = Masked::exempt(state_file::write(cookies, &origins), Exemption::SavedLogin);
    deliver_file(stage, "state.json", file.into(), &summary)?;
    say_skipped(stage, &skipped);
    Ok(())
}

pub fn restore(stage: &mut Stage, hosts: &mut RestoredHosts, state: &State) -> Result<()> {
    let tab = stage.pages.browser.ready_tab()?;
    if let Some(origin) = &state.only_on
        && state.only_on != origin_of(&stage.pages.tab(&tab)?.url)
    {
        let message = format!("Nothing was restored: the state is for {origin}. Navigate there first.");
        return Err(ToolError::failed(Code::StorageStateOriginMismatch, message));
    }
    let Tally { restored, skipped, .. } = store(stage, hosts, state, false)?;
    stage.call.say(format!(
        "Restored {}. A page sees them once it is loaded again.",
        count(restored.len(), "item")
    ));
    say_skipped(stage, &skipped);
    stage.call.report("restored", restored);
    stage.call.report("skipped", skipped);
    Ok(())
}

/// Gives the operator's state to a browser that has not had it. Only what is left out is worth telling.
pub fn restore_at_start(stage: &mut Stage, hosts: &mut RestoredHosts, state: &State) -> Result<()> {
    stage.pages.browser.ensure_connected()?;
    if stage.pages.browser.is_new {
        let skipped = store(stage, hosts, state, true)?.skipped;
        stage.pages.browser.is_new = false;
        if !skipped.is_empty() {
            stage.call.say("A part of the operator's saved log-in was not restored.");
        }
        say_skipped(stage, &skipped);
    }
    Ok(())
}

fn store(stage: &mut Stage, hosts: &mut RestoredHosts, state: &State, is_operators: bool) -> Result<Tally> {
    let tab = stage.pages.browser.ready_tab()?;
    let mut tally = Tally { skipped: state.unsupported.clone(), ..Tally::default() };
    for (cookie, kept) in state.cookies.iter().zip(store_cookies(stage, hosts, &tab, &state.cookies)?) {
        let entry = format!("cookie:{}", cookie.name);
        match kept {
            true => tally.restored.push(entry),
            false => tally.skipped.push(format!("{entry} (expired or not valid)")),
        }
    }
    for origin in &state.origins {
        let (mut origin, here) = (origin.clone(), stage.pages.tab(&tab)?.url.clone());
        let is_here = origin_of(&here).as_ref() == Some(&origin.origin);
        // Session storage belongs to one tab, which can go there and back only while it shows nothing.
        let place = if here == BLANK { Place::SelectedTab } else { Place::NewTab };
        if !is_here && place == Place::NewTab && !take(&mut origin.session_storage).is_empty() {
            tally
                .skipped
                .push(format!("sessionStorage of {} (Navigate there and restore again.)", origin.origin));
        }
        // The agent sees nothing of the pages that take the operator's state.
        let unread = is_operators.then(|| stage.judge.exposure.borrow().clone());
        let result = match is_here {
            _ if origin.is_empty() => continue,
            true => {
                stage.pages.browser.use_stores(&tab, &origin.origin, Some(json!(origin).to_string()), false)
            }
            false => store_from_blank_page(stage, &origin, place),
        };
        if let Some(unread) = unread {
            stage.judge.exposure.replace(unread);
        }
        match result {
            Ok(Tally { restored, skipped, .. }) => {
                tally.restored.extend(restored);
                tally.skipped.extend(skipped);
            }
            Err(error) if error.ends_call() => return Err(error),
            Err(error) => tally.skipped.push(format!("the storage of {} ({error})", origin.origin)),
        }
    }
    Ok(tally)
}

/// No request leaves.
fn store_from_blank_page(stage: &mut Stage, origin: &Origin, place: Place) -> Result<Tally> {
    let home = stage.pages.browser.active_tab()?;
    let home = stage.pages.tab(&home)?.name();
    let url = format!("{}/.well-known/tabwarden-restore", origin.origin);
    let cleared = stage.gate.clear(&mut stage.pages, Effect::Navigate { url: url.clone(), place })?;
    let headers = vec![Header { name: "content-type".into(), value: "text/html".into() }];
    let blank = CannedResponse { status: 200, headers, body: b"<link rel=icon href=data:,>".to_vec() };
    stage.pages.requests().routes.insert(0, Route { pattern: url.clone(), response: Some(blank) });
    // The receipt is not about this page.
    let watch = stage.settler.watch.take();
    let opened = stage.gate.perform(&mut stage.pages, &mut stage.settler, cleared);
    stage.settler.watch = watch;
    let stored = opened.and_then(|_| {
        let (tab, leaves) = (stage.pages.browser.active_tab()?, place == Place::SelectedTab);
        await_url(stage, &tab, &url)?;
        let tally =
            stage.pages.browser.use_stores(&tab, &origin.origin, Some(json!(origin).to_string()), leaves)?;
        if leaves {
            await_url(stage, &tab, BLANK)?;
        }
        Ok(tally)
    });
    stage.pages.requests().routes.remove(0);
    if let Some(own) = stage.pages.browser.tabs.active().map(|tab| tab.name()).filter(|name| *name != home) {
        tolerate(stage.pages.browser.close_tab(&own))?;
    }
    stage.pages.browser.select_tab(&home)?;
    stored
}

fn await_url(stage: &mut Stage, tab: &str, url: &str) -> Result<()> {
    let browser = &mut stage.pages.browser;
    match browser.wait_for(SCRIPT_MS, |browser| browser.tabs.get(tab).is_none_or(|tab| tab.url == url))? {
        true => Ok(()),
        false => Err(ToolError::failed(FAILED, format!("{} did not open.", word(url, 200)))),
    }
}
