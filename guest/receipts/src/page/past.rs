//! Pages as the agent read them before a write, for telling what is news.

use std::cell::OnceCell;

use serde::Deserialize;

use crate::words::letters;

/// A shorter text could be part of another by chance, so it must match whole lines.
const DISTINCTIVE: usize = 20;

/// One line of a snapshot.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct Line {
    pub depth: usize,
    pub role: String,
    pub name: String,
    pub value: String,
    /// Words such as `invalid` and `checked`.
    pub states: String,
    pub is_control: bool,
    pub is_secret: bool,
    /// The whole line as a snapshot writes it, without its ref.
    pub written: String,
}

impl Line {
    /// Whether it is a field that takes no input, where some pages put their answer.
    pub(crate) fn is_output(&self) -> bool {
        self.states.contains("readonly") || self.states.contains("disabled")
    }
}

/// A page at one moment.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct Reading {
    pub url: String,
    pub lines: Vec<Line>,
    /// All its letters, and the offsets between its lines.
    #[serde(skip)]
    letters: OnceCell<(String, Vec<usize>)>,
}

impl Reading {
    pub fn new(url: String, lines: Vec<Line>) -> Self {
        Self { url, lines, letters: OnceCell::new() }
    }

    /// Whether it has this text, whatever the numbers in it.
    fn has(&self, wanted: &str) -> bool {
        let (all, edges) = self.letters.get_or_init(|| {
            let (mut all, mut edges) = (String::new(), vec![0]);
            // What was typed is news when it turns up outside its field.
            for text in self
                .lines
                .iter()
                .flat_map(|line| [&line.name].into_iter().chain(line.is_output().then_some(&line.value)))
            {
                all += &letters(text);
                edges.push(all.len());
            }
            (all, edges)
        });
        let is_whole =
            |at: usize| [at, at + wanted.len()].iter().all(|edge| edges.binary_search(edge).is_ok());
        all.match_indices(wanted).any(|(at, _)| wanted.len() >= DISTINCTIVE || is_whole(at))
    }

    pub fn has_password_field(&self) -> bool {
        self.lines.iter().any(|line| line.is_secret)
    }

    pub(crate) fn is_at(&self, url: &str) -> bool {
        path(&self.url) == path(url)
    }
}

/// A URL without its query and fragment.
pub fn path(url: &str) -> &str {
    url.split(['?', '#']).next().unwrap_or(url)
}

/// What was known when the agent gave the input that caused a write.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct Past {
    /// The page just before that input.
    pub before: Reading,
    /// The page before anything was entered for the write.
    pub before_entry: Option<Reading>,
    /// Pages that were read earlier, the oldest first.
    pub earlier: Vec<Reading>,
}

impl Past {
    /// Whether the text was there just before, or is known to stand on the page at `url`.
    pub(crate) fn showed(&self, text: &str, url: &str) -> bool {
        let wanted = letters(text);
        let same_place = self.earlier.iter().filter(|reading| reading.is_at(url));
        [&self.before].into_iter().chain(same_place).any(|reading| reading.has(&wanted))
    }

    /// The text without the lines that the page had already, for a block that has only grown.
    pub(crate) fn news_in(&self, text: &str) -> String {
        let old = self.before.lines.iter().flat_map(|line| [&line.name, &line.value]);
        old.filter(|old| old.len() >= DISTINCTIVE).fold(text.to_owned(), |text, old| text.replace(old, " "))
    }

    pub(crate) fn was_invalid(&self, label: &str) -> bool {
        let is_invalid = |line: &&Line| line.states.split(' ').any(|state| state == "invalid");
        self.before.lines.iter().filter(is_invalid).any(|line| letters(&line.name) == letters(label))
    }
}
