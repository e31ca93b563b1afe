//! Finds known values in a text, in any spelling and even if their end was cut off. It replaces nothing.

use std::ops::Range;

use aho_corasick::AhoCorasick;
use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use encoding_rs::WINDOWS_1252;
use serde_json::Value;

/// A value with fewer characters is ordinary text almost anywhere.
pub const SHORT: usize = 4;
/// A shorter value counts only as a word of its own, and so long a beginning counts for a whole value.
const DISTINCTIVE: usize = 8;
/// The same for a beginning of only letters or only digits, which could be a common word or number.
const DISTINCTIVE_WORD: usize = 12;
/// Each redirect that carries an address in its query encodes it once more.
const DECODINGS: usize = 4;

/// One place where a value stands.
pub struct Sighting<'a> {
    pub range: Range<usize>,
    /// As much of the value as stands there.
    pub secret: &'a str,
    /// Whether it is written as in a URL or a form.
    pub is_encoded: bool,
}

/// One spelling of one value. `+` and a space are alike in it, as in a form.
struct Pattern {
    secret: String,
    bytes: Vec<u8>,
    /// How much of its beginning counts for the whole, if any does.
    distinctive: Option<usize>,
}

/// A search for some values.
#[derive(Default)]
pub struct Finder {
    /// Finds each pattern's beginning.
    beginnings: Option<AhoCorasick>,
    patterns: Vec<Pattern>,
}

/// As typed, and as JSON, HTML, an old page's form, a file's name and a Basic log-in write it.
fn spellings(secret: &str) -> Vec<Vec<u8>> {
    let json = Value::from(secret).to_string();
    let json = &json[1..json.len() - 1];
    let escaped = |unit: u16| match u8::try_from(unit) {
        Ok(byte @ ..0x80) => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    let html = secret.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let mut texts = vec![
        secret.to_owned(),
        json.to_owned(),
        json.encode_utf16().map(escaped).collect(),
        Vec::from_iter(secret.split_whitespace()).join(" "),
        html.replace('"', "&quot;"),
        html,
    ];
    if secret.len() >= DISTINCTIVE {
        texts.push(secret.replace(|c| "\\/:*?\"<>|~".contains(c), "_"));
        texts.push(STANDARD_NO_PAD.encode(secret));
    }
    let all = texts.into_iter().map(String::into_bytes).chain([WINDOWS_1252.encode(secret).0.into_owned()]);
    let mut distinct = Vec::new();
    for mut bytes in all {
        bytes.iter_mut().filter(|byte| **byte == b'+').for_each(|byte| *byte = b' ');
        if !bytes.is_empty() && !distinct.contains(&bytes) {
            distinct.push(bytes);
        }
    }
    distinct
}

/// The shortest beginning that is unlikely to be anything else.
fn beginning(bytes: &[u8]) -> &[u8] {
    // Many addresses begin alike.
    let skipped = match bytes.windows(3).position(|three| three == b"://") {
        Some(at) => {
            bytes.iter().skip(at + 3).position(|byte| *byte == b'/').map_or(bytes.len(), |end| at + 3 + end)
        }
        None => 0,
    };
    let is_mixed = |length: &usize| {
        let own = || bytes.iter().skip(skipped).take(*length).filter(|byte| **byte != b' ');
        !own().all(u8::is_ascii_digit) && !own().all(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii())
    };
    let length = (DISTINCTIVE..DISTINCTIVE_WORD).find(is_mixed).unwrap_or(DISTINCTIVE_WORD);
    &bytes[..bytes.len().min(skipped + length)]
}

impl Finder {
    /// Looks for `secrets` whole or cut, and for `tokens` only whole: those begin alike too often.
    /// None if there are too many to search for.
    pub fn new<'a>(
        secrets: impl Iterator<Item = &'a String>,
        tokens: impl Iterator<Item = &'a String>,
    ) -> Option<Self> {
        let mut patterns = Vec::new();
        for (secret, may_be_cut) in
            secrets.map(|secret| (secret, true)).chain(tokens.map(|token| (token, false)))
        {
            patterns.extend(spellings(secret).into_iter().map(|bytes| Pattern {
                secret: secret.clone(),
                distinctive: may_be_cut.then(|| beginning(&bytes).len()),
                bytes,
            }));
        }
        let beginnings = patterns.iter().map(|pattern| match pattern.distinctive {
            Some(_) => &pattern.bytes[..pattern.bytes.len().min(SHORT)],
            None => beginning(&pattern.bytes),
        });
        let beginnings = (!patterns.is_empty()).then(|| AhoCorasick::new(beginnings)).transpose().ok()?;
        Some(Self { beginnings, patterns })
    }

    /// Looks in the text as it is, and after each round of percent-decoding. Sightings may overlap.
    pub fn find(&self, text: &str) -> Vec<Sighting<'_>> {
        let Some(beginnings) = &self.beginnings else { return Vec::new() };
        let mut sightings = Vec::new();
        let mut view = View { bytes: text.replace('+', " ").into_bytes(), origins: None };
        for depth in 0..=DECODINGS {
            for found in beginnings.find_overlapping_iter(&view.bytes) {
                let (pattern, start) = (&self.patterns[found.pattern()], found.start());
                let length =
                    view.bytes[start..].iter().zip(&pattern.bytes).take_while(|(a, b)| a == b).count();
                let is_whole = length == pattern.bytes.len();
                let (before, after) =
                    (view.bytes[..start].last().copied(), view.bytes.get(start + length).copied());
                let is_marked_cut = view.bytes[start + length..].starts_with("…".as_bytes());
                let is_cut = pattern.distinctive.is_some_and(|least| length >= least || is_marked_cut);
                if (is_whole || is_cut) && stands_alone(&pattern.secret, before, after) {
                    let range = text.floor_char_boundary(view.origin(start))
                        ..text.floor_char_boundary(view.origin(start + length));
                    let secret = &pattern.secret
                        [..pattern.secret.floor_char_boundary(if is_whole { usize::MAX } else { length })];
                    let is_encoded = depth > 0 || text[range.clone()].contains(' ') != secret.contains(' ');
                    sightings.push(Sighting { range, secret, is_encoded });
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
