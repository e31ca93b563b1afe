//! Tells what changed between two readings of a page.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::diff::{Edit, Line, edits, lines};
use super::lines::{FEWEST_FOR_TIGHT, Lines};
use super::render::{View, indent};
use super::tree::{BEHIND_MODAL, LineStyle, Node, Shape, Tree};
use crate::text::{count, quote, split_after};

/// The model has seen removed lines already, so a longer run of them is named by its beginning.
const REMOVED_IN_FULL: usize = 4;
const REMOVED_SHOWN: usize = 2;
const PLACE_SHOWN: usize = 40;

struct Side<'a> {
    tree: &'a Tree,
    lines: Vec<Line<'a>>,
    shape: Shape,
}

impl<'a> Side<'a> {
    fn of(tree: &'a Tree, view: &View) -> Self {
        let tree = if view.is_brief { &tree.brief().tree } else { tree };
        Self {
            tree,
            lines: lines(tree, view.style),
            shape: Shape::of(tree.nodes.iter().map(|node| node.depth)),
        }
    }
}

struct Teller<'a> {
    old: &'a Side<'a>,
    new: &'a Side<'a>,
    style: LineStyle,
    /// Where the new tree has each ref.
    new_at: HashMap<u32, usize>,
    told: Lines<'a>,
    last_place: Option<String>,
    /// The mark and the container of the last lines. Two rows may open with the same words.
    last_parent: (&'a str, Option<usize>),
    /// How many controls have come behind a modal dialog, and how many out from behind one.
    covered: [usize; 2],
}

/// What changed, or an empty text. `+` marks a new line, `-` a removed one, `~` a ref's new line,
/// and `@` names the container of the lines below it.
pub fn describe(before: &Tree, after: &Tree, view: &View) -> String {
    let changes = tell(before, after, view);
    // "No change" must hold for the lines that a brief answer leaves out too.
    let left_out = |tree: &Tree| tree.nodes.len() - tree.brief().offsets.len();
    if changes.is_empty() && view.is_brief && left_out(before) + left_out(after) > 0 {
        return tell(before, after, &View { is_brief: false, ..*view });
    }
    changes
}

fn tell(before: &Tree, after: &Tree, view: &View) -> String {
    let (old, new) = (&Side::of(before, view), &Side::of(after, view));
    let edits = edits(&old.lines, &new.lines);
    let added: usize = edits.iter().map(|edit| edit.new.len()).sum();
    let mut teller = Teller {
        old,
        new,
        style: view.style,
        new_at: new.lines.iter().enumerate().filter_map(|(at, line)| Some((line.reference?, at))).collect(),
        told: Lines::new(view.style, view.is_brief && added >= FEWEST_FOR_TIGHT),
        last_place: None,
        last_parent: ("", None),
        covered: [0; 2],
    };
    edits.iter().for_each(|edit| teller.tell(edit));
    for (number, how) in teller.covered.into_iter().zip(["now", "no longer"]) {
        if number > 0 {
            teller.told.push(&format!("~ {} {how}{BEHIND_MODAL}", count(number, "control")));
        }
    }
    teller.told.text
}

/// A line without its ref, and whether or not a modal dialog is in the way.
fn plain(node: &Node) -> String {
    let line = node.line(LineStyle::default());
    line.strip_suffix(BEHIND_MODAL).unwrap_or(&line).to_owned()
}

impl<'a> Teller<'a> {
    fn tell(&mut self, edit: &Edit) {
        let (removed, added) = (&self.old.lines[edit.old.clone()], &self.new.lines[edit.new.clone()]);
        if let ([was], [now]) = (removed, added)
            && was.reference.is_some()
            && was.reference == now.reference
        {
            return self.tell_changed(edit.old.start, edit.new.start);
        }
        // Lines that only moved to another depth read the same.
        if !removed.iter().map(Line::text).eq(added.iter().map(Line::text)) {
            self.tell_removed(edit);
            self.list("+ ", self.new, edit.new.clone());
        }
    }

    fn tell_changed(&mut self, old_at: usize, new_at: usize) {
        let (was, now) = (self.old.lines[old_at].text(), self.new.lines[new_at].text());
        if now.strip_suffix(BEHIND_MODAL) == Some(was) {
            self.covered[0] += 1;
        } else if was.strip_suffix(BEHIND_MODAL) == Some(now) {
            self.covered[1] += 1;
        } else if was != now {
            // The reader knows the options already.
            let mut now = self.new.tree.nodes[new_at].clone();
            if let (Some(was), Some(now)) = (&self.old.tree.nodes[old_at].details, &mut now.details)
                && was.options == now.options
            {
                Rc::make_mut(now).options.clear();
            }
            self.told.push(&format!("~ {}", now.line(self.style)));
        }
    }

