//! One spelling for texts that read alike. Vocabulary and page text both pass through here.

use unicode_normalization::char::{decompose_compatible, is_combining_mark};

/// No caption or label is longer, and it bounds the work on hostile text.
const MAX_CHARS: usize = 800;

/// Lower-case words with single spaces between them, and no accents, digits or punctuation.
pub(crate) fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len().min(MAX_CHARS));
    for c in text.chars().take(MAX_CHARS) {
        if c.is_ascii() || matches!(c, '가'..='힣' | 'ぁ'..='ヺ') {
            push(&mut folded, c.to_ascii_lowercase());
        } else {
            decompose_compatible(c, |part| part.to_lowercase().for_each(|lower| push(&mut folded, lower)));
        }
    }
    folded.truncate(folded.trim_end().len());
    folded
}

/// As [`fold`], after splitting `camelCase`.
pub(crate) fn fold_identifiers(text: &str) -> String {
    let mut spaced = String::with_capacity(text.len().min(MAX_CHARS) + 8);
    for c in text.chars().take(MAX_CHARS) {
        if c.is_ascii_uppercase() && spaced.ends_with(|last: char| last.is_ascii_lowercase()) {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    fold(&spaced)
}

fn push(folded: &mut String, c: char) {
    match c {
        'a'..='z' => folded.push(c),
        // Accents, vowel points and what cannot be seen.
        '\u{300}'..='\u{36f}' | '\u{591}'..='\u{5c7}' | '\u{640}' | '\u{64b}'..='\u{65f}' | '\u{93c}' => {}
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => {}
        '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => {}
        'ß' => folded.push_str("ss"),
        'æ' => folded.push_str("ae"),
        'œ' => folded.push_str("oe"),
        '&' => " and ".chars().for_each(|c| push(folded, c)),
        _ if !c.is_ascii() && c != 'ʻ' && c != 'ʼ' && (c.is_alphabetic() || is_combining_mark(c)) => {
            folded.push(plain(c))
        }
        _ if folded.is_empty() || folded.ends_with(' ') => {}
        _ => folded.push(' '),
    }
}

/// The letter that this one looks like, in either case, or is a variant of.
fn plain(c: char) -> char {
    match c {
        'а' | 'α' | 'ɑ' => 'a',
        'в' | 'β' => 'b',
        'с' | 'ϲ' => 'c',
        'đ' | 'ð' | 'ԁ' => 'd',
        'е' | 'ε' | 'ə' => 'e',
        'ɡ' => 'g',
        'н' | 'η' | 'һ' => 'h',
        'ı' | 'і' | 'ι' => 'i',
        'ј' => 'j',
        'к' | 'κ' => 'k',
        'ł' | 'ӏ' => 'l',
        'м' | 'μ' => 'm',
        'ν' => 'n',
        'ø' | 'о' | 'ο' | 'օ' => 'o',
        'р' | 'ρ' => 'p',
        'ѕ' => 's',
        'т' | 'τ' => 't',
        'ս' => 'u',
        'ԝ' => 'w',
        'х' | 'χ' => 'x',
        'у' | 'υ' | 'ү' => 'y',
        'ς' => 'σ',
        'ی' | 'ى' => 'ي',
        'ک' => 'ك',
        'ة' => 'ه',
        other => other,
    }
}

/// Whether a letter's script runs its words, or their endings, together.
pub(crate) fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{e00}'..='\u{109f}' | '\u{1780}'..='\u{17ff}' | '\u{3040}'..='\u{9fff}' | '가'..='힣')
}
