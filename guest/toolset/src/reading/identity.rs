//! Carries refs from one reading of a page to the next.
//! A ref stays with its element, unless a framework reused the element for another row or page.
//! It moves to a new element only when that is certainly the same control: one candidate before and after.

use std::collections::{HashMap, HashSet};

use super::refs::Refs;
use super::tree::{Node, Tree};
use crate::browser::element::Handle;
use crate::words::Words;

#[derive(PartialEq, Eq, Hash)]
struct Signature<'a> {
    document: &'a str,
    role: &'a Words,
    name: &'a Words,
    row: u64,
}

fn signature(node: &Node) -> Signature<'_> {
    Signature {
        document: &node.element.document.name,
        role: &node.role,
        name: &node.name,
        row: node.row.content,
    }
}

/// Each signature with its node, or with `None` if several share it.
fn unique<'a>(nodes: impl Iterator<Item = &'a Node>) -> HashMap<Signature<'a>, Option<&'a Node>> {
    let mut found = HashMap::new();
    for node in nodes {
        found.entry(signature(node)).and_modify(|only| *only = None).or_insert(Some(node));
    }
    found
}

/// Gives each node of `new` that deserves a ref its number. `gone` are the elements that left the DOM.
pub fn carry_over(refs: &mut Refs, old: Option<&Tree>, new: &mut Tree, gone: &[Handle]) {
    gone.iter().for_each(|element| refs.unbind(element));
    if let Some(old) = old {
        for node in recycled(refs, old, new) {
            refs.unbind(&node.element);
        }
        pass_on(refs, old, new);
    }
    for node in new.nodes.iter_mut().filter(|node| node.deserves_ref()) {
        node.reference = Some(refs.number_or_new(&node.element));
    }
}

/// The nodes of `new` whose elements stood for another row in `old`.
fn recycled<'a>(refs: &Refs, old: &Tree, new: &'a Tree) -> Vec<&'a Node> {
    let before: HashMap<u32, &Node> =
        old.nodes.iter().filter_map(|node| Some((node.reference?, node))).collect();
    let (mut kept, mut changed) = (HashSet::new(), Vec::new());
    for node in new.nodes.iter().filter(|node| node.deserves_ref()) {
        let Some(was) = refs.number(&node.element).and_then(|number| before.get(&number)) else { continue };
        if signature(was) == signature(node) {
            kept.insert(was.reference);
        } else if was.row.listed
            && old.url == new.url
            && was.name == node.name
            && (was.row.is_bare || node.row.is_bare)
        {
            // What comes and goes beside a lone control is its own submenu.
            kept.insert(was.reference);
        } else if was.row.listed || (old.url != new.url && was.role == "button") {
            changed.push((*was, node));
        }
    }
    if changed.is_empty() {
        return Vec::new();
    }
    let vacated: HashSet<_> =
        before.values().filter(|was| !kept.contains(&was.reference)).map(|was| signature(was)).collect();
    let moved =
        |(was, now): &(&Node, &Node)| was.row.lead != now.row.lead || vacated.contains(&signature(now));
    changed.into_iter().filter(moved).map(|(_, now)| now).collect()
}

/// A signature says little of a control without a name, so its hint or its row must vouch for it too.
fn looks_alike(was: &Node, heir: &Node) -> bool {
    let marks = |node: &Node| {
        node.details.as_ref().map(|details| (details.hint.clone(), details.url.clone())).unwrap_or_default()
    };
    !was.name.is_empty()
        || !was.is_usable()
        || (marks(was) == marks(heir) && (marks(was) != (None, None) || !was.row.is_bare))
}

