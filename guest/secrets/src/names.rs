//! Tells credentials by their names and places, which catches those that nobody typed.

use std::ops::Range;

use crate::edits::{DOTS, apply};

/// A name that holds one of these, letter case, `-` and `_` aside, is a credential's.
const PARTS: &str =
    "passw passphrase passcode pwd secret token apikey authorization cookie csrf xsrf sessionid signature";
/// These are too short to count as a part of a name.
const WHOLE: &str = "pass pw pin jwt auth csc";

/// Whether a parameter, member, header or hidden field of this name holds a credential.
pub fn is_secret_name(name: &str) -> bool {
    let plain = name.to_ascii_lowercase().replace(['-', '_'], "");
    WHOLE.split(' ').any(|whole| whole == plain)
        || PARTS.split(' ').any(|part| plain.contains(part))
        || is_card_code_name(name)
}

/// Whether it names the code on the back of a card.
pub fn is_card_code_name(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    name.contains("cvv")
        || name.contains("cvc")
        || name.split(|c: char| !c.is_ascii_alphabetic()).any(|word| word == "csc")
}

/// Whether a value is too unlike ordinary text to stand on a page by chance.
pub fn is_token(value: &str) -> bool {
    let is_mixed = value.contains(|c: char| c.is_ascii_digit()) && value.contains(char::is_alphabetic);
    !value.contains([' ', '@', ':']) && value.len() >= if is_mixed { 10 } else { 16 }
}

/// The values of the `name=value` pairs whose names are a credential's.
pub fn in_pairs(text: &str) -> Vec<Range<usize>> {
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
    found.retain(|range| is_unmasked(text, range));
    found
}

/// An address with those values masked, and otherwise as it was written.
pub fn without_credentials(url: &str) -> String {
    let edits = in_pairs(url).into_iter().map(|range| (range, DOTS.to_owned()));
    apply(url, edits.collect()).unwrap_or_else(|| url.to_owned())
}

/// The passwords of the URLs in a text, as in `https://name:password@host`.
pub fn in_urls(text: &str) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    for (at, _) in text.match_indices("://") {
        let authority = text[at + 3..].split(['/', '?', '#', ' ', '"', '\n']).next().unwrap_or_default();
        if let Some((name, password)) = authority.rsplit_once('@').and_then(|(user, _)| user.split_once(':'))
        {
            let start = at + 4 + name.len();
            found.extend((password != DOTS).then_some(start..start + password.len()));
        }
    }
    found.retain(|range| is_unmasked(text, range));
    found
}

fn is_unmasked(text: &str, range: &Range<usize>) -> bool {
    !range.is_empty() && !text[range.clone()].starts_with("%E2%80%A2")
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
