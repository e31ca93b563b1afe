//! The readings that a write's page, and a verification, are compared with.

use std::cell::OnceCell;
use std::collections::VecDeque;
use std::rc::Rc;

use tabwarden_receipts::{Line, Past, Reading};

use super::tree::{LineStyle, Node, Tree};
use crate::browser::replies::Flags;

const PAGES_KEPT: usize = 16;
/// A longer page is compared with only while it is the one that had the input.
const NODES_KEPT: usize = 3_000;

impl From<&Tree> for Reading {
    fn from(tree: &Tree) -> Self {
        let line = |node: &Node| Line {
            depth: node.depth,
            role: node.role.to_string(),
            name: node.name.to_string(),
            value: node.value().unwrap_or_default().to_owned(),
            states: node.details.as_ref().map(|details| details.states.clone()).unwrap_or_default(),
            is_control: node.is_usable(),
            is_secret: node.flags.has(Flags::SECRET),
            written: node.line(LineStyle::default()),
        };
        Self::new(tree.url.clone(), tree.nodes.iter().map(line).collect())
    }
}

/// The trees behind a [`Past`], which is made only if the action writes.
#[derive(Default)]
pub struct Moment {
    before: Rc<Tree>,
    before_entry: Option<Rc<Tree>>,
    earlier: Vec<Rc<Tree>>,
    past: OnceCell<Past>,
}

impl Moment {
    pub fn past(&self) -> &Past {
        self.past.get_or_init(|| Past {
            before: Reading::from(&*self.before),
            before_entry: self.before_entry.as_deref().map(Reading::from),
            earlier: self.earlier.iter().map(|tree| Reading::from(&**tree)).collect(),
        })
    }
}

#[derive(Default)]
pub struct History {
    /// The first and the last reading of each address, before anything was entered there.
    pages: VecDeque<Rc<Tree>>,
    /// The page as it was when entering began.
    before_entry: Option<Rc<Tree>>,
    /// When the latest action began.
    pub action_began: u64,
    /// By the ledger's number for the action: the latest, and the last that wrote.
    moments: Vec<(u32, Rc<Moment>)>,
}

impl History {
    /// An action begins on this page. `writing` is the last action that wrote, and whether that was stored.
    pub fn begin_action(&mut self, action: u32, page: Option<Rc<Tree>>, writing: Option<(u32, bool)>) {
        let before = page.unwrap_or_default();
        let has_stored = writing.filter(|(writing, _)| writing + 1 == action).map(|(_, is_stored)| is_stored);
        self.before_entry.take_if(|entry| has_stored == Some(true) || entry.url != before.url);
        // The page after a refusal may show what was not stored.
        if self.before_entry.is_none() && has_stored != Some(false) && before.nodes.len() <= NODES_KEPT {
            let later = self.pages.iter().enumerate().filter(|(_, known)| known.url == before.url).nth(1);
            if let Some(at) = later.map(|(at, _)| at).or((self.pages.len() == PAGES_KEPT).then_some(0)) {
                self.pages.remove(at);
            }
            self.pages.push_back(before.clone());
        }
        self.moments.retain(|(known, _)| writing.is_some_and(|(writing, _)| writing == *known));
        self.moments.push((action, Rc::new(self.now(before))));
    }

    /// Something is typed or chosen on the page on which the action began.
    pub fn note_entry(&mut self) {
        if let Some((_, moment)) = self.moments.last_mut().filter(|_| self.before_entry.is_none()) {
            self.before_entry = Some(moment.before.clone());
        }
    }

    pub fn has_begun(&self, action: u32) -> bool {
        self.moments.last().is_some_and(|(latest, _)| *latest == action)
    }

    /// What was known when that action began.
    pub fn at(&self, action: u32) -> Rc<Moment> {
        self.moments
            .iter()
            .find(|(known, _)| *known == action)
            .map(|(_, moment)| moment.clone())
            .unwrap_or_default()
    }

    pub fn now(&self, before: Rc<Tree>) -> Moment {
        let before_entry = self.before_entry.clone().filter(|entry| entry.url == before.url);
        Moment { before, before_entry, earlier: self.pages.iter().cloned().collect(), past: OnceCell::new() }
    }
}
