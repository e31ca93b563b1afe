//! Groups a pack's records by call, and puts them into words. It knows no output format.

use serde_json::Value;
use tabwarden_runtime::audit::{Pack, Record};

const SELECTOR_ERRORS: &[&str] =
    &["stale_ref", "unknown_ref", "ambiguous_match", "no_match", "coord_out_of_viewport"];

/// A `call` record, and all up to the next one.
#[derive(Clone, Copy)]
pub struct Step<'a>(pub &'a [Record]);

impl<'a> Step<'a> {
    pub fn all(self, kind: &'a str) -> impl Iterator<Item = &'a Value> {
        self.0.iter().filter(move |record| record.kind == kind).map(|record| &record.data)
    }

    /// Null if there is none.
    pub fn last(self, kind: &'a str) -> &'a Value {
        self.all(kind).last().unwrap_or(&Value::Null)
    }

    pub fn started(self) -> u64 {
        self.0.first().map_or(0, |record| record.at)
    }
}

pub fn steps(pack: &Pack) -> impl Iterator<Item = Step<'_>> {
    pack.records.chunk_by(|_, next| next.kind != "call").filter(|records| records[0].kind == "call").map(Step)
}

/// What the session was opened with.
pub fn session_config(pack: &Pack) -> Value {
    let opened = pack.records.iter().find_map(|record| record.data["export"]["open"]["config"].as_str());
    opened.and_then(|config| serde_json::from_str(config).ok()).unwrap_or_default()
}

/// Whether a call failed because its target was not found, and so did nothing.
pub fn is_slip(outcome: &Value) -> bool {
    SELECTOR_ERRORS.contains(&text(&outcome["code"]))
}

/// A policy question in a few words. Typed text is left out: it may be a stand-in, which reads as real.
pub fn question(question: &Value) -> String {
    let url = cut(text(&question["url"]), 200);
    match text(&question["action"]) {
        "tool" => format!("use {}", text(&question["name"])),
        "navigate" => format!("go to {url}"),
        "request" => format!("{} {url}", text(&question["method"])),
        "repeat" => format!("repeat {} {url}", text(&question["method"])),
        "type" => format!("type into {}", element(&question["element"])),
        "secret" => {
            format!("type the secret {} into {}", text(&question["name"]), element(&question["element"]))
        }
        "key" => format!("press a key on {}", element(&question["element"])),
        action => format!("{action} {}", element(&question["element"])),
    }
}

pub fn element(facts: &Value) -> String {
    let kind = [&facts["role"], &facts["tag"]]
        .map(text)
        .into_iter()
        .find(|kind| !kind.is_empty())
        .unwrap_or("element");
    let field = &facts["field"];
    let mut names = words(&field["labels"]).chain(words(&facts["names"])).chain(field["name"].as_str());
    let kind = if kind == "a" { "link" } else { kind };
    names
        .find(|name| !name.is_empty())
        .map_or_else(|| kind.to_owned(), |name| format!("{kind} {}", Value::from(name)))
}

pub fn cut(text: &str, chars: usize) -> String {
    text.char_indices().nth(chars).map_or_else(|| text.to_owned(), |(at, _)| format!("{}…", &text[..at]))
}

pub fn text(json: &Value) -> &str {
    json.as_str().unwrap_or_default()
}

pub fn items(json: &Value) -> impl Iterator<Item = &Value> {
    json.as_array().into_iter().flatten()
}

pub fn words(json: &Value) -> impl Iterator<Item = &str> {
    items(json).filter_map(Value::as_str)
}
