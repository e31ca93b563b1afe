//! Reads a tab: joins the walks of its frames into one masked tree with refs.

use std::rc::Rc;

use super::pages::Pages;
use super::secrets::{cards_in, judge_entries};
use super::tree::{Node, Row, Tree};
use super::walk::walk_frames;
use super::{identity, prune, rows};
use crate::browser::element::Handle;
use crate::browser::replies::{Details, Flags, WalkNode, Walks};
use crate::error::{Result, ToolError};
use crate::text::collapse;
use crate::vault::Vault;

const CARDS_KEPT: usize = 1_024;
/// A document can be replaced under a walk, and its successor too.
const TRIES: usize = 3;

impl Pages {
    /// Reads the tab as it is now.
    pub fn capture(&mut self, tab: &str) -> Result<Rc<Tree>> {
        self.capture_revealing(tab, true)
    }

    /// Without `reveal`, trusts that the top frame has no new listeners, closed roots or frames.
    pub fn capture_revealing(&mut self, tab: &str, reveal: bool) -> Result<Rc<Tree>> {
        let mut walks = walk_frames(self, tab, reveal);
        for _ in 1..TRIES {
            if matches!(walks, Err(ToolError::DocumentGone)) && self.browser.ready_tab()? == tab {
                walks = walk_frames(self, tab, true);
            }
        }
        let mut walks = walks?;
        self.forget_gone_documents();
        let mut gone = Vec::new();
        for (document, walk) in walks.values_mut() {
            gone.extend(walk.gone.iter().map(|&id| Handle { document: document.clone(), id }));
            for entry in judge_entries(self, document, std::mem::take(&mut walk.entries)) {
                walk.nodes
                    .iter_mut()
                    .filter(|node| node.1 == entry.id)
                    .for_each(|node| node.4.0 = node.4.0 & !Flags::PLAIN | Flags::SECRET);
            }
            // Before any masking: a secret that the page echoes may stand before its field.
            for WalkNode(.., flags, details) in &walk.nodes {
                if let Some(value) = details.as_ref().and_then(|details| details.value.as_ref()) {
                    self.env.vault.note_field_value(value, flags.has(Flags::SECRET));
                }
            }
        }
        let (url, title) =
            walks.get(tab).map(|(_, top)| (top.url.clone(), top.title.clone())).unwrap_or_default();

        let mut joiner = Joiner {
            vault: &self.env.vault,
            walks,
            joined: Walks::new(),
            nodes: Vec::new(),
            cards: Vec::new(),
        };
        joiner.join(tab, 0, Flags(Flags::IN_VIEW));
        let Joiner { joined, mut nodes, mut cards, .. } = joiner;
        cards.truncate(CARDS_KEPT);
        self.shown_cards = cards;
        self.views(tab).kept = joined;
        rows::assign(&mut nodes);
        let state = self.browser.tabs.get_mut(tab).ok_or(ToolError::NoActiveTab)?;
        let mut tree = Tree {
            url: self.env.vault.text(if state.failed { &state.url } else { &url }).into_inner(),
            title: self.env.vault.text(&title).into_inner(),
            nodes: prune::prune(nodes),
            ..Tree::default()
        };
        state.title = title;
        let latest = self.latest(tab);
        identity::carry_over(&mut self.refs, latest.as_deref(), &mut tree, &gone);
        let tree = Rc::new(tree);
        self.views(tab).latest = Some(tree.clone());
        Ok(tree)
    }
}

/// Masks a node, and says whether that changed it.
fn hide_secrets(vault: &Vault, node: &mut Node) -> bool {
    let name = vault.text(node.name.as_str()).into_inner();
    let mut is_masked = node.name != name.as_str();
    if is_masked {
        node.name = name.into();
    }
    let Some(mut details) = node.details.as_deref().cloned() else { return is_masked };
    let Details { states, value, url, hint, options, lines, .. } = &mut details;
    if value.take_if(|value| !value.is_empty() && node.flags.has(Flags::SECRET)).is_some() {
        states.push_str(" filled");
    }
    for text in value.iter_mut().chain(url).chain(hint).chain(options).chain(&mut *lines) {
        vault.hide_in(text);
    }
    // A secret that the page has broken over lines shows only once they are joined.
    lines.take_if(|lines| *vault.text(collapse(lines)) != collapse(lines));
    if node.details.as_deref() != Some(&details) {
        (node.details, is_masked) = (Some(Rc::new(details)), true);
    }
    is_masked
}

/// Makes one list of masked nodes out of the frames' walks.
struct Joiner<'a> {
    vault: &'a Vault,
    walks: Walks,
    joined: Walks,
    nodes: Vec<Node>,
    cards: Vec<String>,
}

impl Joiner<'_> {
    /// Appends a frame's nodes, each child frame's under its `iframe` node, whose flags are `outer`.
    fn join(&mut self, frame: &str, base_depth: usize, outer: Flags) {
        let Some((document, mut walk)) = self.walks.remove(frame) else { return };
        let has_new_secrets = std::mem::replace(&mut walk.plain_at, self.vault.learnt()) != walk.plain_at;
        self.nodes.reserve(walk.nodes.len());
        for WalkNode(depth, id, role, name, own, details) in &mut walk.nodes {
            let flags = Flags((own.0 | outer.0 & Flags::BEHIND_MODAL) & (outer.0 | !Flags::IN_VIEW));
            let depth = base_depth + *depth;
            let mut node = Node {
                depth,
                element: Handle { document: document.clone(), id: *id },
                role: role.clone(),
                name: name.clone(),
                flags,
                details: details.clone(),
                reference: None,
                row: Row::default(),
            };
            if has_new_secrets || !own.has(Flags::PLAIN) {
                let cards = self.cards.len();
                self.cards.extend(cards_in(name));
                let is_plain = !hide_secrets(self.vault, &mut node) && cards == self.cards.len();
                own.0 = own.0 & !Flags::PLAIN | if is_plain { Flags::PLAIN } else { 0 };
            }
            let child = (*role == "iframe").then(|| self.frame_in(&mut node)).flatten();
            self.nodes.push(node);
            if let Some(child) = child {
                self.join(&child, depth + 1, flags);
            }
        }
        self.joined.insert(frame.to_owned(), (document, walk));
    }

    /// The frame that an `iframe` node holds, if that has been walked.
    fn frame_in(&self, node: &mut Node) -> Option<String> {
        let details = Rc::make_mut(node.details.get_or_insert_default());
        let child = details.frame.take().filter(|child| self.walks.contains_key(child));
        if child.is_none() {
            details.states.push_str(" unreadable");
        }
        child
    }
}
