//! Key names as models write them, and the events of a US keyboard.

use tabwarden_primitives::browser::{InputEvent, KeyEvent};

use crate::error::{Result, ToolError};
use crate::text::quote;

pub const ALT: u8 = 1;
pub const CONTROL: u8 = 2;
pub const META: u8 = 4;
pub const SHIFT: u8 = 8;

/// Bit, DOM key, key code, other spellings.
const MODIFIERS: &[(u8, &str, u16, &[&str])] = &[
    (CONTROL, "Control", 17, &["ctrl", "ctl", "controlormeta", "mod"]),
    (ALT, "Alt", 18, &["option", "opt"]),
    (META, "Meta", 91, &["cmd", "command", "super", "win", "windows"]),
    (SHIFT, "Shift", 16, &[]),
];

/// DOM key, key code, other spellings.
const NAMED: &[(&str, u16, &[&str])] = &[
    ("Backspace", 8, &[]),
    ("Tab", 9, &[]),
    ("Enter", 13, &["return", "kpenter", "numpadenter"]),
    ("Pause", 19, &[]),
    ("CapsLock", 20, &[]),
    ("Escape", 27, &["esc"]),
    ("PageUp", 33, &["pgup", "prior"]),
    ("PageDown", 34, &["pgdn", "next"]),
    ("End", 35, &[]),
    ("Home", 36, &[]),
    ("ArrowLeft", 37, &["left", "leftarrow"]),
    ("ArrowUp", 38, &["up", "uparrow"]),
    ("ArrowRight", 39, &["right", "rightarrow"]),
    ("ArrowDown", 40, &["down", "downarrow"]),
    ("Insert", 45, &["ins"]),
    ("Delete", 46, &["del"]),
    ("ContextMenu", 93, &["menu"]),
];

/// Plain, with Shift, DOM code, key code.
const PUNCTUATION: &[(char, char, &str, u16)] = &[
    (' ', ' ', "Space", 32),
    (';', ':', "Semicolon", 186),
    ('=', '+', "Equal", 187),
    (',', '<', "Comma", 188),
    ('-', '_', "Minus", 189),
    ('.', '>', "Period", 190),
    ('/', '?', "Slash", 191),
    ('`', '~', "Backquote", 192),
    ('[', '{', "BracketLeft", 219),
    ('\\', '|', "Backslash", 220),
    (']', '}', "BracketRight", 221),
    ('\'', '"', "Quote", 222),
];
const SHIFTED_DIGITS: &str = ")!@#$%^&*(";

/// One key with the modifiers that are held for it.
#[derive(Debug, Clone, PartialEq)]
pub struct Chord {
    pub key: String,
    code: String,
    key_code: u16,
    pub modifiers: u8,
}

impl Chord {
    /// Reads `Enter`, `ctrl+a`, `Control-Shift-Tab`, `KeyA` and the like. `held` are further modifiers.
    pub fn parse(written: &str, held: u8) -> Result<Self> {
        let (mut modifiers, mut rest) =
            (held, if written.trim().is_empty() { written } else { written.trim() });
        while let Some((bit, after)) =
            rest.split_once(['+', '-']).and_then(|(name, after)| Some((modifier(name)?, after)))
        {
            (modifiers, rest) = (modifiers | bit, after.trim_start());
        }
        let unknown = || {
            ToolError::BadArguments(format!(
                "{} is not a key. Use names such as Enter, ArrowDown, a or Control+a.",
                quote(written, 40)
            ))
        };
        let mut chord = Self::named(rest).ok_or_else(unknown)?;
        // Models say cmd+a for "select all" whatever the browser runs on.
        if modifiers & (META | CONTROL) == META && "acvxyz".contains(&chord.key.to_lowercase()) {
            modifiers ^= META | CONTROL;
        }
        if let Some(key) = single(&chord.key) {
            let key = match modifiers {
                _ if modifiers & SHIFT != 0 => shifted(key),
                0 => key,
                _ => key.to_ascii_lowercase(),
            };
            chord = Self::of_char(key).unwrap_or(chord);
        }
        chord.modifiers |= modifiers;
        Ok(chord)
    }

    fn named(name: &str) -> Option<Self> {
        let plain = name.to_lowercase().replace(['_', ' '], "");
        let chord =
            |key: &str, code: String, key_code| Self { key: key.to_owned(), code, key_code, modifiers: 0 };
        let is_called =
            |key: &str, others: &[&str]| key.eq_ignore_ascii_case(&plain) || others.contains(&plain.as_str());
        if matches!(name, "\n" | "\r" | "\t") {
            return Self::named(if name == "\t" { "Tab" } else { "Enter" });
        }
        if let Some(key) = single(name).filter(|key| !key.is_control()) {
            return Self::of_char(key).or_else(|| Some(chord(name, String::new(), 0)));
        }
        if let Some((key, key_code, _)) = NAMED.iter().find(|(key, _, others)| is_called(key, others)) {
            return Some(chord(key, (*key).to_owned(), *key_code));
        }
        if let Some((_, key, key_code, _)) =
            MODIFIERS.iter().find(|(_, key, _, others)| is_called(key, others))
        {
            return Some(chord(key, format!("{key}Left"), *key_code));
        }
        if let Some(number @ 1..=24) = plain.strip_prefix('f').and_then(|number| number.parse::<u16>().ok()) {
            return Some(chord(&format!("F{number}"), format!("F{number}"), 111 + number));
        }
        let by_code =
            ["key", "digit", "numpad"].iter().find_map(|prefix| single(plain.strip_prefix(prefix)?));
        let by_name = PUNCTUATION
            .iter()
            .find(|(_, _, code, _)| code.eq_ignore_ascii_case(&plain))
            .map(|(key, ..)| *key);
        let by_word =
            [("plus", '+'), ("spacebar", ' ')].iter().find(|(word, _)| *word == plain).map(|(_, key)| *key);
        Self::of_char(by_code.or(by_name).or(by_word)?)
    }

