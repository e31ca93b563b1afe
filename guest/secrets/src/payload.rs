//! Finds credentials in a body by the names that they stand under. A body may have been cut short, or hold
//! one format inside another, so it is scanned and not parsed.
//!
//! Invariant: what marks a value as a credential lies outside its range. So a pack's stand-in is found again on replay.

use std::ops::Range;

use crate::names::{in_header, in_pairs, is_secret_name, is_token};

const LONGEST_NAME: usize = 100;
/// Each as it is written in JSON, in a string within JSON, in a script, and in a form's value.
const QUOTES: [&str; 5] = ["\"", "\\\"", "\\\\\\\"", "'", "%22"];

/// What is known of a body besides its text.
#[derive(Clone, Copy, Default)]
pub struct Context<'a> {
    /// Those of its request and response, whose tokens it may repeat.
    pub headers: &'a [(&'a str, &'a str)],
    /// In a refusal, a sentence under a field's name is a complaint about that field.
    pub is_refusal: bool,
}

/// The parts of a body that are credentials.
pub fn credentials_in(text: &str, context: Context) -> Vec<Range<usize>> {
    let tokens = context
        .headers
        .iter()
        .flat_map(|(name, value)| in_header(name, value).into_iter().map(|range| &value[range]));
    let echoes = tokens.filter(|token| is_token(token)).flat_map(|token| text.match_indices(token));
    let mut found = Vec::from_iter(echoes.map(|(at, token)| at..at + token.len()));
    let mut named = under_names(text);
    named.retain(|range| !context.is_refusal || text[range.clone()].split(' ').count() < 3);
    found.extend(
        [named, in_form(text), in_parts(text), in_tags(text), web_tokens(text), private_keys(text)].concat(),
    );
    found.retain(|range| !range.is_empty());
    found
}

/// The text between the quotes that open at `at`, and where the closing one ends.
fn quoted_at(text: &str, at: usize) -> Option<(Range<usize>, usize)> {
    let quote = QUOTES.into_iter().find(|quote| text[at..].starts_with(quote))?;
    let start = at + quote.len();
    // Each level of nesting doubles the backslashes.
    let is_escaped = |end: usize| {
        let backslashes = end - start - text[start..end].trim_end_matches('\\').len();
        !quote.starts_with('%') && !backslashes.is_multiple_of(2 * quote.len())
    };
    let mut ends = text[start..].match_indices(quote).map(|(end, _)| start + end);
    Some(
        ends.find(|end| !is_escaped(*end))
            .map_or((start..text.len(), text.len()), |end| (start..end, end + quote.len())),
    )
}

fn name_before(text: &str, at: usize) -> &str {
    let before = &text[text.ceil_char_boundary(at.saturating_sub(LONGEST_NAME))..at];
    let before = before.trim_end().trim_end_matches("%22").trim_end_matches(['"', '\'', '\\']);
    &before[before.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || "_-.".contains(c)).len()..]
}

/// What follows a credential's name and a colon or an equals sign, in JSON, GraphQL or a script.
fn under_names(text: &str) -> Vec<Range<usize>> {
    let mut signs = Vec::from_iter(text.match_indices([':', '=']).chain(text.match_indices("%3A")));
    signs.sort_unstable();
    let (mut found, mut done, mut names_secret) = (Vec::new(), 0, false);
    for (at, sign) in signs {
        if at < done {
            continue;
        }
        let name = name_before(text, at).to_ascii_lowercase();
        let start = text.len() - text[at + sign.len()..].trim_start().len();
        let string = || quoted_at(text, start);
        // As in `{"name": "password", "value": "…"}`.
        let is_secret = is_secret_name(&name) || (std::mem::take(&mut names_secret) && name == "value");
        if is_secret
            && sign == ":"
            && text[start..].starts_with(['{', '['])
            && text[..at].trim_end().ends_with('"')
        {
            done = strings_within(text, start, &mut found);
        } else if let Some((value, end)) = is_secret.then(string).flatten() {
            found.push(value);
            done = end;
        } else if is_secret && !name.ends_with("tokens") {
            let digits = text[start..].bytes().take_while(u8::is_ascii_digit).count();
            found.extend((sign == ":").then_some(start..start + digits));
        } else if let Some((value, end)) =
            ["key", "name"].iter().any(|end| name.ends_with(end)).then(string).flatten()
        {
            names_secret = value.len() < LONGEST_NAME && is_secret_name(&text[value.clone()]);
            found
                .extend(Some(value).filter(|value| {
                    name.ends_with("key") && !names_secret && is_token(&text[value.clone()])
                }));
            done = end;
        } else if let Some((value, end)) = name.contains("session").then(string).flatten() {
            found.extend(Some(value).filter(|value| is_token(&text[value.clone()])));
            done = end;
        }
    }
    found
}

