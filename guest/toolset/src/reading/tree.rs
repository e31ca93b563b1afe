//! A page's nodes in document order, and the one line that each is shown as.

use std::cell::OnceCell;
use std::fmt::Write;
use std::rc::Rc;

use crate::browser::element::Handle;
use crate::browser::replies::{Details, Flags};
use crate::text::{fold, push_quoted, quote, split_after, word};
use crate::words::Words;

const NAME_LIMIT: usize = 300;
pub const TEXT_LIMIT: usize = 2_000;
pub const BEHIND_MODAL: &str = " behind-modal";
const OPTION_LIMIT: usize = 12;

/// What stands around a control.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Row {
    /// A hash of every name in the row.
    pub content: u64,
    /// A hash of the row's opening text, which says whose row it is while the rest may change.
    pub lead: u64,
    /// Whether it is one of a list: in a table row or list item, or beside others of its role and name.
    pub listed: bool,
    /// Whether the row holds nothing else, and so cannot say whose it is.
    pub is_bare: bool,
    /// The node's own position, and the row's extent, from before plain blocks were dropped.
    pub place: usize,
    pub start: usize,
    pub end: usize,
}

#[derive(Debug, Clone)]
pub struct Node {
    pub depth: usize,
    pub element: Handle,
    pub role: Words,
    pub name: Words,
    pub flags: Flags,
    pub details: Option<Rc<Details>>,
    pub reference: Option<u32>,
    pub row: Row,
}

impl Node {
    pub fn is_text(&self) -> bool {
        self.role == "text"
    }

    pub fn is_usable(&self) -> bool {
        self.flags.has(Flags::USABLE)
    }

    pub fn is_in_view(&self) -> bool {
        self.flags.has(Flags::IN_VIEW)
    }

    pub fn is_behind_modal(&self) -> bool {
        self.flags.has(Flags::BEHIND_MODAL)
    }

    pub fn value(&self) -> Option<&str> {
        self.details.as_ref()?.value.as_deref()
    }

    pub fn hint(&self) -> Option<&str> {
        self.details.as_ref()?.hint.as_deref()
    }

    pub fn has_state(&self, state: &str) -> bool {
        self.details.as_ref().is_some_and(|details| details.states.split(' ').any(|word| word == state))
    }

    /// Controls, and what a snapshot can be scoped to. A ref on anything else would only cost tokens.
    pub fn deserves_ref(&self) -> bool {
        const SCOPES: &[&str] = &[
            "alertdialog",
            "article",
            "banner",
            "canvas",
            "complementary",
            "contentinfo",
            "dialog",
            "form",
            "grid",
            "iframe",
            "listbox",
            "main",
            "menu",
            "navigation",
            "region",
            "search",
            "table",
            "tabpanel",
            "tree",
        ];
        !self.is_text()
            && (self.is_usable() || SCOPES.contains(&self.role.as_str()) || self.has_state("scrollable"))
    }

    /// Whether its line would show all of this name.
    pub fn can_be_named(&self, name: &str) -> bool {
        !self.is_usable() || name.len() <= NAME_LIMIT
    }

    /// Text nodes in this node's place that show all of a text, broken between words where it has any.
    pub fn text_lines<'a>(&'a self, mut text: &'a str) -> impl Iterator<Item = Node> + 'a {
        std::iter::from_fn(move || {
            let (most, rest) = split_after(text, TEXT_LIMIT);
            let space = most.rfind(' ').filter(|&at| !rest.is_empty() && at > most.len() / 2);
            let (line, rest) = text.split_at(space.unwrap_or(most.len()));
            text = rest.trim_start();
            (!line.is_empty()).then(|| Node {
                element: self.element.clone(),
                role: "text".into(),
                name: line.into(),
                flags: Flags(self.flags.0 & !Flags::USABLE),
                details: None,
                reference: None,
                ..*self
            })
        })
    }

    /// Whether two nodes surely have the same line, in any style. It is quicker than writing them.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        self.role == other.role
            && self.name == other.name
            && self.reference == other.reference
            && (self.flags.0 ^ other.flags.0) & (Flags::USABLE | Flags::BEHIND_MODAL) == 0
            && self.details.as_ref().map(Rc::as_ptr) == other.details.as_ref().map(Rc::as_ptr)
    }

    pub fn line(&self, style: LineStyle) -> String {
        let mut line = String::with_capacity(self.name.len().min(TEXT_LIMIT) + 32);
        line.push_str(&self.role);
        if !self.name.is_empty() {
            line.push(' ');
            push_quoted(&mut line, &self.name, if self.is_usable() { NAME_LIMIT } else { TEXT_LIMIT });
        }
        if let Some(number) = self.reference.filter(|_| !style.ref_prefix.is_empty()) {
            let _ = write!(line, " [{}{number}]", style.ref_prefix);
        }
        if let Some(details) = &self.details {
            details.append_to(&mut line, style.urls || self.name.is_empty());
        }
        if self.is_behind_modal() && self.is_usable() {
            line.push_str(BEHIND_MODAL);
        }
        line
    }
}

