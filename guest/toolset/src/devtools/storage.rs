//! Cookies and web storage: single entries, and all of them as a saved state. A saved state is not masked.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::{Value, json};
use tabwarden_policy::Question;
use tabwarden_primitives::browser::{CannedResponse, Command, Destination, Header};
use url::Url;

use super::failing_as;
use super::state_file::{self, Cookie, Item, Origin, State, origin_of};
use crate::browser::page::{SCRIPT_MS, tolerate};
use crate::error::{Result, ToolError};
use crate::requests::Route;
use crate::session::Session;
use crate::sort::Order;
use crate::text::{count, quote, word};

const FAILED: &str = "storage_failed";
pub const LOCAL: &str = "localStorage";
pub const SESSION: &str = "sessionStorage";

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

impl Session {
    /// The selected tab and its page's origin.
    pub(crate) fn page_origin(&mut self, code: &'static str) -> Result<(String, String)> {
        let tab = self.ready_tab()?;
        let origin = origin_of(&self.tab(&tab)?.url).ok_or_else(|| {
            ToolError::failed(code, "The tab shows no http or https page. Navigate to one first.")
        })?;
        Ok((tab, origin))
    }

    /// Makes a change, given as the page script's `set` or `remove`, and returns the store's entries.
    pub(crate) fn web_storage(&mut self, tab: &str, store: &str, mut change: Value) -> Result<Vec<Item>> {
        change["store"] = json!(store);
        change["origin"] = json!(origin_of(&self.tab(tab)?.url));
        let (_, entries) = self
            .ask_frame::<Vec<(String, String)>>(tab, tab, "storage", &change)
            .map_err(failing_as(FAILED))?;
        Ok(entries.into_iter().map(|(name, value)| Item { name, value }).collect())
    }

    fn all_cookies(&mut self, tab: &str) -> Result<Vec<Cookie>> {
        Ok(self.ask_extension::<Jar>("get-cookies", &json!({"tab": tab, "all": true}), FAILED)?.cookies)
    }

    /// The cookies of the page's host, whatever their path.
    pub(crate) fn page_cookies(&mut self) -> Result<Vec<Cookie>> {
        let (tab, origin) = self.page_origin(FAILED)?;
        let host = host_of(&origin).unwrap_or_default();
        Ok(self.all_cookies(&tab)?.into_iter().filter(|cookie| is_for_host(cookie, &host)).collect())
    }

    pub(crate) fn set_cookie(&mut self, mut cookie: Cookie, cross_domain: bool) -> Result<()> {
        let (tab, origin) = self.page_origin(FAILED)?;
        cookie.url = cookie.domain.is_none().then(|| origin.clone());
        if !cross_domain && !is_for_host(&cookie, &host_of(&origin).unwrap_or_default()) {
            let message =
                format!("The cookie is not for {origin}. Navigate to its site, or set allow_cross_domain.");
            return Err(ToolError::failed("cross_domain_cookie", message));
        }
        match self.store_cookies(&tab, &[cookie])?.as_slice() {
            [true] => Ok(()),
            _ => Err(ToolError::failed(
                FAILED,
                "The browser did not keep the cookie. Check its name, expiry, secure and same_site.",
            )),
        }
    }

    pub(crate) fn delete_cookie(&mut self, name: &str) -> Result<usize> {
        let (tab, origin) = self.page_origin(FAILED)?;
        let named = self.page_cookies()?.into_iter().filter(|cookie| cookie.name == name);
        let urls: Vec<String> =
            named.map(|cookie| format!("{origin}{}", cookie.path.unwrap_or_default())).collect();
        if urls.is_empty() {
            return Ok(0);
        }
        let selection = json!({"tab": tab, "urls": urls, "name": name});
        let answer: Value = self.ask_extension("delete-cookies", &selection, FAILED)?;
        Ok(answer["deleted"].as_u64().unwrap_or(0) as usize)
    }

    /// Returns, for each cookie, whether the browser now has it.
    fn store_cookies(&mut self, tab: &str, cookies: &[Cookie]) -> Result<Vec<bool>> {
        // One at a time, since a browser refuses them all for one that is wrong.
        for cookie in cookies {
            match self.tell_extension("set-cookies", &json!({"tab": tab, "cookies": [cookie]}), FAILED) {
                Err(error) if error.code() != FAILED => return Err(error),
                _ => self.devtools.restored_hosts.insert(cookie_host(cookie)),
            };
        }
        let jar = self.all_cookies(tab)?;
        let is_kept = |cookie: &Cookie| {
            jar.iter().any(|kept| {
                kept.name == cookie.name
                    && kept.value == cookie.value
                    && cookie_host(kept) == cookie_host(cookie)
            })
        };
        Ok(cookies.iter().map(is_kept).collect())
    }

