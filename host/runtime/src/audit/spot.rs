//! Finds where secrets stand in a text: known values in any spelling, and others by their place.
//! It replaces nothing.

use std::ops::Range;

use aho_corasick::AhoCorasick;
use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use serde_json::Value;

use super::stand_in::SHORT;

/// As in the guest: a shorter value counts only as a word of its own.
const DISTINCTIVE: usize = 8;
const SECRET_NAMES: &[&str] = &[
    "passw",
    "passphrase",
    "passcode",
    "pwd",
    "secret",
    "token",
    "apikey",
    "authorization",
    "cookie",
    "cvv",
    "cvc",
];

/// Whether a parameter, member or header of this name holds a credential.
pub fn is_secret_name(name: &str) -> bool {
    let plain = name.to_ascii_lowercase().replace(['-', '_'], "");
    matches!(&*plain, "pass" | "pw" | "pin" | "csc" | "jwt")
        || SECRET_NAMES.iter().any(|part| plain.contains(part))
}

/// Whether a value is too unlike ordinary text to stand on a page by chance.
pub fn is_token(value: &str) -> bool {
    let is_mixed = value.contains(|c: char| c.is_ascii_digit()) && value.contains(char::is_alphabetic);
    !value.contains([' ', '@', ':']) && value.len() >= if is_mixed { 10 } else { 16 }
}

pub enum Spelling {
    Plain,
    InUrl,
    /// One that the guest does not know either, so any stand-in will do.
    Other,
}

pub struct Sighting<'a> {
    pub range: Range<usize>,
    pub secret: &'a str,
    pub spelling: Spelling,
}

#[derive(Default)]
pub struct Finder {
    search: Option<AhoCorasick>,
    /// For each pattern, its secret and whether it is that secret letter for letter.
    secrets: Vec<(String, bool)>,
}

impl Finder {
    pub fn new<'a>(secrets: impl Iterator<Item = &'a String>) -> Result<Self, String> {
        let (mut patterns, mut found) = (Vec::new(), Vec::new());
        for secret in secrets {
            let in_json = Value::from(secret.as_str()).to_string();
            let mut spellings = vec![secret.clone(), in_json[1..in_json.len() - 1].to_owned()];
            if secret.len() >= DISTINCTIVE {
                let in_html = secret.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
                spellings.extend([in_html.replace('"', "&quot;"), in_html, STANDARD_NO_PAD.encode(secret)]);
            }
            for (nth, spelling) in
                spellings.iter().enumerate().filter(|(nth, other)| *nth == 0 || *other != secret)
            {
                patterns.push(spelling.replace('+', " "));
                found.push((secret.clone(), nth < 2));
            }
        }
        let search = (!patterns.is_empty()).then(|| AhoCorasick::new(patterns)).transpose();
        Ok(Self { search: search.map_err(|error| error.to_string())?, secrets: found })
    }

    /// Looks in the text as it is, and percent-decoded once and twice. Sightings may overlap.
    pub fn find(&self, text: &str) -> Vec<Sighting<'_>> {
        let Some(search) = &self.search else { return Vec::new() };
        let mut sightings = Vec::new();
        let mut view = View { bytes: text.replace('+', " ").into_bytes(), origins: None };
        for depth in 0..3 {
            for found in search.find_overlapping_iter(&view.bytes) {
                let (secret, is_literal) = &self.secrets[found.pattern()];
                let before = view.bytes[..found.start()].last().copied();
                if stands_alone(secret, before, view.bytes.get(found.end()).copied()) {
                    let range = view.origin(found.start())..view.origin(found.end());
                    let spelling = match text.get(range.clone()) {
                        None => continue,
                        Some(_) if !is_literal || depth == 2 => Spelling::Other,
                        Some(written) if depth == 0 && written.contains(' ') == secret.contains(' ') => {
                            Spelling::Plain
                        }
                        Some(_) => Spelling::InUrl,
                    };
                    sightings.push(Sighting { range, secret, spelling });
                }
            }
            let Some(decoded) = view.decoded() else { break };
            view = decoded;
        }
        sightings
    }
}

fn stands_alone(secret: &str, before: Option<u8>, after: Option<u8>) -> bool {
    let is_word = |byte: Option<u8>| byte.is_some_and(|byte| byte.is_ascii_alphanumeric());
    let is_edge = |byte: Option<u8>| byte.is_none_or(|byte| b"\"\t\r\n".contains(&byte));
    if secret.chars().count() < SHORT {
        return is_edge(before) && is_edge(after) || before == Some(b'=') && !is_word(after);
    }
    secret.len() >= DISTINCTIVE || !is_word(before) && !is_word(after)
}

/// Decoded bytes, and where each began in the text.
struct View {
    bytes: Vec<u8>,
    origins: Option<Vec<usize>>,
}

