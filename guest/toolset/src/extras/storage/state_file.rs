//! The saved state: Playwright's `storageState` with a version and session storage. It also reads the
//! form that has one `origin` at the top. It knows no browser.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use url::Url;

const VERSION: u32 = 1;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Cookie {
    pub name: String,
    pub value: String,
    /// Stands for `domain` and `path`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub domain: Option<String>,
    pub path: Option<String>,
    /// Unix seconds; -1 or none for a cookie that ends with the browser.
    pub expires: Option<f64>,
    pub http_only: Option<bool>,
    pub secure: Option<bool>,
    pub same_site: Option<String>,
    /// For a partitioned cookie, the top-level site under which it is sent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub partition_key: Option<String>,
    #[serde(rename = "_crHasCrossSiteAncestor", skip_serializing_if = "Option::is_none")]
    pub has_cross_site_ancestor: Option<bool>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Item {
    #[serde(alias = "key")]
    pub name: String,
    pub value: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Origin {
    pub origin: String,
    #[serde(default)]
    pub local_storage: Vec<Item>,
    #[serde(default)]
    pub session_storage: Vec<Item>,
    #[serde(default, rename = "indexedDB", skip_serializing_if = "Vec::is_empty")]
    pub indexed_db: Vec<Value>,
    /// Playwright can save the origin's private files; they are not restored.
    #[serde(default, skip_serializing)]
    opfs: Vec<Value>,
}

impl Origin {
    pub fn is_empty(&self) -> bool {
        self.local_storage.is_empty() && self.session_storage.is_empty() && self.indexed_db.is_empty()
    }
}

#[derive(Debug, PartialEq)]
pub struct State {
    pub cookies: Vec<Cookie>,
    pub origins: Vec<Origin>,
    /// Set for the form that holds one origin, and may be restored only there.
    pub only_on: Option<String>,
    /// What the file holds and Tabwarden cannot restore.
    pub unsupported: Vec<String>,
}

#[derive(Deserialize)]
struct File {
    version: Option<u32>,
    cookies: Option<Vec<Cookie>>,
    origins: Option<Vec<Origin>>,
    origin: Option<String>,
    credentials: Option<Vec<Value>>,
}

/// The origin of an `http` or `https` URL.
pub fn origin_of(url: &str) -> Option<String> {
    let url = Url::parse(url).ok().filter(|url| matches!(url.scheme(), "http" | "https"))?;
    Some(url.origin().ascii_serialization())
}

/// Playwright wants every member of a cookie.
pub fn write(cookies: Vec<Cookie>, origins: &[Origin]) -> String {
    let complete = |cookie: Cookie| Cookie {
        expires: cookie.expires.or(Some(-1.0)),
        same_site: cookie.same_site.clone().or_else(|| Some("Lax".into())),
        ..cookie
    };
    let cookies: Vec<Cookie> = cookies.into_iter().map(complete).collect();
    format!("{:#}\n", json!({"version": VERSION, "cookies": cookies, "origins": origins}))
}

/// The error names the fault and its place, but no value: the file is full of credentials.
pub fn read(text: &str) -> Result<State, String> {
    let text = text.trim_start_matches('\u{feff}').trim_end();
    if !text.trim_start().starts_with('{') {
        return Err("It is not a JSON object: give the file's content as UTF-8, not its path".into());
    }
    let fault = |cause: serde_json::Error| {
        let kind = match cause.to_string().split('`').collect::<Vec<_>>()[..] {
            ["missing field ", name, ..] => format!("The member {name} is missing"),
            _ if cause.is_data() => "A value has the wrong type".to_owned(),
            _ => "It is not JSON".to_owned(),
        };
        format!("{kind} at line {}, column {}", cause.line(), cause.column())
    };
    let file: File = serde_json::from_str(text).map_err(fault)?;
    if file.version.is_some_and(|version| version > VERSION) {
        return Err("It is from a later release of Tabwarden".into());
    }
    if file.cookies.is_none() && file.origins.is_none() && file.origin.is_none() {
        return Err("It has neither cookies nor origins".into());
    }
    let is_single = file.origins.is_none() && file.origin.is_some();
    let mut origins: Vec<Origin> = if is_single {
        vec![serde_json::from_str(text).map_err(fault)?]
    } else {
        file.origins.unwrap_or_default()
    };
    for (nth, origin) in origins.iter_mut().enumerate() {
        origin.origin =
            origin_of(&origin.origin).ok_or_else(|| format!("Origin {} is not http or https", nth + 1))?;
    }
    let only_on = origins.first().filter(|_| is_single).map(|origin| origin.origin.clone());
    let mut cookies = file.cookies.unwrap_or_default();
    for (nth, cookie) in cookies.iter_mut().enumerate() {
        cookie.domain.take_if(|domain| domain.is_empty());
        if cookie.domain.is_none() {
            let url = cookie.url.take().or_else(|| only_on.clone());
            cookie.url = Some(url.ok_or_else(|| format!("Cookie {} has no domain", nth + 1))?);
        }
        cookie.path.get_or_insert_with(|| "/".into());
        // Other tools write it in lower case, and browser extensions have words of their own.
        cookie.same_site = match cookie.same_site.take().unwrap_or_default().to_lowercase().as_str() {
            "strict" => Some("Strict".into()),
            "lax" => Some("Lax".into()),
            "none" | "no_restriction" => Some("None".into()),
            "" | "unspecified" => None,
            _ => return Err(format!("The sameSite of cookie {} is not Strict, Lax or None", nth + 1)),
        };
    }
    let with_files = origins.iter().filter(|origin| !origin.opfs.is_empty());
    let mut unsupported =
        Vec::from_iter(with_files.map(|origin| format!("opfs of {} (not supported)", origin.origin)));
    unsupported.extend(
        file.credentials
            .filter(|all| !all.is_empty())
            .map(|_| "credentials (passkeys are not supported)".into()),
    );
    Ok(State { cookies, origins, only_on, unsupported })
}

#[cfg(test)]
mod tests {
    use super::*;

    const SINGLE: &str = "{\"origin\": \"https://a.test/\",\n\"cookies\": [{\"name\": \"s\", \"value\": \"1\"}],\n\"localStorage\": [{\"key\": \"k\", \"value\": \"v\"}]}";

    #[test]
    fn one_origin_is_read_with_a_byte_order_mark_and_crlf() {
        let state = read(&format!("\u{feff}{}\r\n", SINGLE.replace('\n', "\r\n"))).unwrap();
        assert_eq!(state.only_on.as_deref(), Some("https://a.test"));
        assert_eq!(state.cookies[0].url.as_deref(), Some("https://a.test"));
        assert_eq!(state.origins[0].local_storage, [Item { name: "k".into(), value: "v".into() }]);
    }

    #[test]
    fn what_is_no_state_is_an_error() {
        for text in
            ["/tmp/state.json", "{}", "{\"cookies\": 1}", "{\"version\": 2, \"cookies\": []}", &SINGLE[..30]]
        {
            assert!(read(text).is_err(), "{text}");
        }
        let fault = read(r#"{"cookies": [{"value": "v"}]}"#).unwrap_err();
        assert!(fault.starts_with("The member name is missing at line 1"), "{fault}");
    }
}