/// Adds the strings of the JSON object or array at `at`, but not its names, and returns where it ends.
fn strings_within(text: &str, mut at: usize, found: &mut Vec<Range<usize>>) -> usize {
    let mut depth = 0_usize;
    while let Some(next) = text[at..].find(['{', '[', '}', ']', '"', '\\']) {
        at += next;
        match (text.as_bytes()[at], quoted_at(text, at)) {
            (_, Some((value, end))) => {
                found.extend((!text[end..].trim_start().starts_with(':')).then_some(value));
                at = end - 1;
            }
            (b'{' | b'[', _) => depth += 1,
            (b'}' | b']', _) => depth -= 1,
            _ => {}
        }
        at += 1;
        if depth == 0 {
            return at;
        }
    }
    text.len()
}

/// In a body that is a form, a value runs to the next field whatever it holds.
fn in_form(text: &str) -> Vec<Range<usize>> {
    let is_form = !text.contains([' ', '\n', '"', '{', ';']);
    let whole = |range: Range<usize>| {
        range.start..text[range.end..].find('&').map_or(text.len(), |end| range.end + end)
    };
    let mut found = in_pairs(text);
    if is_form {
        found.dedup_by(|later, first| !text[first.end..later.start].contains('&'));
        found = found.into_iter().map(whole).collect();
    }
    found
}

/// The values of a multipart form's fields.
fn in_parts(text: &str) -> Vec<Range<usize>> {
    let (mut found, mut start) = (Vec::new(), 0);
    for part in text.split("\r\n--") {
        if let Some((head, value)) = part.split_once("\r\n\r\n")
            && let Some((_, name)) = head.split_once("form-data; name=\"")
            && is_secret_name(name.split('"').next().unwrap_or_default())
        {
            found.push(start + part.len() - value.len()..start + part.len());
        }
        start += part.len() + 4;
    }
    found
}

/// What an `input` or a `meta` holds in HTML, and the text of an element with a credential's name in XML.
fn in_tags(text: &str) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    for (start, _) in text.match_indices('<') {
        let piece = text[start + 1..].split('<').next().unwrap_or_default();
        let (tag, content) = piece.split_once('>').unwrap_or((piece, ""));
        let attribute = |name: &str| {
            let mut starts =
                tag.match_indices(name).filter(|(at, _)| tag[..*at].ends_with(char::is_whitespace));
            let rest = &tag[starts.next()?.0 + name.len()..];
            let mark = rest.chars().next().filter(|mark| "\"'".contains(*mark));
            let rest = &rest[usize::from(mark.is_some())..];
            let from = start + 1 + tag.len() - rest.len();
            Some(from..from + rest.find(mark.unwrap_or(' ')).unwrap_or(rest.len()))
        };
        let says_secret =
            |name| attribute(name).is_some_and(|range: Range<usize>| is_secret_name(&text[range]));
        match tag.split(char::is_whitespace).next().unwrap_or_default() {
            "input" | "meta" if ["name=", "id=", "type="].into_iter().any(says_secret) => {
                found.extend(["value=", "content="].into_iter().filter_map(attribute));
            }
            name if !name.starts_with('/') && !content.trim().is_empty() && is_secret_name(name) => {
                found.push(start + 1 + piece.len() - content.len()..start + 1 + piece.len());
            }
            _ => {}
        }
    }
    found
}

