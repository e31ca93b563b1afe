//! An answer, and its body read as JSON, XML or a sentence.

use serde::Deserialize;
use serde_json::Value;

use super::{Says, documents, envelope, markup, reason};
use crate::request::Sent;
use crate::words::{Wording, is_among};

/// A longer text is content, and no message about the write.
const LONGEST_MESSAGE: usize = 400;
const USUAL_WAIT_S: u64 = 10;

/// The head of an HTTP answer.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct Answer {
    pub status: u16,
    pub headers: Vec<(String, String)>,
    /// None if the body is reported apart.
    pub body: Option<String>,
}

impl Answer {
    pub(crate) fn header(&self, name: &str) -> Option<&str> {
        self.headers
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.as_str())
    }

    /// For a 429, how long the server asks the client to wait.
    pub(crate) fn retry_after_ms(&self) -> Option<u64> {
        let seconds = self.header("retry-after").and_then(|seconds| seconds.trim().parse::<u64>().ok());
        (self.status == 429).then(|| seconds.unwrap_or(USUAL_WAIT_S).saturating_mul(1_000))
    }

    /// A refusal among the events that htmx is told to trigger.
    pub(crate) fn announces(&self, sent: &Sent) -> Says {
        let events =
            documents(&self.header("hx-trigger").unwrap_or_default().replace("\"level\"", "\"type\""));
        let details = events.iter().filter_map(Value::as_object).flat_map(|events| events.values());
        details
            .map(|detail| envelope::read(detail, sent))
            .find(|says| matches!(says, Says::Refused(_)))
            .unwrap_or_default()
    }

    /// Whether each line of the body stands alone, so that it can be read before the end.
    pub(crate) fn is_stream(&self) -> bool {
        let kind = self.header("content-type").unwrap_or_default();
        ["event-stream", "ndjson", "jsonl", "json-seq"].iter().any(|stream| kind.contains(stream))
    }
}

/// Reads a body, or some whole lines or one message of a stream.
pub fn read(text: &str, sent: &Sent) -> Says {
    let documents = documents(text);
    if !documents.is_empty() {
        let said = documents.iter().map(|document| envelope::read(document, sent));
        // Of several refusals, the longest is the likeliest to give the reason.
        return said.max_by_key(|says| (says.rank(), says.reason().map(str::len))).unwrap_or_default();
    }
    let text = text.trim_start_matches('\u{feff}').trim();
    if text.starts_with("<?xml") {
        return markup::xml_fault(text).map_or(Says::Nothing, Says::Refused);
    }
    // An ASP.NET partial postback: `LENGTH|error|500|MESSAGE|`.
    if let [length, "error", _, message, ..] = text.splitn(5, '|').collect::<Vec<_>>()[..]
        && length.parse::<u32>().is_ok()
    {
        return Says::Refused(message.to_owned());
    }
    let is_message = text.len() <= LONGEST_MESSAGE && !text.contains(['<', '\u{fffd}', '\0']);
    let word = text.to_lowercase();
    if is_among(&word, "false -1 fail ko nok") || (is_message && sent.words.wording(text) == Wording::Refusal)
    {
        Says::Refused(text.to_owned())
    } else if is_among(&word, "ok true ack") || (is_message && sent.words.wording(text) == Wording::Success) {
        Says::Success
    } else {
        Says::Nothing
    }
}

/// The reason in the body of an answer whose status is a refusal already.
pub fn reason_in(text: &str) -> Option<String> {
    let found = match documents(text).first() {
        Some(document) => reason::of(document),
        None if markup::is_markup(text) => markup::headline(text),
        None => text.trim().lines().take(3).collect::<Vec<_>>().join(" "),
    };
    Some(found).filter(|found| found.contains(char::is_alphabetic) && !found.contains('\u{fffd}'))
}
