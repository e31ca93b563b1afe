//! What a button's own words say that it does. Knows nothing of the form around it.

use std::ops::Range;

use crate::fold::{fold, is_unspaced};
use crate::rules::Rule;
use crate::scorer::{Class, SCORER, Scorer, Scores};
use crate::words::{CAPTIONS, Word, Words};

/// A longer text is prose that happens to be pressable.
const MAX_WORDS: usize = 14;
/// The score from which a caption commits, though the lists do not say so.
const SURE: i32 = 10;
/// The score below which the lists have matched a word in another sense.
const UNFOUNDED: i32 = -10;

/// A caption, with what the lists find in it.
pub(crate) struct Reading {
    pub(crate) folded: String,
    words: Words,
    pub(crate) listed: Meaning,
    is_priced: bool,
    /// Whether it is one listed phrase and nothing else.
    is_listed_whole: bool,
}

impl Reading {
    /// None if it has no words, or too many.
    pub(crate) fn of(caption: &str) -> Option<Self> {
        let folded = Some(fold(caption))
            .filter(|folded| !folded.is_empty() && folded.split(' ').count() <= MAX_WORDS)?;
        let found = CAPTIONS.find(&folded);
        let (words, listed) =
            (found.iter().map(|(word, _)| *word).collect(), Meaning::listed(caption, &folded, &found));
        let is_listed_whole = found.iter().any(|(_, range)| range.len() == folded.len());
        Some(Self { is_listed_whole, folded, words, listed, is_priced: has_price(caption) })
    }

    /// What the lists found, numbered for the scorer.
    pub(crate) fn marks(&self) -> impl Iterator<Item = u8> {
        const MEANINGS: u8 = 100;
        const PRICE: u8 = 200;
        self.words.numbers().chain([MEANINGS + self.listed as u8]).chain(self.is_priced.then_some(PRICE))
    }

    pub(crate) fn scores(&self, scorer: &Scorer) -> Scores {
        scorer.score(&self.folded, self.marks())
    }
}

/// What a caption promises, from the least telling to the most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Meaning {
    /// No known word.
    Unknown,
    /// Saves or changes something.
    Edit,
    /// Moves on: "Continue".
    Next,
    /// Makes something final without saying what: "Confirm".
    Confirm,
    /// Does something else: "Apply coupon", "Search", "Back".
    Aside,
    /// Logs in, or recovers an account.
    Login,
    /// May sign up or log in: "Anmelden", "Get started".
    Enrol,
    Newsletter,
    Signup,
    Subscribe,
    Trial,
    Pay,
}

impl Meaning {
    /// Judges every name of a button, so that none can cover for another. One with no words is judged by its hints.
    pub(crate) fn of(names: &[String], hints: &str) -> Self {
        let meaning = names.iter().map(|name| Self::of_caption(name, &SCORER)).max().unwrap_or(Self::Unknown);
        if names.iter().any(|name| name.contains(char::is_alphabetic)) {
            return meaning;
        }
        meaning.max(Self::of_hints(hints))
    }

    pub(crate) fn of_hints(hints: &str) -> Self {
        let words = CAPTIONS.read_code(hints);
        // Nearly every button is called "submit", which says nothing of an order beside it.
        let is_vague =
            !words.any(&[Word::Pay, Word::Signup, Word::Subscribe, Word::Trial]) && hints.contains("submit");
        match Self::harmless(words) {
            harmless @ (Self::Aside | Self::Login) => harmless,
            harmless => Self::committing(words).filter(|_| !is_vague).unwrap_or(harmless),
        }
    }

