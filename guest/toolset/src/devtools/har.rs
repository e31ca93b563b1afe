//! Writes the session's requests as HAR 1.2, without bodies or credentials.

use serde_json::{Value, json};
use tabwarden_primitives::browser::Header;
use url::Url;

use super::redact::{self, HIDDEN};
use crate::browser::logs::LoadEntry;
use crate::browser::page::tolerate;
use crate::error::{Result, ToolError};
use crate::mask::Masker;
use crate::session::Session;
use crate::sort::Order;
use crate::text::count;

impl Session {
    pub(crate) fn export_har(&mut self) -> Result<()> {
        let readable = self.tabs.active().filter(|tab| tab.check_usable().is_ok() && !tab.awaits_document());
        if let Some(tab) = readable.map(|tab| tab.id.clone()) {
            tolerate(self.learn_secrets(&tab))?;
        }
        let (now, unix_now) = (self.now(), self.host.unix_ms());
        let mut loads: Vec<&LoadEntry> = self.tabs.iter().flat_map(|tab| tab.logs.loads.iter()).collect();
        loads.order_by_key(|load| load.started);
        let began = |load: &LoadEntry| unix_now.saturating_sub(now.saturating_sub(load.started));
        let entries: Vec<Value> =
            loads.into_iter().map(|load| entry(load, began(load), &self.masker)).collect();
        let total = entries.len();
        let creator = json!({"name": "Tabwarden", "version": env!("CARGO_PKG_VERSION")});
        let har = json!({"log": {"version": "1.2", "creator": creator, "entries": entries}});
        self.deliver_file(
            "network.har",
            har.to_string().as_bytes(),
            &format!("HAR 1.2, {}", count(total, "request")),
        )
        .map_err(|error| ToolError::failed("har_export_failed", error.to_string()))?;
        self.report("entry_count", total.into());
        self.report("empty", (total == 0).into());
        Ok(())
    }
}

fn entry(load: &LoadEntry, unix_ms: u64, masker: &Masker) -> Value {
    let url = redact::url(masker, &load.request.url);
    let parsed = Url::parse(&url).ok();
    let pairs = parsed.iter().flat_map(Url::query_pairs);
    let query: Vec<Value> = pairs.map(|(name, value)| json!({"name": name, "value": value})).collect();
    let linked = |value: &str| {
        let whole = Url::parse(&load.request.url).and_then(|base| base.join(value));
        whole.map_or_else(|_| HIDDEN.to_owned(), |whole| redact::url(masker, whole.as_str()))
    };
    let header = |header: &Header| {
        let value = match header.name.to_lowercase().as_str() {
            name if redact::names_credential(name) => HIDDEN.to_owned(),
            "location" | "content-location" | "referer" => linked(&header.value),
            _ => masker.masked(&header.value),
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
    let (mut days, ms) = (unix_ms / 86_400_000, unix_ms % 86_400_000);
    let (mut year, mut month) = (1970_u64, 1);
    loop {
        let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let length = match month {
            2 => 28 + u64::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        if days < length {
            break;
        }
        days -= length;
        (year, month) = if month == 12 { (year + 1, 1) } else { (year, month + 1) };
    }
    let (hour, minute, second) = (ms / 3_600_000, ms / 60_000 % 60, ms / 1_000 % 60);
    format!("{year}-{month:02}-{:02}T{hour:02}:{minute:02}:{second:02}.{:03}Z", days + 1, ms % 1_000)
}

#[cfg(test)]
mod tests {
    #[test]
    fn times_are_iso_8601() {
        assert_eq!(super::timestamp(0), "1970-01-01T00:00:00.000Z");
        assert_eq!(super::timestamp(1_709_251_199_007), "2024-02-29T23:59:59.007Z");
    }
}
