//! Compares two trees line by line, anchored on refs.
//! Invariant: the edits applied to the old lines give exactly the new ones.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::ops::Range;

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::tree::{LineStyle, Node, Tree};

/// Two stretches whose lengths multiply to more than this are not searched for common lines.
const SEARCH_LIMIT: usize = 4_000_000;

/// A node's line, which is written only when it is needed.
#[derive(Debug, Clone)]
pub struct Line<'a> {
    pub depth: usize,
    pub reference: Option<u32>,
    node: &'a Node,
    style: LineStyle,
    text: OnceCell<String>,
}

impl Line<'_> {
    pub fn text(&self) -> &str {
        self.text.get_or_init(|| self.node.line(self.style))
    }

    /// It is a bare role, such as `row`, which any other of its kind equals.
    pub fn is_blank(&self) -> bool {
        self.node.role == self.text()
    }
}

impl PartialEq for Line<'_> {
    fn eq(&self, other: &Self) -> bool {
        (self.depth, self.reference) == (other.depth, other.reference)
            && (self.node.is_copy_of(other.node) || self.text() == other.text())
    }
}

impl Eq for Line<'_> {}

impl Hash for Line<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.depth, self.text()).hash(state);
    }
}

/// Old lines that are replaced by new ones. Either range may be empty.
#[derive(Debug, PartialEq)]
pub struct Edit {
    pub old: Range<usize>,
    pub new: Range<usize>,
}

pub fn lines(tree: &Tree, style: LineStyle) -> Vec<Line<'_>> {
    let lines = tree.nodes.iter().map(|node| Line {
        depth: node.depth,
        reference: node.reference,
        node,
        style,
        text: OnceCell::new(),
    });
    lines.collect()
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

pub fn edits(old: &[Line], new: &[Line]) -> Vec<Edit> {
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
    in_whole_rows(old, new, edits)
}

/// A bare `row` that two unrelated rows have in common would cut an edit to pieces, or part a row from its cells.
fn in_whole_rows(old: &[Line], new: &[Line], edits: Vec<Edit>) -> Vec<Edit> {
    let is_of_one_ref = |edit: &Edit| match (&old[edit.old.clone()], &new[edit.new.clone()]) {
        ([was], [now]) => was.reference.is_some() && was.reference == now.reference,
        _ => false,
    };
    let mut whole: Vec<Edit> = Vec::with_capacity(edits.len());
    for mut edit in edits {
        let floor = whole.last().map_or(0, |last| last.old.end);
        // What is only added or only removed can move up past a line that equals its last one.
        while edit.old.start > floor
            && old[edit.old.start - 1].is_blank()
            && edit.old.is_empty() != edit.new.is_empty()
        {
            if old[edit.old.end - 1] != new[edit.new.end - 1] {
                break;
            }
            edit =
                Edit { old: edit.old.start - 1..edit.old.end - 1, new: edit.new.start - 1..edit.new.end - 1 };
        }
        let between = &old[floor..edit.old.start];
        let is_replaced = |edit: &Edit| !edit.old.is_empty() && !edit.new.is_empty() && !is_of_one_ref(edit);
        match whole
            .pop_if(|last| is_replaced(last) && is_replaced(&edit) && between.iter().all(Line::is_blank))
        {
            Some(last) => {
                // The first row's own line goes with it.
                let floor = whole.last().map_or(0, |last| last.old.end);
                let lead = old[floor..last.old.start].iter().rev().zip(between.iter().rev());
                let lead = lead.take_while(|(first, later)| first == later).count();
                whole.push(Edit {
                    old: last.old.start - lead..edit.old.end,
                    new: last.new.start - lead..edit.new.end,
                });
            }
            None => whole.push(edit),
        }
    }
    whole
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn any_tree() -> impl Strategy<Value = Tree> {
        let line = (0..4usize, "[abc]", proptest::option::of(0..30u32));
        proptest::collection::vec(line, 0..40).prop_map(|lines| {
            let mut seen = std::collections::HashSet::new();
            let node = |(depth, name, reference): (_, String, Option<u32>)| Node {
                depth,
                reference: reference.filter(|&r| seen.insert(r)),
                ..super::super::tree::sketch(&format!("row {}", name.replace('a', ""))).remove(0)
            };
            Tree::default().with_nodes(lines.into_iter().map(node).collect())
        })
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn the_old_tree_plus_the_diff_is_the_new_tree(old in any_tree(), new in any_tree()) {
            let [old, new] = [&old, &new].map(|tree| lines(tree, LineStyle::default()));
            let mut patched = old.clone();
            for edit in edits(&old, &new).into_iter().rev() {
                patched.splice(edit.old, new[edit.new].iter().cloned());
            }
            prop_assert_eq!(patched, new);
            prop_assert_eq!(edits(&old, &old), []);
        }
    }
}
