//! Compares two trees line by line, anchored on refs.
//! Invariant: the edits applied to the old lines give exactly the new ones.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;
use std::ops::Range;

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::render::indent;
use super::tree::{BEHIND_MODAL, LineStyle, Node, Shape, Tree};
use crate::text::{count, quote};

/// Two stretches whose lengths multiply to more than this are not searched for common lines.
const SEARCH_LIMIT: usize = 4_000_000;
/// The model has seen removed lines already, so a long run of them is named by its beginning.
const REMOVED_SHOWN: usize = 3;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Line {
    depth: usize,
    text: String,
    reference: Option<u32>,
}

/// Old lines that are replaced by new ones. Either range may be empty.
#[derive(Debug, PartialEq)]
struct Edit {
    old: Range<usize>,
    new: Range<usize>,
}

fn lines(tree: &Tree, style: LineStyle) -> Vec<Line> {
    tree.nodes
        .iter()
        .map(|node| Line { depth: node.depth, text: node.line(style), reference: node.reference })
        .collect()
}

/// The longest run of refs that both sides have in the same order, as pairs of positions.
fn anchors(old: &[Line], new: &[Line]) -> Vec<(usize, usize)> {
    let old_at: HashMap<u32, usize> =
        old.iter().enumerate().filter_map(|(at, line)| Some((line.reference?, at))).collect();
    let pairs: Vec<(usize, usize)> =
        new.iter().enumerate().filter_map(|(at, line)| Some((*old_at.get(&line.reference?)?, at))).collect();
    // Patience sorting: `tails[n]` is the pair that ends the best run of n + 1.
    let (mut tails, mut previous) = (Vec::<usize>::new(), Vec::with_capacity(pairs.len()));
    for (index, pair) in pairs.iter().enumerate() {
        let length = tails.partition_point(|&tail| pairs[tail].0 < pair.0);
        previous.push(length.checked_sub(1).map(|shorter| tails[shorter]));
        match tails.get_mut(length) {
            Some(tail) => *tail = index,
            None => tails.push(index),
        }
    }
    let mut run: Vec<_> =
        std::iter::successors(tails.last().copied(), |&at| previous[at]).map(|at| pairs[at]).collect();
    run.reverse();
    run
}

fn edits(old: &[Line], new: &[Line]) -> Vec<Edit> {
    let mut edits = Vec::new();
    let (mut old_at, mut new_at) = (0, 0);
    for (old_anchor, new_anchor) in anchors(old, new) {
        edits_between(old, new, Edit { old: old_at..old_anchor, new: new_at..new_anchor }, &mut edits);
        (old_at, new_at) = (old_anchor + 1, new_anchor + 1);
        if old[old_anchor] != new[new_anchor] {
            edits.push(Edit { old: old_anchor..old_at, new: new_anchor..new_at });
        }
    }
    edits_between(old, new, Edit { old: old_at..old.len(), new: new_at..new.len() }, &mut edits);
    edits
}

fn edits_between(old: &[Line], new: &[Line], mut gap: Edit, edits: &mut Vec<Edit>) {
    while !gap.old.is_empty() && !gap.new.is_empty() && old[gap.old.start] == new[gap.new.start] {
        (gap.old.start, gap.new.start) = (gap.old.start + 1, gap.new.start + 1);
    }
    while !gap.old.is_empty() && !gap.new.is_empty() && old[gap.old.end - 1] == new[gap.new.end - 1] {
        (gap.old.end, gap.new.end) = (gap.old.end - 1, gap.new.end - 1);
    }
    if gap.old.is_empty() && gap.new.is_empty() {
        return;
    }
    if gap.old.is_empty() || gap.new.is_empty() || gap.old.len().saturating_mul(gap.new.len()) > SEARCH_LIMIT
    {
        return edits.push(gap);
    }
    let (mut old_at, mut new_at) = (gap.old.start, gap.new.start);
    for operation in capture_diff_slices(Algorithm::Myers, &old[gap.old], &new[gap.new]) {
        let (tag, removed, added) = operation.as_tag_tuple();
        let edit = Edit { old: old_at..old_at + removed.len(), new: new_at..new_at + added.len() };
        (old_at, new_at) = (edit.old.end, edit.new.end);
        if tag != DiffTag::Equal {
            edits.push(edit);
        }
    }
}

/// Which lines of each tree the other has too, in the same order. Refs do not count, so the trees may be of two documents.
pub fn in_common(before: &Tree, after: &Tree) -> [Vec<bool>; 2] {
    let [old, new] = [before, after].map(|tree| {
        let plain = |line| Line { depth: 0, reference: None, ..line };
        Vec::from_iter(lines(tree, LineStyle::default()).into_iter().map(plain))
    });
    let mut common = [vec![true; old.len()], vec![true; new.len()]];
    for edit in edits(&old, &new) {
        common[0][edit.old].fill(false);
        common[1][edit.new].fill(false);
    }
    common
}

