//! Writes a tree as text within a budget. What is in view comes first, and nothing is cut silently.

use std::fmt::Write;

use tabwarden_secrets::names::without_credentials;

use super::lines::{FEWEST_FOR_TIGHT, Lines};
use super::tree::{LineStyle, Node, Shape, Tree};
use crate::text::{count, quote, word};

/// Some agent hosts cut a result at 16,000 characters.
pub const DEFAULT_BUDGET: usize = 15_000;
/// Kept free for the heading and the notes on what was left out.
const RESERVE: usize = 700;
const GAP_COST: usize = 30;
const INDENT_LIMIT: usize = 20;

/// Which part of a tree to show, and how.
#[derive(Debug, Clone, Copy)]
pub struct View {
    pub style: LineStyle,
    /// The index of the node to show with its descendants.
    pub scope: Option<usize>,
    pub usable_only: bool,
    pub in_view_only: bool,
    pub max_depth: Option<usize>,
    pub max_lines: Option<usize>,
    /// The first line to show; without it, the lines in view.
    pub offset: Option<usize>,
    pub budget: usize,
    pub how_to_read_more: &'static str,
    /// Whether it is for the answer of an action, which says less.
    pub is_brief: bool,
}

impl View {
    pub fn new(style: LineStyle, how_to_read_more: &'static str) -> Self {
        Self {
            style,
            scope: None,
            usable_only: false,
            in_view_only: false,
            max_depth: None,
            max_lines: None,
            offset: None,
            budget: DEFAULT_BUDGET,
            how_to_read_more,
            is_brief: false,
        }
    }
}

pub fn heading(tree: &Tree) -> String {
    format!("Page {} {}", quote(&tree.title, 120), word(&without_credentials(&tree.url), 300))
}

pub fn indent(depth: usize) -> &'static str {
    const SPACES: &str = "                                        ";
    &SPACES[..2 * depth.min(INDENT_LIMIT)]
}

/// A line that a snapshot may show.
pub struct Entry<'a> {
    pub node: &'a Node,
    pub depth: usize,
    /// The offset at which a snapshot has it.
    pub at: usize,
    /// What stands for this line and those up to the next entry, if they are folded.
    pub folded: Option<String>,
}

/// The lines of a view that are being chosen. Only those that are looked at get rendered.
struct Selection<'a> {
    nodes: Vec<Entry<'a>>,
    style: LineStyle,
    lines: Vec<Option<String>>,
    spent: usize,
    lines_left: usize,
}

impl Selection<'_> {
    /// Shows a line if the total stays within `budget`, and says whether it is shown.
    fn take(&mut self, index: usize, budget: usize) -> bool {
        if self.lines[index].is_some() {
            return true;
        }
        let Entry { node, depth, folded, .. } = &self.nodes[index];
        let line = folded.clone().unwrap_or_else(|| node.line(self.style));
        let follows_gap = index > 0 && self.lines[index - 1].is_none();
        let cost = indent(*depth).len() + line.chars().count() + 1 + if follows_gap { GAP_COST } else { 0 };
        // The first line is always shown, so that paging always moves on.
        if self.spent > 0 && (self.spent + cost > budget || self.lines_left == 0) {
            return false;
        }
        self.spent += cost;
        self.lines_left = self.lines_left.saturating_sub(1);
        self.lines[index] = Some(line);
        true
    }

    fn take_while_fitting(&mut self, mut indexes: impl Iterator<Item = usize>, budget: usize) -> bool {
        indexes.all(|index| self.take(index, budget))
    }

    fn favour_what_is_in_view(&mut self, budget: usize) {
        let shape = Shape::of(self.nodes.iter().map(|entry| entry.depth));
        let mut in_view: Vec<usize> =
            (0..self.nodes.len()).filter(|&index| self.nodes[index].node.is_in_view()).collect();
        in_view.sort_by_key(|&index| self.nodes[index].node.is_behind_modal());
        for &index in &in_view {
            let mut path: Vec<usize> = shape.ancestors(index).take(INDENT_LIMIT).collect();
            path.reverse();
            if !self.take_while_fitting(path.into_iter().chain([index]), budget) {
                return;
            }
        }
        // What follows the view is read next most often. It gets only part of the budget: on a
        // page this long the model will search or page anyway.
        let leaves = in_view.iter().filter(|&&index| shape.ends[index] == index + 1);
        let start = leaves.min().copied().unwrap_or(0);
        if self.take_while_fitting(start..self.nodes.len(), budget * 2 / 3) {
            self.take_while_fitting((0..start).rev(), budget * 2 / 3);
        }
    }
}

