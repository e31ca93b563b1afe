//! Finds payment-card numbers in text. Knows nothing of where the text came from.
//!
//! A card number is a whole run of digits with a real issuer, length and checksum, so order and
//! tracking numbers pass.

use std::ops::Range;

/// A card number within a text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CardNumber {
    /// In bytes, from the first digit to the end of the last.
    pub range: Range<usize>,
    /// In ASCII, with no spacing.
    pub digits: String,
}

const LENGTHS: Range<usize> = 13..20;

/// The zero of each script whose ten digits have no compatibility form in ASCII.
const ZEROS: &[u32] = &[
    0x660, 0x6f0, 0x7c0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xde6, 0xe50, 0xed0,
    0xf20, 0x1040, 0x1090, 0x17e0, 0x1810, 0x1946, 0x19d0, 0x1a80, 0x1a90, 0x1b50, 0x1bb0, 0x1c40, 0x1c50,
    0xa620, 0xa8d0, 0xa900, 0xa9d0, 0xa9f0, 0xaa50, 0xabf0, 0x104a0, 0x10d30, 0x11066, 0x110f0, 0x11136,
    0x111d0, 0x112f0, 0x11450, 0x114d0, 0x11650, 0x116c0, 0x11730, 0x118e0, 0x11950, 0x11c50, 0x11d50,
    0x11da0, 0x16a60, 0x16ac0, 0x16b50, 0x1e140, 0x1e2f0, 0x1e950,
];

/// The ASCII digit that a character of any script stands for.
pub fn digit(c: char) -> Option<char> {
    if c.is_ascii() {
        return c.is_ascii_digit().then_some(c);
    }
    if !c.is_numeric() {
        return None;
    }
    let code = u32::from(c);
    if let Some(zero) = ZEROS.iter().find(|zero| (**zero..**zero + 10).contains(&code)) {
        return char::from_digit(code - zero, 10);
    }
    let mut plain = String::new();
    unicode_normalization::char::decompose_compatible(c, |part| plain.push(part));
    plain.parse().ok().filter(char::is_ascii_digit)
}

fn is_spacing(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '-' | '\u{ad}' | '\u{200b}'..='\u{2015}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
        || matches!(c, '\u{2212}' | '\u{30fc}' | '\u{ff0d}' | '\u{feff}' | '\u{fe0f}' | '\u{20e3}')
}

/// Whether a character may stand between the groups of a card number.
pub fn is_separator(c: char) -> bool {
    is_spacing(c) || matches!(c, '.' | ',' | '/' | '_' | '|' | '*' | '+' | '~' | '·' | '•' | '・' | '．')
}

/// Digits with nothing between them.
struct Group {
    range: Range<usize>,
    /// Where they lie in their run's digits.
    digits: Range<usize>,
}

/// Groups with only separators between them.
struct Run<'a> {
    text: &'a str,
    groups: Vec<Group>,
    digits: String,
}

/// As [`card_numbers`], also where the spacing is written for a URL or for HTML.
pub fn written_card_numbers(text: &str) -> Vec<CardNumber> {
    match text {
        _ if text.len() < LENGTHS.start => Vec::new(),
        _ if !text.contains(['%', '&']) => card_numbers(text),
        // Spaces of the same length keep the ranges true.
        _ => card_numbers(&text.replace("%20", "   ").replace("&nbsp;", "      ")),
    }
}

/// Every card number in the text, in order, in any digits and however it is spaced.
pub fn card_numbers(text: &str) -> Vec<CardNumber> {
    let mut found = Vec::new();
    let mut run = Run { text, groups: Vec::new(), digits: String::new() };
    for (offset, c) in text.char_indices() {
        if let Some(digit) = digit(c) {
            run.push(digit, offset..offset + c.len_utf8());
        } else if !run.digits.is_empty() && !is_separator(c) {
            run.finish(&mut found);
        }
    }
    run.finish(&mut found);
    found
}