    /// The key that types a character, if the keyboard has one.
    pub fn of_char(key: char) -> Option<Self> {
        let digit = key.to_digit(10).map(|digit| digit as usize).or(SHIFTED_DIGITS.find(key));
        let (code, key_code, shift) = match digit {
            Some(digit) => (format!("Digit{digit}"), 48 + digit as u16, !key.is_ascii_digit()),
            None if key.is_ascii_alphabetic() => (
                format!("Key{}", key.to_ascii_uppercase()),
                key.to_ascii_uppercase() as u16,
                key.is_ascii_uppercase(),
            ),
            None => {
                let (plain, _, code, key_code) =
                    PUNCTUATION.iter().find(|(plain, shifted, ..)| key == *plain || key == *shifted)?;
                ((*code).to_owned(), *key_code, key != *plain)
            }
        };
        Some(Self { key: key.to_string(), code, key_code, modifiers: if shift { SHIFT } else { 0 } })
    }

    /// Such as `Control+a`.
    pub fn name(&self) -> String {
        let held = MODIFIERS.iter().filter(|(bit, ..)| self.modifiers & bit != 0).map(|(_, key, ..)| *key);
        held.chain([if self.key == " " { "Space" } else { &self.key }]).collect::<Vec<_>>().join("+")
    }

    /// The character that it types.
    pub fn printed(&self) -> Option<&str> {
        single(&self.key).filter(|_| self.modifiers & !SHIFT == 0).map(|_| self.key.as_str())
    }

    pub fn pastes(&self) -> bool {
        (self.modifiers & (CONTROL | META) != 0 && self.key.eq_ignore_ascii_case("v"))
            || (self.modifiers & SHIFT != 0 && self.key == "Insert")
    }

    pub fn event(&self, down: bool) -> InputEvent {
        let enter = (self.key == "Enter" && self.modifiers & !SHIFT == 0).then_some("\r");
        let text = enter.or(self.printed()).filter(|_| down).unwrap_or_default().to_owned();
        InputEvent::Key(KeyEvent {
            down,
            key: self.key.clone(),
            code: self.code.clone(),
            key_code: self.key_code,
            text,
            modifiers: self.modifiers,
        })
    }

    /// The modifiers and then the key going down, or the same in reverse coming up.
    pub fn events(&self, down: bool) -> Vec<InputEvent> {
        let mut held = 0;
        let mut events = Vec::new();
        for &(bit, key, key_code, _) in MODIFIERS.iter().filter(|(bit, ..)| self.modifiers & bit != 0) {
            let modifiers = if down { held | bit } else { held };
            events.push(
                Self { key: key.to_owned(), code: format!("{key}Left"), key_code, modifiers }.event(down),
            );
            held |= bit;
        }
        events.push(self.event(down));
        if !down {
            events.reverse();
        }
        events
    }
}

/// The bit of a modifier's name.
pub fn modifier(name: &str) -> Option<u8> {
    let name = name.trim().to_lowercase();
    MODIFIERS
        .iter()
        .find(|(_, key, _, others)| key.eq_ignore_ascii_case(&name) || others.contains(&name.as_str()))
        .map(|(bit, ..)| *bit)
}

fn single(text: &str) -> Option<char> {
    let mut chars = text.chars();
    chars.next().filter(|_| chars.next().is_none())
}

fn shifted(key: char) -> char {
    let symbol = key.to_digit(10).and_then(|digit| SHIFTED_DIGITS.chars().nth(digit as usize));
    symbol
        .or(PUNCTUATION.iter().find(|(plain, ..)| *plain == key).map(|(_, shifted, ..)| *shifted))
        .unwrap_or(key.to_ascii_uppercase())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_read_as_models_spell_them() {
        for (written, key, modifiers) in [
            ("Return", "Enter", 0),
            ("ctrl+a", "a", CONTROL),
            ("Control+A", "a", CONTROL),
            ("cmd+a", "a", CONTROL),
            ("Meta+k", "k", META),
            ("Control-Shift-Tab", "Tab", CONTROL | SHIFT),
            ("ctrl++", "+", CONTROL | SHIFT),
            ("shift+1", "!", SHIFT),
            ("Page_Down", "PageDown", 0),
            ("space", " ", 0),
            (" ", " ", 0),
            ("-", "-", 0),
            ("Digit4", "4", 0),
            ("é", "é", 0),
        ] {
            let chord = Chord::parse(written, 0).unwrap();
            assert_eq!((chord.key.as_str(), chord.modifiers), (key, modifiers), "{written}");
        }
        assert!(
            Chord::parse("hello", 0).is_err()
                && Chord::parse("", 0).is_err()
                && Chord::parse("ctrl+", 0).is_err()
        );
    }
}
