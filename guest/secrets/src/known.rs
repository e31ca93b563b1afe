//! The secrets that a session knows, and their masking for readers.

use std::cell::OnceCell;
use std::collections::{BTreeSet, VecDeque};
use std::ops::Range;

use serde_json::Value;
use url::Url;

use crate::cards::written_card_numbers;
use crate::edits::{DOTS, apply};
use crate::json::literals;
use crate::masked::Masked;
use crate::names::{in_urls, is_secret_name};
use crate::payload::{Context, credentials_in};
use crate::spellings::{Finder, SHORT};

const ENCODED_DOTS: &str = "%E2%80%A2%E2%80%A2%E2%80%A2";
/// Beyond this many values from fields, the oldest are forgotten.
const SEEN_KEPT: usize = 2_000;
/// Members whose value is a word of Tabwarden's own, even if a password happens to be that word.
const VOCABULARY: &str =
    "action by cause_code code effect kind level method phase result role state status tag verdict";

/// Whether a member's value is one of Tabwarden's own words.
pub fn is_vocabulary(key: &str, text: &str) -> bool {
    match key {
        "type" | "autocomplete" => matches!(text, "password" | "current-password" | "new-password" | "text"),
        _ => VOCABULARY.split(' ').any(|own| own == key) && is_word(text),
    }
}

fn is_word(text: &str) -> bool {
    text.split('_').all(|part| part.len() <= 12 && part.bytes().all(|byte| byte.is_ascii_alphabetic()))
}

/// Known secrets. Card numbers, and passwords in URLs, are masked without being known.
#[derive(Default)]
pub struct Secrets {
    /// The operator's, which are never forgotten.
    named: BTreeSet<String>,
    seen: VecDeque<String>,
    finder: OnceCell<Option<Finder>>,
}

impl Secrets {
    /// Learns one of the operator's secrets. Returns whether it is new and long enough to mask.
    pub fn learn_named(&mut self, value: &str) -> bool {
        let is_new = value.chars().count() >= SHORT && self.named.insert(value.to_owned());
        self.search_anew_if(is_new)
    }

    /// Learns what a secret field holds. Returns whether it is new and long enough to mask.
    pub fn learn(&mut self, value: &str) -> bool {
        let is_new = value.chars().count() >= SHORT && !self.values().any(|known| known == value);
        if is_new {
            self.seen.truncate(SEEN_KEPT - 1);
            self.seen.push_front(value.to_owned());
        }
        self.search_anew_if(is_new)
    }

    fn search_anew_if(&mut self, is_new: bool) -> bool {
        if is_new {
            self.finder.take();
        }
        is_new
    }

    /// Every known value, for covering them in a page.
    pub fn values(&self) -> impl Iterator<Item = &String> {
        self.named.iter().chain(&self.seen)
    }

    /// Masks in place, for text that is kept before it is shown. Mask before cutting: a short
    /// beginning of a secret cannot be told from other text.
    pub fn hide_in(&self, text: &mut String) {
        let Some(finder) = self.finder.get_or_init(|| Finder::new(self.values(), [].into_iter())) else {
            return DOTS.clone_into(text);
        };
        let known = finder.find(text).into_iter().map(|sighting| sighting.range);
        let cards = written_card_numbers(text).into_iter().map(|card| card.range);
        let edits = known.chain(cards).chain(in_urls(text)).map(|range| (range, DOTS.to_owned()));
        if let Some(masked) = apply(text, edits.collect()) {
            *text = masked;
        }
    }

    /// Whether a known value stands in a text. A number that merely looks like a card's does not count.
    pub fn occur_in(&self, text: &str) -> bool {
        let finder = self.finder.get_or_init(|| Finder::new(self.values(), [].into_iter()));
        finder.as_ref().is_none_or(|finder| !finder.find(text).is_empty())
    }

    /// Masks a text.
    pub fn text(&self, text: impl Into<String>) -> Masked<String> {
        let mut text = text.into();
        self.hide_in(&mut text);
        Masked(text)
    }

    /// Masks the body of a request or a response, and in it also the values whose names are a credential's.
    pub fn body(&self, text: &str, context: Context) -> Masked<String> {
        let text = self.text(text).0;
        // A number of JSON becomes a string, so that the body still parses.
        let edit = |range: Range<usize>| {
            let is_number = text[..range.start].trim_end().ends_with("\":")
                && text.as_bytes()[range.start].is_ascii_digit();
            (range, if is_number { format!("\"{DOTS}\"") } else { DOTS.to_owned() })
        };
        let edits = credentials_in(&text, context).into_iter().map(edit);
        Masked(apply(&text, edits.collect()).unwrap_or(text))
    }

    /// Masks every string of a page's data.
    pub fn json(&self, mut json: Value) -> Masked<Value> {
        self.hide_in_json("", &mut json, false);
        Masked(json)
    }

    /// Masks an outcome or a record, whose keys and codes are Tabwarden's own.
    pub fn record(&self, mut json: Value) -> Masked<Value> {
        self.hide_in_json("", &mut json, true);
        Masked(json)
    }

    fn hide_in_json(&self, key: &str, json: &mut Value, is_own: bool) {
        match json {
            Value::String(text) if !(is_own && is_vocabulary(key, text)) => self.hide_in(text),
            Value::Array(items) => items.iter_mut().for_each(|item| self.hide_in_json(key, item, is_own)),
            Value::Object(members) => {
                members.iter_mut().for_each(|(key, member)| self.hide_in_json(key, member, is_own));
            }
            _ => {}
        }
    }

    /// Masks the strings of a JSON text that is too large to parse, such as a trace.
    pub fn json_text(&self, text: &str) -> Masked<String> {
        let Some(literals) = literals(text) else { return self.text(text) };
        let edits = literals.into_iter().filter_map(|literal| {
            let string: String = serde_json::from_str(&text[literal.range.clone()]).ok()?;
            let masked =
                if string.starts_with("http") { self.url(&string, true) } else { self.text(&*string) };
            (masked.contains(DOTS) || masked.contains(ENCODED_DOTS))
                .then(|| (literal.range, Value::from(masked.0).to_string()))
        });
        Masked(apply(text, edits.collect()).unwrap_or_else(|| text.to_owned()))
    }

    /// Masks a URL, and in it also the values whose names are a credential's. With `stays_valid`
    /// the dots are percent-encoded.
    pub fn url(&self, written: &str, stays_valid: bool) -> Masked<String> {
        let hide_pairs = |pairs: &str| {
            let hide = |pair: &str| match pair.split_once('=') {
                Some((name, value)) if is_secret_name(name) || *self.text(value) != value => {
                    format!("{name}={DOTS}")
                }
                _ => pair.to_owned(),
            };
            pairs.split('&').map(hide).collect::<Vec<_>>().join("&")
        };
        let Ok(mut url) = Url::parse(written) else { return self.text(written) };
        let _ = (url.set_password(None), url.set_username(""));
        url.set_query(url.query().map(hide_pairs).as_deref());
        url.set_fragment(url.fragment().map(hide_pairs).as_deref());
        let (from, to) = if stays_valid { (DOTS, ENCODED_DOTS) } else { (ENCODED_DOTS, DOTS) };
        Masked(self.text(url).replace(from, to))
    }
}
