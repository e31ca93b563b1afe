//! Finds what a name or a role means in a tree, and what to offer when that is nothing. It knows no browser.

use super::target::{Form, form};
use super::tree::{Node, Tree};
use crate::browser::element::{Handle, Point};
use crate::browser::replies::Label;
use crate::text::{fold, split_after};

/// An element, and how to speak of it.
#[derive(Debug, Clone)]
pub struct Found {
    pub element: Handle,
    pub role: String,
    pub name: String,
    pub visible: bool,
    /// Where in the tab's viewport, if the target was a point.
    pub point: Option<Point>,
}

impl From<&Node> for Found {
    fn from(node: &Node) -> Self {
        Self {
            element: node.element.clone(),
            role: node.role.to_string(),
            name: node.name.to_string(),
            visible: true,
            point: None,
        }
    }
}

impl Found {
    /// Another element of the same document, as the page script named it.
    pub fn sibling(&self, label: &Label) -> Self {
        Self {
            element: self.element.sibling(label.id),
            role: label.role.clone(),
            name: label.name.clone(),
            visible: true,
            point: None,
        }
    }
}

/// What the page script may be asked when the tree has no answer.
pub enum Query<'a> {
    Css(&'a str),
    Text(&'a str),
}

pub fn by_role(tree: &Tree, role: &str, name: Option<&str>) -> Vec<Found> {
    let of_role = || tree.nodes.iter().filter(|node| node.role == role);
    name.map_or_else(|| best(of_role()), |name| by_name(of_role, name, true))
}

/// Controls of that name come first, then a tag of that name, then any text, then words in controls' names.
pub fn by_text<E>(
    tree: &Tree,
    text: &str,
    may_be_css: bool,
    mut ask: impl FnMut(Query) -> Result<Vec<Found>, E>,
) -> Result<Vec<Found>, E> {
    let controls = || tree.nodes.iter().filter(|node| node.is_usable());
    let mut found = innermost(tree, by_name(controls, text, false));
    if found.is_empty() && may_be_css && !text.starts_with(char::is_uppercase) {
        found = ask(Query::Css(text))?;
    }
    if found.is_empty() {
        found = by_name(
            || tree.nodes.iter().filter(|node| !node.is_text() && !node.role.ends_with("cell")),
            text,
            false,
        );
    }
    let is_whole_text =
        || tree.nodes.iter().any(|node| node.name.len() <= 4 * text.len() && fold(&node.name) == fold(text));
    if found.is_empty() && !is_whole_text() {
        found = innermost(tree, by_name(controls, text, true));
    }
    if found.is_empty() {
        found = ask(Query::Text(text))?;
    }
    Ok(found)
}

/// The three controls whose names are most like what was written.
pub fn nearest<'a>(tree: &'a Tree, written: &str) -> Vec<&'a Node> {
    let wanted = match form(written) {
        Form::Role { name: Some(text), .. } | Form::Text(text) | Form::Bare(text) => fold(&text),
        _ => fold(written),
    };
    let wanted = split_after(wanted.trim_start_matches(['#', '.']), 60).0;
    let likeness = |node: &Node| {
        strsim::jaro_winkler(wanted, &fold(split_after(node.hint().unwrap_or(&node.name), 60).0))
    };
    let mut near: Vec<(f64, &Node)> =
        tree.nodes.iter().filter(|node| node.is_usable()).map(|node| (likeness(node), node)).collect();
    near.sort_by(|a, b| b.0.total_cmp(&a.0));
    near.into_iter().take(3).map(|(_, node)| node).collect()
}

/// The nodes whose name is the text: exactly, else in any letter case, else, with `partly`, among other words.
fn by_name<'a, I: Iterator<Item = &'a Node>>(nodes: impl Fn() -> I, text: &str, partly: bool) -> Vec<Found> {
    let folded = fold(text.trim_end_matches('…'));
    let tests: [&dyn Fn(&Node) -> bool; 3] = [
        &|node| node.name == text,
        &|node| fold(&node.name) == folded || node.hint().is_some_and(|hint| fold(hint) == folded),
        // A name that a snapshot cut short may end inside a word.
        &|node| {
            partly
                && if text.ends_with('…') {
                    fold(&node.name).contains(&folded)
                } else {
                    has_words(&fold(&node.name), &folded)
                        || node
                            .hint()
                            .is_some_and(|hint| fold(hint.trim_end_matches([':', '*', ' '])) == folded)
                }
        },
    ];
    let tests = tests.iter().filter(|_| !folded.is_empty());
    tests
        .map(|test| best(nodes().filter(|node| test(node))))
        .find(|found| !found.is_empty())
        .unwrap_or_default()
}

