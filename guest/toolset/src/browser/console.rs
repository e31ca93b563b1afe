//! Console messages, with their stacks and the count of their repeats.

use serde::Deserialize;
use tabwarden_receipts::ConsoleEntry;

use super::log::Log;

/// A position in a script as the browser runs it. Lines and columns count from 1.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Place {
    pub function: String,
    pub url: String,
    pub line: u32,
    pub column: u32,
}

#[derive(Clone)]
pub struct Message {
    pub entry: ConsoleEntry,
    /// The calls that led to it, the innermost first.
    pub frames: Vec<Place>,
    pub tab: String,
    /// Which of the tab's documents it came from.
    pub document: u32,
}

impl Message {
    pub fn is_error(&self) -> bool {
        self.entry.level == "error" && !self.entry.url.ends_with("/favicon.ico")
    }

    /// Counts `other` in this message if it says the same, and tells whether it did.
    pub fn absorb(&mut self, other: &Self) -> bool {
        let (own, new) = (&self.entry, &other.entry);
        let is_same = (own.line, &own.text, &own.url, &own.level)
            == (new.line, &new.text, &new.url, &new.level)
            && (self.document, &self.tab) == (other.document, &other.tab);
        self.entry.repeats += usize::from(is_same) * (1 + other.entry.repeats);
        is_same
    }
}

/// Whether it is Chrome's own line for a request that failed.
pub fn is_about_a_load(entry: &ConsoleEntry) -> bool {
    entry.text.starts_with("Failed to load resource")
}

impl Log<Message> {
    /// The order of plain messages can matter, so only a run of the same one is counted together.
    pub fn note(&mut self, message: Message) {
        let reach = if matches!(message.entry.level.as_str(), "error" | "warning") { usize::MAX } else { 1 };
        if !self.unread_mut().rev().take(reach).any(|earlier| earlier.absorb(&message)) {
            self.push(message);
        }
    }
}

/// A stack trace as it would be without the wrappers of `page/main.js`.
pub fn without_our_frames(text: &str) -> String {
    let is_ours = |line: &str| {
        let frame = line.strip_prefix("    at ").and_then(|frame| frame.split_once(" (<anonymous>:"));
        frame.is_some_and(|(function, _)| function.contains("tabwarden"))
    };
    text.split('\n').filter(|line| !is_ours(line)).collect::<Vec<_>>().join("\n")
}
