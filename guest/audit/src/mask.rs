//! Replaces secrets in JSON, however deeply it is nested in strings. It does not know when to.
//! Invariant: a value gets the same stand-in wherever it stands, so a replay answers with that stand-in too.

use std::collections::BTreeSet;
use std::ops::Range;

use serde_json::Value;
use tabwarden_secrets::cards::written_card_numbers;
use tabwarden_secrets::edits::{Edit, apply};
use tabwarden_secrets::json::{Literal, literals};
use tabwarden_secrets::payload::{Context, credentials_in};
use tabwarden_secrets::spellings::{Finder, SHORT};
use tabwarden_secrets::{DOTS, is_vocabulary, names};

use crate::entry::Entry;
use crate::stand_in::StandIns;
use crate::unplaced::{is_typed, pressed};

/// Tokens that a page rotates without end are still masked in their headers.
const MOST_TOKENS: usize = 4_096;
const SHORTEST_CARD: usize = 13;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// For what is decided or run again.
    StandIn,
    /// For what only people read.
    Dots,
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// Numbers are ids and coordinates, and keys are Tabwarden's own.
    Page,
    Received,
    /// A member's name is enough to tell that it is secret.
    Sent,
    Arguments,
}

pub struct Masker {
    stand_ins: StandIns,
    lasting: BTreeSet<String>,
    /// Those that only headers and answers have shown.
    tokens: BTreeSet<String>,
    /// These three last for one call: anywhere else they would be ordinary text.
    passing: BTreeSet<String>,
    keys: BTreeSet<char>,
    withheld: Vec<String>,
    /// None once it is out of date.
    finder: Option<Finder>,
}

impl Masker {
    pub fn new(key: [u8; 32]) -> Self {
        let (lasting, tokens, passing, keys, withheld) = Default::default();
        Self { stand_ins: StandIns(key), lasting, tokens, passing, keys, withheld, finder: None }
    }

    pub fn mark(&mut self, value: &str) {
        for value in [value, value.trim()].into_iter().filter(|value| !value.trim().is_empty()) {
            match value.parse() {
                Ok(key) => drop(self.keys.insert(key)),
                Err(_) if self.lasting.insert(value.to_owned()) => self.finder = None,
                Err(_) => {}
            }
        }
    }

    /// Hides a text in this call's arguments.
    pub fn withhold(&mut self, text: String) {
        match text.parse() {
            Ok(key) => drop(self.keys.insert(key)),
            Err(_) => self.withheld.push(text),
        }
    }

    pub fn end_call(&mut self) {
        self.finder.take_if(|_| !self.passing.is_empty());
        (self.passing, self.keys, self.withheld) = Default::default();
    }

    /// Learns the tokens in a header, which a page may show or send in other places too.
    pub fn learn_header(&mut self, name: &str, value: &str) {
        names::in_header(name, value).into_iter().for_each(|range| self.learn_token(&value[range]));
    }

    /// Learns the tokens in a response, before they turn up in headers.
    pub fn learn_body(&mut self, body: &str) {
        for literal in literals(body).unwrap_or_default() {
            if literal
                .key
                .is_some_and(|key| names::is_secret_name(key) || key.to_lowercase().contains("session"))
                && let Ok(value) = serde_json::from_str::<String>(&body[literal.range])
            {
                self.learn_token(&value);
            }
        }
    }

    /// Puts stand-ins for the credentials in a body that the guest only shows, where it masks the same places.
    pub fn cover_body(&mut self, body: &str) -> String {
        self.learn_body(body);
        let found = credentials_in(body, Context { is_refusal: true, ..Context::default() });
        let edits = found.into_iter().map(|range| (range.clone(), self.stand_in(&body[range])));
        apply(body, edits.collect()).unwrap_or_else(|| body.to_owned())
    }

    /// Learns the values in `{"cookies": [...]}`.
    pub fn learn_cookies(&mut self, json: &str) {
        let json: Value = serde_json::from_str(json).unwrap_or_default();
        for value in
            json["cookies"].as_array().into_iter().flatten().filter_map(|cookie| cookie["value"].as_str())
        {
            self.learn_token(value);
            if value.chars().count() > 1 && self.passing.insert(value.to_owned()) {
                self.finder = None;
            }
        }
    }

    fn learn_token(&mut self, value: &str) {
        if names::is_token(value)
            && self.tokens.len() < MOST_TOKENS
            && self.tokens.insert(value.trim_matches('"').to_owned())
        {
            self.finder = None;
        }
    }

    pub fn stand_in(&self, value: &str) -> String {
        self.stand_ins.of(value)
    }

