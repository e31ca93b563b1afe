//! What is kept of a write, to compare its answer and its page with.

use super::{Pair, Request, purpose};
use crate::words::{OwnWords, PREVIEWS, SIGN_INS, clip, fold, plain};

const PAIRS_KEPT: usize = 200;
const VALUE_BYTES: usize = 2_000;

#[derive(Debug, Clone, Default)]
pub struct Sent {
    pub method: String,
    pub url: String,
    /// Whether its answer becomes the page.
    pub is_document: bool,
    pub is_beacon: bool,
    pub is_housekeeping: bool,
    pub pairs: Vec<Pair>,
    pub words: OwnWords,
    pub has_password: bool,
    pub is_captioned_login: bool,
    pub leads_to_login: bool,
    pub removes: bool,
    pub only_reads: bool,
    /// Whether it is a search or a preview, so that "not found" or "not saved" is an answer.
    pub only_looks: bool,
}

impl Sent {
    /// `typed` is what the agent entered lately, and `caption` names what it pressed.
    pub fn new(request: &Request, mut pairs: Vec<Pair>, typed: &[String], caption: &str) -> Self {
        let (method, url) = (request.method.clone(), request.url.clone());
        let is_sent =
            |text: &&str| request.body.contains(text) || pairs.iter().any(|(_, value)| value.contains(text));
        let lately = typed.iter().map(|text| text.trim());
        let typed: Vec<&str> = lately.clone().filter(is_sent).collect();
        let values = pairs.iter().take(PAIRS_KEPT).map(|(_, value)| clip(value, VALUE_BYTES));
        let sent = Self {
            is_document: request.is_document(),
            is_beacon: request.kind == "ping",
            is_housekeeping: purpose::is_housekeeping(&url, &pairs),
            words: OwnWords::new(values.chain(lately), &typed, caption),
            has_password: purpose::has_password(&pairs),
            is_captioned_login: SIGN_INS.are_in(&fold(caption)),
            leads_to_login: purpose::leads_to_login(&method, &url, &pairs, caption),
            removes: purpose::removes(&method, &url, &pairs, caption),
            only_reads: method == "POST" && purpose::only_reads(&url, &pairs),
            only_looks: PREVIEWS.are_in(&fold(caption)),
            method,
            url,
            pairs: Vec::new(),
        };
        pairs.truncate(PAIRS_KEPT);
        let kept = |(key, value): &Pair| (key.clone(), clip(value, VALUE_BYTES).to_owned());
        Self { pairs: pairs.iter().map(kept).collect(), ..sent }
    }

    /// Whether it carried this value under a key of this name.
    pub fn carried(&self, key: &str, value: &str) -> bool {
        let value = clip(value, VALUE_BYTES);
        self.pairs
            .iter()
            .any(|(sent_key, sent)| sent.eq_ignore_ascii_case(value) && plain(sent_key) == plain(key))
    }

    pub fn value_of(&self, key: &str) -> Option<&str> {
        self.pairs.iter().find(|(sent_key, _)| sent_key == key).map(|(_, value)| value.as_str())
    }
}
