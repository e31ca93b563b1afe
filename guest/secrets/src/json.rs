//! Finds the strings and numbers in a JSON text, so that they can be replaced where they stand.

use std::ops::Range;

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
