//! Reads a tab: joins the walks of its frames into one masked tree with refs.

use std::rc::Rc;

use super::rows::{self, Row};
use super::tree::{Details, Flags, LineStyle, Node, Tree};
use super::walk::{WalkNode, Walks};
use super::{identity, prune};
use crate::browser::page::Handle;
use crate::error::{Result, ToolError};
use crate::session::Session;

/// A document can be replaced under a walk, and its successor too.
const TRIES: usize = 3;

impl Session {
    pub(crate) fn line_style(&self) -> LineStyle {
        LineStyle { ref_prefix: self.config.tools.ref_prefix(), urls: false }
    }

    /// Reads the tab as it is now.
    pub(crate) fn capture(&mut self, tab: &str) -> Result<Rc<Tree>> {
        self.capture_revealing(tab, true)
    }

    /// Without `reveal`, trusts that the top frame has no new listeners, closed roots or frames.
    pub(crate) fn capture_revealing(&mut self, tab: &str, reveal: bool) -> Result<Rc<Tree>> {
        let mut walks = self.walk_frames(tab, reveal);
        for _ in 1..TRIES {
            if matches!(walks, Err(ToolError::DocumentGone)) && self.ready_tab()? == tab {
                walks = self.walk_frames(tab, true);
            }
        }
        let mut walks = walks?;
        let gone: Vec<Handle> = (walks.values())
            .flat_map(|(document, walk)| {
                walk.gone.iter().map(|&id| Handle { document: document.clone(), id })
            })
            .collect();
        let (url, title) =
            walks.get(tab).map(|(_, top)| (top.url.clone(), top.title.clone())).unwrap_or_default();

        let mut nodes = Vec::new();
        join(&mut walks, tab, 0, Flags(Flags::IN_VIEW), &mut nodes);
        self.hide_secrets(&mut nodes);
        rows::assign(&mut nodes);
        let mut tree = Tree {
            url: self.masker.masked(&url),
            title: self.masker.masked(&title),
            nodes: prune::prune(nodes),
        };

        let state = self.tabs.get_mut(tab).ok_or(ToolError::NoActiveTab)?;
        state.title = title;
        if state.failed {
            tree.url = self.masker.masked(&state.url);
        }
        identity::carry_over(&mut self.refs, state.views.latest.as_deref(), &mut tree, &gone);
        let tree = Rc::new(tree);
        state.views.latest = Some(tree.clone());
        Ok(tree)
    }

    fn hide_secrets(&mut self, nodes: &mut [Node]) {
        self.masker.note_shown(nodes.iter().map(|node| node.name.as_str()));
        // Values first: a secret that the page echoes may stand before its field.
        for node in nodes.iter_mut() {
            let Some(details) = &mut node.details else { continue };
            let Some(value) = details.value.as_deref().filter(|value| !value.is_empty()) else { continue };
            let secret = node.flags.has(Flags::SECRET);
            self.note_field_value(value, secret);
            if secret {
                details.value = None;
                details.states.push_str(" filled");
            }
        }
        for node in nodes {
            self.masker.mask(&mut node.name);
            if let Some(Details { value, url, hint, options, .. }) = node.details.as_deref_mut() {
                value
                    .iter_mut()
                    .chain(url)
                    .chain(hint)
                    .chain(options)
                    .for_each(|text| self.masker.mask(text));
            }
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
