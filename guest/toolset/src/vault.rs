//! The secrets that the session has met. The host is told of each, for its tape and its log.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

use serde_json::Value;
use tabwarden_secrets::cards::card_numbers;
use tabwarden_secrets::payload::Context;
use tabwarden_secrets::spellings::SHORT;
use tabwarden_secrets::{Masked, Secrets, totp};

use crate::ports::Outlet;
use crate::text::collapse;

const CARDS_KEPT: usize = 1_024;

pub struct Vault {
    outlet: Outlet,
    is_audited: bool,
    secrets: RefCell<Secrets>,
    learnt: Cell<u32>,
    /// The digits of card numbers seen in fields, for the policy to look for in requests.
    cards: RefCell<VecDeque<String>>,
}

impl Vault {
    pub fn new(outlet: Outlet, is_audited: bool) -> Self {
        Self {
            outlet,
            is_audited,
            secrets: RefCell::default(),
            learnt: Cell::new(0),
            cards: RefCell::default(),
        }
    }

    /// The value of one of the operator's secrets, which is masked for good from now on.
    pub fn named(&self, name: &str) -> Option<String> {
        self.outlet.secret(name).inspect(|value| self.learn(value, Secrets::learn_named))
    }

    /// A text with each `{{secret:NAME}}` filled in. None if one has no value.
    pub fn fill(&self, text: &str) -> Option<String> {
        let mut parts = text.split("{{secret:");
        let first = parts.next()?.to_owned();
        parts.try_fold(first, |filled, part| {
            let (name, rest) = part.split_once("}}")?;
            Some(filled + &self.named(name.trim())? + rest)
        })
    }

    /// The one-time code of a seed, at a time in Unix milliseconds.
    pub fn one_time_code(&self, seed: &str, time: u64) -> Option<String> {
        Some(self.keep_derived(totp::code(seed, time / 1_000).unwrap_or_default()))
            .filter(|code| !code.is_empty())
    }

    /// Masks what was computed from a secret. A replay has only a stand-in for that, so it takes the result from the tape.
    pub fn keep_derived(&self, mut value: String) -> String {
        self.keep(&value);
        if self.is_audited {
            value = self
                .outlet
                .service("echo", &Value::from(&*value))
                .map_or(value, |echo| echo.replace('"', ""));
            self.keep(&value);
        }
        value
    }

    /// If a field holds only a beginning of the named secret, keeps that too, and says so.
    pub fn keep_beginning(&self, name: &str, held: &str) -> bool {
        let Some(secret) = self.outlet.secret(name).filter(|secret| !held.contains(secret)) else {
            return false;
        };
        let beginning = secret
            .char_indices()
            .rev()
            .map(|(at, _)| &secret[..at])
            .find(|beginning| held.ends_with(beginning));
        beginning
            .filter(|beginning| !beginning.is_empty())
            .inspect(|beginning| self.keep(beginning))
            .is_some()
    }

    pub fn keep(&self, value: &str) {
        self.learn(value, Secrets::learn);
    }

    fn learn(&self, value: &str, learn: fn(&mut Secrets, &str) -> bool) {
        // A value too short to mask in answers must still stay out of an audit pack.
        let is_short = (1..SHORT).contains(&value.chars().count());
        let is_new = learn(&mut self.secrets.borrow_mut(), value);
        self.learnt.set(self.learnt.get().wrapping_add(is_new.into()));
        if is_new || (is_short && self.is_audited) {
            self.outlet.mark_secret(value);
        }
        // A screenshot's cover looks for it as the page would show it.
        let collapsed = collapse(value);
        if collapsed != value {
            self.learn(&collapsed, learn);
        }
    }

    /// Takes note of what a field holds, or is about to.
    pub fn note_field_value(&self, value: &str, is_secret: bool) {
        if is_secret {
            self.keep(value);
        }
        for card in card_numbers(value) {
            self.keep(&value[card.range]);
            self.keep(&card.digits);
            let mut cards = self.cards.borrow_mut();
            if !cards.contains(&card.digits) {
                cards.truncate(CARDS_KEPT - 1);
                cards.push_front(card.digits);
            }
        }
    }

    /// How many secrets it has learnt. Until that changes, masking a text gives the same result.
    pub fn learnt(&self) -> u32 {
        self.learnt.get()
    }

    pub fn values(&self) -> Vec<String> {
        self.secrets.borrow().values().cloned().collect()
    }

    pub fn cards(&self) -> Vec<String> {
        self.cards.borrow().iter().cloned().collect()
    }

    pub fn has_secret_in(&self, text: &str) -> bool {
        self.secrets.borrow().occur_in(text)
    }

    pub fn hide_in(&self, text: &mut String) {
        self.secrets.borrow().hide_in(text);
    }

    pub fn text(&self, text: impl Into<String>) -> Masked<String> {
        self.secrets.borrow().text(text)
    }

    pub fn url(&self, url: &str) -> String {
        self.secrets.borrow().url(url, false).into_inner()
    }

    /// As [`url`](Self::url), with the dots percent-encoded.
    pub fn valid_url(&self, url: &str) -> String {
        self.secrets.borrow().url(url, true).into_inner()
    }

    pub fn body(&self, text: &str, context: Context) -> Masked<String> {
        self.secrets.borrow().body(text, context)
    }

    pub fn json(&self, page_data: Value) -> Masked<Value> {
        self.secrets.borrow().json(page_data)
    }

    pub fn json_text(&self, json: &str) -> Masked<String> {
        self.secrets.borrow().json_text(json)
    }

    pub fn record(&self, own_data: Value) -> Masked<Value> {
        self.secrets.borrow().record(own_data)
    }
}
