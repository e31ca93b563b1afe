//! Single entries of cookies and web storage.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::{Value, json};
use url::Url;

use super::state_file::{Cookie, Item, origin_of};
use crate::actions::Stage;
use crate::browser::methods::Storage;
use crate::error::{Code, Result, ToolError, failing_as};
use crate::extras::extension::{ask_extension, tell_extension};

pub(super) const FAILED: Code = Code::StorageFailed;
pub const LOCAL: &str = "localStorage";
pub const SESSION: &str = "sessionStorage";

/// The hosts whose cookies were restored, which belong in a saved state even if not visited since.
pub type RestoredHosts = BTreeSet<String>;

#[derive(Deserialize)]
struct Jar {
    cookies: Vec<Cookie>,
}

pub(super) fn host_of(url: &str) -> Option<String> {
    Some(Url::parse(url).ok()?.host_str()?.to_owned())
}

pub(super) fn is_for_host(cookie: &Cookie, host: &str) -> bool {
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

pub(super) fn all_cookies(stage: &mut Stage, tab: &str) -> Result<Vec<Cookie>> {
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
pub(super) fn store_cookies(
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
            kept.name == cookie.name
                && kept.value == cookie.value
                && cookie_host(kept) == cookie_host(cookie)
                && kept.partition_key.is_some() == cookie.partition_key.is_some()
        })
    };
    Ok(cookies.iter().map(is_kept).collect())
}