    /// Saves the cookies of the sites that this session has used, and the storage of its open pages.
    pub(crate) fn save_storage_state(&mut self) -> Result<()> {
        let active = self.ready_tab()?;
        let mut hosts: BTreeSet<String> = self.devtools.restored_hosts.clone();
        let mut pages = Vec::new();
        for tab in self.tabs.iter() {
            hosts.extend(
                tab.logs
                    .loads
                    .iter()
                    .map(|load| &load.request.url)
                    .chain([&tab.url])
                    .filter_map(|url| host_of(url)),
            );
            let is_readable = !tab.failed && tab.check_usable().is_ok();
            pages.extend(origin_of(&tab.url).filter(|_| is_readable).map(|origin| (tab.id.clone(), origin)));
        }
        pages.order_by_key(|(tab, _)| *tab != active);
        let mut origins: Vec<Origin> = Vec::new();
        for (tab, origin) in pages {
            if origins.iter().all(|saved| saved.origin != origin) {
                let local_storage = self.web_storage(&tab, LOCAL, json!({}))?;
                let session_storage = self.web_storage(&tab, SESSION, json!({}))?;
                origins.push(Origin { origin, local_storage, session_storage, indexed_db: Vec::new() });
            }
        }
        let mut cookies = self.all_cookies(&active)?;
        cookies.retain(|cookie| hosts.iter().any(|host| is_for_host(cookie, host)));
        let summary = format!(
            "{} and the storage of {}, not masked",
            count(cookies.len(), "cookie"),
            count(origins.len(), "origin")
        );
        self.deliver_file("state.json", state_file::write(cookies, &origins).as_bytes(), &summary).map(drop)
    }

    pub(crate) fn restore_storage_state(&mut self, state: &State) -> Result<()> {
        let tab = self.ready_tab()?;
        let here = origin_of(&self.tab(&tab)?.url);
        if let Some(origin) = state.only_on.as_ref().filter(|_| state.only_on != here) {
            let message = format!("Nothing was restored: the state is for {origin}. Navigate there first.");
            return Err(ToolError::failed("storage_state_origin_mismatch", message));
        }
        let (mut restored, mut skipped) = (Vec::new(), Vec::new());
        for (cookie, kept) in state.cookies.iter().zip(self.store_cookies(&tab, &state.cookies)?) {
            let entry = format!("cookie:{}", cookie.name);
            if kept { restored.push(entry) } else { skipped.push(format!("{entry} (expired or not valid)")) }
        }
        for origin in &state.origins {
            let is_here = here.as_ref() == Some(&origin.origin);
            for (store, items) in [(LOCAL, &origin.local_storage), (SESSION, &origin.session_storage)] {
                let change =
                    json!({"set": items.iter().map(|item| [&item.name, &item.value]).collect::<Vec<_>>()});
                let result = match store {
                    _ if items.is_empty() => continue,
                    _ if is_here => self.web_storage(&tab, store, change).map(drop),
                    LOCAL => self.store_on_origin(&origin.origin, change),
                    _ => Err(ToolError::failed(FAILED, "Navigate there and restore again.")),
                };
                match result {
                    Ok(()) => restored.extend(items.iter().map(|item| format!("{store}:{}", item.name))),
                    Err(error) if error.ends_call() => return Err(error),
                    Err(error) => skipped.push(format!("{store} of {} ({error})", origin.origin)),
                }
            }
            skipped
                .extend((!origin.indexed_db.is_empty()).then(|| format!("IndexedDB of {}", origin.origin)));
        }
        self.say(format!(
            "Restored {}. A page sees them once it is loaded again.",
            count(restored.len(), "item")
        ));
        if !skipped.is_empty() {
            let listed: Vec<String> = skipped.iter().take(10).map(|entry| quote(entry, 300)).collect();
            self.say(format!("Skipped {}: {}.", skipped.len(), listed.join(", ")));
        }
        self.report("restored", json!(restored));
        self.report("skipped", json!(skipped));
        Ok(())
    }

    /// Writes another origin's local storage from a blank page in a tab of its own. No request leaves.
    fn store_on_origin(&mut self, origin: &str, change: Value) -> Result<()> {
        self.require(&Question::Navigate { url: format!("{origin}/") })?;
        let home = self.active_tab()?;
        let home = self.tab(&home)?.name();
        let tab = self.open_tab()?;
        let url = format!("{origin}/.well-known/tabwarden-restore");
        let headers = vec![Header { name: "content-type".into(), value: "text/html".into() }];
        let blank = CannedResponse { status: 200, headers, body: b"<link rel=icon href=data:,>".to_vec() };
        self.devtools.routes.insert(0, Route { pattern: url.clone(), response: Some(blank) });
        let stored = self
            .command(Command::Navigate(Destination { tab: tab.clone(), url: url.clone() }))
            .and_then(|_| {
                let until = self.now() + SCRIPT_MS;
                if !self
                    .wait_until(until, |session| session.tabs.get(&tab).is_none_or(|tab| tab.url == url))?
                {
                    return Err(ToolError::failed(FAILED, format!("{} did not open.", word(origin, 200))));
                }
                self.web_storage(&tab, LOCAL, change).map(drop)
            });
        self.devtools.routes.remove(0);
        let name = self.tab(&tab)?.name();
        tolerate(self.close_tab(&name))?;
        self.select_tab(&home)?;
        stored
    }
}
