//! Chooses the lines that an action's answer leaves out because the model has read them before.
//! Invariant: a line that differs from the earlier page, or may be an error message, is never among them.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use tabwarden_receipts::{hash, sounds_like_failure};

use super::render::Entry;
use super::tree::{LineStyle, Node, Shape, Tree};
use crate::text::{count, quote, split_after};

/// What stands around a page's own content.
const FRAMING: &[&str] = &["banner", "complementary", "contentinfo", "menu", "menubar", "navigation", "tree"];
const CONTENT: &[&str] = &["main", "article", "dialog", "alertdialog"];
const MESSAGES: &[&str] = &["alert", "status", "alertdialog"];
const MENU_ITEMS: &[&str] = &["link", "menuitem", "treeitem", "tab", "clickable"];
/// Fewer lines cost less than a second look at them would.
const FEWEST_IN_LANDMARK: usize = 4;
const FEWEST_IN_RUN: usize = 6;
const FEWEST_ON_CHECK: usize = 4;
/// A longer row is a part of the layout.
const LONGEST_ROW: usize = 24;
const OPTIONS_SHOWN: usize = 12;
const FEWEST_CUT_OPTIONS: usize = 20;

/// What led to the page.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    Visit,
    /// A write that was accepted.
    Stored,
    /// Any other write. The model will have to read why, and fill the form in again.
    Failed,
    /// A reload to verify a write.
    Check,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Shown,
    /// In a landmark, which takes one line for all of these. Its other lines stand directly under it.
    InLandmark {
        head: usize,
        is_shown: bool,
    },
    /// One of a run of lines that takes one line.
    Known,
    Option,
}

pub struct Folder<'a> {
    tree: &'a Tree,
    occasion: Occasion,
    shape: Shape,
    fates: Vec<Fate>,
    alerts: Vec<bool>,
    /// How many controls have each name or hint.
    namesakes: HashMap<&'a str, usize>,
}

/// For each node, whether it is or lies in one with any of these roles.
fn within(tree: &Tree, roles: &[&str]) -> Vec<bool> {
    let mut open = None;
    let is_within = |node: &Node| {
        open = open
            .filter(|&depth| node.depth > depth)
            .or(roles.contains(&node.role.as_str()).then_some(node.depth));
        open.is_some()
    };
    tree.nodes.iter().map(is_within).collect()
}

pub fn alerts(tree: &Tree) -> Vec<bool> {
    within(tree, MESSAGES)
}

fn label(node: &Node) -> &str {
    if node.name.is_empty() { node.hint().unwrap_or_default() } else { &node.name }
}

fn is_blank(node: &Node) -> bool {
    node.name.is_empty() && node.value().is_none() && !node.is_usable()
}

/// Each line with its place: the last name before it that has a letter, and how many others came since.
fn lines_in_place(tree: &Tree) -> impl Iterator<Item = (u64, String)> {
    let mut previous = 0u64;
    tree.nodes.iter().map(move |node| {
        let place = previous;
        // The name of `main` is the page's title.
        if node.role == "main" {
            previous = hash(&node.role);
        } else if node.name.contains(char::is_alphabetic) {
            previous = hash(&node.name);
        } else if !node.name.is_empty() {
            previous = previous.wrapping_add(1);
        }
        (place, node.line(LineStyle::default()))
    })
}

impl<'a> Folder<'a> {
    pub fn new(tree: &'a Tree, occasion: Occasion) -> Self {
        let mut namesakes = HashMap::new();
        for node in tree.nodes.iter().filter(|node| node.is_usable()) {
            *namesakes.entry(label(node)).or_default() += 1;
        }
        let shape = Shape::of(tree.nodes.iter().map(|node| node.depth));
        let fates = vec![Fate::Shown; tree.nodes.len()];
        let mut folder = Self { tree, occasion, shape, fates, alerts: alerts(tree), namesakes };
        folder.cut_options();
        folder
    }

    /// Options are chosen by their labels, so a long list shows its first ones and those that are selected.
    fn cut_options(&mut self) {
        let is_plain = |node: &Node| node.role == "option" && !node.has_state("selected");
        for run in runs(self.tree.nodes.iter().map(is_plain)) {
            if run.len() >= OPTIONS_SHOWN + FEWEST_CUT_OPTIONS {
                self.fates[run.start + OPTIONS_SHOWN..run.end].fill(Fate::Option);
            }
        }
    }

    fn must_stay(&self, at: usize) -> bool {
        let node = &self.tree.nodes[at];
        self.alerts[at]
            || node.has_state("invalid")
            || (self.occasion == Occasion::Failed
                && !is_blank(node)
                && !MENU_ITEMS.contains(&node.role.as_str()))
            || (!node.is_usable() && !node.name.is_empty() && sounds_like_failure(&node.name))
    }

    fn has_own_name(&self, node: &Node) -> bool {
        !label(node).is_empty() && self.namesakes.get(label(node)) == Some(&1)
    }

