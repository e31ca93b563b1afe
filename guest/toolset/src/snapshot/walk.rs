//! Has the page script walk a tab's frames. A large page that has not changed is not walked again.

use std::collections::HashMap;
use std::rc::Rc;

use serde::Deserialize;
use serde_json::json;

use super::tree::{Details, Flags};
use crate::browser::page::{CHILD_FRAME_MS, Document, tolerate};
use crate::error::{Result, ToolError};
use crate::session::Session;

/// A walk of a very large page takes longer than any other script.
const WALK_MS: u64 = 20_000;
/// A smaller page is walked in less time than it takes to ask whether it has changed.
const FEWEST_KEPT_NODES: usize = 150;

#[derive(Clone, Deserialize)]
pub struct WalkNode(
    pub usize,
    pub u32,
    pub String,
    pub String,
    pub Flags,
    #[serde(default)] pub Option<Box<Details>>,
);

#[derive(Clone, Deserialize)]
pub struct Walk {
    pub url: String,
    pub title: String,
    pub nodes: Vec<WalkNode>,
    pub gone: Vec<u32>,
}

impl Walk {
    fn frames(&self) -> impl Iterator<Item = String> {
        self.nodes.iter().filter_map(|node| node.5.as_ref()?.frame.clone())
    }
}

/// By frame.
pub type Walks = HashMap<String, (Rc<Document>, Walk)>;

/// A walk of the top frame, with the browser's count of its styles and layouts just before it.
pub struct KeptWalk {
    walk: Walk,
    layouts: String,
}

impl Session {
    /// Walks the top frame, then all the frames that it shows at once, then theirs.
    pub(super) fn walk_frames(&mut self, tab: &str, reveal: bool) -> Result<Walks> {
        let top = self.walk_top_frame(tab, reveal)?;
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

    fn walk_top_frame(&mut self, tab: &str, reveal: bool) -> Result<(Rc<Document>, Walk)> {
        let views = &mut self.tabs.get_mut(tab).ok_or(ToolError::NoActiveTab)?.views;
        let kept = views.kept.take();
        let is_small = views.latest.as_ref().is_some_and(|tree| tree.nodes.len() < FEWEST_KEPT_NODES);
        let (is_still, layouts) =
            if reveal && !is_small { self.measure_stillness(tab)? } else { (false, None) };
        let kept = kept.filter(|kept| is_still && layouts.as_ref() == Some(&kept.layouts));
        if reveal {
            // A new shadow root brings a new layout, but a new listener brings nothing.
            self.reveal(tab, tab, if kept.is_some() { "null" } else { "tabwarden.scope()" }, true);
        }
        let call = self.start_in_frame(tab, tab, "walk", &json!({"reuse": kept.is_some()}));
        let (document, walk) = self.await_page_for::<Option<Walk>>(call, WALK_MS)?;
        let walk = walk.or(kept.map(|kept| kept.walk)).ok_or(ToolError::DocumentGone)?;
        if let Some((state, layouts)) = self.tabs.get_mut(tab).zip(layouts) {
            state.views.kept = Some(KeptWalk { walk: Walk { gone: Vec::new(), ..walk.clone() }, layouts });
        }
        Ok((document, walk))
    }

    /// Whether the page script has seen no change since its last walk, and the count of layouts by now.
    fn measure_stillness(&mut self, tab: &str) -> Result<(bool, Option<String>)> {
        let call = self.start_in_frame(tab, tab, "still", &json!({}));
        let (_, is_still) = self.await_page_for(call, WALK_MS)?;
        Ok((is_still, tolerate(self.extension("count-layouts", &json!({"tab": tab})))?))
    }
}
