//! Says when two requests are the same write: same method, URL and body, nonces aside.

use std::fmt::Write;

use super::{Pair, Request};
use crate::words::{is_among, plain};

/// A key that contains one of these, letter case and punctuation aside, changes with every sending.
const NONCE_PARTS: &str = "nonce csrf xsrf token timestamp idempoten requestid reqid traceid correlation \
    mutationid captcha viewstate eventvalidation signature cachebust sentat";
const NONCE_KEYS: &str = "ts rand random rnd cb sig formkey formbuildid attempt attempts attemptnumber \
    attemptcount retry retrycount retryattempt";

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Fingerprint {
    /// Saved state holds these, so the way in which it is made must not change.
    pub exact: u64,
    /// The same with numbers left out, as successive polls share it.
    pub shape: u64,
    /// Of the tokens that `exact` leaves out, since one of them may be a code that the agent corrected.
    pub tokens: u64,
}

impl Fingerprint {
    /// `address` is the URL without its query.
    pub fn of(method: &str, address: &str, pairs: &[Pair], unix_ms: u64) -> Self {
        let mut text = format!("{method}{address}");
        let mut tokens = String::new();
        let is_rpc = pairs.iter().any(|(key, _)| key == "jsonrpc");
        for (at, (key, value)) in pairs.iter().enumerate() {
            // As in `{"property": "n_clicks", "value": 3}`.
            let name = pairs[..at].last().filter(|_| key == "value").map_or(key, |(_, name)| name);
            let is_counter =
                (is_rpc && key == "id") || (name.contains("clicks") && value.parse::<u32>().is_ok());
            // As in `?1767225600000`, which defeats a cache.
            let is_fresh = is_fresh_value(&plain(key), if value.is_empty() { key } else { value }, unix_ms);
            if !is_counter && !is_fresh && !is_forgery_token(key) {
                let _ = write!(if is_nonce_key(key) { &mut tokens } else { &mut text }, "\n{key}={value}");
            }
        }
        Self { exact: hash(&text), shape: shape(&text), tokens: hash(&tokens) }
    }
}

impl Request {
    /// What an approval covers. The step then runs again, so a part's boundary, a token against forgery
    /// and the request's own id or time may differ, and nothing else. `bytes` are the body as it is sent.
    pub fn essence(&self, bytes: &[u8]) -> String {
        let is_renewed = |(key, _): &Pair| {
            is_forgery_token(key) || key == "_" || is_among(&plain(key), "requestid idempotencykey timestamp")
        };
        let (pairs, is_text) = (self.pairs(), str::from_utf8(bytes) == Ok(&self.body));
        if is_text && pairs.iter().any(is_renewed) {
            let kept: Vec<&Pair> = pairs.iter().filter(|pair| !is_renewed(pair)).collect();
            return format!("{} {} {kept:?}", self.method, self.address().0);
        }
        let body = bytes.escape_ascii().to_string();
        let body = self.boundary().map(|boundary| body.replace(boundary, "")).unwrap_or(body);
        format!("{} {} {body}", self.method, self.url)
    }
}

pub fn is_forgery_token(key: &str) -> bool {
    key.is_ascii() && ["nonce", "csrf", "xsrf"].iter().any(|part| plain(key).contains(part))
}

pub fn is_nonce_key(key: &str) -> bool {
    let plain = plain(key);
    let is_named =
        is_among(&plain, NONCE_KEYS) || NONCE_PARTS.split_whitespace().any(|part| plain.contains(part));
    key.is_ascii() && (plain.is_empty() || is_named)
}

/// The time of sending, or a random value that names no record.
fn is_fresh_value(key: &str, value: &str, unix_ms: u64) -> bool {
    const NEAR_MS: u64 = 600_000;
    let bytes = value.as_bytes();
    let is_now = |ms: u64| ms.abs_diff(unix_ms) < NEAR_MS;
    let is_clock =
        value.parse::<u64>().is_ok_and(|number| is_now(number) || is_now(number.saturating_mul(1_000)));
    // To the millisecond, and not on the second as a time that a person picked would be.
    let is_iso_instant =
        bytes.len() == 24 && bytes[10] == b'T' && bytes[19] == b'.' && !value.ends_with("00.000Z");
    let is_random_fraction = value.starts_with("0.") && value.len() > 13;
    let is_uuid = bytes.len() == 36 && [8, 13, 18, 23].iter().all(|&at| bytes[at] == b'-');
    is_clock || is_iso_instant || is_random_fraction || (is_uuid && is_among(key, "key n rid uuid clientid"))
}

/// FNV-1a: the same on every host and in every release, as saved state needs.
pub fn hash(text: &str) -> u64 {
    hash_bytes(text.bytes())
}

/// A hash that leaves out digits, so that successive polls share it.
pub fn shape(text: &str) -> u64 {
    hash_bytes(text.bytes().filter(|byte| !byte.is_ascii_digit()))
}

fn hash_bytes(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOW: u64 = 1_800_000_000_000;

    fn same(content_types: [&str; 2], urls: [&str; 2], bodies: [&str; 2]) -> bool {
        let [a, b] = [0, 1].map(|n| {
            let (content_type, url, body) = (content_types[n].into(), urls[n].into(), bodies[n].into());
            let request = Request { content_type, url, body, ..Request::default() };
            Fingerprint::of("POST", request.address().0, &request.pairs(), NOW).exact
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
        assert!(same([""; 2], ["/a?1800000000100", "/a?1800000009000"], [""; 2]));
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
        assert!(!same([""; 2], ["/a"; 2], ["max_attempts=3", "max_attempts=5"]));
        assert!(!same([""; 2], ["/a"; 2], [r#"{"名前":"a"}"#, r#"{"名前":"b"}"#]));
        assert!(!same(
            [""; 2],
            ["/a"; 2],
            [r#"{"due":"2031-04-09T10:00:00.000Z"}"#, r#"{"due":"2031-04-10T10:00:00.000Z"}"#]
        ));
    }
}