/// A JSON Web Token is a credential under any name.
fn web_tokens(text: &str) -> Vec<Range<usize>> {
    let (mut found, mut done) = (Vec::new(), 0);
    for (at, start) in text.match_indices("eyJ") {
        if at >= done {
            let rest =
                text[at..].trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "-_.".contains(c));
            done = text.len() - rest.len();
            found.extend((text[at..done].matches('.').count() >= 2).then_some(at + start.len()..done));
        }
    }
    found
}

fn private_keys(text: &str) -> Vec<Range<usize>> {
    let inside = |(at, head): (usize, &str)| {
        let start = at + head.len();
        start..text[start..].find(['-', '"']).map_or(text.len(), |end| start + end)
    };
    text.match_indices("PRIVATE KEY-----").map(inside).filter(|range| range.len() > 8).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::Context;
    use crate::Secrets;

    /// The part of each body between `«` and `»` is to be masked.
    const BODIES: &[&str] = &[
        r#"{"user":"ann","password" : "«a\"b\\»","n":"«»"}"#,
        r#"{"tokens":{"access":"«two words»","all":["«d»"]},"max_tokens":500,"token":null}"#,
        r#"{"key":"size","session":"«a1b2c3d4e5f6»","accessKey":"«AK12345678901»"}"#,
        r#"[{"é":1,"api_key":"«cut sho»"#,
        r#"{"variables":"{\"password\":\"«a\\\"b»\",\"n\":\"x\"}"}"#,
        r#"{"query":"mutation { login(name: \"ann\", password: \"«plum»\") }"}"#,
        r#"[{"name":"password","value":"«plum»"},{"name":"town","value":"Ely"}]"#,
        "const API_SECRET = '«plum»', size = 'large'",
        "data=%7B%22password%22%3A%22«plum»%22%7D&n=1",
        "name=ann&password=«ab(c)»&n=1",
        "--x\r\nContent-Disposition: form-data; name=\"pw\"\r\n\r\n«a b»\r\n--x",
        r#"<input value='«a»' name="_token"><meta name=csrf content=«b»>"#,
        "<user>ann</user><password>«plum»</password>",
        r#"{"access":"eyJ«hbGci.eyJzdWIi.c2ln»"}"#,
        "-----BEGIN PRIVATE KEY-----«\nMIIEvQIBADAN\n»-----END PRIVATE KEY-----",
        "you sent «k3y0123456789»",
    ];

    fn masked(body: &str, is_refusal: bool) -> String {
        let headers = &[("Authorization", "Bearer k3y0123456789")];
        Secrets::default().body(body, Context { headers, is_refusal }).into_inner()
    }

    #[test]
    fn credentials_are_masked_by_their_names_in_each_format() {
        for marked in BODIES {
            let parts = marked.split(['«', '»']).enumerate();
            let wanted = String::from_iter(
                parts.map(|(nth, part)| if nth % 2 == 1 && !part.is_empty() { "•••" } else { part }),
            );
            assert_eq!(masked(&marked.replace(['«', '»'], ""), false), wanted);
        }
        assert_eq!(masked(r#"{"pin":1234}"#, false), r#"{"pin":"•••"}"#);
    }

    #[test]
    fn a_refusal_keeps_its_complaint() {
        let body = r#"{"password":"must be longer","token":["Is not valid."]}"#;
        assert_eq!(masked(body, true), body);
    }

    proptest! {
        #![proptest_config(Config { cases: 2_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn no_mixture_of_formats_panics(pieces in prop::collection::vec((0..BODIES.len(), 0..60_usize, 0..30_usize), 0..5)) {
            let piece = |(body, from, length): (usize, usize, usize)| BODIES[body].chars().skip(from).take(length);
            let body = String::from_iter(pieces.into_iter().flat_map(piece));
            prop_assert_eq!(masked(&body, false).is_empty(), body.is_empty());
        }
    }
}
