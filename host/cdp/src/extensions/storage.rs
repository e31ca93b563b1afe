//! Cookies and permissions, which belong to a browser context and not to a tab.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tabwarden_primitives::browser::{BrowserError, TabId};

use super::{Started, arguments};
use crate::connection::BROWSER;
use crate::router::{Job, Router};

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
    fn call(&self) -> (&'static str, Value) {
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

impl Router {
    pub(super) fn get_cookies(&mut self, job: Job, json: &str) -> Started {
        let selection: Selection = arguments(json)?;
        let link = self.live_link(job, &selection.tab)?;
        self.answer(job, &link, selection.call(), move |jar| json!({"cookies": selection.pick(jar)}))
    }

    pub(super) fn set_cookies(&mut self, job: Job, json: &str) -> Started {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct NewCookies {
            tab: TabId,
            cookies: Vec<Cookie>,
        }
        let NewCookies { tab, cookies } = arguments(json)?;
        let link = self.live_link(job, &tab)?;
        self.acknowledge(job, &link, vec![("Network.setCookies", json!({"cookies": cookies}))])
    }

    pub(super) fn delete_cookies(&mut self, job: Job, json: &str) -> Started {
        let selection: Selection = arguments(json)?;
        let link = self.live_link(job, &selection.tab)?;
        let (method, params) = selection.call();
        self.call(&link.clone(), method, params, move |router, reply| {
            let cookies = match crate::wire::read(reply) {
                Ok(jar) => selection.pick(jar),
                Err(error) => return router.complete(job, Err(error)),
            };
            let delete = |Cookie { name, domain, path, .. }| {
                ("Network.deleteCookies", json!({"name": name, "domain": domain, "path": path}))
            };
            router.call_all(&link, cookies.into_iter().map(delete).collect(), move |router, replies| {
                let deleted: Result<Vec<_>, _> = replies.into_iter().collect();
                router.complete(job, deleted.map(|deleted| json!({"deleted": deleted.len()}).to_string()));
            });
        });
        Ok(())
    }

    pub(super) fn grant_permissions(&mut self, job: Job, json: &str) -> Started {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Grant {
            origin: String,
            permissions: Vec<String>,
        }
        let grant: Grant = arguments(json)?;
        let mut granted: Vec<&str> = Vec::new();
        for name in &grant.permissions {
            let Some((_, kinds)) = PERMISSIONS.iter().find(|(known, _)| known == name) else {
                let known = PERMISSIONS.map(|(known, _)| known).join(", ");
                return Err(BrowserError::Other(format!(
                    "No permission is named {name}. Use one of: {known}."
                )));
            };
            granted.extend(*kinds);
        }
        // Chrome denies the origin whatever is not listed, so an empty list revokes.
        let mut params = json!({"origin": grant.origin, "permissions": granted});
        if let Some(context) = self.sessions.get(&job.session).and_then(|session| session.context.as_deref())
        {
            params["browserContextId"] = context.into();
        }
        self.acknowledge(job, BROWSER, vec![("Browser.grantPermissions", params)])
    }
}