impl Details {
    fn append_to(&self, line: &mut String, with_url: bool) {
        for state in self.states.split_whitespace() {
            line.push(' ');
            line.push_str(&word(state, 30));
        }
        for (key, text, limit) in [("value", &self.value, TEXT_LIMIT), ("hint", &self.hint, 80)] {
            if let Some(text) = text.as_deref().filter(|text| !text.is_empty()) {
                let _ = write!(line, " {key}={}", quote(text, limit));
            }
        }
        if let Some(url) = self.url.as_deref().filter(|_| with_url) {
            let _ = write!(line, " href={}", quote(url, 200));
        }
        if !self.options.is_empty() {
            let shown: Vec<String> =
                self.options.iter().take(OPTION_LIMIT).map(|option| quote(option, 60)).collect();
            let _ = write!(line, " options={}", shown.join(","));
            if self.options.len() > OPTION_LIMIT {
                let _ = write!(line, " (+{} more)", self.options.len() - OPTION_LIMIT);
            }
        }
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub struct LineStyle {
    /// Empty to leave refs out.
    pub ref_prefix: &'static str,
    /// Whether a link that has a name shows its address too.
    pub urls: bool,
}

#[derive(Debug, Default)]
pub struct Tree {
    pub url: String,
    pub title: String,
    pub nodes: Vec<Node>,
    pub(super) brief: OnceCell<Box<Brief>>,
}

/// A tree without the lines that an action's answer leaves out.
#[derive(Debug)]
pub struct Brief {
    pub tree: Tree,
    /// Where the whole tree has each line.
    pub offsets: Vec<usize>,
}

impl Tree {
    /// The same page with other lines.
    pub fn with_nodes(&self, nodes: Vec<Node>) -> Self {
        Self { url: self.url.clone(), title: self.title.clone(), nodes, brief: OnceCell::new() }
    }

    /// Whether a snapshot would show the text, as words of the page or as part of a line such as
    /// `checkbox "Done" checked`.
    pub fn shows(&self, text: &str) -> bool {
        let wanted = fold(text);
        let names: Vec<&str> = self.nodes.iter().map(|node| node.name.as_str()).collect();
        fold(&names.join(" ")).contains(&wanted)
            || (wanted.contains('"')
                && self.nodes.iter().any(|node| fold(&node.line(Default::default())).contains(&wanted)))
    }

    /// The node at `index` with all that is under it.
    pub fn subtree(&self, index: usize) -> &[Node] {
        let rest = self.nodes.get(index..).unwrap_or_default();
        let depth = rest.first().map_or(0, |node| node.depth);
        &rest[..rest.iter().skip(1).position(|node| node.depth <= depth).map_or(rest.len(), |at| at + 1)]
    }

    pub fn index_of(&self, element: &Handle) -> Option<usize> {
        self.nodes
            .iter()
            .position(|node| node.element.id == element.id && !node.is_text() && node.element == *element)
    }

    pub fn node_of(&self, element: &Handle) -> Option<&Node> {
        self.nodes.get(self.index_of(element)?)
    }
}

/// Each node's parent, and the index just past its last descendant.
pub struct Shape {
    pub parents: Vec<Option<usize>>,
    pub ends: Vec<usize>,
}

impl Shape {
    pub fn of(depths: impl ExactSizeIterator<Item = usize>) -> Self {
        let mut shape =
            Self { parents: Vec::with_capacity(depths.len()), ends: vec![depths.len(); depths.len()] };
        let mut open: Vec<(usize, usize)> = Vec::new();
        for (index, depth) in depths.enumerate() {
            while let Some((closed, _)) = open.pop_if(|(_, open_depth)| *open_depth >= depth) {
                shape.ends[closed] = index;
            }
            shape.parents.push(open.last().map(|(parent, _)| *parent));
            open.push((index, depth));
        }
        shape
    }

    pub fn ancestors(&self, index: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(self.parents[index], |&parent| self.parents[parent])
    }
}

/// Builds nodes from lines such as `  button Delete #7`: indentation, role (`-` for a plain block), name, element id.
#[cfg(test)]
pub fn sketch(outline: &str) -> Vec<Node> {
    use crate::browser::element::Document;
    let document = Rc::new(Document { tab: "t".into(), frame: "t".into(), name: "d".into(), generation: 1 });
    let node = |line: &str| {
        let (label, id) = line.trim().split_once(" #").unwrap_or((line.trim(), "0"));
        let (role, name) = label.split_once(' ').unwrap_or((label, ""));
        Node {
            depth: line.len() - line.trim_start().len(),
            element: Handle { document: document.clone(), id: id.parse().unwrap() },
            role: role.replace('-', "").into(),
            name: name.into(),
            flags: Flags(if id == "0" { 0 } else { Flags::USABLE }),
            details: None,
            reference: None,
            row: Row::default(),
        }
    };
    outline.lines().map(node).collect()
}
