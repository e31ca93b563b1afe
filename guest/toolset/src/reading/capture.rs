//! Reads a tab: joins the walks of its frames into one masked tree with refs.

use std::rc::Rc;

use super::pages::Pages;
use super::secrets::{cards_in, judge_entries};
use super::tree::{Node, Row, Tree};
use super::walk::{Walks, walk_frames};
use super::{identity, prune, rows};
use crate::browser::element::Handle;
use crate::browser::replies::{Details, Flags, WalkNode};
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
                    .for_each(|node| node.4.0 |= Flags::SECRET);
            }
        }
        let (url, title) =
            walks.get(tab).map(|(_, top)| (top.url.clone(), top.title.clone())).unwrap_or_default();

        let mut nodes = Vec::new();
        join(&mut walks, tab, 0, Flags(Flags::IN_VIEW), &mut nodes);
        self.shown_cards = nodes.iter().flat_map(|node| cards_in(&node.name)).take(CARDS_KEPT).collect();
        hide_secrets(&self.env.vault, &mut nodes);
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

fn hide_secrets(vault: &Vault, nodes: &mut [Node]) {
    // Values first: a secret that the page echoes may stand before its field.
    for node in nodes.iter_mut() {
        let Some(details) = &mut node.details else { continue };
        let Some(value) = details.value.as_deref().filter(|value| !value.is_empty()) else { continue };
        let secret = node.flags.has(Flags::SECRET);
        vault.note_field_value(value, secret);
        if secret {
            details.value = None;
            details.states.push_str(" filled");
        }
    }
    for node in nodes {
        vault.hide_in(&mut node.name);
        if let Some(Details { lines, .. }) = node.details.as_deref_mut() {
            lines.iter_mut().for_each(|lines| vault.hide_in(lines));
            // A secret that the page has broken over lines shows only once they are joined.
            lines.take_if(|lines| *vault.text(collapse(lines)) != collapse(lines));
        }
        if let Some(Details { value, url, hint, options, .. }) = node.details.as_deref_mut() {
            value.iter_mut().chain(url).chain(hint).chain(options).for_each(|text| vault.hide_in(text));
        }
    }
}

/// Appends a frame's nodes, each child frame's under its `iframe` node, whose flags are `outer`.
fn join(walks: &mut Walks, frame: &str, base_depth: usize, outer: Flags, nodes: &mut Vec<Node>) {
    let Some((document, walk)) = walks.remove(frame) else { return };
    nodes.reserve(walk.nodes.len());
    for WalkNode(depth, id, role, name, Flags(mut flags), mut details) in walk.nodes {
        flags |= outer.0 & Flags::BEHIND_MODAL;
        flags &= outer.0 | !Flags::IN_VIEW;
        let child = details
            .as_mut()
            .and_then(|details| details.frame.take())
            .filter(|child| walks.contains_key(child));
        if role == "iframe" && child.is_none() {
            details.get_or_insert_default().states.push_str(" unreadable");
        }
        let (depth, element) = (base_depth + depth, Handle { document: document.clone(), id });
        nodes.push(Node {
            depth,
            element,
            role,
            name,
            flags: Flags(flags),
            details,
            reference: None,
            row: Row::default(),
        });
        if let Some(child) = child {
            join(walks, &child, depth + 1, Flags(flags), nodes);
        }
    }
}