    /// Masks the data of a record.
    pub fn entry(&mut self, kind: &str, mut data: Value, style: Style) -> Result<Entry, String> {
        let finder =
            self.finder.take().or_else(|| Finder::new(self.lasting.iter(), self.tokens.union(&self.passing)));
        let finder = finder.ok_or("The session has too many secrets to mask them all.")?;
        Pass { masker: self, finder: &finder, style }.value(&mut data, "", Place::Page);
        self.finder = Some(finder);
        Ok(Entry { kind: kind.to_owned(), data })
    }
}

struct Pass<'a> {
    masker: &'a Masker,
    finder: &'a Finder,
    style: Style,
}

impl Pass<'_> {
    fn value(&self, json: &mut Value, key: &str, place: Place) {
        let place = match key {
            "RequestPaused" | "SocketMessage" | "Other" | "body" if place == Place::Page => Place::Sent,
            "RequestAnswered" => Place::Received,
            "arguments" | "blocks" => Place::Arguments,
            _ => place,
        };
        match json {
            Value::String(text) if !is_vocabulary(key, text) => {
                let masked = self.text(text, key, place);
                let rest = (key == "body" && place == Place::Sent)
                    .then(|| self.credentials(text, masked.as_deref().unwrap_or(text)));
                if let Some(masked) = rest.flatten().or(masked) {
                    *text = masked;
                }
            }
            Value::Array(items) if key == "headers" => {
                items.iter_mut().for_each(|header| self.header(header))
            }
            Value::Array(items) => items.iter_mut().for_each(|item| self.value(item, key, place)),
            Value::Object(members) => {
                members.iter_mut().for_each(|(key, member)| self.value(member, key, place))
            }
            _ => {}
        }
    }

    /// Covers what is left of a request body's credentials, in whatever format they are nested.
    fn credentials(&self, original: &str, masked: &str) -> Option<String> {
        let found = credentials_in(masked, Context::default()).into_iter();
        let left = found.filter(|range| original.contains(&masked[range.clone()]));
        apply(masked, left.map(|range| self.cover_range(masked, range)).collect())
    }

    fn header(&self, header: &mut Value) {
        let (Some(name), Some(value)) = (header["name"].as_str(), header["value"].as_str()) else { return };
        let parts = names::in_header(name, value).into_iter().map(|range| self.cover_range(value, range));
        if let Some(masked) = apply(value, parts.chain(self.edits(value)).collect()) {
            header["value"] = masked.into();
        }
    }

    /// None if nothing in it is secret.
    fn text(&self, text: &str, key: &str, place: Place) -> Option<String> {
        if text.is_empty() {
            return None;
        }
        let is_named = matches!(place, Place::Sent | Place::Arguments) && names::is_secret_name(key);
        let is_key = (is_typed(key) || matches!(key, "earlier" | "secrets") || place == Place::Arguments)
            && text.parse::<char>().is_ok_and(|c| self.masker.keys.contains(&c));
        if is_named || is_key || self.masker.lasting.contains(text) || self.masker.tokens.contains(text) {
            return Some(self.cover(text));
        }
        if let Some(literals) = literals(text) {
            let edit = |literal: Literal| {
                Some((literal.range.clone(), self.literal(&text[literal.range], literal.key, place)?))
            };
            return apply(text, literals.into_iter().filter_map(edit).collect());
        }
        let mut edits = self.edits(text);
        if place == Place::Arguments {
            edits.extend(self.typed(text, key));
        }
        apply(text, edits)
    }

    fn literal(&self, written: &str, key: Option<&str>, place: Place) -> Option<String> {
        let is_foreign = matches!(place, Place::Received | Place::Sent);
        let key = key.or(is_foreign.then_some(""))?;
        if written.starts_with('"') {
            // Half a surrogate pair is valid JSON and no string.
            let Ok(text) = serde_json::from_str::<String>(written) else {
                return apply(written, self.edits(written));
            };
            if !is_foreign && is_vocabulary(key, &text) {
                return None;
            }
            return self.text(&text, key, place).map(|masked| Value::from(masked).to_string());
        }
        let may_be_secret = written.len() >= SHORTEST_CARD
            || is_foreign && (written.len() >= SHORT || names::is_secret_name(key))
            || place == Place::Arguments && is_typed(key);
        let is_whole = written.bytes().all(|byte| byte.is_ascii_digit());
        let masked = (may_be_secret && is_whole).then(|| self.text(written, key, place))??;
        Some(if masked.bytes().all(|byte| byte.is_ascii_digit()) {
            masked
        } else {
            Value::from(masked).to_string()
        })
    }

    fn edits(&self, text: &str) -> Vec<Edit> {
        let mut edits = Vec::new();
        for sighting in self.finder.find(text) {
            let written = &text[sighting.range.clone()];
            // A replay must find the stand-in, so that it masks the same place.
            let mut replacement = self.cover(sighting.secret);
            if self.style == Style::StandIn && sighting.is_encoded {
                let in_form: String = url::form_urlencoded::byte_serialize(replacement.as_bytes()).collect();
                replacement = if written.contains('+') { in_form } else { in_form.replace('+', "%20") };
            }
            edits.push((sighting.range, replacement));
        }
        for card in written_card_numbers(text) {
            let other = || self.masker.stand_ins.card(&text[card.range.clone()], &card);
            edits.push((card.range.clone(), if self.style == Style::Dots { DOTS.into() } else { other() }));
        }
        let credentials = names::in_pairs(text).into_iter().chain(names::in_urls(text));
        edits.extend(credentials.map(|range| self.cover_range(text, range)));
        edits
    }

    fn typed(&self, text: &str, key: &str) -> Vec<Edit> {
        let Masker { keys, withheld, .. } = self.masker;
        let is_edge = |side: Option<char>| side.is_none_or(|c| "\t\r\n{}".contains(c));
        let pieces = withheld.iter().flat_map(|piece| text.match_indices(piece.as_str()));
        let mut ranges: Vec<_> = pieces.map(|(at, piece)| at..at + piece.len()).collect();
        ranges.retain(|range| {
            is_edge(text[..range.start].chars().next_back()) && is_edge(text[range.end..].chars().next())
        });
        for (at, c, shifted) in pressed(text).filter(|_| is_typed(key)).unwrap_or_default() {
            if keys.iter().any(|secret| shifted || secret.eq_ignore_ascii_case(&c)) {
                ranges.push(at..at + c.len_utf8());
            }
        }
        ranges.into_iter().map(|range| self.cover_range(text, range)).collect()
    }

    fn cover_range(&self, text: &str, range: Range<usize>) -> Edit {
        (range.clone(), self.cover(&text[range]))
    }

    fn cover(&self, secret: &str) -> String {
        if self.style == Style::Dots { DOTS.into() } else { self.masker.stand_in(secret) }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn dotted(secrets: &[&str], json: Value) -> Value {
        let mut masker = Masker::new([7; 32]);
        secrets.iter().for_each(|secret| masker.mark(secret));
        masker.entry("tape", json, Style::Dots).unwrap().data
    }

    #[test]
    fn a_secret_is_found_in_json_within_json() {
        let nested = json!(r#"[1, {"a": "{\"b\": \"w\\u00f6rds\"}"}]"#);
        assert_eq!(dotted(&["wörds"], nested), r#"[1, {"a": "{\"b\": \"•••\"}"}]"#);
    }

    #[test]
    fn a_short_or_common_secret_leaves_the_rest_readable() {
        let page = json!(r#"{"id":123,"value":"123","name":"Room 123","type":"password"}"#);
        let masked = r#"{"id":123,"value":"•••","name":"Room 123","type":"password"}"#;
        assert_eq!(dotted(&["123", "password"], page), masked);
    }

    #[test]
    fn a_credential_is_masked_in_every_format_of_a_request_body() {
        for body in [
            "--b\r\nContent-Disposition: form-data; name=\"api_token\"\r\n\r\nSEKRET1\r\n--b--",
            "<login><password>SEKRET1</password></login>",
            "data=%7B%22password%22%3A%22SEKRET1%22%7D",
        ] {
            let masked = dotted(&[], json!({"question": {"body": body}}));
            assert_eq!(masked["question"]["body"], body.replace("SEKRET1", DOTS));
        }
    }

    #[test]
    fn credentials_and_cards_need_no_marking() {
        let request = json!({"RequestPaused": {
            "url": "https://ann:pw@a.test/?access_token=abc&n=4242%204242%204242%204242",
            "headers": [{"name": "Cookie", "value": "a=1; b=2"}, {"name": "authorization", "value": "Basic YTpi"}],
            "body": r#"{"user":"ann","password":"x","card":4242424242424242}"#,
        }});
        let masked = json!({"RequestPaused": {
            "url": "https://ann:•••@a.test/?access_token=•••&n=•••",
            "headers": [{"name": "Cookie", "value": "a=•••; b=•••"}, {"name": "authorization", "value": "Basic •••"}],
            "body": r#"{"user":"ann","password":"•••","card":"•••"}"#,
        }});
        assert_eq!(dotted(&[], request), masked);
    }
}
