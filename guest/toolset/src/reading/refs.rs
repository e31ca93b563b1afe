//! The table of refs. Invariant: a number is given out once, and never names another row or page.

use std::collections::{HashMap, VecDeque};

use super::tree::{Node, Row, Tree};
use crate::browser::element::{Document, Handle};
use crate::words::Words;

/// How many dead refs can still be explained.
const EPITAPHS: usize = 500;

struct Epitaph {
    number: u32,
    role: Words,
    name: Words,
    row: Row,
}

#[derive(Default)]
pub struct Refs {
    pub issued: u32,
    elements: HashMap<u32, Handle>,
    numbers: HashMap<Handle, u32>,
    epitaphs: VecDeque<Epitaph>,
}

impl Refs {
    pub fn element(&self, number: u32) -> Option<&Handle> {
        self.elements.get(&number)
    }

    pub fn number(&self, element: &Handle) -> Option<u32> {
        self.numbers.get(element).copied()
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
        self.numbers.insert(element.clone(), number);
    }

    pub(super) fn unbind(&mut self, element: &Handle) {
        if let Some(number) = self.numbers.remove(element) {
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
        self.numbers.retain(|element, _| !dead(&element.document));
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
