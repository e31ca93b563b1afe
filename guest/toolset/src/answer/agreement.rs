//! Tells a field that has only dressed up what was entered from one that has changed it.

use crate::browser::replies::{Field, FieldKind};
use crate::text::collapse;

/// What a mask may drop or add without changing the meaning.
const SEPARATORS: &str = " ()-/_";

pub fn agrees(wanted: &str, reading: &str, field: &Field) -> bool {
    let plain = |text: &str| {
        collapse(&text.replace(
            ['\u{feff}', '\u{200b}', '\u{200e}', '\u{2066}', '\u{2067}', '\u{2068}', '\u{2069}'],
            "",
        ))
    };
    let (wanted, reading) = (plain(wanted), plain(reading));
    let may_format =
        matches!(field.kind, FieldKind::Text | FieldKind::Other | FieldKind::Value) && !field.secret;
    // A field of tags empties itself, and shows the text beside it.
    let is_tag = reading.is_empty()
        && field.chosen.as_ref().is_some_and(|chosen| chosen.lines().any(|tag| tag.trim() == wanted));
    wanted == reading
        || is_tag
        || !wanted.is_empty() && wanted == field.row
        || field.range.is_some_and(|range| wanted.parse() == Ok(range.now))
        || may_format && is_formatted(&wanted, &reading)
}

fn is_formatted(wanted: &str, reading: &str) -> bool {
    if let Ok(number) = wanted.parse::<f64>() {
        // A unit or a currency may stand around it, and commas or spaces between its thousands.
        let digits =
            reading.trim_matches(|c: char| !c.is_ascii_digit() && !"-.".contains(c)).replace(' ', "");
        let is_grouped =
            digits.split('.').next().unwrap_or_default().split(',').skip(1).all(|group| group.len() == 3);
        if let Ok(shown) = digits.replace(',', "").parse::<f64>() {
            return is_grouped && shown == number && (!wanted.starts_with("00") || reading.contains(wanted));
        }
    }
    let bare = |text: &str| text.to_lowercase().replace(|c| SEPARATORS.contains(c), "");
    !bare(wanted).is_empty()
        && bare(wanted) == bare(reading)
        && wanted.starts_with('-') == reading.starts_with('-')
}

#[cfg(test)]
mod tests {
    use super::is_formatted;

    #[test]
    fn dressing_is_no_change() {
        for (wanted, reading) in [
            ("5550104477", "(555) 010-4477"),
            ("555-010-4477", "(555) 010 4477"),
            ("04092031", "04/09/2031"),
            ("ab123", "AB-123"),
            ("1234.5", "$1,234.50"),
            ("12", "12 kg"),
        ] {
            assert!(is_formatted(wanted, reading), "{reading}");
        }
    }

    #[test]
    fn another_number_or_a_lost_character_is_one() {
        for (wanted, reading) in [
            ("1234", "12.34"),
            ("1234", "12,34"),
            ("1.5", "15"),
            ("-5", "5"),
            ("007", "7"),
            ("5550104477", "(555) 010-447_"),
            ("dog", "cat"),
            ("-", ""),
        ] {
            assert!(!is_formatted(wanted, reading), "{reading}");
        }
    }
}
