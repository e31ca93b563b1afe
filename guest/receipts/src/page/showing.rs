//! Where a reading shows a text, and whether two readings are of one view.

use super::{Line, Reading};

/// A page that has kept a smaller share of its controls and headings is another view.
const SAME_VIEW: f32 = 0.85;

pub(crate) fn fold(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

/// None if the text is not there; else whether it stands as whole words somewhere.
pub(crate) fn find(text: &str, folded: &str) -> Option<bool> {
    let joins = |a: Option<char>, b: Option<char>| {
        [a, b].iter().all(|c| c.is_some_and(|c| c.is_ascii_alphanumeric()))
    };
    let text = fold(text);
    let is_whole = |(at, _): (usize, &str)| {
        !joins(text[..at].chars().next_back(), folded.chars().next())
            && !joins(folded.chars().next_back(), text[at + folded.len()..].chars().next())
    };
    text.match_indices(folded).map(is_whole).reduce(|a, b| a || b)
}

impl Line {
    /// What was searched for stands in a search box whatever is stored.
    pub(crate) fn shows(&self, folded: &str, with_value: bool) -> bool {
        let value = Some(&self.value).filter(|_| with_value && self.role != "searchbox");
        let written = Some(&self.written).filter(|_| folded.contains('"'));
        [Some(&self.name), value, written].into_iter().flatten().any(|text| find(text, folded) == Some(true))
    }
}

impl Reading {
    pub(crate) fn prose(&self) -> String {
        self.lines.iter().map(|line| line.name.as_str()).collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn shows(&self, folded: &str, with_values: bool) -> bool {
        self.lines.iter().any(|line| line.shows(folded, with_values))
            || find(&self.prose(), folded) == Some(true)
    }

    /// Each line that shows the text, with the heading above it.
    pub(crate) fn sightings(&self, folded: &str) -> Vec<(String, Option<String>)> {
        let section = |at: usize| {
            self.lines[..at].iter().rfind(|line| matches!(line.role.as_str(), "heading" | "columnheader"))
        };
        let lines = self.lines.iter().enumerate().filter(|(_, line)| line.shows(folded, true));
        lines
            .map(|(at, line)| {
                (
                    format!("{} {}", line.name, line.value).trim().to_owned(),
                    section(at).map(|line| line.name.clone()),
                )
            })
            .collect()
    }

    /// Whether the other has nearly all its controls and headings, those that show the text aside.
    pub(crate) fn lives_on_in(&self, other: &Self, folded: &str) -> bool {
        let label = |line: &Line| (line.role.clone(), crate::words::letters(&line.name));
        let is_structure =
            |line: &&Line| (line.is_control || line.role == "heading") && !line.shows(folded, false);
        let theirs: std::collections::BTreeSet<_> = other.lines.iter().map(label).collect();
        let own: std::collections::BTreeSet<_> = self.lines.iter().filter(is_structure).map(label).collect();
        own.intersection(&theirs).count() as f32 >= SAME_VIEW * own.len() as f32
    }

    pub(crate) fn was_asked_for(&self, folded: &str) -> bool {
        let query = self.url.split_once('?').map_or("", |(_, query)| query);
        url::form_urlencoded::parse(query.as_bytes()).any(|(_, value)| fold(&value).contains(folded))
    }

    pub(crate) fn has_further_pages(&self) -> bool {
        const ONWARD: &[&str] = &[
            "next",
            "next page",
            "older",
            "load more",
            "show more",
            "weiter",
            "suivant",
            "siguiente",
            "›",
            "»",
        ];
        let is_onward = |line: &Line| {
            let name = fold(&line.name);
            ONWARD.contains(&name.trim_end_matches([' ', '›', '»', '→', '>']))
                || ONWARD.contains(&&*name)
                || name == "go to next page"
        };
        self.lines.iter().any(|line| line.is_control && !line.states.contains("disabled") && is_onward(line))
    }

    /// Whether the text stood only outside the page's rows, lists and fields, as a message or an output does.
    pub(crate) fn has_passing(&self, folded: &str) -> bool {
        let is_in_record = |at: usize| {
            let mut depth = self.lines[at].depth + 1;
            let mut around = self.lines[..=at].iter().rev().filter(|line| {
                line.depth < depth && {
                    depth = line.depth;
                    true
                }
            });
            around.any(|line| {
                matches!(
                    line.role.as_str(),
                    "row" | "cell" | "link" | "listitem" | "list" | "article" | "treeitem"
                )
            })
        };
        let mut showing = (0..self.lines.len())
            .filter(|&at| self.lines[at].shows(folded, self.lines[at].is_output()))
            .peekable();
        showing.peek().is_some() && !showing.any(is_in_record)
    }
}
