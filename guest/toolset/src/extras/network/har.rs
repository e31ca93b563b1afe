//! Writes the session's requests as HAR 1.2, without bodies or credentials.

use std::time::{Duration, UNIX_EPOCH};

use serde_json::{Value, json};
use tabwarden_primitives::browser::Header;
use tabwarden_secrets::{DOTS, names};
use url::Url;

use crate::actions::Stage;
use crate::browser::logs::LoadEntry;
use crate::error::{Code, Result, ToolError, tolerate};
use crate::extras::output::deliver_file;
use crate::reading::secrets;
use crate::text::count;
use crate::vault::Vault;

pub fn export_har(stage: &mut Stage) -> Result<()> {
    let readable = stage.pages.browser.tabs.active().filter(|tab| tab.is_readable());
    if let Some(tab) = readable.map(|tab| tab.id.clone()) {
        tolerate(secrets::learn(&mut stage.pages, &tab))?;
    }
    let (now, unix_now) = (stage.env.now(), stage.env.time.unix_ms());
    let mut loads: Vec<&LoadEntry> =
        stage.pages.browser.tabs.iter().flat_map(|tab| tab.logs.loads.iter()).collect();
    loads.sort_by_key(|load| load.started);
    let began = |load: &LoadEntry| unix_now.saturating_sub(now.saturating_sub(load.started));
    let entries: Vec<Value> =
        loads.into_iter().map(|load| entry(load, began(load), &stage.env.vault)).collect();
    let total = entries.len();
    let creator = json!({"name": "Tabwarden", "version": env!("CARGO_PKG_VERSION")});
    let har = stage
        .env
        .vault
        .json(json!({"log": {"version": "1.2", "creator": creator, "entries": entries}}))
        .written();
    deliver_file(stage, "network.har", har.into(), &format!("HAR 1.2, {}", count(total, "request")))
        .map_err(|error| ToolError::failed(Code::HarExportFailed, error.to_string()))?;
    stage.call.report("entry_count", total);
    stage.call.report("empty", total == 0);
    Ok(())
}

fn entry(load: &LoadEntry, unix_ms: u64, vault: &Vault) -> Value {
    let url = vault.valid_url(&load.request.url);
    let parsed = Url::parse(&url).ok();
    let pairs = parsed.iter().flat_map(Url::query_pairs);
    let query: Vec<Value> = pairs.map(|(name, value)| json!({"name": name, "value": value})).collect();
    let linked = |value: &str| {
        let whole = Url::parse(&load.request.url).and_then(|base| base.join(value));
        whole.map_or_else(|_| DOTS.to_owned(), |whole| vault.valid_url(whole.as_str()))
    };
    let header = |header: &Header| {
        let value = match header.name.to_lowercase().as_str() {
            name if !names::in_header(name, &header.value).is_empty() => DOTS.to_owned(),
            "location" | "content-location" | "referer" => linked(&header.value),
            _ => header.value.clone(),
        };
        json!({"name": header.name, "value": value})
    };
    let response = load.response.as_ref().map(|(_, response)| response);
    let received: &[Header] = response.map_or(&[], |response| response.headers.as_slice());
    let location = received.iter().find(|header| header.name.eq_ignore_ascii_case("location"));
    let version = response.map(|response| response.protocol.to_uppercase()).unwrap_or_default();
    let ended = load.end.as_ref().map(|(at, _)| *at);
    let answered = load.response.as_ref().map(|(at, _)| *at).or(ended).unwrap_or(load.started);
    let (wait, receive) =
        (answered.saturating_sub(load.started), ended.unwrap_or(0).saturating_sub(answered));
    let bytes = load.end.as_ref().and_then(|(_, result)| result.clone().ok());
    let mut entry = json!({
        "startedDateTime": timestamp(unix_ms),
        "time": wait + receive,
        "request": {
            "method": load.request.method, "url": strict_uri(&url), "httpVersion": version, "cookies": [],
            "headers": load.request.headers.iter().map(&header).collect::<Vec<_>>(),
            "queryString": query, "headersSize": -1, "bodySize": -1,
        },
        "response": {
            "status": response.map_or(0, |response| response.status), "statusText": "", "httpVersion": version,
            "cookies": [], "headers": received.iter().map(&header).collect::<Vec<_>>(),
            "content": {"size": -1, "mimeType": response.map_or("x-unknown", |response| response.mime_type.as_str())},
            "redirectURL": location.map(|header| linked(&header.value)).unwrap_or_default(),
            "headersSize": -1, "bodySize": -1, "_transferSize": bytes.map_or(-1, i64::from),
        },
        "cache": {},
        "timings": {"send": 0, "wait": wait, "receive": receive},
        "_resourceType": load.request.kind,
    });
    if let Some((_, Err(cause))) = &load.end {
        entry["response"]["_error"] = json!(cause);
    }
    entry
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
