//! Cookies and web storage: single entries, and all of them as a saved state. A saved state is not masked.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::{Value, json};
use tabwarden_primitives::browser::{CannedResponse, Header};
use tabwarden_secrets::{Exemption, Masked};
use url::Url;

use super::state_file::{self, Cookie, Item, Origin, State, origin_of};
use crate::actions::Stage;
use crate::browser::SCRIPT_MS;
use crate::browser::methods::Storage;
use crate::error::{Code, Result, ToolError, failing_as, tolerate};
use crate::extras::extension::{ask_extension, tell_extension};
use crate::extras::output::deliver_file;
use crate::gate::{Effect, Place};
use crate::requests::Route;
use crate::text::{count, quote, word};

const FAILED: Code = Code::StorageFailed;
pub const LOCAL: &str = "localStorage";
pub const SESSION: &str = "sessionStorage";

/// The hosts whose cookies were restored, which belong in a saved state even if not visited since.
pub type RestoredHosts = BTreeSet<String>;

#[derive(Deserialize)]
struct Jar {
    cookies: Vec<Cookie>,
}

fn host_of(url: &str) -> Option<String> {
    Some(Url::parse(url).ok()?.host_str()?.to_owned())
}

fn is_for_host(cookie: &Cookie, host: &str) -> bool {
    let domain = cookie_host(cookie);
    host == domain || host.ends_with(&format!(".{domain}"))
}

fn cookie_host(cookie: &Cookie) -> String {
    let domain = cookie.domain.as_ref().map(|domain| domain.trim_start_matches('.').to_lowercase());
    domain.or_else(|| host_of(cookie.url.as_deref()?)).unwrap_or_default()
}

/// The selected tab and its page's origin.
pub fn page_origin(stage: &mut Stage, code: Code) -> Result<(String, String)> {
    let tab = stage.pages.browser.ready_tab()?;
    let origin = origin_of(&stage.pages.tab(&tab)?.url).ok_or_else(|| {
        ToolError::failed(code, "The tab shows no http or https page. Navigate to one first.")
    })?;
    Ok((tab, origin))
}

/// Makes a change, if it names one, and returns the store's entries.
pub fn web_storage(stage: &mut Stage, tab: &str, change: Storage) -> Result<Vec<Item>> {
    let origin = origin_of(&stage.pages.tab(tab)?.url).unwrap_or_default();
    let entries = stage.pages.browser.ask(tab, &Storage { origin, ..change }).map_err(failing_as(FAILED))?;
    Ok(entries.into_iter().map(|(name, value)| Item { name, value }).collect())
}

fn all_cookies(stage: &mut Stage, tab: &str) -> Result<Vec<Cookie>> {
    Ok(ask_extension::<Jar>(stage, "get-cookies", &json!({"tab": tab, "all": true}), FAILED)?.cookies)
}

/// The cookies of the page's host, whatever their path.
pub fn page_cookies(stage: &mut Stage) -> Result<Vec<Cookie>> {
    let (tab, origin) = page_origin(stage, FAILED)?;
    let host = host_of(&origin).unwrap_or_default();
    Ok(all_cookies(stage, &tab)?.into_iter().filter(|cookie| is_for_host(cookie, &host)).collect())
}

pub fn set_cookie(
    stage: &mut Stage,
    hosts: &mut RestoredHosts,
    mut cookie: Cookie,
    cross_domain: bool,
) -> Result<()> {
    let (tab, origin) = page_origin(stage, FAILED)?;
    cookie.url = cookie.domain.is_none().then(|| origin.clone());
    if !cross_domain && !is_for_host(&cookie, &host_of(&origin).unwrap_or_default()) {
        let message =
            format!("The cookie is not for {origin}. Navigate to its site, or set allow_cross_domain.");
        return Err(ToolError::failed(Code::CrossDomainCookie, message));
    }
    match store_cookies(stage, hosts, &tab, &[cookie])?.as_slice() {
        [true] => Ok(()),
        _ => Err(ToolError::failed(
            FAILED,
            "The browser did not keep the cookie. Check its name, expiry, secure and same_site.",
        )),
    }
}

pub fn delete_cookie(stage: &mut Stage, name: &str) -> Result<usize> {
    let (tab, origin) = page_origin(stage, FAILED)?;
    let named = page_cookies(stage)?.into_iter().filter(|cookie| cookie.name == name);
    let urls: Vec<String> =
        named.map(|cookie| format!("{origin}{}", cookie.path.unwrap_or_default())).collect();
    if urls.is_empty() {
        return Ok(0);
    }
    let selection = json!({"tab": tab, "urls": urls, "name": name});
    let answer: Value = ask_extension(stage, "delete-cookies", &selection, FAILED)?;
    Ok(answer["deleted"].as_u64().unwrap_or(0) as usize)
}

/// Returns, for each cookie, whether the browser now has it.
fn store_cookies(
    stage: &mut Stage,
    hosts: &mut RestoredHosts,
    tab: &str,
    cookies: &[Cookie],
) -> Result<Vec<bool>> {
    // One at a time, since a browser refuses them all for one that is wrong.
    for cookie in cookies {
        match tell_extension(stage, "set-cookies", &json!({"tab": tab, "cookies": [cookie]}), FAILED) {
            Err(error) if error.code() != FAILED => return Err(error),
            _ => hosts.insert(cookie_host(cookie)),
        };
    }
    let jar = all_cookies(stage, tab)?;
    let is_kept = |cookie: &Cookie| {
        jar.iter().any(|kept| {
            kept.name == cookie.name && kept.value == cookie.value && cookie_host(kept) == cookie_host(cookie)
        })
    };
    Ok(cookies.iter().map(is_kept).collect())
}