impl View {
    fn origin(&self, at: usize) -> usize {
        self.origins.as_ref().map_or(at, |origins| origins[at])
    }

    fn decoded(&self) -> Option<Self> {
        self.bytes.contains(&b'%').then_some(())?;
        let (mut bytes, mut origins, mut at) = (Vec::new(), Vec::new(), 0_usize);
        while let Some(&byte) = self.bytes.get(at) {
            let hex = self.bytes.get(at + 1..at + 3).filter(|hex| byte == b'%' && hex[0] != b'+');
            let escaped = hex.and_then(|hex| u8::from_str_radix(str::from_utf8(hex).ok()?, 16).ok());
            bytes.push(escaped.map_or(byte, |byte| if byte == b'+' { b' ' } else { byte }));
            origins.push(self.origin(at));
            at += if escaped.is_some() { 3 } else { 1 };
        }
        origins.push(self.origin(at));
        (bytes.len() < self.bytes.len()).then_some(Self { bytes, origins: Some(origins) })
    }
}

/// The values of `name=value` pairs with a telling name, and the passwords in URLs.
pub fn credentials(text: &str) -> Vec<Range<usize>> {
    let is_name = |c: char| c.is_ascii_alphanumeric() || "_-.%[]".contains(c);
    let is_value = |c: char| c.is_ascii_alphanumeric() || "_-.%+/=*~!$@".contains(c);
    let mut found = Vec::new();
    let mut done = 0;
    for (at, _) in text.match_indices('=') {
        let before = &text[..at];
        if at >= done && is_secret_name(&before[before.trim_end_matches(is_name).len()..]) {
            done = text.len() - text[at + 1..].trim_start_matches(is_value).len();
            // A full stop may be the sentence's.
            found.push(at + 1..text[..done].trim_end_matches('.').len());
        }
    }
    for (at, _) in text.match_indices("://") {
        let authority = text[at + 3..].split(['/', '?', '#', ' ', '"', '\n']).next().unwrap_or_default();
        if let Some((name, password)) = authority.rsplit_once('@').and_then(|(user, _)| user.split_once(':'))
        {
            let start = at + 4 + name.len();
            found.extend(password.is_ascii().then_some(start..start + password.len()));
        }
    }
    // The guest has put its own dots there.
    found.retain(|range| !range.is_empty() && !text[range.clone()].starts_with("%E2%80%A2"));
    found
}

/// The secret parts of a header's value: each cookie's value, or what follows the scheme.
pub fn in_header(name: &str, value: &str) -> Vec<Range<usize>> {
    let name = name.to_ascii_lowercase();
    if !is_secret_name(&name) && !name.contains("session") && !name.ends_with("-auth") {
        return Vec::new();
    }
    let (mut found, mut start) = (Vec::new(), 0_usize);
    let is_cookie = name.ends_with("cookie");
    for part in value.split_inclusive(|c| c == '\n' || is_cookie && c == ';') {
        let is_attribute = name == "set-cookie" && value[..start].ends_with(';');
        let kept = if is_cookie {
            part.find('=')
        } else {
            part.find(' ').filter(|_| name.ends_with("authorization"))
        };
        let range = start + kept.map_or(0, |at| at + 1)..start + part.trim_end_matches([';', '\n']).len();
        found.extend((!is_attribute && !range.is_empty()).then_some(range));
        start += part.len();
    }
    found
}

/// A string or number in a JSON text.
pub struct Literal<'a> {
    pub range: Range<usize>,
    /// The last key before it, as written; none if it is a key itself.
    pub key: Option<&'a str>,
}

/// The literals of a text that is a JSON object, array or string, so that they can be replaced in place.
pub fn literals(text: &str) -> Option<Vec<Literal<'_>>> {
    if !text.trim_start().starts_with(['{', '[', '"']) {
        return None;
    }
    serde_json::from_str::<serde::de::IgnoredAny>(text).ok()?;
    let (bytes, mut found, mut key, mut at) = (text.as_bytes(), Vec::new(), "", 0_usize);
    while let Some(&byte) = bytes.get(at) {
        let start = at;
        at += 1;
        if byte == b'"' {
            while *bytes.get(at)? != b'"' {
                at += if bytes[at] == b'\\' { 2 } else { 1 };
            }
            at += 1;
        } else if byte.is_ascii_digit() {
            at += bytes[at..]
                .iter()
                .take_while(|byte| byte.is_ascii_digit() || b".eE+-".contains(byte))
                .count();
        } else {
            continue;
        }
        let is_key = text[at..].trim_start().starts_with(':');
        if is_key {
            key = &text[start + 1..at - 1];
        }
        found.push(Literal { range: start..at, key: (!is_key).then_some(key) });
    }
    Some(found)
}