pub fn snapshot(tree: &Tree, view: &View) -> String {
    let all = view.scope.map_or(&tree.nodes[..], |index| tree.subtree(index));
    let base = all.iter().map(|node| node.depth).min().unwrap_or(0);
    let wanted =
        |node: &&Node| (!view.usable_only || node.is_usable()) && (!view.in_view_only || node.is_in_view());
    let shallow = |node: &&Node| view.usable_only || view.max_depth.is_none_or(|max| node.depth - base < max);
    let nodes: Vec<Entry> = all
        .iter()
        .filter(wanted)
        .filter(shallow)
        .enumerate()
        .map(|(at, node)| Entry {
            node,
            depth: if view.usable_only { 0 } else { node.depth - base },
            at,
            folded: None,
        })
        .collect();
    let (total, too_deep) = (nodes.len(), all.iter().filter(wanted).count() - nodes.len());
    let mut text = within_budget(tree, nodes, total, view);
    if too_deep > 0 {
        let _ = write!(
            text,
            "\nLeft out {} below the depth limit. Read one element by its ref.",
            count(too_deep, "line")
        );
    }
    if all.is_empty() {
        text.push_str("\n(empty)");
    }
    text
}

/// The heading, and as many of the entries as fit. They stand for `lines` lines.
pub fn within_budget(tree: &Tree, nodes: Vec<Entry>, lines: usize, view: &View) -> String {
    let total = nodes.len();
    let budget = view.budget.saturating_sub(RESERVE).max(view.budget / 2);
    let lines_left = view.max_lines.unwrap_or(usize::MAX);
    let mut selection =
        Selection { nodes, style: view.style, lines: vec![None; total], spent: 0, lines_left };
    if !selection.take_while_fitting(view.offset.unwrap_or(0)..total, budget) && view.offset.is_none() {
        selection = Selection { lines: vec![None; total], spent: 0, lines_left, ..selection };
        selection.favour_what_is_in_view(budget);
    }

    let mut text = Lines::new(view.style, view.is_brief && total >= FEWEST_FOR_TIGHT);
    text.push(&heading(tree));
    let (mut index, mut left_out) = (0, 0);
    for run in selection.lines.chunk_by(|a, b| a.is_some() == b.is_some()) {
        for (at, line) in (index..).zip(run.iter().flatten()) {
            let Entry { node, depth, folded, .. } = &selection.nodes[at];
            let is_leaf = selection.nodes.get(at + 1).is_none_or(|next| next.depth <= *depth);
            match folded {
                Some(_) => text.push(&format!("{}{line}", indent(*depth))),
                None => text.push_node("", indent(*depth), node, line, is_leaf),
            }
        }
        if run[0].is_none() {
            let [start, end] = [index, index + run.len()]
                .map(|index| selection.nodes.get(index).map_or(lines, |entry| entry.at));
            text.push(&format!("… {} (offset={start})", count(end - start, "line")));
            left_out += end - start;
        }
        index += run.len();
    }
    if left_out > 0 {
        text.push(&format!("Left out {left_out} of {lines} lines. {}.", view.how_to_read_more));
    }
    text.text
}

#[cfg(test)]
mod tests {
    use super::super::tree::sketch;
    use super::*;
    use crate::browser::replies::Flags;

    fn long_page() -> Tree {
        let outline: String = (0..5_000).map(|row| format!("row\n text Row number {row}\n")).collect();
        let mut nodes = sketch(&outline);
        nodes[6_000..6_040].iter_mut().for_each(|node| node.flags = Flags(Flags::IN_VIEW));
        Tree { nodes, ..Tree::default() }
    }

    #[test]
    fn a_long_page_shows_what_is_in_view_and_counts_the_rest() {
        let text = snapshot(&long_page(), &View::new(LineStyle::default(), "Page on"));
        assert!(text.chars().count() <= DEFAULT_BUDGET);
        assert!(text.contains("\n… 6000 lines (offset=0)\nrow\n  text \"Row number 3000\""), "{text}");
        assert!(text.ends_with("of 10000 lines. Page on."));
    }

    #[test]
    fn paging_reaches_every_line_once() {
        let (tree, mut offset, mut rows) = (long_page(), 0, 0);
        loop {
            let text = snapshot(&tree, &View { offset: Some(offset), ..View::new(LineStyle::default(), "") });
            assert!(text.chars().count() <= DEFAULT_BUDGET);
            rows += text.matches("Row number").count();
            let last_gap =
                text.rsplit("(offset=").next().and_then(|rest| rest.split(')').next()?.parse().ok());
            match last_gap.filter(|&next| next > offset) {
                Some(next) => offset = next,
                None => break,
            }
        }
        assert_eq!(rows, 5_000);
    }
}
