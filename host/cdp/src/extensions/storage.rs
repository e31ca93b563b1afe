//! Cookies and permissions, which belong to a browser context and not to a tab.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tabwarden_primitives::browser::{BrowserError, TabId};

use super::invocation::{Invocation, acknowledge};
use crate::pending::all_succeeded;
use crate::plans::{Plan, Planned};
use crate::protocol::{BROWSER, Call};

const PERMISSIONS: [&str; 16] = [
    "accelerometer",
    "ambient-light-sensor",
    "background-sync",
    "camera",
    "clipboard-read",
    "clipboard-write",
    "geolocation",
    "gyroscope",
    "magnetometer",
    "microphone",
    "midi",
    "midi-sysex",
    "notifications",
    "payment-handler",
    "persistent-storage",
    "storage-access",
];

/// Chrome spells these fields as the extension does, but for the partition.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
struct Cookie {
    name: String,
    value: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    url: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    domain: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<String>,
    #[serde(skip_serializing_if = "lasts_for_the_session")]
    expires: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    http_only: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    secure: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    same_site: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    partition_key: Option<Value>,
    #[serde(rename = "_crHasCrossSiteAncestor", skip_serializing_if = "Option::is_none")]
    has_cross_site_ancestor: Option<bool>,
}

impl Cookie {
    fn for_chrome(mut self) -> Self {
        let is_framed = self.has_cross_site_ancestor.take().unwrap_or(true);
        self.partition_key =
            self.partition_key.map(|site| json!({"topLevelSite": site, "hasCrossSiteAncestor": is_framed}));
        self
    }

    fn for_guest(mut self) -> Self {
        if let Some(Value::Object(key)) = &mut self.partition_key {
            self.has_cross_site_ancestor = key.get("hasCrossSiteAncestor").and_then(Value::as_bool);
            self.partition_key = key.remove("topLevelSite");
        }
        self
    }
}

fn lasts_for_the_session(expires: &Option<f64>) -> bool {
    expires.is_none_or(|seconds| seconds < 0.0)
}

#[derive(Deserialize)]
struct Jar {
    cookies: Vec<Cookie>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Selection {
    tab: TabId,
    urls: Option<Vec<String>>,
    name: Option<String>,
    #[serde(default)]
    all: bool,
}

impl Selection {
    /// Reads the cookies, and goes on with those that are meant. With no URLs, Chrome takes those of the tab's frames.
    fn read(
        self,
        invocation: &Invocation,
        then: impl FnOnce(Vec<Cookie>) -> Planned + Send + 'static,
    ) -> Planned {
        let page = invocation.live_tab(&self.tab)?;
        let (cdp_session, call) = match (self.all, &self.urls) {
            (true, _) => (BROWSER, ("Storage.getCookies", in_context(invocation, json!({})))),
            (false, Some(urls)) => (page, ("Network.getCookies", json!({"urls": urls}))),
            (false, None) => (page, ("Network.getCookies", json!({}))),
        };
        Ok(Plan::read(cdp_session, call, move |jar| then(self.pick(jar))))
    }

    fn pick(&self, jar: Jar) -> Vec<Cookie> {
        jar.cookies
            .into_iter()
            .filter(|cookie| self.name.as_ref().is_none_or(|name| *name == cookie.name))
            .collect()
    }
}

fn in_context(invocation: &Invocation, mut params: Value) -> Value {
    if let Some(context) = invocation.browser_context.as_deref() {
        params["browserContextId"] = context.into();
    }
    params
}

pub fn get_cookies(invocation: &Invocation) -> Planned {
    invocation.arguments::<Selection>()?.read(invocation, |cookies| {
        Ok(Plan::json(&json!({"cookies": Vec::from_iter(cookies.into_iter().map(Cookie::for_guest))})))
    })
}

pub fn set_cookies(invocation: &Invocation) -> Planned {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct NewCookies {
        tab: TabId,
        cookies: Vec<Cookie>,
    }
    let NewCookies { tab, cookies } = invocation.arguments()?;
    let cdp_session = invocation.live_tab(&tab)?;
    let cookies = Vec::from_iter(cookies.into_iter().map(Cookie::for_chrome));
    Ok(acknowledge(cdp_session, vec![("Network.setCookies", json!({"cookies": cookies}))]))
}

pub fn delete_cookies(invocation: &Invocation) -> Planned {
    let selection: Selection = invocation.arguments()?;
    let page = invocation.live_tab(&selection.tab)?.to_owned();
    selection.read(invocation, move |cookies| {
        let delete = |Cookie { name, domain, path, partition_key, .. }| {
            let mut params = json!({"name": name, "domain": domain, "path": path});
            if let Some(key) = partition_key {
                params["partitionKey"] = key;
            }
            ("Network.deleteCookies", params)
        };
        Ok(Plan::call_all(&page, cookies.into_iter().map(delete).collect(), |results| {
            let deleted = results.len();
            all_succeeded(results).map(|()| Plan::json(&json!({"deleted": deleted})))
        }))
    })
}

pub fn grant_permissions(invocation: &Invocation) -> Planned {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Grant {
        origin: String,
        permissions: Vec<String>,
    }
    let grant: Grant = invocation.arguments()?;
    if let Some(name) = grant.permissions.iter().find(|name| !PERMISSIONS.contains(&name.as_str())) {
        let known = PERMISSIONS.join(", ");
        return Err(BrowserError::Other(format!("No permission is named {name}. Use one of: {known}.")));
    }
    let set = |name: &str, setting| -> Call {
        let permission =
            if name == "midi-sysex" { json!({"name": "midi", "sysex": true}) } else { json!({"name": name}) };
        let params = json!({"origin": grant.origin, "permission": permission, "setting": setting});
        ("Browser.setPermission", in_context(invocation, params))
    };
    // Some names share one setting, so all are denied before any is granted.
    let implied = grant.permissions.iter().any(|name| name == "midi-sysex").then_some("midi");
    let granted =
        grant.permissions.iter().map(String::as_str).chain(implied).map(|name| set(name, "granted"));
    Ok(acknowledge(BROWSER, PERMISSIONS.into_iter().map(|name| set(name, "denied")).chain(granted).collect()))
}
