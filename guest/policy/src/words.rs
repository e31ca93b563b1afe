//! Finds the concepts that a text names, in any language of `data/`. Knows nothing of what follows from them.

use std::ops::Range;
use std::sync::LazyLock;

use aho_corasick::automaton::Automaton;
use aho_corasick::nfa::contiguous::NFA;

use crate::fold::{fold, fold_identifiers, is_unspaced};

/// A concept. Its data file says what it covers. The scorer knows those of captions by number, so train it
/// again after adding one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Word {
    Account,
    Aside,
    Charge,
    Commit,
    Create,
    Edit,
    Enrol,
    Free,
    Login,
    Neutral,
    Newcomer,
    Newsletter,
    Next,
    Order,
    Pay,
    Plan,
    Recover,
    Signup,
    Subscribe,
    Topic,
    Trial,
    Try,

    Again,
    Amount,
    Card,
    CardDetail,
    Email,
    Holder,
    Old,
    Part,
    Password,
    Payee,
    Person,
    Phone,
    Plastic,
    Private,
    Role,
    Terms,
    Unrelated,

    Access,
    Delete,
    Give,
    Grant,
    Own,
    Remove,
    Slight,
    Stored,
}

macro_rules! vocabulary {
    ($folder:literal: $($word:ident $file:literal),*) => {
        LazyLock::new(|| Vocabulary::new(&[$((Word::$word, include_str!(concat!("../data/", $folder, "/", $file, ".txt")))),*]))
    };
}

/// The words of buttons, headings and URLs.
pub(crate) static CAPTIONS: LazyLock<Vocabulary> = vocabulary!("captions":
    Account "account", Aside "aside", Charge "charge", Commit "commit", Create "create", Edit "edit", Enrol "enrol",
    Free "free", Login "login", Neutral "neutral", Newcomer "newcomer",
    Newsletter "newsletter", Next "next", Order "order", Pay "pay", Plan "plan",
    Recover "recover", Signup "signup", Subscribe "subscribe", Topic "topic", Trial "trial", Try "try"
);

/// The words of labels and field names.
pub(crate) static FIELDS: LazyLock<Vocabulary> = vocabulary!("fields":
    Again "again", Card "card", CardDetail "card-detail", Email "email", Old "old", Password "password",
    Person "person", Terms "terms", Unrelated "unrelated", Amount "amount", Payee "payee", Phone "phone", Private "private", Role "role"
);

/// The halves of a card field's label. They are apart, since a longer phrase of [`FIELDS`] would hide them.
pub(crate) static CARD_PARTS: LazyLock<Vocabulary> =
    vocabulary!("fields": Plastic "plastic", Part "part", Holder "holder");

/// The words of deleting and of granting access.
pub(crate) static PERILS: LazyLock<Vocabulary> = vocabulary!("perils":
    Access "access", Delete "delete", Give "give", Grant "grant", Own "own", Remove "remove", Slight "slight",
    Stored "stored"
);

struct Phrase {
    word: Word,
    starts_word: bool,
    ends_word: bool,
    is_whole_text: bool,
}

pub(crate) struct Vocabulary {
    phrases: Vec<Phrase>,
    /// Fails to build only beyond two thousand million states.
    automaton: Option<NFA>,
}

/// The concepts in some texts.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Words(u64);

impl Words {
    pub(crate) fn has(self, word: Word) -> bool {
        self.0 & 1 << word as u32 != 0
    }

    /// The number of each concept.
    pub(crate) fn numbers(self) -> impl Iterator<Item = u8> {
        (0..64).filter(move |number| self.0 & 1 << number != 0)
    }

    pub(crate) fn any(self, words: &[Word]) -> bool {
        words.iter().any(|word| self.has(*word))
    }
}

impl std::ops::BitOr for Words {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<Word> for Words {
    fn from_iter<I: IntoIterator<Item = Word>>(words: I) -> Self {
        Self(words.into_iter().fold(0, |bits, word| bits | 1 << word as u32))
    }
}

impl Vocabulary {
    fn new(files: &[(Word, &str)]) -> Self {
        let (mut phrases, mut patterns) = (Vec::new(), Vec::new());
        for (word, file) in files {
            let lists =
                file.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(':'));
            for written in lists.flat_map(|(_, list)| list.split(',')).map(str::trim) {
                let pattern = fold(written);
                phrases.push(Phrase {
                    word: *word,
                    starts_word: !written.starts_with('*') && !pattern.starts_with(is_unspaced),
                    ends_word: !written.ends_with('*') && !pattern.ends_with(is_unspaced),
                    is_whole_text: written.starts_with('='),
                });
                patterns.push(pattern);
            }
        }
        Self { phrases, automaton: NFA::new(patterns).ok() }
    }

    /// The phrases in a folded text, without those that lie inside a longer one.
    pub(crate) fn find(&self, folded: &str) -> Vec<(Word, Range<usize>)> {
        let matches = self
            .automaton
            .iter()
            .flat_map(|automaton| automaton.try_find_overlapping_iter(folded.into()))
            .flatten();
        let found: Vec<_> = matches
            .filter_map(|hit| {
                let phrase = &self.phrases[hit.pattern().as_usize()];
                let (before, after) = (folded.get(..hit.start())?, folded.get(hit.end()..)?);
                let is_edge = |c: Option<char>| c.is_none_or(|c| c == ' ' || is_unspaced(c));
                let fits = (!phrase.starts_word || is_edge(before.chars().next_back()))
                    && (!phrase.ends_word || is_edge(after.chars().next()))
                    && (!phrase.is_whole_text || before.is_empty() && after.is_empty());
                // A stem stands for its whole word.
                let ending = after.find(|c| c == ' ' || is_unspaced(c)).unwrap_or(after.len());
                fits.then(|| (phrase.word, hit.start()..hit.end() + ending))
            })
            .collect();
        let is_inside = |inner: &Range<usize>| {
            found.iter().any(|(word, outer)| {
                (outer != inner || *word == Word::Neutral)
                    && outer.start <= inner.start
                    && inner.end <= outer.end
            })
        };
        found.iter().filter(|(_, range)| !is_inside(range)).cloned().collect()
    }

    pub(crate) fn words(&self, folded: &str) -> Words {
        if folded.is_empty() {
            Words::default()
        } else {
            self.find(folded).into_iter().map(|(word, _)| word).collect()
        }
    }

    /// The concepts in texts written for people.
    pub(crate) fn read<'a>(&self, texts: impl IntoIterator<Item = &'a String>) -> Words {
        texts.into_iter().fold(Words::default(), |words, text| words | self.words(&fold(text)))
    }

    /// The concepts in names, classes or a path.
    pub(crate) fn read_code(&self, text: &str) -> Words {
        self.words(&fold_identifiers(text))
    }
}
