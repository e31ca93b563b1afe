//! What `examples/train` needs of the scorer. Any release may change it.

use crate::captions::{Meaning, Reading};
use crate::destructive::captions::Peril;
use crate::scorer::{self, Scorer};

/// The classes that have weights, by their numbers.
pub const CLASSES: [&str; scorer::CLASSES.len()] = ["pay", "signup", "trial", "subscribe", "delete", "grant"];

/// The distinct runs of letters that a caption is scored by.
pub fn runs(caption: &str) -> Vec<String> {
    let mut runs = Vec::new();
    Reading::of(caption)
        .iter()
        .for_each(|reading| scorer::runs(&reading.folded, reading.marks(), |run| runs.push(run.to_owned())));
    runs.sort();
    runs.dedup();
    runs
}

/// The guards on a lone button, with other weights than their own.
pub struct Trial(Scorer);

impl Trial {
    pub fn new(weights: &str) -> Self {
        Self(Scorer::new(weights))
    }

    /// Every score is zero then, which neither adds a refusal nor lifts one.
    pub fn without_scorer() -> Self {
        Self::new("")
    }

    pub fn is_commitment(&self, caption: &str) -> bool {
        Meaning::of_caption(caption, &self.0).rule().is_some()
    }

    pub fn is_destructive(&self, caption: &str) -> bool {
        Peril::of_caption(caption, &self.0).is_some_and(|peril| peril != Peril::Remove)
    }
}
