//! Makes the values that take the place of secrets. It does not know which values are secret.
//! Invariant: a stand-in has its secret's shape, so that the guest decides the same on it, and is drawn
//! with a key that is never stored, so that no guess at the secret can be checked against it.

use sha2::{Digest, Sha256};
use tabwarden_secrets::cards::{CardNumber, card_numbers};
use tabwarden_secrets::spellings::SHORT;

const ISSUER_DIGITS: usize = 4;

pub struct StandIns(pub [u8; 32]);

impl StandIns {
    /// The beginning of a value gets the beginning of its stand-in, so text that the guest cut still agrees.
    pub fn of(&self, value: &str) -> String {
        if let [card] = &card_numbers(value)[..] {
            let (before, after) = (&value[..card.range.start], &value[card.range.end..]);
            return [self.of(before), self.card(&value[card.range.clone()], card), self.of(after)].concat();
        }
        // Short values of one shape share a stand-in, or keys pressed one by one would spell a password in a cipher.
        let is_short = value.chars().count() < SHORT;
        let mut so_far = Sha256::new_with_prefix(self.0);
        let replace = |(at, c): (usize, char)| {
            so_far.update(u32::from(c).to_le_bytes());
            like(c, if is_short { 23 } else { so_far.clone().finalize()[0] }, at == 0)
        };
        value.char_indices().map(replace).collect()
    }

    /// Another valid number of the same issuer, in the same digits and spacing as `written`.
    pub fn card(&self, written: &str, card: &CardNumber) -> String {
        let draw = |attempt: u32| -> String {
            let noise = Sha256::new_with_prefix(self.0)
                .chain_update(&card.digits)
                .chain_update(attempt.to_le_bytes());
            let rest = noise.finalize().into_iter().map(|byte| char::from(b'0' + byte % 10));
            card.digits.chars().take(ISSUER_DIGITS).chain(rest).take(card.digits.len()).collect()
        };
        // One draw in ten has a right checksum.
        let other =
            (0..1_000).map(draw).find(|other| *other != card.digits && !card_numbers(other).is_empty());
        let mut digits = card.digits.bytes().zip(other.unwrap_or_else(|| draw(0)).into_bytes());
        let mut in_escape = 0_u8;
        let replace = |c: char| {
            in_escape = if c == '%' { 3 } else { in_escape.saturating_sub(1) };
            let Some((old, new)) = (c.is_numeric() && in_escape == 0).then(|| digits.next()).flatten() else {
                return c;
            };
            let in_script = char::from_u32(u32::from(c) + u32::from(new) - u32::from(old));
            in_script.filter(|digit| digit.is_numeric()).unwrap_or(char::from(new))
        };
        written.chars().map(replace).collect()
    }
}

/// A character of the same class. White space stays, since it presses keys.
fn like(c: char, draw: u8, is_first: bool) -> char {
    let among =
        |first: char, count: u8| char::from_u32(u32::from(first) + u32::from(draw % count)).unwrap_or(first);
    match c {
        _ if c.is_whitespace() => c,
        'a'..='z' => among('a', 26),
        'A'..='Z' => among('A', 26),
        // It may be a JSON number.
        '0'..='9' if is_first => among('1', 9),
        '0'..='9' => among('0', 10),
        // These are the same in a URL, a form and JSON.
        _ if c.is_ascii() => ['-', '_', '.', '*'][usize::from(draw % 4)],
        _ if c.len_utf8() == 2 => among('à', 20),
        _ if c.len_utf8() == 3 => among('あ', 80),
        _ => among('😀', 60),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_card_becomes_another_card_in_the_same_spacing() {
        for card in ["4242 4242 4242 4242", "3782-822463-10005", "５５５５５５５５５５５５４４４４"]
        {
            let other = StandIns([1; 32]).of(card);
            assert_ne!(other, card);
            assert_eq!(card_numbers(&other).len(), 1, "{other}");
            assert_eq!(other.replace(char::is_numeric, "0"), card.replace(char::is_numeric, "0"));
            assert_eq!(other.len(), card.len());
        }
    }

    #[test]
    fn a_stand_in_depends_on_the_key_and_keeps_beginnings() {
        let [one, other] = [1, 2].map(|key| StandIns([key; 32]));
        assert_ne!(one.of("Tr0ub4dor&3"), other.of("Tr0ub4dor&3"));
        assert!(one.of("Tr0ub4dor&3").starts_with(&one.of("Tr0ub")));
        assert_eq!(["h", "u", "Q", "9", "&"].map(|key| one.of(key)), ["x", "x", "X", "6", "*"]);
    }
}