/// A tab around a link of the same name is one match, not two.
fn innermost(tree: &Tree, mut found: Vec<Found>) -> Vec<Found> {
    if let [outer, inner] = &found[..]
        && let Some(index) =
            tree.nodes.iter().position(|node| node.element == outer.element && !node.is_text())
        && tree.subtree(index).iter().any(|node| node.element == inner.element)
    {
        found.remove(0);
    }
    found
}

/// Leaves out what is behind a modal, unless all of it is.
fn best<'a>(nodes: impl Iterator<Item = &'a Node>) -> Vec<Found> {
    let (behind, open): (Vec<&Node>, Vec<&Node>) = nodes.partition(|node| node.is_behind_modal());
    if open.is_empty() { behind } else { open }.into_iter().map(Found::from).collect()
}

/// Whether `words` stand in `text` with no word cut at either end. Both are folded.
fn has_words(text: &str, words: &str) -> bool {
    // The scripts of East and South-East Asia put no spaces between words.
    let joins = |a: Option<char>, b: Option<char>| {
        a.zip(b).is_some_and(|(a, b)| {
            let is_letter =
                |c: char| c.is_alphabetic() && !matches!(c, '\u{e00}'..='\u{1cff}' | '\u{2e80}'..);
            (is_letter(a) && is_letter(b)) || (a.is_numeric() && b.is_numeric())
        })
    };
    text.match_indices(words).any(|(at, _)| {
        !joins(text[..at].chars().next_back(), words.chars().next())
            && !joins(words.chars().next_back(), text[at + words.len()..].chars().next())
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::browser::replies::Flags;
    use crate::reading::tree::Row;
    use crate::testing::element;

    /// Depth, role and name. `*` marks a control, and `~` one behind a modal.
    const PAGE: &str = "0 heading Save your work
        0 button* Save
        0 button* Save as…
        0 button~ Close
        0 button* Close
        0 tab* Files
        1 link* Files
        0 row
        1 cell Ada
        1 button* Delete
        0 row
        1 cell Grace
        1 button* Delete";

    /// What is written, and the lines that it means. `page` is a question to the page script.
    const CASES: &[(&str, &str)] = &[
        ("Save", "1"),
        ("save", "1"),
        ("Save as", "2"),
        ("Save a", "page"),
        ("Save a…", "2"),
        ("as", "2"),
        ("Save your work", "0"),
        ("Close", "4"),
        ("Files", "6"),
        ("Delete", "9 12"),
        ("Ada", "page"),
        ("button \"sav\"", ""),
        ("role=link", "6"),
    ];

    fn tree() -> Tree {
        let node = |(id, line): (u32, &str)| {
            let mut words = line.trim().splitn(3, ' ');
            let (depth, role) = (words.next().unwrap().parse().unwrap(), words.next().unwrap());
            let flags = Flags(
                u8::from(role.ends_with(['*', '~']))
                    | if role.ends_with('~') { Flags::BEHIND_MODAL } else { 0 },
            );
            let (role, name) =
                (role.trim_end_matches(['*', '~']).into(), words.next().unwrap_or_default().into());
            Node {
                depth,
                element: element(id),
                role,
                name,
                flags,
                details: None,
                reference: None,
                row: Row::default(),
            }
        };
        Tree { nodes: (0..).zip(PAGE.lines()).map(node).collect(), ..Tree::default() }
    }

    #[test]
    fn a_target_means_the_likeliest_lines() {
        for (written, meant) in CASES {
            let found = match form(written) {
                Form::Role { role, name } => Ok(by_role(&tree(), &role, name.as_deref())),
                _ => by_text(&tree(), written, false, |_| Err("page")),
            };
            let ids = |found: Vec<Found>| {
                Vec::from_iter(found.iter().map(|found| found.element.id.to_string())).join(" ")
            };
            assert_eq!(found.map_or_else(str::to_owned, ids), *meant, "{written}");
        }
    }

    #[test]
    fn words_are_whole_where_the_script_has_spaces() {
        assert!(
            has_words("add item", "add") && has_words("inbox3", "inbox") && has_words("保存する", "保存")
        );
        assert!(
            !has_words("address", "add") && !has_words("rq-42", "rq-4") && !has_words("löschen", "schen")
        );
    }

    #[test]
    fn a_slip_gets_the_nearest() {
        assert_eq!(nearest(&tree(), "Dleete")[0].name, "Delete");
    }
}
