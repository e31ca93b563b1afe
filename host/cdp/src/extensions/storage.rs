//! Cookies and permissions, which belong to a browser context and not to a tab.

use serde::{Deserialize, Serialize};
use serde_json::json;
use tabwarden_primitives::browser::{BrowserError, TabId};

use super::invocation::{Invocation, acknowledge};
use crate::pending::all_succeeded;
use crate::plans::{Plan, Planned};
use crate::protocol::{BROWSER, Call};

/// The web's names for permissions, with Chrome's.
const PERMISSIONS: [(&str, &[&str]); 16] = [
    ("accelerometer", &["sensors"]),
    ("ambient-light-sensor", &["sensors"]),
    ("background-sync", &["backgroundSync"]),
    ("camera", &["videoCapture"]),
    ("clipboard-read", &["clipboardReadWrite"]),
    ("clipboard-write", &["clipboardSanitizedWrite"]),
    ("geolocation", &["geolocation"]),
    ("gyroscope", &["sensors"]),
    ("magnetometer", &["sensors"]),
    ("microphone", &["audioCapture"]),
    ("midi", &["midi"]),
    ("midi-sysex", &["midi", "midiSysex"]),
    ("notifications", &["notifications"]),
    ("payment-handler", &["paymentHandler"]),
    ("persistent-storage", &["durableStorage"]),
    ("storage-access", &["storageAccess"]),
];

/// Chrome spells these fields as the extension does.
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
    /// With no URLs, Chrome takes those of the tab's frames.
    fn call(&self) -> Call {
        if self.all {
            return ("Network.getAllCookies", json!({}));
        }
        ("Network.getCookies", self.urls.as_ref().map_or_else(|| json!({}), |urls| json!({"urls": urls})))
    }

    fn pick(&self, jar: Jar) -> Vec<Cookie> {
        jar.cookies
            .into_iter()
            .filter(|cookie| self.name.as_ref().is_none_or(|name| *name == cookie.name))
            .collect()
    }
}

pub fn get_cookies(invocation: &Invocation) -> Planned {
    let selection: Selection = invocation.arguments()?;
    let cdp_session = invocation.live_tab(&selection.tab)?;
    Ok(Plan::read(cdp_session, selection.call(), move |jar| {
        Ok(Plan::json(&json!({"cookies": selection.pick(jar)})))
    }))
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
    Ok(acknowledge(cdp_session, vec![("Network.setCookies", json!({"cookies": cookies}))]))
}

pub fn delete_cookies(invocation: &Invocation) -> Planned {
    let selection: Selection = invocation.arguments()?;
    let cdp_session = invocation.live_tab(&selection.tab)?;
    let page = cdp_session.to_owned();
    Ok(Plan::read(cdp_session, selection.call(), move |jar| {
        let delete = |Cookie { name, domain, path, .. }| {
            ("Network.deleteCookies", json!({"name": name, "domain": domain, "path": path}))
        };
        Ok(Plan::call_all(&page, selection.pick(jar).into_iter().map(delete).collect(), |results| {
            let deleted = results.len();
            all_succeeded(results).map(|()| Plan::json(&json!({"deleted": deleted})))
        }))
    }))
}

pub fn grant_permissions(invocation: &Invocation) -> Planned {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Grant {
        origin: String,
        permissions: Vec<String>,
    }
    let grant: Grant = invocation.arguments()?;
    let mut granted: Vec<&str> = Vec::new();
    for name in &grant.permissions {
        let Some((_, kinds)) = PERMISSIONS.iter().find(|(known, _)| known == name) else {
            let known = PERMISSIONS.map(|(known, _)| known).join(", ");
            return Err(BrowserError::Other(format!("No permission is named {name}. Use one of: {known}.")));
        };
        granted.extend(*kinds);
    }
    // Chrome denies the origin whatever is not listed, so an empty list revokes.
    let mut params = json!({"origin": grant.origin, "permissions": granted});
    if let Some(context) = invocation.browser_context.as_deref() {
        params["browserContextId"] = context.into();
    }
    Ok(acknowledge(BROWSER, vec![("Browser.grantPermissions", params)]))
}
