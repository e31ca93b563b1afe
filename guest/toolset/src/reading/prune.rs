//! Drops the nodes that would cost tokens and tell a reader nothing.

use super::tree::{Node, Shape, TEXT_LIMIT};
use crate::browser::replies::Flags;

/// Roles that only wrap or style their content.
const WRAPPERS: &[&str] = &[
    "",
    "generic",
    "paragraph",
    "rowgroup",
    "strong",
    "emphasis",
    "code",
    "term",
    "definition",
    "time",
    "separator",
    "subscript",
    "superscript",
    "group",
    "figure",
    "blockquote",
    "caption",
    "region",
    "form",
];
/// Roles that are worth a line only when they hold several things together.
const HOLDERS: &[&str] = &["listitem", "cell", "gridcell", "list"];
/// How deep inside a button its parts are looked for.
const PART_DEPTH: usize = 4;

/// Paging goes by lines, so no text may be longer than a line shows. The page's own line breaks are kept.
fn break_long_texts(nodes: Vec<Node>) -> Vec<Node> {
    let mut broken = Vec::with_capacity(nodes.len());
    for node in nodes {
        if let Some(lines) = node.details.as_ref().and_then(|details| details.lines.as_ref()) {
            broken.extend(lines.lines().flat_map(|line| node.text_lines(line.trim_end())));
        } else if node.is_text() && node.name.len() > TEXT_LIMIT {
            broken.extend(node.text_lines(&node.name));
        } else {
            broken.push(node);
        }
    }
    broken
}

/// The bar or arrow after a link in a menu or a breadcrumb trail.
fn is_divider(node: &Node, previous: &Node) -> bool {
    node.is_text() && previous.role == "link" && matches!(node.name.as_str(), "|" | "/" | "·" | "»" | "›")
}

/// Makes plain blocks of what is only a button's inner part, or a shell around one control.
fn unmark_parts(nodes: &mut [Node]) {
    let shape = Shape::of(nodes.iter().map(|node| node.depth));
    for index in 0..nodes.len() {
        let node = &nodes[index];
        if !matches!(node.role.as_str(), "clickable" | "group")
            || node.has_state("draggable")
            || node.has_state("scrollable")
        {
            continue;
        }
        let mut around = shape.ancestors(index).take(PART_DEPTH).map(|at| &nodes[at]);
        let button = around.find(|outer| outer.role == "button" && !outer.name.is_empty());
        let is_part = node.is_usable() && button.is_some_and(|button| button.name.contains(&*node.name));
        let only_child = nodes
            .get(index + 1)
            .filter(|_| shape.ends[index] > index + 1 && shape.ends[index + 1] == shape.ends[index]);
        let is_shell = only_child
            .is_some_and(|inner| inner.is_usable() && !inner.name.is_empty() && inner.name == node.name);
        if is_part || is_shell {
            let node = &mut nodes[index];
            (node.role, node.name, node.details) = Default::default();
            node.flags.0 &= !Flags::USABLE;
        }
    }
}

pub fn prune(mut nodes: Vec<Node>) -> Vec<Node> {
    unmark_parts(&mut nodes);
    nodes.dedup_by(|node, previous| is_divider(node, previous));
    let nodes = break_long_texts(nodes);
    let shape = Shape::of(nodes.iter().map(|node| node.depth));
    // Bottom up: how many lines stand directly under each node.
    let mut children = vec![0usize; nodes.len()];
    let mut keep = vec![true; nodes.len()];
    for (index, node) in nodes.iter().enumerate().rev() {
        let next = nodes.get(index + 1);
        // A list of one row keeps its line, or a second row would move the first and show it as new.
        let holds_row = node.role == "list"
            && next.is_some_and(|next| next.role == "listitem")
            && children[index] == 1
            && children[index + 1] > 1;
        keep[index] = holds_row || is_worth_a_line(node, children[index], next);
        if let Some(parent) = shape.parents[index] {
            children[parent] += if keep[index] { 1 } else { children[index] };
        }
    }

    let mut child_depths = vec![0usize; nodes.len()];
    let mut kept: Vec<Node> = Vec::with_capacity(nodes.len());
    let mut awaits_text = false;
    for (index, mut node) in nodes.into_iter().enumerate() {
        node.depth = shape.parents[index].map_or(0, |parent| child_depths[parent]);
        child_depths[index] = node.depth + usize::from(keep[index]);
        if !keep[index] {
            continue;
        }
        match kept.last_mut() {
            // A node's only text goes on its own line: `cell "42"`.
            Some(holder) if awaits_text && node.is_text() && holder.can_be_named(&node.name) => {
                holder.name = node.name
            }
            _ => {
                let is_plain = !node.deserves_ref() || HOLDERS.contains(&node.role.as_str());
                awaits_text = children[index] == 1 && node.name.is_empty() && is_plain;
                kept.push(node);
                continue;
            }
        }
        awaits_text = false;
    }
    kept
}

fn is_worth_a_line(node: &Node, children: usize, next: Option<&Node>) -> bool {
    let role = node.role.as_str();
    // An item that only wraps a control would be a second ref for the same thing.
    let wraps_control = role == "listitem"
        && children == 1
        && next.is_some_and(|next| next.is_usable() && next.role.starts_with("menuitem"));
    if !node.name.is_empty() || (node.is_usable() && !wraps_control) || node.has_state("scrollable") {
        return true;
    }
    match role {
        "iframe" | "canvas" | "progressbar" | "meter" => true,
        // An empty cell still holds its column's place.
        "cell" | "gridcell" | "columnheader" if children == 0 => true,
        "rowheader" if children == 1 && next.is_some_and(|next| next.role == "link") => false,
        _ if WRAPPERS.contains(&role) => role == "form" && children > 0,
        _ if HOLDERS.contains(&role) => {
            children > 1 || (children == 1 && role != "list" && next.is_some_and(Node::is_text))
        }
        _ => children > 0,
    }
}

#[cfg(test)]
mod tests {
    use super::super::tree::{LineStyle, sketch};
    use super::*;

    #[test]
    fn wrappers_go_and_single_texts_move_up() {
        let page = "-\n paragraph\n  text Hi\n list\n  listitem\n   link A #1\n   text |\n  listitem\n   text B\n row\n  cell\n   text 42\n  cell\n status";
        let line = |node: &Node| format!("{}{}", " ".repeat(node.depth), node.line(LineStyle::default()));
        let lines: Vec<String> = prune(sketch(page)).iter().map(line).collect();
        assert_eq!(
            lines,
            ["text \"Hi\"", "list", " link \"A\"", " listitem \"B\"", "row", " cell \"42\"", " cell"]
        );
    }
}