/// Moves each ref that lost its element to the one certain successor, or lets it die.
fn pass_on(refs: &mut Refs, old: &Tree, new: &Tree) {
    let orphaned = |node: &&Node| node.reference.is_some_and(|number| refs.element(number).is_none());
    let orphans: Vec<&Node> = old.nodes.iter().filter(orphaned).collect();
    if orphans.is_empty() {
        return;
    }
    let before = unique(old.nodes.iter().filter(|node| node.reference.is_some()));
    let after = unique(new.nodes.iter().filter(|node| node.deserves_ref()));
    for (orphan, number) in orphans.into_iter().filter_map(|node| Some((node, node.reference?))) {
        let key = signature(orphan);
        let certain = old.url == new.url && before.get(&key).is_some_and(Option::is_some);
        let heir = after.get(&key).copied().flatten().filter(|heir| certain && looks_alike(orphan, heir));
        match heir.filter(|heir| refs.number(&heir.element).is_none()) {
            Some(heir) => refs.bind(number, &heir.element),
            None => refs.remember_dead(number, orphan),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::{rows, tree::sketch};
    use super::*;

    /// The refs of the second outline's controls, after the first has been read.
    fn refs_after(first: &str, second: &str, second_url: &str) -> Vec<u32> {
        let read = |outline, url: &str| {
            let mut nodes = sketch(outline);
            rows::assign(&mut nodes);
            Tree { url: url.into(), nodes, ..Tree::default() }
        };
        let (mut refs, mut old, mut new) = (Refs::default(), read(first, "/"), read(second, second_url));
        carry_over(&mut refs, None, &mut old, &[]);
        let left = |element: &Handle| new.nodes.iter().all(|node| node.element != *element);
        let gone: Vec<Handle> = old.nodes.iter().map(|node| node.element.clone()).filter(left).collect();
        carry_over(&mut refs, Some(&old), &mut new, &gone);
        new.nodes.iter().filter_map(|node| node.reference).collect()
    }

    fn people(role: &str, rows: &[(&str, u32)]) -> String {
        rows.iter()
            .map(|(name, id)| format!("{role}\n text {name}\n -\n  text active\n  button Delete #{id}\n"))
            .collect()
    }

    #[test]
    fn refs_follow_their_rows_through_a_redraw() {
        for role in ["row", "-"] {
            let before = people(role, &[("Ann", 1), ("Bo", 2), ("Cy", 3)]);
            assert_eq!(refs_after(&before, &people(role, &[("Cy", 4), ("Ann", 5)]), "/"), [3, 1]);
        }
    }

    #[test]
    fn an_element_reused_for_another_row_does_not_keep_its_ref() {
        for role in ["row", "-"] {
            let before = people(role, &[("Ann", 1), ("Bo", 2), ("Cy", 3)]);
            assert_eq!(refs_after(&before, &people(role, &[("Bo", 1), ("Cy", 2)]), "/"), [2, 3]);
            assert_eq!(refs_after(&before, &people(role, &[("Di", 1), ("Ed", 2)]), "/"), [4, 5]);
        }
    }

    #[test]
    fn rows_that_open_alike_are_told_apart_by_what_follows() {
        let page = |rows: &[(&str, u32)]| people("row", rows).replace("row\n", "row\n text Open\n");
        assert_eq!(refs_after(&page(&[("Ann", 1), ("Bo", 2)]), &page(&[("Di", 1), ("Ed", 2)]), "/"), [3, 4]);
    }

    #[test]
    fn a_living_row_keeps_its_refs_when_its_state_changes() {
        let before = people("row", &[("Ann", 1), ("Bo", 2)]);
        assert_eq!(refs_after(&before, &before.replacen("active", "paused", 1), "/"), [1, 2]);
    }

    #[test]
    fn a_clock_above_an_article_does_not_rename_its_links() {
        let prose = " text Words\n".repeat(400);
        let page = |time| format!("-\n link Terms #1\n-\n text At {time}\n{prose} link Terms #2");
        assert_eq!(refs_after(&page(1), &page(2), "/"), [1, 2]);
    }

    #[test]
    fn twins_and_other_pages_get_new_refs() {
        let twins = people("row", &[("Ann", 1), ("Ann", 2)]);
        assert_eq!(refs_after(&twins, &people("row", &[("Ann", 3)]), "/"), [3]);
        assert_eq!(refs_after("button Delete #1", "button Delete #2", "/other"), [2]);
        assert_eq!(refs_after("text Ann\nbutton Delete #1", "text Bo\nbutton Delete #2", "/"), [2]);
    }
}
