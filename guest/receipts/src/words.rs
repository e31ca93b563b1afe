//! What a message's words say. They count only where structure is silent or weak.

use std::sync::LazyLock;

use aho_corasick::AhoCorasick;

/// Phrases in many languages. `data/README.md` has the format.
pub struct Phrases(Option<AhoCorasick>);

macro_rules! phrases {
    ($($name:ident $file:literal)*) => {$(
        pub static $name: LazyLock<Phrases> =
            LazyLock::new(|| Phrases::read(include_str!(concat!("../data/", $file, ".txt"))));
    )*};
}

phrases! {
    REFUSALS "refusals"
    FAULTS "faults"
    NEGATIONS "negations"
    HARMLESS "harmless"
    SUCCESSES "successes"
    AFFIRMATIONS "affirmations"
    CONTRASTS "contrasts"
    PREVIEWS "previews"
    REMOVALS "removals"
    REMOVED "removed"
    SIGN_INS "sign-ins"
    SIGN_OUTS "sign-outs"
    PROGRESS "progress"
}

impl Phrases {
    fn read(list: &str) -> Self {
        let pattern = |phrase: &str| {
            let is_open = |edge: Option<char>| edge.is_some_and(|c| c == '*' || is_unspaced(c));
            let folded = fold(phrase);
            let start = usize::from(is_open(phrase.chars().next()));
            folded[start..folded.len() - usize::from(is_open(phrase.chars().next_back()))].to_owned()
        };
        let lines = list.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        Self(AhoCorasick::new(lines.flat_map(|line| line.split('|')).map(str::trim).map(pattern)).ok())
    }

    /// `folded` comes from [`fold`].
    pub fn are_in(&self, folded: &str) -> bool {
        self.0.as_ref().is_some_and(|search| search.is_match(folded))
    }

    fn removed_from(&self, folded: &str) -> String {
        let Some(search) = &self.0 else { return folded.to_owned() };
        search.replace_all(folded, &vec![" "; search.patterns_len()])
    }
}

/// Whether the character is of a script that puts no space around a phrase.
fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{e00}'..='\u{e7f}' | '\u{3040}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}')
}

/// Lower-case words with one space between them and around them.
pub fn fold(text: &str) -> String {
    let mut folded = String::from(" ");
    for c in text.chars().flat_map(char::to_lowercase) {
        if c.is_alphanumeric() || is_unspaced(c) {
            folded.push(c);
        } else if !folded.ends_with(' ') {
            folded.push(' ');
        }
    }
    if !folded.ends_with(' ') {
        folded.push(' ');
    }
    folded
}

/// The letters alone, in lower case, for comparing texts however they were laid out or numbered.
pub fn letters(text: &str) -> String {
    text.chars().filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase).collect()
}

/// The beginning of a text, of at most so many bytes.
pub fn clip(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}

/// The words of an identifier, such as `fieldErrors` or `alert-danger`, in lower case.
pub fn identifier_words(text: &str) -> Vec<String> {
    let mut words = vec![String::new()];
    let mut previous = ' ';
    for c in text.chars() {
        if !c.is_alphabetic() || (c.is_uppercase() && previous.is_lowercase()) {
            words.push(String::new());
        }
        if let Some(word) = words.last_mut().filter(|_| c.is_alphabetic()) {
            word.extend(c.to_lowercase());
        }
        previous = c;
    }
    words.retain(|word| !word.is_empty());
    words
}

/// A key without its letter case and punctuation.
pub fn plain(key: &str) -> String {
    key.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect()
}

/// Whether a word is one of those in a list with spaces between them.
pub fn is_among(word: &str, list: &str) -> bool {
    list.split_ascii_whitespace().any(|known| known == word)
}

/// From the most to the least like a refusal.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wording {
    /// It states that something failed or is not allowed.
    Refusal,
    /// It has a "not", or a word such as "error" in passing.
    Negative,
    Neutral,
    /// It says that work is under way.
    Progress,
    Success,
}

/// Whether a text may be an error message.
pub fn sounds_like_failure(text: &str) -> bool {
    OwnWords::default().wording(text) <= Wording::Negative
}

fn tells_success(folded: &str) -> bool {
    SUCCESSES.are_in(folded) || REMOVED.are_in(folded)
}

/// What the agent itself put into a write. A page that repeats it says nothing by that.
#[derive(Debug, Clone, Default)]
pub struct OwnWords {
    /// The values that were sent, folded, longest first.
    values: Vec<String>,
    /// Those of them that the agent typed.
    typed: Vec<String>,
    /// The folded caption of what was pressed.
    caption: String,
}

