//! Picks requests by a few words, all of which must hold.

use crate::browser::loads::LoadEntry;

const KINDS: &str = "document script stylesheet image font media websocket eventsource";
const METHODS: &str = "get head post put patch delete options";

pub struct Filter(Vec<String>);

impl Filter {
    pub fn new(words: &str) -> Self {
        Self(words.split_whitespace().map(str::to_lowercase).collect())
    }

    pub fn matches(&self, load: &LoadEntry, url: &str) -> bool {
        let url = url.to_lowercase();
        self.0.iter().all(|word| match word.strip_prefix('-').filter(|rest| !rest.is_empty()) {
            Some(rest) => !holds(rest, load, &url),
            None => holds(word, load, &url),
        })
    }
}

fn holds(word: &str, load: &LoadEntry, url: &str) -> bool {
    let is_among = |words: &str| words.split(' ').any(|each| each == word);
    let status = load.status().unwrap_or(0).to_string();
    match word.as_bytes() {
        b"all" | b"*" => true,
        b"failed" => load.has_failed(),
        b"pending" => load.end.is_none(),
        b"fetch" | b"xhr" => load.is_data(),
        [b'1'..=b'5', b'x', b'x'] => status.starts_with(&word[..1]),
        [b'1'..=b'5', b'0'..=b'9', b'0'..=b'9'] => status == word,
        _ if is_among(KINDS) => load.request.kind == word,
        _ if is_among(METHODS) => load.request.method.eq_ignore_ascii_case(word),
        _ => url.contains(word),
    }
}
