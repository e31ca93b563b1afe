//! Writes the session's requests as HAR 1.2, with the bodies of data and documents, and without credentials.

use std::time::{Duration, UNIX_EPOCH};

use serde_json::{Value, json};
use tabwarden_primitives::browser::Header;
use url::Url;

use super::contents::{self, Content, masked_header};
use super::summary::{Times, own_times};
use crate::actions::Stage;
use crate::browser::loads::{LoadEntry, header};
use crate::error::{Code, Result, ToolError, tolerate};
use crate::extras::output::deliver_file;
use crate::reading::secrets;
use crate::text::count;

/// A script, a style sheet or a picture can be fetched again, and would only bury the rest.
fn has_bodies(load: &LoadEntry) -> bool {
    load.is_data() || load.request.kind == "document" || load.request.method != "GET"
}

pub fn export_har(stage: &mut Stage) -> Result<()> {
    let tabs = Vec::from_iter(stage.pages.browser.tabs.iter().map(|tab| (tab.id.clone(), tab.is_readable())));
    let mut dated = Vec::new();
    for (tab, _) in tabs.iter().filter(|(_, is_readable)| *is_readable) {
        tolerate(secrets::learn(&mut stage.pages, tab))?;
        let Some(loads) = stage.pages.browser.tabs.get(tab).map(|tab| &tab.loads) else { continue };
        let present =
            loads.iter().filter(|load| has_bodies(load) && !load.is_data() && !loads.is_earlier(load));
        for number in Vec::from_iter(present.map(|load| load.number)) {
            tolerate(contents::recover(stage, tab, number))?;
        }
    }
    let (now, unix_now) = (stage.env.now(), stage.env.time.unix_ms());
    for (tab, _) in &tabs {
        let times = own_times(stage, tab)?;
        for load in stage.pages.browser.tabs.get(tab).into_iter().flat_map(|tab| tab.loads.iter()) {
            let began = unix_now.saturating_sub(now.saturating_sub(load.started));
            dated.push((load.number, entry(stage, load, began, &times)));
        }
    }
    dated.sort_by_key(|(number, _)| *number);
    let entries = Vec::from_iter(dated.into_iter().map(|(_, entry)| entry));
    let notes = entries
        .iter()
        .flat_map(|entry| [&entry["request"]["comment"], &entry["response"]["content"]["comment"]]);
    let lacking = notes.filter(|note| note.is_string()).count();
    let total = entries.len();
    let creator = json!({"name": "Tabwarden", "version": env!("CARGO_PKG_VERSION")});
    let har = stage
        .env
        .vault
        .json(json!({"log": {"version": "1.2", "creator": creator, "entries": entries}}))
        .written();
    deliver_file(stage, "network.har", har.into(), &format!("HAR 1.2, {}", count(total, "request")))
        .map_err(|error| ToolError::failed(Code::HarExportFailed, error.to_string()))?;
    if lacking > 0 {
        stage.call.show(format!("Bodies that are missing or cut: {lacking}. A comment on each says why."));
    }
    stage.call.report("entry_count", total);
    stage.call.report("empty", total == 0);
    Ok(())
}

fn entry(stage: &Stage, load: &LoadEntry, unix_ms: u64, times: &Times) -> Value {
    let vault = &stage.env.vault;
    let url = vault.valid_url(&load.request.url);
    let parsed = Url::parse(&url).ok();
    let pairs = parsed.iter().flat_map(Url::query_pairs);
    let query: Vec<Value> = pairs.map(|(name, value)| json!({"name": name, "value": value})).collect();
    let named = |header: &Header| json!({"name": header.name, "value": masked_header(load, header, vault)});
    let response = load.head();
    let received: &[Header] = response.map_or(&[], |response| response.headers.as_slice());
    let location = received.iter().find(|header| header.name.eq_ignore_ascii_case("location"));
    let version = response.map(|response| response.protocol.to_uppercase()).unwrap_or_default();
    let seen_wait = load.response.as_ref().map(|(at, _)| at.saturating_sub(load.started));
    let total = times.of(load).or(seen_wait).unwrap_or(0);
    let wait = seen_wait.map_or(total, |wait| wait.min(total));
    let receive = total - wait;
    let bytes = load.end.as_ref().and_then(|(_, result)| result.clone().ok());
    let mut entry = json!({
        "startedDateTime": timestamp(unix_ms),
        "time": wait + receive,
        "request": {
            "method": load.request.method, "url": strict_uri(&url), "httpVersion": version, "cookies": [],
            "headers": load.request.headers.iter().map(&named).collect::<Vec<_>>(),
            "queryString": query, "headersSize": -1, "bodySize": -1,
        },
        "response": {
            "status": response.map_or(0, |response| response.status), "statusText": "", "httpVersion": version,
            "cookies": [], "headers": received.iter().map(&named).collect::<Vec<_>>(),
            "content": {"size": -1, "mimeType": response.map_or("x-unknown", |response| response.mime_type.as_str())},
            "redirectURL": location.map(|header| masked_header(load, header, vault)).unwrap_or_default(),
            "headersSize": -1, "bodySize": -1, "_transferSize": bytes.map_or(-1, i64::from),
        },
        "cache": {},
        "timings": {"send": 0, "wait": wait, "receive": receive},
        "_resourceType": load.request.kind,
    });
    if let Some(cause) = load.error() {
        entry["response"]["_error"] = json!(cause);
    }
    if has_bodies(load) {
        add_bodies(&mut entry, load, &contents::sent(stage, load), &contents::received(stage, load));
    }
    entry
}

fn add_bodies(entry: &mut Value, load: &LoadEntry, sent: &Content, received: &Content) {
    if let Content::Known(body) = sent {
        let mime_type = header(&load.request.headers, "content-type").unwrap_or("x-unknown");
        entry["request"]["bodySize"] = body.bytes.into();
        entry["request"]["postData"] =
            json!({"mimeType": mime_type, "text": sent.text().unwrap_or_default()});
    }
    if let Content::Known(body) = received {
        entry["response"]["content"]["size"] = body.bytes.into();
    }
    let members = [
        ("/response/content", "text", received.text().map(str::to_owned)),
        ("/response/content", "comment", received.caveat()),
        ("/request", "comment", sent.caveat().map(|caveat| format!("The body: {caveat}"))),
    ];
    for (path, key, value) in members {
        if let Some((object, value)) = entry.pointer_mut(path).zip(value) {
            object[key] = value.into();
        }
    }
}

/// Browsers leave some characters in a path or query that a URI may not hold.
fn strict_uri(url: &str) -> String {
    let path = url.match_indices('/').nth(2).map_or(0, |(at, _)| at);
    let is_escape = |at: usize| {
        url.as_bytes().get(at + 1..at + 3).is_some_and(|hex| hex.iter().all(u8::is_ascii_hexdigit))
    };
    let spell = |(at, c): (usize, char)| match at >= path
        && ("[]{}|^`\\".contains(c) || (c == '%' && !is_escape(at)))
    {
        true => format!("%{:02X}", u32::from(c)),
        false => c.to_string(),
    };
    url.char_indices().map(spell).collect()
}

/// ISO 8601 in UTC.
fn timestamp(unix_ms: u64) -> String {
    humantime::format_rfc3339_millis(UNIX_EPOCH + Duration::from_millis(unix_ms)).to_string()
}

#[cfg(test)]
mod tests {
    #[test]
    fn times_are_iso_8601() {
        assert_eq!(super::timestamp(0), "1970-01-01T00:00:00.000Z");
        assert_eq!(super::timestamp(1_709_251_199_007), "2024-02-29T23:59:59.007Z");
    }
}
