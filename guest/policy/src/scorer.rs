//! Scores a caption by its runs of letters, so that a word is known in endings, compounds and languages
//! that no list has. Knows nothing of what follows from a score.
//!
//! Invariant: the weights are whole numbers, so every host gets the same sums.

use std::sync::LazyLock;

/// What a caption may be scored as, in the order of the weights' sections. Harmless scores zero.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Class {
    Pay,
    Signup,
    Trial,
    Subscribe,
    Delete,
    Grant,
}

pub(crate) const CLASSES: [Class; 6] =
    [Class::Pay, Class::Signup, Class::Trial, Class::Subscribe, Class::Delete, Class::Grant];

/// Stands for a space in a run, and with itself for the caption's start or end.
const GAP: char = '_';
/// In the units of [`width`]: from three Latin letters to five.
const SHORTEST: u32 = 5;
const LONGEST: u32 = 10;

pub(crate) static SCORER: LazyLock<Scorer> =
    LazyLock::new(|| Scorer::new(include_str!("../data/weights.txt")));

pub(crate) struct Scorer {
    /// By the hash of the run.
    weights: Vec<(u32, u8, i8)>,
}

/// A caption's score for each class, in tenths of the log odds against harmless.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Scores([i32; CLASSES.len()]);

impl Scores {
    pub(crate) fn of(self, class: Class) -> i32 {
        self.0[class as usize]
    }

    pub(crate) fn best(self) -> (Class, i32) {
        CLASSES
            .into_iter()
            .map(|class| (class, self.of(class)))
            .max_by_key(|(_, score)| *score)
            .unwrap_or((Class::Pay, 0))
    }
}

/// A letter of a script with many says as much as several Latin ones.
fn width(c: char) -> u32 {
    match c {
        '\u{3400}'..='\u{9fff}' | '가'..='힣' => 5,
        '\u{1200}'..='\u{137f}' | '\u{3040}'..='\u{30ff}' => 3,
        _ => 2,
    }
}

/// Gives `take` each run of a folded caption. `marks` count as runs too: they say what else is known of it.
pub(crate) fn runs(folded: &str, marks: impl Iterator<Item = u8>, mut take: impl FnMut(&str)) {
    let padded = format!("{GAP}{GAP}{}{GAP}{GAP}", folded.replace(' ', "_"));
    marks.for_each(|mark| take(&format!("#{mark}")));
    for (start, _) in padded.char_indices() {
        let mut length = 0;
        for (offset, c) in padded[start..].char_indices() {
            length += width(c);
            if length > LONGEST {
                break;
            } else if length >= SHORTEST {
                take(&padded[start..start + offset + c.len_utf8()]);
            }
        }
    }
}

/// FNV-1a.
fn hash(run: &str) -> u32 {
    run.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

impl Scorer {
    /// Each line is a class's number, a weight, and the runs that have it.
    pub(crate) fn new(text: &str) -> Self {
        let mut weights = Vec::new();
        for line in text.lines() {
            let mut words = line.split(' ');
            let (Some(Ok(class)), Some(Ok(weight))) =
                (words.next().map(str::parse), words.next().map(str::parse))
            else {
                continue;
            };
            weights.extend(words.map(|run| (hash(run), class, weight)));
        }
        weights.sort_unstable();
        Self { weights }
    }

    pub(crate) fn score(&self, folded: &str, marks: impl Iterator<Item = u8>) -> Scores {
        let mut hashes = Vec::new();
        runs(folded, marks, |run| hashes.push(hash(run)));
        hashes.sort_unstable();
        hashes.dedup();
        let mut scores = Scores::default();
        for hash in hashes {
            let first = self.weights.partition_point(|(known, ..)| *known < hash);
            for (_, class, weight) in self.weights[first..].iter().take_while(|(known, ..)| *known == hash) {
                scores
                    .0
                    .get_mut(usize::from(*class))
                    .into_iter()
                    .for_each(|score| *score += i32::from(*weight));
            }
        }
        scores
    }
}
