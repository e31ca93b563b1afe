//! Replaces parts of a text.

use std::ops::Range;

/// What readers see in a secret's place.
pub const DOTS: &str = "•••";

/// A part of a text, and what takes its place.
pub type Edit = (Range<usize>, String);

/// None without edits. Of those that overlap, the first and longest is made, and nothing is left of the others' text.
pub fn apply(text: &str, mut edits: Vec<Edit>) -> Option<String> {
    edits.first()?;
    edits.sort_by_key(|(range, _)| (range.start, std::cmp::Reverse(range.end)));
    let (mut masked, mut done) = (String::new(), 0);
    for (range, replacement) in edits {
        if range.start >= done {
            masked.extend([&text[done..range.start], &replacement]);
        }
        done = done.max(range.end);
    }
    Some(masked + &text[done..])
}