    /// Which lines these pages had in the same place. The first page that has the place counts.
    fn same_as(&self, pages: &[&Tree]) -> Vec<bool> {
        let (mut known, mut places) = (HashSet::new(), HashMap::new());
        for (nth, page) in pages.iter().enumerate() {
            for (place, line) in lines_in_place(page) {
                if *places.entry(place).or_insert(nth) == nth {
                    // That an item is no longer the current one goes without saying.
                    known.extend(line.strip_suffix(" current").map(|plain| (place, hash(plain))));
                    known.insert((place, hash(&line)));
                }
            }
        }
        let nodes = &self.tree.nodes;
        let mut same = Vec::from_iter(
            lines_in_place(self.tree)
                .zip(nodes)
                .map(|((place, line), node)| is_blank(node) || known.contains(&(place, hash(&line)))),
        );
        // A count that has changed means nothing without the name before it.
        for at in 1..nodes.len() {
            same[at - 1] &= same[at] || nodes[at].name.contains(char::is_alphabetic) || nodes[at].is_usable();
        }
        same
    }

    /// Folds the menus, sidebars and footers that the site's latest pages had too. The newest is first.
    pub fn fold_menus(&mut self, pages: &[&Tree]) {
        let Some(last) = pages.first() else { return };
        let (nodes, same) = (&self.tree.nodes, self.same_as(pages));
        for head in (0..nodes.len()).filter(|&at| FRAMING.contains(&nodes[at].role.as_str())) {
            if self.fates[head] == Fate::Shown {
                self.fold_landmark(head, &same);
            }
        }
        self.fold_toolbars(pages);
        let (mut content, same) = (within(self.tree, CONTENT), self.same_as(&[last]));
        // A section of a site often has its own menu at the top of `main`, before the first thing that differs.
        if let Some(main) =
            nodes.iter().position(|node| node.role == "main").filter(|_| last.url != self.tree.url)
        {
            let first_own = (main + 1..self.shape.ends[main]).find(|&at| !same[at]);
            content[main + 1..first_own.unwrap_or(main + 1)].fill(false);
        }
        // Many sites mark no landmarks. But on a page that is asked for again, the links may be what is wanted.
        if last.url != self.tree.url || self.occasion != Occasion::Visit {
            let is_item = |node: &Node| MENU_ITEMS.contains(&node.role.as_str());
            let may_be_menu = |node: &Node| match node.role.as_str() {
                "cell" | "gridcell" => node.name.is_empty(),
                "button" => self.has_own_name(node),
                _ => is_item(node) || !node.is_usable(),
            };
            let foldable = Vec::from_iter(
                (0..nodes.len()).map(|at| same[at] && !content[at] && may_be_menu(&nodes[at])),
            );
            self.fold_runs(foldable, |folder, run| {
                let items = run.iter().filter(|node| node.is_usable() && folder.has_own_name(node)).count();
                let is_footer = run.as_ptr_range().end == nodes.as_ptr_range().end
                    && run.len() >= FEWEST_IN_RUN
                    && run.iter().all(|node| node.role != "button");
                items >= if is_footer { 2 } else { FEWEST_IN_RUN }
                    && run.iter().any(is_item)
                    && 3 * items >= run.iter().filter(|node| !is_blank(node)).count()
            });
        }
    }

