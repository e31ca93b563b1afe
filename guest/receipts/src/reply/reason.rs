//! Finds the words with which a JSON document explains a refusal.

use serde_json::Value;

use super::markup;
use crate::words::{is_among, plain};

const MOST_SENTENCES: usize = 3;
const DEEPEST: usize = 6;
/// In the order of preference.
const EXPLAINING: [&str; 3] = [
    "errors fielderrors formerrors validationerrors usererrors",
    "message messages msg detail details reason errordescription errormessage errormsg errmsg evalue",
    "error err exception fault description data output result response body json payload content title",
];
/// Their values classify, and explain nothing.
const TECHNICAL: &str = "id type code status path loc locations extensions stack trace digest timestamp jsonrpc \
    event input url";

/// Without any such words, the document itself.
pub fn of(document: &Value) -> String {
    let mut sentences = Vec::new();
    gather(document, None, 0, &mut sentences);
    if sentences.is_empty() { document.to_string() } else { sentences.join(" ") }
}

/// As in `"msg": "job_done"`.
fn is_kind(key: &str, value: &Value) -> bool {
    key == "msg" && value.as_str().is_some_and(|text| text.contains('_') && !text.contains(' '))
}

/// `field` names what the value complains of.
fn gather(value: &Value, field: Option<&str>, depth: usize, sentences: &mut Vec<String>) {
    if sentences.len() == MOST_SENTENCES || depth == DEEPEST {
        return;
    }
    match value {
        Value::String(text) if text.contains(char::is_alphabetic) => {
            let text = if markup::is_markup(text) { markup::text(text) } else { text.trim().to_owned() };
            let field = field.filter(|field| !text.to_lowercase().contains(&field.to_lowercase()));
            let sentence = field.map_or_else(|| text.clone(), |field| format!("{field}: {text}"));
            if !sentences.contains(&sentence) {
                sentences.push(sentence);
            }
        }
        Value::Array(items) => items.iter().for_each(|item| gather(item, field, depth + 1, sentences)),
        Value::Object(members) => {
            let before = sentences.len();
            for names in EXPLAINING {
                for (_, member) in
                    members.iter().filter(|(key, value)| is_among(&plain(key), names) && !is_kind(key, value))
                {
                    gather(member, field, depth + 1, sentences);
                }
                if sentences.len() > before {
                    return;
                }
            }
            for (key, member) in members.iter().filter(|(key, _)| !is_among(&plain(key), TECHNICAL)) {
                gather(member, Some(key), depth + 1, sentences);
            }
        }
        _ => {}
    }
}
