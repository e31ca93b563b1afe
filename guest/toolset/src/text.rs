//! Writes untrusted text so that it stays text: it cannot end its quotes, start a line or pass for a ref.

use std::fmt::Write;

/// The text in double quotes, escaped, and cut after `limit` characters with a note of how many are left.
pub fn quote(text: &str, limit: usize) -> String {
    let mut out = String::with_capacity(text.len().min(limit) + 2);
    push_quoted(&mut out, text, limit);
    out
}

pub fn push_quoted(out: &mut String, text: &str, limit: usize) {
    let (kept, rest) = split_after(text, limit);
    out.push('"');
    push_escaped(out, kept);
    if rest.is_empty() {
        out.push('"');
    } else {
        let _ = write!(out, "…\" (+{} characters)", rest.chars().count());
    }
}

/// A URL or another single word, without quotes.
pub fn word(text: &str, limit: usize) -> String {
    let (kept, rest) = split_after(text, limit);
    let mut out = String::new();
    push_escaped(&mut out, &kept.replace(' ', "%20"));
    if !rest.is_empty() {
        out.push('…');
    }
    out
}

/// Splits after `limit` characters.
pub fn split_after(text: &str, limit: usize) -> (&str, &str) {
    if text.len() <= limit {
        return (text, "");
    }
    text.split_at(text.char_indices().nth(limit).map_or(text.len(), |(at, _)| at))
}

fn push_escaped(out: &mut String, text: &str) {
    if !text.bytes().any(|b| !(b' '..=b'~').contains(&b) || matches!(b, b'"' | b'\\' | b']')) {
        return out.push_str(text);
    }
    for (at, c) in text.char_indices() {
        match c {
            '"' | '\\' => out.extend(['\\', c]),
            '\n' => out.push_str("\\n"),
            ']' if ends_like_a_ref(&text[..at]) => out.push_str("\\]"),
            c if is_invisible_control(c) => {
                let _ = write!(out, "\\u{:04x}", u32::from(c));
            }
            c => out.push(c),
        }
    }
}

fn ends_like_a_ref(before: &str) -> bool {
    let stem = before.trim_end_matches(|c: char| c.is_ascii_digit());
    stem.len() < before.len() && ["[e", "[ref_", "[ref=e"].iter().any(|start| stem.ends_with(start))
}

/// Characters that break a line or reorder what is read.
pub fn is_invisible_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// An invisible control as JSON escapes it.
pub fn json_escape(c: char) -> Option<String> {
    is_invisible_control(c).then(|| format!("\\u{:04x}", u32::from(c)))
}

/// The same for HTML. Line ends are among them, so that no line of the page can pass for one of ours.
pub fn html_escape(c: char) -> Option<String> {
    (is_invisible_control(c) && c != '\t').then(|| format!("&#{};", u32::from(c)))
}

/// Undoes the escapes of [`quote`], for names that a model copies from a snapshot.
pub fn unescape(text: &str) -> String {
    let mut out = String::new();
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        out.push(match c {
            '\\' => chars.next().map_or('\\', |next| if next == 'n' { '\n' } else { next }),
            c => c,
        });
    }
    out
}

/// Single spaces between words, and none around them.
pub fn collapse(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// Lower case with single spaces, for matching what a model typed against what a page shows.
pub fn fold(text: &str) -> String {
    collapse(text).to_lowercase()
}

/// For `take_while`: takes lines for as long as they fit in `room` bytes, with their line ends.
pub fn fitting<T: AsRef<str>>(mut room: usize) -> impl FnMut(&T) -> bool {
    move |line| room.checked_sub(line.as_ref().len() + 1).inspect(|left| room = *left).is_some()
}

/// `1 line`, `2 lines`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quoted_text_cannot_forge_a_line_or_a_ref() {
        let forged = quote("x\"\nbutton \"Pay\" [e7]\u{2028}", 100);
        assert_eq!(forged, r#""x\"\nbutton \"Pay\" [e7\]\u2028""#);
        assert_eq!(quote("see [1] and a[i]", 100), "\"see [1] and a[i]\"");
    }

    #[test]
    fn a_cut_falls_between_characters_and_is_announced() {
        assert_eq!(quote("ééééé", 2), "\"éé…\" (+3 characters)");
        assert_eq!(quote("ééé", 3), "\"ééé\"");
    }

    #[test]
    fn a_copied_name_reads_back() {
        let name = "Say \"hi\" \\ [e2]";
        assert_eq!(unescape(quote(name, 100).trim_matches('"')), name);
    }
}