impl OwnWords {
    pub fn new<'a>(values: impl Iterator<Item = &'a str>, typed: &[&'a str], caption: &str) -> Self {
        let folded = |values: &mut dyn Iterator<Item = &'a str>| {
            let mut folded: Vec<String> = values.map(fold).filter(|value| value.len() > 4).collect();
            folded.sort_by_key(|value| std::cmp::Reverse(value.len()));
            folded
        };
        let values = folded(&mut values.chain(typed.iter().copied()));
        Self { values, typed: folded(&mut typed.iter().copied()), caption: fold(caption) }
    }

    pub fn has_typed(&self) -> bool {
        !self.typed.is_empty()
    }

    pub fn is_part_of_typed(&self, text: &str) -> bool {
        self.typed.iter().any(|typed| letters(typed).contains(&letters(text)))
    }

    pub fn was_typed(&self, text: &str) -> bool {
        self.typed.contains(&fold(text))
    }

    /// Whether a word is what the pressed control asked for: after "Reject", "rejected" tells of success.
    pub fn asked_for(&self, word: &str) -> bool {
        const SHORTEST_STEM: usize = 4;
        self.caption.split(' ').any(|asked| asked.len() >= SHORTEST_STEM && word.starts_with(asked))
    }

    /// Whether the text is wholly taken from a value.
    pub fn quotes(&self, text: &str) -> bool {
        let text = fold(text);
        text.len() > 4 && self.values.iter().any(|value| value.contains(&text))
    }

    /// Whether the text repeats something typed that is more than a number.
    pub fn is_echoed_in(&self, text: &str) -> bool {
        let text = fold(text);
        self.typed.iter().any(|value| value.contains(char::is_alphabetic) && text.contains(value))
    }

    pub fn wording(&self, text: &str) -> Wording {
        let folded = self.without_values(text);
        let rest = folded.split(' ').filter(|word| !self.asked_for(word)).collect::<Vec<_>>().join(" ");
        let opening = text.split_once([':', '!', '.', '：']).map_or(text, |(opening, _)| opening);
        let is_headline = opening.split_whitespace().count() <= 3 && FAULTS.are_in(&fold(opening));
        if self.is_success_with_but(text) {
            Wording::Success
        } else if REFUSALS.are_in(&rest)
            || (folded.starts_with(" only ") && [" may ", " can "].iter().any(|verb| folded.contains(verb)))
            || (is_headline && FAULTS.are_in(&rest))
            || text.contains(['❌', '⛔', '🚫', '✗', '✘'])
            || self.success_in(text) == Some(false)
        {
            Wording::Refusal
        } else if PROGRESS.are_in(&folded) {
            Wording::Progress
        } else if tells_success(&folded) || text.contains(['✅', '✓', '✔', '🎉']) {
            Wording::Success
        } else if NEGATIONS.are_in(&rest) || FAULTS.are_in(&rest) || text.contains('⚠') {
            Wording::Negative
        } else {
            Wording::Neutral
        }
    }

    /// As in "User created, but the invitation could not be sent".
    fn is_success_with_but(&self, text: &str) -> bool {
        text.split_once([',', '，']).is_some_and(|(first, rest)| {
            let is_contrast =
                rest.split_whitespace().next().is_some_and(|word| CONTRASTS.are_in(&fold(word)));
            is_contrast
                && self.success_in(first) == Some(true)
                && !REFUSALS.are_in(&self.without_values(first))
        })
    }

    /// Whether it tells of success so plainly that its colour does not matter.
    pub fn affirms(&self, text: &str) -> bool {
        self.is_success_with_but(text)
            || (self.wording(text) == Wording::Success && AFFIRMATIONS.are_in(&fold(text)))
    }

    /// Whether the first clause that names a success affirms it, as "Saved, but not sent" does and "Not saved" does not.
    pub fn success_in(&self, text: &str) -> Option<bool> {
        let mut clauses =
            text.split(['.', ',', ';', '!', '。', '，', '(']).map(|clause| self.without_values(clause));
        clauses.find(|clause| tells_success(clause)).map(|clause| !NEGATIONS.are_in(&clause))
    }

    fn without_values(&self, text: &str) -> String {
        HARMLESS.removed_from(&self.values.iter().fold(fold(text), |text, value| text.replace(value, " ")))
    }
}

#[cfg(test)]
mod tests {
    use super::Wording::{Negative, Neutral, Progress, Refusal, Success};
    use super::*;

    #[test]
    fn wording_is_read_apart_from_the_agents_own_words() {
        let own = OwnWords::new(["Build failed twice"].into_iter(), &[], "Reject");
        for (text, wording) in [
            ("That name already exists.", Refusal),
            ("Error: 7", Refusal),
            ("The note was not saved", Refusal),
            ("Der Eintrag wurde nicht gespeichert", Refusal),
            ("保存できませんでした", Refusal),
            ("Common errors in the design of forms", Negative),
            ("Saved, but not published yet", Success),
            ("Saved “Build failed twice”", Success),
            ("Imported with no errors", Success),
            ("Request rejected", Neutral),
            ("This cannot be undone", Neutral),
            ("Only staff may discard samples.", Refusal),
            ("Discard the draft", Neutral),
            ("Draft discarded", Success),
            ("Submitted, but it must be approved", Success),
            ("Could not be saved, but a draft was kept", Refusal),
            ("Fields marked * are required", Neutral),
            ("Saving…", Progress),
        ] {
            assert_eq!(own.wording(text), wording, "{text}");
        }
    }
}
