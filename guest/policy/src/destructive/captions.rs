//! Whether a caption says that it deletes or grants. Knows nothing of the form around it.

use crate::captions::Reading;
use crate::scorer::{Class, SCORER, Scorer};
use crate::words::{PERILS, Word, Words};

/// A longer caption is a title that happens to be pressable.
const MAX_WORDS: usize = 10;
/// The score from which a caption counts though no list has its words.
const SURE: i32 = 15;

/// From the least telling to the most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Peril {
    /// Takes something away, perhaps only from the screen.
    Remove,
    Grant,
    Delete,
}

impl Peril {
    /// A button with no words is judged by its hints.
    pub(crate) fn of(names: &[String], hints: &str) -> Option<Self> {
        if names.iter().any(|name| name.contains(char::is_alphabetic)) {
            names.iter().filter_map(|name| Self::of_caption(name, &SCORER)).max()
        } else {
            // An icon's class says less than a word.
            Self::of_words(PERILS.read_code(hints))
                .filter(|peril| *peril != Self::Grant)
                .map(|_| Self::Remove)
        }
    }

    pub(crate) fn of_caption(caption: &str, scorer: &Scorer) -> Option<Self> {
        let reading =
            Reading::of(caption).filter(|reading| reading.folded.split(' ').count() <= MAX_WORDS)?;
        let words = PERILS.words(&reading.folded);
        let scored = || match reading.scores(scorer).best() {
            (Class::Delete, SURE..) => Some(Self::Delete),
            (Class::Grant, SURE..) => Some(Self::Grant),
            _ => None,
        };
        // "Delete shopping list" has a slight word too, so the score has the last word.
        if words.has(Word::Slight) { scored() } else { Self::of_words(words).or_else(scored) }
    }

    /// What a dialog's question or a form's heading is about.
    pub(crate) fn of_prose(text: &str) -> Option<Self> {
        let question = text.split_inclusive(['?', '？', '.', '。']).take(2).collect::<String>();
        let words = PERILS.read([&question]);
        let is_declined = words.has(Word::Slight) && !words.any(&[Word::Stored, Word::Access]);
        Self::of_words(words).filter(|peril| {
            !is_declined
                && (*peril != Self::Grant
                    || words.has(Word::Grant)
                    || question.split(' ').count() <= MAX_WORDS)
        })
    }

    fn of_words(words: Words) -> Option<Self> {
        if words.has(Word::Delete) || words.has(Word::Remove) && words.any(&[Word::Stored, Word::Access]) {
            Some(Self::Delete)
        } else if words.has(Word::Grant) || words.has(Word::Give) && words.has(Word::Access) {
            Some(Self::Grant)
        } else {
            words.has(Word::Remove).then_some(Self::Remove)
        }
    }
}