    pub(crate) fn of_caption(caption: &str, scorer: &Scorer) -> Self {
        let Some(reading) = Reading::of(caption) else { return Self::Unknown };
        let (class, score) = reading.scores(scorer).best();
        let scored = match class {
            Class::Pay => Some(Self::Pay),
            Class::Signup => Some(Self::Signup),
            Class::Trial => Some(Self::Trial),
            Class::Subscribe => Some(Self::Subscribe),
            Class::Delete | Class::Grant => None,
        };
        match reading.listed {
            Self::Newsletter | Self::Enrol => reading.listed,
            listed if listed.rule().is_none() => scored.filter(|_| score >= SURE).unwrap_or(listed),
            _ if score < UNFOUNDED && !reading.is_listed_whole => Self::Unknown,
            listed => listed,
        }
    }

    /// What the lists alone make of it.
    fn listed(caption: &str, folded: &str, found: &[(Word, Range<usize>)]) -> Self {
        let words: Words = found.iter().map(|(word, _)| *word).collect();
        let is_priced = has_price(caption) && words.any(&[Word::Commit, Word::Order]);
        let Some(meaning) = Self::committing(words).or(is_priced.then_some(Self::Pay)) else {
            return Self::harmless(words);
        };
        if words.has(Word::Login) && meaning == Self::Signup {
            return Self::Enrol;
        }
        let is_veto = |word: &Word| matches!(word, Word::Aside | Word::Edit | Word::Recover | Word::Login);
        let Some(veto) = found.iter().filter(|(word, _)| is_veto(word)).map(|(_, range)| range.start).min()
        else {
            return meaning;
        };
        // "Pay and download" pays, while "Cancel and pay later" and "Registrierung abbrechen" do not.
        // "Save and pay" joins two actions, so both count.
        let before = found.iter().filter(|(_, range)| range.end <= veto);
        let leads = Self::committing(before.clone().map(|(word, _)| *word).collect()).is_some();
        let is_apart = folded[..veto].trim_end().contains(' ') && !folded.contains(is_unspaced);
        let is_joined = !words.has(Word::Aside)
            && folded.split(' ').any(|word| ["and", "und", "et", "y", "e", "en"].contains(&word));
        if leads && is_apart || is_joined { meaning } else { Self::harmless(words) }
    }

    /// The commitment that some words spell, whatever else they say.
    pub(crate) fn committing(words: Words) -> Option<Self> {
        let has = |word| words.has(word);
        if has(Word::Trial) || has(Word::Try) && has(Word::Free) {
            Some(Self::Trial)
        } else if has(Word::Pay) || has(Word::Order) && has(Word::Commit) {
            Some(Self::Pay)
        } else if has(Word::Newsletter) {
            Some(Self::Newsletter)
        } else if has(Word::Subscribe) || has(Word::Plan) && words.any(&[Word::Commit, Word::Next]) {
            Some(Self::Subscribe)
        } else if has(Word::Signup) || has(Word::Create) && has(Word::Account) {
            Some(Self::Signup)
        } else {
            None
        }
    }

    fn harmless(words: Words) -> Self {
        [
            (Word::Login, Self::Login),
            (Word::Recover, Self::Login),
            (Word::Aside, Self::Aside),
            (Word::Enrol, Self::Enrol),
            (Word::Commit, Self::Confirm),
            (Word::Next, Self::Next),
            (Word::Edit, Self::Edit),
        ]
        .into_iter()
        .find_map(|(word, meaning)| words.has(word).then_some(meaning))
        .unwrap_or(Self::Unknown)
    }

    /// The rule that objects when nothing else is known.
    pub(crate) fn rule(self) -> Option<Rule> {
        match self {
            Self::Pay => Some(Rule::Payment),
            Self::Trial => Some(Rule::Trial),
            Self::Subscribe => Some(Rule::Subscription),
            Self::Signup => Some(Rule::Signup),
            Self::Newsletter => Some(Rule::Newsletter),
            _ => None,
        }
    }
}

pub(crate) fn has_price(text: &str) -> bool {
    text.contains(char::is_numeric)
        && text.contains(|c| matches!(c, '$' | '£' | '¥' | '￥' | '円' | '\u{20a0}'..='\u{20c0}'))
}
