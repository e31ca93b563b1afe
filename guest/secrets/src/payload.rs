//! Finds credentials in a body by the names that they stand under. A body may have been cut short, so it is
//! scanned and not parsed.

use std::ops::Range;

use crate::names::{in_header, in_pairs, is_secret_name, is_token};

const LONGEST_NAME: usize = 100;

/// `headers` are those of the body's request and response, whose tokens it may repeat.
pub fn credentials_in(text: &str, headers: &[(&str, &str)]) -> Vec<Range<usize>> {
    let tokens = headers
        .iter()
        .flat_map(|(name, value)| in_header(name, value).into_iter().map(|range| &value[range]));
    let echoes = tokens.filter(|token| is_token(token)).flat_map(|token| text.match_indices(token));
    let mut found = Vec::from_iter(echoes.map(|(at, token)| at..at + token.len()));
    found
        .extend([in_members(text), in_pairs(text), in_parts(text), in_tags(text), web_tokens(text)].concat());
    found.retain(|range| !range.is_empty());
    found
}

/// Where the JSON string whose text begins at `start` ends.
fn string_end(text: &str, start: usize) -> usize {
    let mut is_escaped = false;
    let closes = |(_, byte): &(usize, u8)| {
        let closes = *byte == b'"' && !is_escaped;
        is_escaped = *byte == b'\\' && !is_escaped;
        closes
    };
    text.bytes().enumerate().skip(start).find(closes).map_or(text.len(), |(at, _)| at)
}

/// The strings and numbers under a credential's name in JSON, however deeply they lie there.
fn in_members(text: &str) -> Vec<Range<usize>> {
    let (mut found, mut done) = (Vec::new(), 0);
    for (at, _) in text.match_indices(':') {
        let Some(before) = text[..at].trim_end().strip_suffix('"').filter(|_| at >= done) else { continue };
        let name =
            before[before.ceil_char_boundary(before.len().saturating_sub(LONGEST_NAME))..].rsplit('"').next();
        let name = name.unwrap_or_default().to_ascii_lowercase();
        let start = text.len() - text[at + 1..].trim_start().len();
        if is_secret_name(&name) {
            done = values_from(text, start, &mut found);
        } else if (name.contains("session") || name.ends_with("key")) && text[start..].starts_with('"') {
            done = string_end(text, start + 1);
            found.extend(Some(start + 1..done).filter(|range| is_token(&text[range.clone()])));
        }
    }
    found
}

/// Adds the strings and numbers of the JSON value at `at`, and returns where that ends.
fn values_from(text: &str, mut at: usize, found: &mut Vec<Range<usize>>) -> usize {
    let mut depth = 0_usize;
    while let Some(&byte) = text.as_bytes().get(at) {
        let start = at;
        at += 1;
        match byte {
            b'{' | b'[' => depth += 1,
            b'}' | b']' => depth = depth.saturating_sub(1),
            b'"' => {
                let end = string_end(text, at);
                at = (end + 1).min(text.len());
                let is_name = depth > 0 && text[at..].trim_start().starts_with(':');
                // A sentence in a list is a complaint about the field, as in `"password": ["Too short."]`.
                let is_sentence = depth > 0 && text[start + 1..end].contains(' ');
                found.extend((!is_name && !is_sentence).then_some(start + 1..end));
            }
            b'0'..=b'9' => {
                at = text.len() - text[at..].trim_start_matches(|c: char| c.is_ascii_digit()).len();
                found.push(start..at);
            }
            _ => {}
        }
        if depth == 0 {
            break;
        }
    }
    at
}

/// The values of a multipart form's fields.
fn in_parts(text: &str) -> Vec<Range<usize>> {
    let value = |(at, head): (usize, &str)| {
        let (name, rest) = text[at + head.len()..].split_once('"')?;
        let value = is_secret_name(name).then(|| rest.split_once("\r\n\r\n"))??.1;
        let start = text.len() - value.len();
        Some(start..start + value.find("\r\n--").unwrap_or(value.len()))
    };
    text.match_indices("form-data; name=\"").filter_map(value).collect()
}

/// What the `input` and `meta` elements of HTML hold.
fn in_tags(text: &str) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    for (start, _) in text.match_indices("<input").chain(text.match_indices("<meta")) {
        let tag = text[start + 1..].split(['<', '>']).next().unwrap_or_default();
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
        if ["name=", "id=", "type="].into_iter().any(says_secret) {
            found.extend(["value=", "content="].into_iter().filter_map(attribute));
        }
    }
    found
}

/// A JSON Web Token is a credential under any name.
fn web_tokens(text: &str) -> Vec<Range<usize>> {
    let (mut found, mut done) = (Vec::new(), 0);
    for (at, _) in text.match_indices("eyJ") {
        if at >= done {
            let rest =
                text[at..].trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "-_.".contains(c));
            done = text.len() - rest.len();
            found.extend((text[at..done].matches('.').count() >= 2).then_some(at..done));
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use crate::Secrets;

    #[test]
    fn credentials_are_masked_by_their_names_in_each_format() {
        let cases = [
            (
                r#"{"user":"ann","password" : "a\"b","pin":1234}"#,
                r#"{"user":"ann","password" : "•••","pin":•••}"#,
            ),
            (
                r#"{"tokens":{"access":"abc","all":["d"]},"n":1}"#,
                r#"{"tokens":{"access":"•••","all":["•••"]},"n":1}"#,
            ),
            (r#"{"password":["Too short."],"token":null}"#, r#"{"password":["Too short."],"token":null}"#),
            (r#"{"key":"size","session":"a1b2c3d4e5f6"}"#, r#"{"key":"size","session":"•••"}"#),
            (r#"[{"é":1,"api_key":"cut sho"#, r#"[{"é":1,"api_key":"•••"#),
            (r#"{"secret":é}"#, r#"{"secret":é}"#),
            ("name=ann&csrf_token=a1", "name=ann&csrf_token=•••"),
            ("form-data; name=\"pw\"\r\n\r\na b\r\n--x", "form-data; name=\"pw\"\r\n\r\n•••\r\n--x"),
            (
                r#"<input value='a' name="_token"><meta name=csrf content=b>"#,
                r#"<input value='•••' name="_token"><meta name=csrf content=•••>"#,
            ),
            (r#"{"access":"eyJhbGci.eyJzdWIi.c2ln"}"#, r#"{"access":"•••"}"#),
            ("you sent k3y0123456789", "you sent •••"),
        ];
        for (body, masked) in cases {
            assert_eq!(*Secrets::default().body(body, &[("Authorization", "Bearer k3y0123456789")]), masked);
        }
    }
}
