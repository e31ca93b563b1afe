//! The table of refs. Invariant: a number is given out once, and never names another row or page.

use std::collections::{BTreeMap, VecDeque};

use super::rows::Row;
use super::tree::{Node, Tree};
use crate::browser::page::{Document, Handle, Label};
use crate::error::ToolError;
use crate::session::Session;
use crate::text::quote;

/// How many dead refs can still be explained.
const EPITAPHS: usize = 500;

struct Epitaph {
    number: u32,
    role: String,
    name: String,
    row: Row,
}

#[derive(Default)]
pub struct Refs {
    pub issued: u32,
    elements: BTreeMap<u32, Handle>,
    /// Keyed by id first, which tells elements apart without comparing their documents.
    numbers: BTreeMap<(u32, std::rc::Rc<Document>), u32>,
    epitaphs: VecDeque<Epitaph>,
}

impl Refs {
    pub fn element(&self, number: u32) -> Option<&Handle> {
        self.elements.get(&number)
    }

    pub fn number(&self, element: &Handle) -> Option<u32> {
        self.numbers.get(&(element.id, element.document.clone())).copied()
    }

    pub fn number_or_new(&mut self, element: &Handle) -> u32 {
        self.number(element).unwrap_or_else(|| {
            self.issued += 1;
            self.bind(self.issued, element);
            self.issued
        })
    }

    pub(super) fn bind(&mut self, number: u32, element: &Handle) {
        self.elements.insert(number, element.clone());
        self.numbers.insert((element.id, element.document.clone()), number);
    }

    pub(super) fn unbind(&mut self, element: &Handle) {
        if let Some(number) = self.numbers.remove(&(element.id, element.document.clone())) {
            self.elements.remove(&number);
        }
    }

    pub(super) fn remember_dead(&mut self, number: u32, node: &Node) {
        self.epitaphs.truncate(EPITAPHS - 1);
        self.epitaphs.push_front(Epitaph {
            number,
            role: node.role.clone(),
            name: node.name.clone(),
            row: node.row,
        });
    }

    pub fn forget(&mut self, dead: impl Fn(&Document) -> bool) {
        self.elements.retain(|_, element| !dead(&element.document));
        self.numbers.retain(|(_, document), _| !dead(document));
    }

    /// The one node that most likely took a dead ref's place. Never one from another row.
    fn successor<'a>(&self, number: u32, tree: &'a Tree) -> Option<&'a Node> {
        let dead = self.epitaphs.iter().find(|epitaph| epitaph.number == number)?;
        let mut heirs = tree.nodes.iter().filter(|node| {
            node.role == dead.role
                && node.name == dead.name
                && (!dead.row.listed || node.row.lead == dead.row.lead)
        });
        heirs.next().filter(|_| heirs.next().is_none())
    }
}

impl Session {
    pub(crate) fn ref_name(&self, number: u32) -> String {
        format!("{}{number}", self.config.tools.ref_prefix())
    }

    /// `button "Review" [e12]`.
    pub(crate) fn describe(&mut self, element: &Handle, role: &str, name: &str) -> String {
        let number = self.refs.number_or_new(element);
        let name = if name.is_empty() {
            String::new()
        } else {
            format!(" {}", quote(&self.masker.masked(name), 80))
        };
        format!("{}{name} [{}]", if role.is_empty() { "generic" } else { role }, self.ref_name(number))
    }

    /// Describes an element that the page script named in its answer about `neighbour`.
    pub(crate) fn describe_label(&mut self, neighbour: &Handle, label: &Label) -> String {
        self.describe(&neighbour.sibling(label.id), &label.role, &label.name)
    }

    pub(crate) fn stale(&self, element: &Handle) -> ToolError {
        self.refs.number(element).map_or(ToolError::DocumentGone, |number| self.stale_ref(number))
    }

    pub(crate) fn stale_ref(&self, number: u32) -> ToolError {
        let latest = self.tabs.active().and_then(|tab| tab.views.latest.as_deref());
        let advice = match latest.and_then(|tree| self.refs.successor(number, tree)) {
            Some(heir) => format!("Its likely successor is {}.", heir.line(self.line_style())),
            None => "Read the page and use a ref from it.".to_owned(),
        };
        ToolError::StaleRef { tag: self.ref_name(number), advice }
    }
}