impl Run<'_> {
    fn push(&mut self, digit: char, range: Range<usize>) {
        self.digits.push(digit);
        let count = self.digits.len();
        match self.groups.last_mut() {
            Some(group) if group.range.end == range.start => {
                (group.range.end, group.digits.end) = (range.end, count)
            }
            _ => self.groups.push(Group { range, digits: count - 1..count }),
        }
    }

    fn finish(&mut self, found: &mut Vec<CardNumber>) {
        let mut first = 0;
        while self.digits.len() >= LENGTHS.start && first < self.groups.len() {
            let ends = first..self.groups.len().min(first + LENGTHS.end);
            match ends.rev().find_map(|last| Some((last, self.card(first, last)?))) {
                Some((last, card)) => {
                    found.push(card);
                    first = last + 1;
                }
                None => first += 1,
            }
        }
        self.groups.clear();
        self.digits.clear();
    }

    fn card(&self, first: usize, last: usize) -> Option<CardNumber> {
        let digits = &self.digits[self.groups[first].digits.start..self.groups[last].digits.end];
        let range = self.groups[first].range.start..self.groups[last].range.end;
        (is_card(digits) && self.stands_alone(first, last))
            .then(|| CardNumber { range, digits: digits.into() })
    }

    /// What lies between a group and the one before it.
    fn gap(&self, index: usize) -> &str {
        &self.text[self.groups[index - 1].range.end..self.groups[index].range.start]
    }

    /// Whether these groups are a number of their own, not a chance part of something else.
    fn stands_alone(&self, first: usize, last: usize) -> bool {
        let (is_start, is_end) = (first == 0, last + 1 == self.groups.len());
        if first == last {
            let is_fraction =
                !is_start && self.gap(first) == "." && self.groups[first - 1].digits.len() < LENGTHS.start;
            return !is_fraction;
        }
        let sizes: Vec<usize> = self.groups[first..=last].iter().map(|group| group.digits.len()).collect();
        let is_as_printed = matches!(sizes[..], [4, 4, 4, 3 | 4] | [4, 4, 4, 4, 3] | [4, 6, 4 | 5]);
        let gap = self.gap(last);
        let mut gaps = (first + 1..=last).map(|index| self.gap(index));
        if is_start && is_end {
            let is_phone = self.text[..self.groups[0].range.start].ends_with('+');
            let is_decimal = sizes.len() == 2 && matches!(gap, "." | ",");
            let is_even =
                gaps.clone().all(|other| other == gap) || gaps.all(|gap| gap.chars().all(is_spacing));
            return is_as_printed || is_even && !is_phone && !is_decimal;
        }
        // Within a longer run, its neighbours must be set apart or unlike its own groups, as an expiry date is.
        let size = |index: usize| self.groups[index].digits.len();
        let opens = is_start
            || self.gap(first) != gap
            || first <= 2 && size(first - 1) < 4 && is_end && !self.follows_letter();
        let closes = is_end || self.gap(last + 1) != gap || self.is_card_detail(last + 1);
        is_as_printed && opens && closes
    }

    /// Whether the run goes on from a word, as the check digits of an IBAN do.
    fn follows_letter(&self) -> bool {
        self.text[..self.groups[0].range.start].ends_with(char::is_alphabetic)
    }

    /// Whether a group could be a security code, or an expiry date or its month.
    fn is_card_detail(&self, index: usize) -> bool {
        let digits = &self.digits[self.groups[index].digits.clone()];
        let is_month = digits.get(..2).is_some_and(|month| ("01"..="12").contains(&month));
        digits.len() == 3 || is_month && matches!(digits.len(), 2 | 4)
    }
}

/// Whether ASCII digits have a real issuer, length and checksum.
pub fn is_card(digits: &str) -> bool {
    LENGTHS.contains(&digits.len()) && has_issuer(digits) && passes_luhn(digits) && !is_barcode(digits)
}

fn has_issuer(digits: &str) -> bool {
    let prefix: u32 = digits.get(..4).and_then(|prefix| prefix.parse().ok()).unwrap_or(0);
    matches!(
        (prefix, digits.len()),
        (4000..=4999, 13 | 16 | 19) // Visa, V Pay
            | (2221..=2720 | 5100..=5599, 16) // Mastercard
            | (3400..=3499 | 3700..=3799, 15) // American Express
            | (3000..=3059 | 3095 | 3600..=3699 | 3800..=3999, 14 | 16 | 19) // Diners Club, Hipercard
            | (3088..=3094 | 3096..=3102 | 3112..=3120 | 3158..=3159 | 3337..=3349, 16) // JCB, older
            | (3528..=3589, 16..=19) // JCB
            | (2200..=2205, 16..=19) // Mir
            | (5000..=5099 | 5600..=5899 | 6000..=6999, 16 | 18 | 19) // Maestro, Discover, Elo, RuPay, Verve
            | (6200..=6299 | 6703 | 8100..=8171, 16..=19) // UnionPay, Bancontact
            | (8200..=8299 | 8600 | 9704 | 9792 | 9860, 16) // RuPay, Uzcard, Napas, Troy, Humo
            | (1354, 15) // UATP
    )
}

fn passes_luhn(digits: &str) -> bool {
    const DOUBLED: [usize; 10] = [0, 2, 4, 6, 8, 1, 3, 5, 7, 9];
    let values = digits.bytes().rev().map(|byte| usize::from(byte - b'0')).enumerate();
    values.map(|(place, value)| if place % 2 == 1 { DOUBLED[value] } else { value }).sum::<usize>() % 10 == 0
}

/// Thirteen-digit cards are long out of issue, while the EAN codes of many countries start with a 4.
fn is_barcode(digits: &str) -> bool {
    let weighted = digits
        .bytes()
        .zip([1, 3].into_iter().cycle())
        .map(|(byte, weight)| usize::from(byte - b'0') * weight);
    digits.len() == 13 && weighted.sum::<usize>() % 10 == 0
}
