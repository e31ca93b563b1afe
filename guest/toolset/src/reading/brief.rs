//! A page as the answer of an action tells it: without the lines that help no decision.
//! Invariant: every word of the page is still in some line, and so is every control but a shell or a backdrop.

use super::tree::{Brief, Node, Shape, Tree};

/// Roles whose name may repeat their text. A field's text is its value, and stays.
const CAPTIONED: &[&str] =
    &["button", "link", "tab", "menuitem", "radio", "checkbox", "switch", "option", "treeitem"];
/// A list in these is only how the markup lays out a menu.
const MENUS: &[&str] = &["navigation", "banner", "contentinfo", "listitem"];
const PUNCTUATION: &[&str] = &["|", "·", ".", ",", "(", ")", "/"];

impl Tree {
    pub fn brief(&self) -> &Brief {
        self.brief.get_or_init(|| Box::new(Brief::of(self)))
    }
}

impl Brief {
    fn of(whole: &Tree) -> Self {
        let page = Page { nodes: &whole.nodes, shape: Shape::of(whole.nodes.iter().map(|node| node.depth)) };
        let (mut nodes, mut offsets, mut child_depths) = (Vec::new(), Vec::new(), Vec::new());
        for (at, node) in whole.nodes.iter().enumerate() {
            let depth = page.shape.parents[at].map_or(0, |parent| child_depths[parent]);
            let is_kept = !page.is_wrapper(at) && !page.is_echo(at);
            child_depths.push(depth + usize::from(is_kept));
            if is_kept {
                nodes.push(Node { depth, ..node.clone() });
                offsets.push(at);
            }
        }
        Self { tree: whole.with_nodes(nodes), offsets }
    }
}

struct Page<'a> {
    nodes: &'a [Node],
    shape: Shape,
}

/// Whether the text begins with these words, in any letter case.
fn begins_with(text: &str, words: &str) -> bool {
    text.to_lowercase()
        .strip_prefix(&words.to_lowercase())
        .is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
}

impl Page<'_> {
    fn children(&self, at: usize) -> impl Iterator<Item = &Node> {
        let inside = move |next: usize| (next < self.shape.ends[at]).then_some(next);
        std::iter::successors(inside(at + 1), move |&child| inside(self.shape.ends[child]))
            .map(|child| &self.nodes[child])
    }

    fn only_child(&self, at: usize) -> Option<&Node> {
        self.children(at).next().filter(|_| self.shape.ends[at + 1] == self.shape.ends[at])
    }

    /// It only holds other lines, or is a blank behind a dialog.
    fn is_wrapper(&self, at: usize) -> bool {
        let node = &self.nodes[at];
        match node.role.as_str() {
            "heading" => {
                self.only_child(at).is_some_and(|child| child.role == "button" && child.name == node.name)
            }
            _ if !node.name.is_empty() => false,
            // A backdrop, or a trap for the focus.
            "clickable" if node.is_behind_modal() && self.shape.ends[at] == at + 1 => true,
            _ if node.details.is_some() => false,
            "application" => true,
            "document" => !node.is_usable(),
            "list" => self.shape.ancestors(at).take(3).any(|outer| MENUS.contains(&&*self.nodes[outer].role)),
            "clickable" | "paragraph" => node.is_usable() && self.only_child(at).is_some_and(Node::is_usable),
            "form" | "search" | "toolbar" | "columnheader" => {
                self.only_child(at).is_some_and(|child| child.is_usable() || child.role == "form")
            }
            _ => false,
        }
    }

    /// It says only what the control around it or after it says.
    fn is_echo(&self, at: usize) -> bool {
        let node = &self.nodes[at];
        if node.name.is_empty() || self.shape.ends[at] > at + 1 {
            return false;
        }
        let parent = self.shape.parents[at].map(|parent| &self.nodes[parent]);
        if node.role == "textbox" {
            return node.has_state("readonly")
                && node.value().is_none()
                && parent.is_some_and(|parent| parent.role == "combobox" && parent.name == node.name);
        }
        if node.is_usable() || !matches!(node.role.as_str(), "text" | "img" | "rowheader") {
            return false;
        }
        let next = self.nodes.get(at + 1).filter(|next| next.depth == node.depth && next.is_usable());
        let is_label = next.is_some_and(|next| next.hint() == Some(&node.name) || next.name == node.name);
        parent
            .is_some_and(|parent| CAPTIONED.contains(&&*parent.role) && begins_with(&parent.name, &node.name))
            || (is_label && node.name.contains(char::is_alphabetic) && !self.is_under_header(at))
            || (node.is_text() && PUNCTUATION.contains(&&*node.name) && at > 0 && self.follows_control(at))
    }

    /// In a table with column headers, each line of a row holds its column's place.
    fn is_under_header(&self, at: usize) -> bool {
        let row = self.shape.parents[at].filter(|&row| self.nodes[row].role == "row");
        let Some(table) = row.and_then(|row| self.shape.parents[row]) else { return row.is_some() };
        self.children(table + 1).any(|cell| cell.role == "columnheader")
    }

    fn follows_control(&self, at: usize) -> bool {
        let mut before = [at - 1].into_iter().chain(self.shape.ancestors(at - 1));
        before
            .find(|&other| self.nodes[other].depth == self.nodes[at].depth)
            .is_some_and(|sibling| matches!(self.nodes[sibling].role.as_str(), "link" | "button"))
    }
}

#[cfg(test)]
mod tests {
    use super::super::tree::sketch;
    use super::*;

    fn brief(outline: &str) -> Vec<String> {
        let Brief { tree, offsets } = Brief::of(&Tree::default().with_nodes(sketch(outline)));
        let line =
            |(node, at): (&Node, _)| format!("{at}:{}{} {}", " ".repeat(node.depth), node.role, node.name);
        tree.nodes.iter().zip(offsets).map(line).map(|line| line.trim_end().to_owned()).collect()
    }

    #[test]
    fn wrappers_and_echoes_go() {
        let page = "navigation\n list\n  link Edit this post #1\n   text Edit\n  text |\nform\n clickable #2\n  button Star #3\nheading Tags\n button Tags #4\nimg Ada\nlink Ada #5";
        assert_eq!(
            brief(page),
            ["0:navigation", "2: link Edit this post", "7:button Star", "9:button Tags", "11:link Ada"]
        );
    }

    #[test]
    fn values_states_counts_icons_and_columns_stay() {
        let page = "combobox Open tickets #1\n text Open\nbutton Address #2\n text Add\ntext 1\ntext /\ntext 3\nclickable #3\n text Card\n button Move #4\nclickable #5\ntext 2\nbutton 2 #6\nbutton Turn on or off #7\n text On\ntable\n row\n  columnheader Name\n row\n  rowheader Ada\n  link Ada #8";
        assert_eq!(brief(page).len(), page.lines().count());
    }
}
