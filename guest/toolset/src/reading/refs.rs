//! The table of refs. Invariant: a number is given out once, and never names another row or page.

use std::collections::{BTreeMap, VecDeque};

use super::tree::{Node, Row, Tree};
use crate::browser::element::{Document, Handle};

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
    pub(super) fn successor<'a>(&self, number: u32, tree: &'a Tree) -> Option<&'a Node> {
        let dead = self.epitaphs.iter().find(|epitaph| epitaph.number == number)?;
        let mut heirs = tree.nodes.iter().filter(|node| {
            node.role == dead.role
                && node.name == dead.name
                && (!dead.row.listed || node.row.lead == dead.row.lead)
        });
        heirs.next().filter(|_| heirs.next().is_none())
    }
}