/// Saves the cookies of the sites that this stage has used, and the storage of its open pages.
pub fn save_storage_state(stage: &mut Stage, hosts: &RestoredHosts) -> Result<()> {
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
    let mut origins: Vec<Origin> = Vec::new();
    for (tab, origin) in pages {
        if origins.iter().all(|saved| saved.origin != origin) {
            let local_storage = web_storage(stage, &tab, Storage { store: LOCAL, ..Storage::default() })?;
            let session_storage = web_storage(stage, &tab, Storage { store: SESSION, ..Storage::default() })?;
            origins.push(Origin { origin, local_storage, session_storage, indexed_db: Vec::new() });
        }
    }
    let mut cookies = all_cookies(stage, &active)?;
    cookies.retain(|cookie| hosts.iter().any(|host| is_for_host(cookie, host)));
    let summary = format!(
        "{} and the storage of {}, not masked",
        count(cookies.len(), "cookie"),
        count(origins.len(), "origin")
    );
    deliver_file(
        stage,
        "state.json",
        Masked::exempt(state_file::write(cookies, &origins), Exemption::SavedLogin).into(),
        &summary,
    )
    .map(drop)
}

pub fn restore_storage_state(stage: &mut Stage, hosts: &mut RestoredHosts, state: &State) -> Result<()> {
    let tab = stage.pages.browser.ready_tab()?;
    let here = origin_of(&stage.pages.tab(&tab)?.url);
    if let Some(origin) = state.only_on.as_ref().filter(|_| state.only_on != here) {
        let message = format!("Nothing was restored: the state is for {origin}. Navigate there first.");
        return Err(ToolError::failed(Code::StorageStateOriginMismatch, message));
    }
    let (mut restored, mut skipped) = (Vec::new(), Vec::new());
    for (cookie, kept) in state.cookies.iter().zip(store_cookies(stage, hosts, &tab, &state.cookies)?) {
        let entry = format!("cookie:{}", cookie.name);
        if kept { restored.push(entry) } else { skipped.push(format!("{entry} (expired or not valid)")) }
    }
    for origin in &state.origins {
        let is_here = here.as_ref() == Some(&origin.origin);
        for (store, items) in [(LOCAL, &origin.local_storage), (SESSION, &origin.session_storage)] {
            let change = Storage {
                store,
                set: items.iter().map(|item| (item.name.clone(), item.value.clone())).collect(),
                ..Storage::default()
            };
            let result = match store {
                _ if items.is_empty() => continue,
                _ if is_here => web_storage(stage, &tab, change).map(drop),
                LOCAL => store_on_origin(stage, &origin.origin, change),
                _ => Err(ToolError::failed(FAILED, "Navigate there and restore again.")),
            };
            match result {
                Ok(()) => restored.extend(items.iter().map(|item| format!("{store}:{}", item.name))),
                Err(error) if error.ends_call() => return Err(error),
                Err(error) => skipped.push(format!("{store} of {} ({error})", origin.origin)),
            }
        }
        skipped.extend((!origin.indexed_db.is_empty()).then(|| format!("IndexedDB of {}", origin.origin)));
    }
    stage.call.say(format!(
        "Restored {}. A page sees them once it is loaded again.",
        count(restored.len(), "item")
    ));
    if !skipped.is_empty() {
        let listed: Vec<String> = skipped.iter().take(10).map(|entry| quote(entry, 300)).collect();
        stage.call.say(format!("Skipped {}: {}.", skipped.len(), listed.join(", ")));
    }
    stage.call.report("restored", restored);
    stage.call.report("skipped", skipped);
    Ok(())
}

/// Writes another origin's local storage from a blank page in a tab of its own. No request leaves.
fn store_on_origin(stage: &mut Stage, origin: &str, change: Storage) -> Result<()> {
    let home = stage.pages.browser.active_tab()?;
    let (home, url) = (stage.pages.tab(&home)?.name(), format!("{origin}/.well-known/tabwarden-restore"));
    let cleared =
        stage.gate.clear(&mut stage.pages, Effect::Navigate { url: url.clone(), place: Place::NewTab })?;
    let headers = vec![Header { name: "content-type".into(), value: "text/html".into() }];
    let blank = CannedResponse { status: 200, headers, body: b"<link rel=icon href=data:,>".to_vec() };
    stage.pages.requests().routes.insert(0, Route { pattern: url.clone(), response: Some(blank) });
    // The receipt is not about this tab.
    let watch = stage.settler.watch.take();
    let opened = stage.gate.perform(&mut stage.pages, &mut stage.settler, cleared);
    stage.settler.watch = watch;
    let stored = opened.and_then(|_| {
        let tab = stage.pages.browser.active_tab()?;
        if !stage
            .pages
            .browser
            .wait_for(SCRIPT_MS, |browser| browser.tabs.get(&tab).is_none_or(|tab| tab.url == url))?
        {
            return Err(ToolError::failed(FAILED, format!("{} did not open.", word(origin, 200))));
        }
        web_storage(stage, &tab, change).map(drop)
    });
    stage.pages.requests().routes.remove(0);
    if let Some(own) = stage.pages.browser.tabs.active().map(|tab| tab.name()).filter(|name| *name != home) {
        tolerate(stage.pages.browser.close_tab(&own))?;
    }
    stage.pages.browser.select_tab(&home)?;
    stored
}
