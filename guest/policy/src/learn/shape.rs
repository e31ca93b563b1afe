//! Turns one request into the pattern for its like. What a page could have chosen never becomes a `*`.

use tabwarden_secrets::names::is_secret_name;
use url::Url;

use crate::glob::{ANY, ID};
use crate::requests::{Contents, canonical, is_operation_key};

const FILE_TYPES: &str =
    "js mjs css map png jpg jpeg gif svg webp avif ico woff woff2 ttf otf eot wasm mp3 mp4 webm";
const SEARCH_KEYS: &str = "q s query search term keyword keywords";
/// A body with more fields holds data in its keys.
const MOST_FIELDS: usize = 200;

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

fn is_word(text: &str) -> bool {
    text.len() <= 60 && text.chars().all(|c| c.is_alphanumeric() || "-_.:".contains(c))
}

/// Letters and digits in lower case, so that a title equals its slug.
pub(super) fn slug(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The pattern for a word that is an id, or that ends in one.
fn with_id(word: &str) -> Option<String> {
    let is_token = word.len() <= 128 && word.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
    let is_hex = word.chars().all(|c| c.is_ascii_hexdigit());
    let name = word.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_name = !name.is_empty() && name.chars().all(|c| c.is_ascii_lowercase());
    match is_token && (is_hex && word.len() >= 16 || word.contains(|c: char| c.is_ascii_digit())) {
        false => None,
        // `v2` names a version.
        true if name == "v" && word.len() <= 3 => None,
        true if is_name && !is_hex => Some(format!("{name}{ID}")),
        true => Some(ID.to_owned()),
    }
}

/// Whether it looks like a token or a signature, which a draft must not keep.
fn is_random(text: &str) -> bool {
    let turns = text
        .as_bytes()
        .windows(2)
        .filter(|pair| pair[0].is_ascii_uppercase() && !pair[1].is_ascii_lowercase());
    let is_mixed = text.contains(|c: char| c.is_ascii_lowercase()) && turns.count() > 2;
    is_mixed || text.len() > 24 && text.chars().filter(char::is_ascii_digit).count() > 3
}

fn literal(text: &str) -> String {
    if text.contains(['*', '{', '#']) || text.contains(char::is_control) {
        ANY.to_owned()
    } else {
        text.to_owned()
    }
}

/// `typed` are the slugs of what the agent entered.
fn segment(segment: &str, typed: &[String]) -> String {
    let (stem, extension) =
        segment.split_at(segment.rfind('.').filter(|at| segment.len() - at <= 6).unwrap_or(segment.len()));
    match with_id(stem) {
        _ if typed.contains(&slug(segment)) => ANY.to_owned(),
        Some(id) => id + &literal(extension),
        None if is_random(segment) => ANY.to_owned(),
        None => literal(segment),
    }
}

/// A plain word after an id names what is done with it, even if the agent happened to type that word.
pub(super) fn path(path: &str, typed: &[String]) -> String {
    let mut follows_id = false;
    let mut pattern_for = |part: &str| {
        let is_verb = follows_id && part.chars().all(char::is_alphabetic);
        let pattern = segment(part, if is_verb { &[] } else { typed });
        follows_id = pattern.contains(ID);
        pattern
    };
    let escaped = |part: &str| part.split("%2F").map(&mut pattern_for).collect::<Vec<_>>().join("%2F");
    path.split('/').map(escaped).collect::<Vec<_>>().join("/")
}

fn parameter(pair: &str, typed: &[String], is_file: bool) -> String {
    let Some((key, value)) = pair.split_once('=') else { return segment(pair, typed) };
    let is_route = (value.starts_with('/') || value.starts_with("%2F"))
        && (key.contains("route") || is_among(key, "q r path"));
    let is_token = is_secret_name(key)
        || ["nonce", "token", "csrf", "sig", "hash"].iter().any(|word| key.to_lowercase().contains(word));
    let is_typed = !value.is_empty() && typed.iter().any(|text| text.starts_with(&slug(value)));
    let value = match with_id(value) {
        _ if is_route => path(value, typed),
        _ if is_operation_key(key) && is_word(value) => value.to_owned(),
        _ if is_file || is_token || is_typed || is_among(key, SEARCH_KEYS) => ANY.to_owned(),
        Some(_) => ID.to_owned(),
        None if value.len() <= 24 && value.chars().all(|c| c.is_ascii_lowercase() || "-_".contains(c)) => {
            value.to_owned()
        }
        None => ANY.to_owned(),
    };
    format!("{}={value}", field(key))
}

/// The pattern for a URL. A part of a page, such as a script, stands for all of its type in its top folder.
pub(super) fn url(url: &Url, typed: &[String], is_part: bool, is_write: bool) -> String {
    let whole = canonical(url);
    let (address, query) =
        whole.split_once('?').map_or((&*whole, None), |(address, query)| (address, Some(query)));
    let (origin, own) =
        address.split_at(address.match_indices('/').nth(2).map_or(address.len(), |(at, _)| at));
    let file_type =
        own.rsplit_once('.').map(|(_, end)| end).filter(|end| is_part && is_among(end, FILE_TYPES));
    let own = match (file_type, own.trim_start_matches('/').split_once('/')) {
        (Some(end), Some((folder, _))) => format!("/{}/*.{end}", segment(folder, &[])),
        (Some(end), None) => format!("/{ANY}.{end}"),
        (None, _) if is_write => {
            // In a write, a wildcard in place of a plain word could stand for another operation.
            let words: Vec<String> =
                own.split('/').filter(|part| part.chars().all(char::is_alphabetic)).map(slug).collect();
            path(own, &Vec::from_iter(typed.iter().filter(|text| !words.contains(text)).cloned()))
        }
        (None, _) => path(own, typed),
    };
    let parameters = |query: &str| {
        query.split('&').map(|pair| parameter(pair, typed, file_type.is_some())).collect::<Vec<_>>().join("&")
    };
    format!("{origin}{own}{}", query.map(|query| format!("?{}", parameters(query))).unwrap_or_default())
}

/// The pattern for a field's name, in which rows are numbered.
fn field(name: &str) -> String {
    let is_edge = |c: char| !c.is_alphanumeric();
    let part = |part: &str| {
        let (word, edge) = part.split_at(part.trim_end_matches(is_edge).len());
        let is_id = with_id(word).is_some_and(|pattern| pattern == ID);
        format!("{}{edge}", if is_id { ID } else { word })
    };
    match literal(name.trim()) {
        name if name.is_empty() => ANY.to_owned(),
        name => name.split_inclusive(is_edge).map(part).collect(),
    }
}

/// Whether a field says whose something is, or what they may do.
fn names_holder(key: &str) -> bool {
    key.split(|c: char| !c.is_alphabetic()).any(|word| is_among(word, "role owner author"))
}

/// The fields that say what a write does, or whose it makes something, as a `body`.
pub(super) fn operation(contents: &Contents, typed: &[String]) -> Option<String> {
    let mut pinned = Vec::new();
    for (key, value) in &contents.body {
        let is_single = contents.pairs().all(|(other, own)| !other.eq_ignore_ascii_case(key) || own == value);
        let called = || {
            let (kind, rest) = value.split_once('{').filter(|_| key == "query")?;
            let name =
                rest.split(|c: char| !c.is_alphanumeric() && c != '_').find(|word| !word.is_empty())?;
            Some(format!(
                "{}*{name}*",
                ["mutation", "query"].into_iter().find(|word| kind.starts_with(word))?
            ))
        };
        let is_kept = is_operation_key(key) || names_holder(key) && !typed.contains(&slug(value));
        let is_named = is_kept && is_word(value) && !value.is_empty();
        let pattern = is_named.then(|| value.clone()).or_else(called);
        pinned
            .extend(pattern.filter(|_| is_single && is_word(key)).map(|pattern| format!("{key}={pattern}")));
    }
    pinned.dedup();
    (!pinned.is_empty()).then(|| pinned.join("&"))
}

/// None if the body has no fields to speak of.
pub(super) fn fields(content_type: &str, contents: &Contents) -> Option<Vec<String>> {
    let has_fields =
        contents.body.is_empty() || ["json", "form"].iter().any(|kind| content_type.contains(kind));
    let mut names: Vec<String> = contents.keys.iter().map(|key| field(key)).collect();
    names.sort();
    names.dedup();
    (has_fields && contents.shows_keys() && names.len() <= MOST_FIELDS).then_some(names)
}
