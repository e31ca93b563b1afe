//! Says when two requests are the same write: same method, URL and body, nonces aside.

use std::fmt::Write;

use serde_json::Value;
use tabwarden_policy::Request;

use crate::sort::Order;
use crate::text::{hash, shape};

/// A key that contains one of these, letter case and punctuation aside, changes with every sending.
const NONCE_PARTS: &[&str] = &[
    "nonce",
    "csrf",
    "xsrf",
    "token",
    "timestamp",
    "idempoten",
    "requestid",
    "reqid",
    "traceid",
    "correlation",
    "mutationid",
    "captcha",
    "viewstate",
    "eventvalidation",
    "signature",
    "cachebust",
    "attempt",
    "retry",
    "sentat",
];
const NONCE_KEYS: &[&str] = &["", "ts", "rand", "random", "rnd", "cb", "sig", "formkey", "formbuildid"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fingerprint {
    pub exact: u64,
    /// The same with numbers left out, as successive polls share it.
    pub shape: u64,
}

impl Fingerprint {
    pub fn of(request: &Request, unix_ms: u64) -> Self {
        let mut text = Canonical { text: request.method.clone(), unix_ms };
        let (path, query) =
            request.url.split('#').next().and_then(|url| url.split_once('?')).unwrap_or((&request.url, ""));
        text.text.push_str(path.split('#').next().unwrap_or(path));
        text.form(query);
        let boundary =
            request.content_type.split_once("boundary=").map(|(_, boundary)| boundary.trim_matches('"'));
        match (boundary, serde_json::from_str::<Value>(&request.body)) {
            (Some(boundary), _) if !boundary.is_empty() => text.multipart(&request.body, boundary),
            (_, Ok(json)) => text.json("body", &json),
            _ if request.body.contains('=') => text.form(&request.body),
            _ => text.pair("body", &request.body),
        }
        Self { exact: hash(&text.text), shape: shape(&text.text) }
    }
}

struct Canonical {
    text: String,
    unix_ms: u64,
}

impl Canonical {
    fn form(&mut self, encoded: &str) {
        for (key, value) in url::form_urlencoded::parse(encoded.as_bytes()) {
            match serde_json::from_str::<Value>(&value) {
                Ok(json @ Value::Object(_)) => self.json(&key, &json),
                _ => self.pair(&key, &value),
            }
        }
    }

    fn multipart(&mut self, body: &str, boundary: &str) {
        for (head, value) in body.split(boundary).filter_map(|part| part.split_once("\r\n\r\n")) {
            let name = head.split('"').nth(1).unwrap_or("part");
            self.pair(name, value.trim_end_matches("\r\n--"));
            if let Some((_, file)) = head.split_once("filename=") {
                self.pair("file", file);
            }
        }
    }

    fn json(&mut self, key: &str, value: &Value) {
        match value {
            Value::Object(members) => {
                let mut members: Vec<_> = members.iter().collect();
                members.order_by_key(|(key, _)| *key);
                members.into_iter().for_each(|(key, value)| self.json(key, value));
            }
            Value::Array(items) => items.iter().for_each(|item| self.json(key, item)),
            Value::String(text) => self.pair(key, text),
            other => self.pair(key, &other.to_string()),
        }
    }

    fn pair(&mut self, key: &str, value: &str) {
        let plain: String =
            key.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect();
        let is_nonce_key = key.is_ascii()
            && (NONCE_KEYS.contains(&plain.as_str()) || NONCE_PARTS.iter().any(|part| plain.contains(part)));
        if !is_nonce_key && !self.is_fresh_value(&plain, value) {
            let _ = write!(self.text, "\n{key}={value}");
        }
    }

    /// The time of sending, or a random value that names no record.
    fn is_fresh_value(&self, key: &str, value: &str) -> bool {
        const NEAR_MS: u64 = 600_000;
        let bytes = value.as_bytes();
        let is_now = |ms: u64| ms.abs_diff(self.unix_ms) < NEAR_MS;
        let is_clock =
            value.parse::<u64>().is_ok_and(|number| is_now(number) || is_now(number.saturating_mul(1_000)));
        // To the millisecond, and not on the second as a time that a person picked would be.
        let is_iso_instant =
            bytes.len() == 24 && bytes[10] == b'T' && bytes[19] == b'.' && !value.ends_with("00.000Z");
        let is_random_fraction = value.starts_with("0.") && value.len() > 13;
        let is_uuid = bytes.len() == 36 && [8, 13, 18, 23].iter().all(|&at| bytes[at] == b'-');
        is_clock
            || is_iso_instant
            || is_random_fraction
            || (is_uuid && matches!(key, "key" | "n" | "rid" | "uuid" | "clientid"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOW: u64 = 1_800_000_000_000;

    fn same(content_types: [&str; 2], urls: [&str; 2], bodies: [&str; 2]) -> bool {
        let [a, b] = [0, 1].map(|n| {
            let (content_type, url, body) = (content_types[n].into(), urls[n].into(), bodies[n].into());
            Fingerprint::of(
                &Request { method: "POST".into(), content_type, url, body, ..Request::default() },
                NOW,
            )
            .exact
        });
        a == b
    }

    #[test]
    fn nonces_do_not_make_a_new_write() {
        assert!(same([""; 2], ["/a?_=1&id=4", "/a?_=2&id=4"], ["csrf_token=x&n=1", "csrf_token=y&n=1"]));
        assert!(same(
            [""; 2],
            ["/a"; 2],
            [
                r#"{"id":4,"at":1800000000100,"requestId":"p"}"#,
                r#"{"requestId":"q","id":4,"at":1800000009000}"#
            ]
        ));
        let part = |boundary| {
            format!("--{boundary}\r\nContent-Disposition: form-data; name=\"a\"\r\n\r\n1\r\n--{boundary}--")
        };
        assert!(same(
            ["multipart/form-data; boundary=XX", "multipart/form-data; boundary=YY"],
            ["/a"; 2],
            [&part("XX"), &part("YY")]
        ));
    }

    #[test]
    fn a_corrected_form_or_another_record_does() {
        assert!(!same([""; 2], ["/a"; 2], ["mail=a@b", "mail=a@b.c"]));
        assert!(!same([""; 2], ["/a/1", "/a/2"], [""; 2]));
        assert!(!same([""; 2], ["/a"; 2], [r#"{"名前":"a"}"#, r#"{"名前":"b"}"#]));
        assert!(!same(
            [""; 2],
            ["/a"; 2],
            [r#"{"due":"2031-04-09T10:00:00.000Z"}"#, r#"{"due":"2031-04-10T10:00:00.000Z"}"#]
        ));
    }
}
