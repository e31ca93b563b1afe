//! The pages that the model has been shown lately, and how a page is told to someone who has read those.

use std::collections::{HashSet, VecDeque};
use std::rc::Rc;

use super::context;
use super::diff::in_common;
use super::fold::{Folder, Occasion, alerts};
use super::render::{self, View};
use super::tree::{Brief, LineStyle, Node, Shape, Tree};
use crate::text::{count, split_after};

const PAGES_KEPT: usize = 6;
const NEW_LISTED: usize = 4;
const GONE_LISTED: usize = 3;
/// A change within so many lines of the top comes first as it is.
const TOP_LINES: usize = 5;
const NAME_SHOWN: usize = 150;
const FOLDS_EXPLAINED: &str = "Lines \"as before\" are still there: aim at them by name, or take a snapshot.";

struct Page {
    /// As it was shown whole.
    opened: Rc<Tree>,
    /// With the changes that were told since.
    last: Rc<Tree>,
}

#[derive(Default)]
pub struct Seen {
    /// The newest first.
    pages: VecDeque<Page>,
    has_explained: bool,
}

fn path(tree: &Tree) -> &str {
    tree.url.split(['?', '#']).next().unwrap_or_default()
}

fn site(tree: &Tree) -> Option<&str> {
    tree.url.split('/').nth(2)
}

impl Seen {
    pub fn note(&mut self, tree: &Rc<Tree>) {
        self.pages.retain(|page| page.last.url != tree.url);
        self.pages.truncate(PAGES_KEPT - 1);
        self.pages.push_front(Page { opened: tree.clone(), last: tree.clone() });
    }

    pub fn note_changes(&mut self, tree: &Rc<Tree>) {
        let known = self.pages.iter().position(|page| page.last.url == tree.url);
        let opened = known.and_then(|at| self.pages.remove(at)).map_or(tree.clone(), |page| page.opened);
        self.pages.truncate(PAGES_KEPT - 1);
        self.pages.push_front(Page { opened, last: tree.clone() });
    }

    /// A snapshot in which what was shown before is folded. After a write, what changed stands before it.
    pub fn retell(&mut self, whole: &Rc<Tree>, view: &View, occasion: Occasion) -> String {
        let Brief { tree, offsets } = whole.brief();
        let mut folder = Folder::new(tree, occasion);
        let of_site = self.pages.iter().filter(|page| site(tree).is_some() && site(&page.last) == site(tree));
        folder.fold_menus(&Vec::from_iter(of_site.map(|page| &page.last.brief().tree)));
        let (mut new, mut gone) = (alerts(tree), Vec::new());
        if let Some((page, [stayed, same])) = self.same_page(tree).filter(|_| occasion != Occasion::Visit) {
            new.iter_mut().zip(&same).for_each(|(new, same)| *new |= !same);
            if folder.fold_unchanged(&same, &page.opened) {
                let last = page.last.brief().tree.nodes.iter();
                gone.extend(last.zip(stayed).filter(|(_, stayed)| !stayed).map(|(node, _)| node));
            }
        }
        let (entries, has_folds) = (folder.entries(view.style, offsets), folder.has_folds());
        let is_near_top = |at: usize| entries.get(TOP_LINES).is_none_or(|entry| offsets[at] < entry.at);
        let mut new = Vec::from_iter((0..new.len()).filter(|&at| new[at] && !tree.nodes[at].name.is_empty()));
        if !matches!(occasion, Occasion::Stored | Occasion::Failed) || new.iter().all(|&at| is_near_top(at)) {
            new.clear();
        }
        let mut lines = changes(tree, &new, &gone, view.style);
        let budget = view.budget.saturating_sub(lines.iter().map(String::len).sum());
        lines.push(match entries.is_empty() {
            true => render::snapshot(whole, view),
            false => render::within_budget(tree, entries, whole.nodes.len(), &View { budget, ..*view }),
        });
        lines.extend((has_folds && !self.has_explained).then(|| FOLDS_EXPLAINED.to_owned()));
        self.has_explained |= has_folds;
        self.note(whole);
        lines.join("\n")
    }

    /// The latest page at this path if it is mostly the same, with the lines that the two have in common.
    fn same_page(&self, tree: &Tree) -> Option<(&Page, [Vec<bool>; 2])> {
        let page = self.pages.iter().find(|page| path(&page.last) == path(tree))?;
        let common = in_common(&page.last.brief().tree, tree);
        (2 * common[1].iter().filter(|same| **same).count() > tree.nodes.len()).then_some((page, common))
    }
}

/// The first of the lines that are new, each with the name that opens its row, and of those that have gone.
fn changes(tree: &Tree, new: &[usize], gone: &[&Node], style: LineStyle) -> Vec<String> {
    let short = |node: &Node| {
        let (name, rest) = split_after(&node.name, NAME_SHOWN);
        Node {
            name: format!("{name}{}", if rest.is_empty() { "" } else { "…" }).into(),
            details: None,
            ..node.clone()
        }
    };
    let shape = Shape::of(tree.nodes.iter().map(|node| node.depth));
    let new_line = |&at: &usize| {
        let row = shape.ancestors(at).take(2).find(|&row| tree.nodes[row].role == "row");
        let opening = row.and_then(|row| (row..at).find(|&other| !tree.nodes[other].name.is_empty()));
        let near = opening
            .filter(|opening| !new.contains(opening))
            .map(|opening| context::near(&tree.nodes[opening].name));
        let node = &tree.nodes[at];
        let line = if node.is_usable() { node.line(style) } else { short(node).line(style) };
        format!("+ {line}{}", near.unwrap_or_default())
    };
    // A message that has gone is no news, and a line that only moved or changed its state has not gone.
    let names: HashSet<&str> = tree.nodes.iter().map(|node| node.name.as_str()).collect();
    let gone = Vec::from_iter(
        gone.iter()
            .filter(|node| !node.is_text() && !node.name.is_empty() && !names.contains(node.name.as_str())),
    );
    let more = |sign, all: usize, most| {
        (all > most).then(|| format!("{sign} … and {}", count(all - most, "more line")))
    };
    let mut lines = Vec::from_iter(new.iter().take(NEW_LISTED).map(new_line));
    lines.extend(more('+', new.len(), NEW_LISTED));
    lines.extend(
        gone.iter().take(GONE_LISTED).map(|node| format!("- {}", short(node).line(LineStyle::default()))),
    );
    lines.extend(more('-', gone.len(), GONE_LISTED));
    lines
}
