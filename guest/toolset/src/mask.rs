//! Keeps passwords, named secrets and card numbers out of what the model reads.

use std::collections::VecDeque;

use serde_json::Value;
use tabwarden_policy::card_numbers;

use crate::session::Session;
use crate::sort::Order;
use crate::text::collapse;

pub const STAND_IN: &str = "•••";
/// A shorter value is masked in its own field only: elsewhere it would blot out ordinary text.
const SHORTEST: usize = 4;
/// Below this length a value is masked only where it stands as a word of its own.
const DISTINCTIVE: usize = 8;
/// Beyond this many spellings, the oldest are forgotten.
const CAPACITY: usize = 1_024;

#[derive(Default)]
pub struct Masker {
    /// Each value in every spelling, as typed, in a URL and in JSON.
    values: VecDeque<String>,
    /// The digits of card numbers seen in fields, for the policy to look for in requests.
    cards: VecDeque<String>,
    /// Card numbers in the text of the page that was read last, for a screenshot to cover.
    shown: Vec<String>,
}

impl Masker {
    /// Returns whether the value is new.
    fn learn(&mut self, value: &str) -> bool {
        if value.chars().count() < SHORTEST || self.values.iter().any(|known| known == value) {
            return false;
        }
        let in_form: String = url::form_urlencoded::byte_serialize(value.as_bytes()).collect();
        let in_json = Value::from(value).to_string();
        let in_json = in_json.get(1..in_json.len() - 1).unwrap_or(value);
        let in_url = in_form.replace('+', "%20");
        // What `encodeURIComponent` leaves alone.
        let unescaped = [("%21", "!"), ("%27", "'"), ("%28", "("), ("%29", ")"), ("%7E", "~")];
        let by_script = unescaped.iter().fold(in_url.clone(), |text, (escape, c)| text.replace(escape, c));
        for spelling in [value, &in_form, &in_url, &by_script, &by_script.replace('\'', "%27"), in_json] {
            remember(&mut self.values, spelling);
        }

        true
    }

    pub fn values(&self) -> Vec<String> {
        self.values.iter().chain(&self.shown).cloned().collect()
    }

    pub fn note_shown<'a>(&mut self, texts: impl Iterator<Item = &'a str>) {
        let cards =
            |text: &'a str| card_numbers(text).into_iter().map(move |card| text[card.range].to_owned());
        self.shown = texts.flat_map(cards).take(CAPACITY).collect();
    }

    pub fn cards(&self) -> Vec<String> {
        self.cards.iter().cloned().collect()
    }

    pub fn mask(&self, text: &mut String) {
        let mut found: Vec<&String> =
            self.values.iter().filter(|value| text.contains(value.as_str())).collect();
        // Longest first, so that a value is not half hidden by its own beginning.
        found.order_by_key(|value| std::cmp::Reverse(value.len()));
        for value in found {
            *text = replace_value(text, value);
        }
        if text.len() >= 12 {
            for card in card_numbers(text).into_iter().rev() {
                text.replace_range(card.range, STAND_IN);
            }
        }
    }

    pub fn mask_json(&self, json: &mut Value) {
        match json {
            Value::String(text) => self.mask(text),
            Value::Array(items) => items.iter_mut().for_each(|item| self.mask_json(item)),
            Value::Object(members) => members.values_mut().for_each(|member| self.mask_json(member)),
            _ => {}
        }
    }

    pub fn masked(&self, text: &str) -> String {
        let mut text = text.to_owned();
        self.mask(&mut text);
        text
    }
}

fn remember(list: &mut VecDeque<String>, value: &str) {
    if !list.iter().any(|known| known == value) {
        list.truncate(CAPACITY - 1);
        list.push_front(value.to_owned());
    }
}

fn replace_value(text: &str, value: &str) -> String {
    let mut out = String::new();
    let mut done = 0;
    for (at, _) in text.match_indices(value) {
        let neighbours = [text[..at].chars().next_back(), text[at + value.len()..].chars().next()];
        if value.len() >= DISTINCTIVE || !neighbours.into_iter().flatten().any(char::is_alphanumeric) {
            out.extend([&text[done..at], STAND_IN]);
            done = at + value.len();
        }
    }
    out + &text[done..]
}

impl Session {
    /// From now on the value is masked in answers and in the host's records.
    pub(crate) fn keep_secret(&mut self, value: &str) {
        // A value too short to mask in answers must still stay out of an audit pack.
        let is_short = (1..SHORTEST).contains(&value.chars().count());
        if self.masker.learn(value) || (is_short && self.config.audit) {
            self.host.mark_secret(value);
        }
        // As a snapshot would show it.
        let collapsed = collapse(value);
        if collapsed != value {
            self.keep_secret(&collapsed);
        }
    }

    /// Takes note of what a field holds, or is about to.
    pub(crate) fn note_field_value(&mut self, value: &str, secret: bool) {
        if secret {
            self.keep_secret(value);
        }
        for card in card_numbers(value) {
            self.keep_secret(&value[card.range]);
            self.keep_secret(&card.digits);
            remember(&mut self.masker.cards, &card.digits);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn knowing(value: &str) -> Masker {
        let mut masker = Masker::default();
        masker.learn(value);
        masker
    }

    #[test]
    fn a_password_is_masked_in_urls_and_json() {
        let masked = knowing("p@ss \"word\"").masked(r#"?p=p%40ss+%22word%22 {"p":"p@ss \"word\""}"#);
        assert_eq!(masked, r#"?p=••• {"p":"•••"}"#);
    }

    #[test]
    fn a_short_password_leaves_longer_words_alone() {
        assert_eq!(knowing("test").masked("latest test"), "latest •••");
    }

    #[test]
    fn card_numbers_are_masked_unasked() {
        assert_eq!(Masker::default().masked("Card 4242 4242 4242 4242, order 1234"), "Card •••, order 1234");
    }
}
