//! Reads and writes the protocol's JSON. It knows no method's meaning.

use std::fmt::Write;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::RawValue;
use tabwarden_primitives::browser::BrowserError;

/// CDP's `sessionId`: names our attachment to one target.
pub type CdpSessionId = String;

/// Stands for the browser itself, whose messages carry no `sessionId`.
pub const BROWSER: &str = "";

pub type CallId = u32;

/// A method and its parameters.
pub type Call = (&'static str, Value);

/// A call's result or an event. Payloads stay unparsed until their reader is known.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Message<'a, Id = CallId> {
    pub id: Option<Id>,
    pub method: Option<&'a str>,
    pub session_id: Option<&'a str>,
    #[serde(borrow)]
    pub params: Option<&'a RawValue>,
    #[serde(borrow)]
    pub result: Option<&'a RawValue>,
    #[serde(borrow)]
    pub error: Option<&'a RawValue>,
}

/// Parses a payload. JavaScript strings may hold lone surrogates, which become U+FFFD.
pub fn parse<T: DeserializeOwned>(json: &str) -> Result<T, BrowserError> {
    serde_json::from_str(json)
        .or_else(|_| serde_json::from_str(&mend_surrogates(json)))
        // The parser's own message may quote the page.
        .map_err(|_| BrowserError::Other("Chrome's answer could not be read.".into()))
}

/// Parses the JSON of a call that succeeded.
pub fn read<T: DeserializeOwned>(json: Result<impl AsRef<str>, BrowserError>) -> Result<T, BrowserError> {
    parse(json?.as_ref())
}

fn mend_surrogates(json: &str) -> String {
    let unit = |text: &str| u16::from_str_radix(text.strip_prefix("\\u")?.get(..4)?, 16).ok();
    let mut mended = String::with_capacity(json.len());
    let mut rest = json;
    while let Some(at) = rest.find('\\') {
        mended.push_str(&rest[..at]);
        rest = &rest[at..];
        let (taken, lone) = match unit(rest) {
            Some(0xD800..=0xDBFF) if matches!(unit(&rest[6..]), Some(0xDC00..=0xDFFF)) => (12, false),
            Some(0xD800..=0xDFFF) => (6, true),
            _ if rest.starts_with("\\\\") => (2, false),
            _ => (1, false),
        };
        mended.push_str(if lone { "\\ufffd" } else { &rest[..taken] });
        rest = &rest[taken..];
    }
    mended + rest
}

pub fn call_text(id: CallId, cdp_session: &str, method: &str, params: &Value) -> String {
    let mut text = format!(r#"{{"id":{id},"method":"{method}","params":{params}"#);
    if cdp_session != BROWSER {
        let _ = write!(text, r#","sessionId":{}"#, Value::from(cdp_session));
    }
    text + "}"
}

/// Chrome has no error codes for things that went away, only these phrases.
const GONE: [&str; 13] = [
    "cannot find context",
    "uniquecontextid not found",
    "context was destroyed",
    "cannot find default execution context",
    "navigated or closed",
    "target closed",
    "target crashed",
    "no target with given id",
    "session with given id not found",
    "no frame",
    "frame with the given",
    "not attached to an active page",
    "could not find object with given id",
];

pub fn error(json: &str) -> BrowserError {
    const METHOD_NOT_FOUND: i32 = -32601;
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Failure {
        code: i32,
        message: String,
    }
    let Failure { code, message } = parse(json).unwrap_or_default();
    let lower = message.to_ascii_lowercase();
    if GONE.iter().any(|phrase| lower.contains(phrase)) {
        gone("The document")
    } else if code == METHOD_NOT_FOUND {
        BrowserError::Unsupported(format!("This Chrome is too old or is restricted: {message}"))
    } else {
        BrowserError::Other(message)
    }
}

pub fn gone(what: &str) -> BrowserError {
    BrowserError::Gone(format!("{what} is gone."))
}

pub fn crashed() -> BrowserError {
    BrowserError::Gone("The tab crashed. Navigate or reload to bring it back.".into())
}

/// Cuts `text` to at most `bytes`, on a character boundary.
pub fn clip(mut text: String, bytes: usize) -> String {
    text.truncate(text.floor_char_boundary(bytes));
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lone_surrogates_become_replacement_characters() {
        let cases = [
            (r#""a\ud83c b""#, "a\u{fffd} b"),
            (r#""\udc00\ud83d\ude00\ud83d""#, "\u{fffd}😀\u{fffd}"),
            (r#""\\ud83c \ud83c\u0041é""#, "\\ud83c \u{fffd}Aé"),
        ];
        for (json, text) in cases {
            assert_eq!(parse::<String>(json).unwrap(), text);
        }
    }
}
