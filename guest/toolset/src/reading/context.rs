//! Finds the words that tell elements with equal lines apart.

use super::tree::{Node, Tree};
use crate::text::{quote, split_after};

/// How far from an element its context is looked for.
const REACH: usize = 40;

/// For each node, ` near "…"` with a name from its row or card that the others' lack. Empty if it has none.
pub fn of_each(tree: &Tree, places: &[Option<usize>]) -> Vec<String> {
    let all =
        Vec::from_iter(places.iter().map(|place| place.map(|at| names_around(tree, at)).unwrap_or_default()));
    let context = |names: &Vec<&str>| {
        let is_telling = |name: &&&str| all.iter().filter(|other| other.contains(name)).count() == 1;
        let name = names.iter().find(is_telling).or(names.first());
        name.map(|name| near(name)).unwrap_or_default()
    };
    all.iter().map(context).collect()
}

pub fn near(name: &str) -> String {
    format!(" near {}", quote(split_after(name, 40).0, 40))
}

/// The likeliest first: headings, then names with letters.
pub(super) fn names_around(tree: &Tree, at: usize) -> Vec<&str> {
    let (own, start) = (&tree.nodes[at], at.saturating_sub(REACH));
    let is_named = |node: &&Node| !node.name.is_empty() && node.name != own.name;
    let in_row = |node: &&Node| own.row.listed && (own.row.start..own.row.end).contains(&node.row.place);
    let mut near = Vec::from_iter(tree.nodes[start..].iter().take(2 * REACH).filter(in_row).filter(is_named));
    near.sort_by_key(|node| (node.role != "heading", !node.name.contains(char::is_alphabetic)));
    if near.is_empty() {
        let before = &tree.nodes[start..at];
        let is_row = |node: &Node| node.depth < own.depth && matches!(node.role.as_str(), "row" | "listitem");
        let row = before.iter().rposition(is_row).map(|row| tree.subtree(start + row));
        near.extend(row.into_iter().flatten().take(REACH).filter(is_named));
        near.extend(before.iter().rfind(is_named));
    }
    near.into_iter().map(|node| node.name.as_str()).collect()
}