    /// A toolbar's buttons say what can be done with the record beside it, so only an equal one folds.
    fn fold_toolbars(&mut self, pages: &[&Tree]) {
        let print = |tree: &Tree, at| {
            hash(&String::from_iter(tree.subtree(at).iter().map(|node| node.line(LineStyle::default()))))
        };
        let toolbars = |tree: &'_ Tree| {
            Vec::from_iter((0..tree.nodes.len()).filter(|&at| tree.nodes[at].role == "toolbar"))
        };
        let known: HashSet<u64> =
            pages.iter().flat_map(|page| toolbars(page).into_iter().map(|at| print(page, at))).collect();
        let heads = toolbars(self.tree).into_iter().filter(|&at| known.contains(&print(self.tree, at)));
        let mut foldable = vec![false; self.tree.nodes.len()];
        for at in heads.flat_map(|head| head + 1..self.shape.ends[head]) {
            foldable[at] = true;
        }
        self.fold_runs(foldable, |_, run| run.len() >= FEWEST_IN_RUN);
    }

    fn fold_landmark(&mut self, head: usize, same: &[bool]) {
        let (nodes, inside) = (&self.tree.nodes, head + 1..self.shape.ends[head]);
        if nodes[inside.clone()]
            .iter()
            .any(|node| matches!(node.role.as_str(), "main" | "dialog" | "alertdialog"))
        {
            return;
        }
        let shown = Vec::from_iter(inside.clone().map(|at| !same[at] || self.must_stay(at)));
        let folded = shown.iter().filter(|is_shown| !**is_shown).count();
        if folded >= FEWEST_IN_LANDMARK && 2 * folded >= inside.len() {
            inside.zip(shown).for_each(|(at, is_shown)| self.fates[at] = Fate::InLandmark { head, is_shown });
        }
    }

    /// Folds what a write left as it was on its page, and says whether there was any. `opened` is that page
    /// before anything was entered.
    pub fn fold_unchanged(&mut self, same: &[bool], opened: &Tree) -> bool {
        let plain = |node: &Node| node.line(LineStyle::default());
        let untouched: HashSet<String> =
            opened.nodes.iter().filter(|node| node.is_usable()).map(plain).collect();
        let only_acts =
            |node: &Node| node.details.is_none() && matches!(node.role.as_str(), "button" | "clickable");
        let is_foldable = |node: &Node| match (self.occasion, node.role.as_str()) {
            (Occasion::Visit | Occasion::Failed, _) => false,
            // A message may be the same as after the write before, and the form may be needed again.
            (Occasion::Stored, "text") => false,
            _ if !node.is_usable() => true,
            (Occasion::Check, _) | (_, "link" | "checkbox" | "option") => {
                self.has_own_name(node) && (only_acts(node) || untouched.contains(&plain(node)))
            }
            _ => false,
        };
        let fewest = if self.occasion == Occasion::Check { FEWEST_ON_CHECK } else { FEWEST_IN_RUN };
        let foldable =
            Vec::from_iter(self.tree.nodes.iter().zip(same).map(|(node, same)| *same && is_foldable(node)));
        self.fold_runs(foldable, |_, run| run.len() >= fewest)
    }

    /// Says whether any run was folded.
    fn fold_runs(&mut self, mut foldable: Vec<bool>, is_worth: impl Fn(&Self, &[Node]) -> bool) -> bool {
        let nodes = &self.tree.nodes;
        for (at, foldable) in foldable.iter_mut().enumerate() {
            *foldable &= matches!(self.fates[at], Fate::Shown | Fate::Option) && !self.must_stay(at);
        }
        // A line that stays keeps what is around it, the rest of its row, and its table's headers.
        for at in (0..nodes.len()).rev() {
            if let Some(parent) = self.shape.parents[at].filter(|_| !foldable[at]) {
                foldable[parent] = false;
            }
        }
        for at in (0..nodes.len()).filter(|&at| matches!(nodes[at].role.as_str(), "row" | "listitem")) {
            let row = at..self.shape.ends[at];
            let heads_shown_table = at > 0
                && self.shape.parents[at] == Some(at - 1)
                && !foldable[at - 1]
                && nodes[row.clone()].iter().any(|node| node.role == "columnheader");
            if row.len() <= LONGEST_ROW && (!foldable[at] || heads_shown_table) {
                foldable[row].fill(false);
            }
        }
        let mut worth = runs(foldable.into_iter());
        worth.retain(|run| is_worth(self, &nodes[run.clone()]));
        worth.iter().for_each(|run| self.fates[run.clone()].fill(Fate::Known));
        !worth.is_empty()
    }

    pub fn has_folds(&self) -> bool {
        self.fates.iter().any(|fate| matches!(fate, Fate::Known | Fate::InLandmark { .. }))
    }

    pub fn entries(&self, style: LineStyle, offsets: &[usize]) -> Vec<Entry<'a>> {
        let (nodes, mut entries) = (&self.tree.nodes, Vec::new());
        for (at, node) in nodes.iter().enumerate() {
            let entry = |depth, folded| Entry { node, depth, at: offsets[at], folded };
            match self.fates[at] {
                Fate::Shown => {
                    let hidden = Fate::InLandmark { head: at, is_shown: false };
                    let is_head =
                        matches!(self.fates.get(at + 1), Some(Fate::InLandmark { head, .. }) if *head == at);
                    let folded = is_head.then(|| {
                        let lines = self.fates[at..self.shape.ends[at]]
                            .iter()
                            .filter(|fate| **fate == hidden)
                            .count();
                        format!("{} … {} as before", node.line(style), count(lines, "line"))
                    });
                    entries.push(entry(node.depth, folded));
                }
                Fate::InLandmark { head, is_shown } => {
                    entries.extend(is_shown.then(|| entry(nodes[head].depth + 1, None)))
                }
                fate if at > 0 && self.fates[at - 1] == fate => {}
                fate => {
                    let run =
                        &nodes[at..][..self.fates[at..].iter().take_while(|other| **other == fate).count()];
                    let what = match fate {
                        Fate::Option => count(run.len(), "more option"),
                        _ => format!("{} as before{}", count(run.len(), "line"), extent(run)),
                    };
                    entries.push(entry(node.depth, Some(format!("… {what} (offset={})", offsets[at]))));
                }
            }
        }
        entries
    }
}

/// The first and the last name of a run.
fn extent(run: &[Node]) -> String {
    let mut names =
        run.iter().filter(|node| !node.name.is_empty()).map(|node| quote(split_after(&node.name, 30).0, 30));
    names
        .next()
        .zip(names.next_back())
        .map(|(first, last)| format!(", {first} to {last}"))
        .unwrap_or_default()
}

fn runs(marks: impl Iterator<Item = bool>) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for (at, _) in marks.enumerate().filter(|(_, is_marked)| *is_marked) {
        match runs.last_mut().filter(|run| run.end == at) {
            Some(run) => run.end += 1,
            None => runs.push(at..at + 1),
        }
    }
    runs
}