/// What changed, or an empty text. `+` marks a new line, `-` a removed one, `~` a ref's new line,
/// and `@` names the container of the lines below it.
pub fn describe(before: &Tree, after: &Tree, style: LineStyle) -> String {
    let (old, new) = (lines(before, style), lines(after, style));
    let shapes = [&old, &new].map(|lines| Shape::of(lines.iter().map(|line| line.depth)));
    let new_at: HashMap<u32, usize> =
        new.iter().enumerate().filter_map(|(at, line)| Some((line.reference?, at))).collect();
    let mut text = String::new();
    let (mut last_place, mut covered, mut uncovered) = (None::<String>, 0, 0);
    for edit in edits(&old, &new) {
        let (removed, added) = (&old[edit.old.clone()], &new[edit.new.clone()]);
        if let ([was], [now]) = (removed, added)
            && was.reference.is_some()
            && was.reference == now.reference
        {
            if now.text.strip_suffix(BEHIND_MODAL) == Some(&was.text) {
                covered += 1;
            } else if was.text.strip_suffix(BEHIND_MODAL) == Some(&now.text) {
                uncovered += 1;
            } else if was.text != now.text {
                let _ = writeln!(
                    text,
                    "~ {}",
                    changed_line(&before.nodes[edit.old.start], &after.nodes[edit.new.start], style)
                );
            }
            continue;
        }
        // Lines that only moved to another depth read the same.
        if removed.iter().map(|line| &line.text).eq(added.iter().map(|line| &line.text)) {
            continue;
        }
        // A control that was only redrawn needs its new line, but not its old one.
        let plain = |node: &Node| node.line(LineStyle::default());
        let redrawn: HashSet<String> = match removed.len() {
            0 => HashSet::new(),
            _ => after.nodes[edit.new.clone()]
                .iter()
                .filter(|node| node.reference.is_some())
                .map(plain)
                .collect(),
        };
        let mut gone = Vec::from_iter(
            edit.old.clone().filter(|&at| redrawn.is_empty() || !redrawn.contains(&plain(&before.nodes[at]))),
        );
        let unlisted = if gone.len() > REMOVED_SHOWN + 1 { gone.split_off(REMOVED_SHOWN).len() } else { 0 };
        let sides = [
            ('-', before, &old, &shapes[0], gone),
            ('+', after, &new, &shapes[1], edit.new.clone().collect()),
        ];
        for (sign, tree, lines, shape, range) in sides {
            let mut base = usize::MAX;
            for index in range {
                let line = &lines[index];
                // A run of lines may leave the container that it began in.
                if line.depth < base {
                    base = line.depth;
                    // A container that is still there goes by its new line.
                    let here = shape.parents[index].map(|parent| {
                        match lines[parent].reference.and_then(|number| new_at.get(&number)) {
                            Some(&at) => new[at].text.clone(),
                            None => place(tree, parent, &lines[parent]),
                        }
                    });
                    if here != last_place {
                        let _ = writeln!(text, "@ {}", here.as_deref().unwrap_or("page"));
                        last_place = here;
                    }
                }
                let _ = writeln!(text, "{sign} {}{}", indent(line.depth - base), line.text);
            }
            if sign == '-' && unlisted > 0 {
                let _ = writeln!(text, "- … and the next {}", count(unlisted, "line"));
            }
        }
    }
    for (number, how) in [(covered, "now"), (uncovered, "no longer")] {
        if number > 0 {
            let _ = writeln!(text, "~ {} {how}{BEHIND_MODAL}", count(number, "control"));
        }
    }
    text.pop();
    text
}

/// A node's new line, without the options that the reader knows already.
fn changed_line(was: &Node, now: &Node, style: LineStyle) -> String {
    let mut now = now.clone();
    if let (Some(was), Some(now)) = (&was.details, &mut now.details)
        && was.options == now.options
    {
        now.options.clear();
    }
    now.line(style)
}

/// A container as a reader can find it: by its own line, or by the first name inside it.
fn place(tree: &Tree, index: usize, line: &Line) -> String {
    let node = &tree.nodes[index];
    let inside = tree.nodes[index + 1..].iter().take(20).take_while(|inner| inner.depth > node.depth);
    match inside.map(|inner| &inner.name).find(|name| !name.is_empty()) {
        Some(name) if node.name.is_empty() && node.reference.is_none() => {
            format!("{} with {}", node.role, quote(crate::text::split_after(name, 40).0, 40))
        }
        _ => line.text.clone(),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::tree::sketch;
    use super::*;

    fn any_lines() -> impl Strategy<Value = Vec<Line>> {
        let line = (0..4usize, "[abc]", proptest::option::of(0..30u32));
        proptest::collection::vec(line, 0..40).prop_map(|lines| {
            let mut seen = std::collections::HashSet::new();
            let line = |(depth, text, reference): (_, _, Option<u32>)| Line {
                depth,
                text,
                reference: reference.filter(|&r| seen.insert(r)),
            };
            lines.into_iter().map(line).collect()
        })
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn the_old_tree_plus_the_diff_is_the_new_tree(old in any_lines(), new in any_lines()) {
            let mut patched = old.clone();
            for edit in edits(&old, &new).into_iter().rev() {
                patched.splice(edit.old, new[edit.new].iter().cloned());
            }
            prop_assert_eq!(patched, new);
            prop_assert_eq!(edits(&old, &old), []);
        }
    }

    #[test]
    fn a_change_is_told_with_its_place() {
        let tree = |outline| {
            let mut nodes = sketch(outline);
            nodes.iter_mut().for_each(|node| node.reference = Some(node.element.id).filter(|&id| id > 0));
            Tree { nodes, ..Tree::default() }
        };
        let before = tree("row\n cell RQ-42\n cell pending\n button Review #3");
        let after = tree("row\n cell RQ-42\n cell reviewed\n button Undo #3\ntext Saved");
        let expected = "@ row with \"RQ-42\"\n- cell \"pending\"\n+ cell \"reviewed\"\n~ button \"Undo\" [e3]\n@ page\n+ text \"Saved\"";
        assert_eq!(describe(&before, &after, LineStyle { ref_prefix: "e", urls: false }), expected);
    }
}
