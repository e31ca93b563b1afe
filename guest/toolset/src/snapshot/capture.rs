//! Reads a tab: walks each frame that is shown and joins them into one masked tree with refs.

use std::collections::HashMap;
use std::rc::Rc;

use serde::Deserialize;
use serde_json::json;

use super::rows::{self, Row};
use super::tree::{Details, Flags, LineStyle, Node, Tree};
use super::{identity, prune};
use crate::browser::page::{CHILD_FRAME_MS, Document, Handle, tolerate};
use crate::error::{Result, ToolError};
use crate::session::Session;

/// A walk of a very large page takes longer than any other script.
pub(super) const WALK_MS: u64 = 20_000;
/// A document can be replaced under a walk, and its successor too.
const TRIES: usize = 3;

#[derive(Deserialize)]
struct WalkNode(usize, u32, String, String, Flags, #[serde(default)] Option<Box<Details>>);

#[derive(Deserialize)]
struct Walk {
    url: String,
    title: String,
    nodes: Vec<WalkNode>,
    gone: Vec<u32>,
}

impl Walk {
    fn frames(&self) -> impl Iterator<Item = String> {
        self.nodes.iter().filter_map(|node| node.5.as_ref()?.frame.clone())
    }
}

type Walks = HashMap<String, (Rc<Document>, Walk)>;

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
        state.views.first.get_or_insert_with(|| tree.clone());
        state.views.latest = Some(tree.clone());
        Ok(tree)
    }

    /// Walks the top frame, then all the frames that it shows at once, then theirs.
    fn walk_frames(&mut self, tab: &str, reveal: bool) -> Result<Walks> {
        let (is_still, layouts) = if reveal { self.check_still(tab)? } else { (false, None) };
        self.tabs.get_mut(tab).ok_or(ToolError::NoActiveTab)?.views.layouts = None;
        if reveal {
            // A new shadow root brings a new layout, but a new listener brings nothing.
            self.reveal(tab, tab, if is_still { "null" } else { "tabwarden.scope()" }, true);
        }
        let call = self.start_in_frame(tab, tab, "walk", &json!({"reuse": is_still}));
        let top = self.await_page_for::<Walk>(call, WALK_MS)?;
        self.tabs.get_mut(tab).ok_or(ToolError::NoActiveTab)?.views.layouts = layouts;

        let mut level: Vec<String> = top.1.frames().collect();
        let mut walks = Walks::from([(tab.to_owned(), top)]);
        while !level.is_empty() {
            let start = |frame: String| {
                self.reveal(tab, &frame, "tabwarden.scope()", true);
                self.start_in_frame(tab, &frame, "walk", &json!({}))
            };
            let calls: Vec<_> = level.drain(..).map(start).collect();
            let until = self.now() + CHILD_FRAME_MS + 50 * calls.len() as u64;
            for call in calls {
                let walked = tolerate(self.finish_page::<Walk>(call, until))?;
                if let Some((document, walk)) =
                    walked.filter(|(_, walk)| !walk.url.starts_with("chrome-error:"))
                {
                    level.extend(walk.frames());
                    walks.insert(document.frame.clone(), (document, walk));
                }
            }
            level.retain(|frame| !walks.contains_key(frame));
        }
        Ok(walks)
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