    fn tell_removed(&mut self, edit: &Edit) {
        if edit.old.is_empty() {
            return;
        }
        // A control that was only redrawn needs its new line, but not its old one.
        let added = self.new.tree.nodes[edit.new.clone()].iter();
        let redrawn: HashSet<String> = added.filter(|node| node.reference.is_some()).map(plain).collect();
        let nodes = &self.old.tree.nodes;
        let mut gone = Vec::from_iter(
            edit.old.clone().filter(|&at| redrawn.is_empty() || !redrawn.contains(&plain(&nodes[at]))),
        );
        let mut unlisted = 0;
        if gone.len() > REMOVED_IN_FULL {
            // A dialog or a panel is known by its own line, and a row by its first cells.
            let is_whole = nodes[gone[0]].reference.is_some() && self.old.shape.ends[gone[0]] >= edit.old.end;
            let blanks =
                gone.iter().take(REMOVED_SHOWN).take_while(|&&at| self.old.lines[at].is_blank()).count();
            unlisted = gone.split_off(if is_whole { 1 } else { blanks + REMOVED_SHOWN }).len();
        }
        self.list("- ", self.old, gone.into_iter());
        if unlisted > 0 {
            self.told.push(&format!("- … and the next {}", count(unlisted, "line")));
        }
    }

    fn list(&mut self, mark: &'a str, side: &'a Side, range: impl Iterator<Item = usize>) {
        let mut base = usize::MAX;
        for at in range {
            let line = &side.lines[at];
            // A run of lines may leave the container that it began in.
            if line.depth < base {
                base = line.depth;
                let parent = side.shape.parents[at];
                let here = parent.map(|parent| self.place(side, parent));
                let (last_mark, last_parent) = std::mem::replace(&mut self.last_parent, (mark, parent));
                self.told.end_line();
                if here != self.last_place || (last_mark == mark && last_parent != parent) {
                    self.told.push(&format!("@ {}", here.as_deref().unwrap_or("page")));
                    self.last_place = here;
                }
            }
            let is_leaf = side.shape.ends[at] == at + 1;
            self.told.push_node(mark, indent(line.depth - base), &side.tree.nodes[at], line.text(), is_leaf);
        }
    }

    /// A container as a reader can find it: by its own line, or by the first name inside it.
    fn place(&self, side: &Side, at: usize) -> String {
        // A container that is still there goes by its new name.
        let node = &side.tree.nodes[at];
        let still = node.reference.and_then(|number| self.new_at.get(&number));
        let node = still.map_or(node, |&at| &self.new.tree.nodes[at]);
        let inside = side.tree.nodes[at + 1..side.shape.ends[at]].iter().take(20);
        let opening = |name| split_after(name, PLACE_SHOWN).0;
        match inside.map(|inner| &inner.name).find(|name| !name.is_empty()) {
            Some(name) if node.name.is_empty() && node.reference.is_none() => {
                format!("{} with {}", node.role, quote(opening(name), PLACE_SHOWN))
            }
            _ => {
                let cut = if opening(&node.name).len() < node.name.len() { "…" } else { "" };
                let name = format!("{}{cut}", opening(&node.name));
                Node { name: name.into(), details: None, ..node.clone() }.line(self.style)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::tree::sketch;
    use super::*;

    fn told(before: &str, after: &str) -> String {
        let tree = |outline| {
            let mut nodes = sketch(outline);
            nodes.iter_mut().for_each(|node| node.reference = Some(node.element.id).filter(|&id| id > 0));
            Tree { nodes, ..Tree::default() }
        };
        describe(&tree(before), &tree(after), &View::new(LineStyle { ref_prefix: "e", urls: false }, ""))
    }

    #[test]
    fn a_change_is_told_with_its_place() {
        let before = "row\n cell RQ-42\n cell pending\n button Review #3";
        let after = "row\n cell RQ-42\n cell reviewed\n button Undo #3\ntext Saved";
        let expected = "@ row with \"RQ-42\"\n- cell \"pending\"\n+ cell \"reviewed\"\n~ button \"Undo\" [e3]\n@ page\n+ text \"Saved\"";
        assert_eq!(told(before, after), expected);
    }

    #[test]
    fn a_row_above_others_comes_and_goes_whole() {
        let (one, two) =
            ("row\n cell B\n link Open #1", "row\n cell A\n link Open #2\nrow\n cell B\n link Open #1");
        assert_eq!(told(one, two), "+ row\n+   cell \"A\"\n+   link \"Open\" [e2]");
        assert_eq!(told(two, one), "- row\n-   cell \"A\"\n-   link \"Open\" [e2]");
    }

    #[test]
    fn two_tables_that_share_only_their_shape_are_not_interleaved() {
        let told =
            told("row\n cell A\nrow\n cell B\nrow\n cell C", "row\n cell X\nrow\n cell Y\nrow\n cell Z");
        assert_eq!(
            told,
            "- row\n-   cell \"A\"\n- row\n- … and the next 3 lines\n+ row\n+   cell \"X\"\n+ row\n+   cell \"Y\"\n+ row\n+   cell \"Z\""
        );
    }
}
