//! Has the page script walk a tab's frames. A large page that has not changed is not walked again.

use std::collections::BTreeMap;

use serde_json::json;

use super::pages::Pages;
use super::pdf::{PDF, await_pdf};
use crate::browser::replies::Walk;
use crate::browser::{CHILD_FRAME_MS, Replied, methods};
use crate::error::{Result, ToolError, tolerate};

/// A walk of a very large page takes longer than any other script.
const WALK_MS: u64 = 20_000;
/// A smaller page is walked in less time than it takes to ask whether it has changed.
const FEWEST_KEPT_NODES: usize = 150;

/// By frame.
pub type Walks = BTreeMap<String, Replied<Walk>>;

/// Walks the top frame, then all the frames that it shows at once, then theirs.
pub fn walk_frames(pages: &mut Pages, tab: &str, reveal: bool) -> Result<Walks> {
    let mut top = walk_top_frame(pages, tab, reveal)?;
    if top.1.content_type == PDF && pages.views(tab).content_type.is_empty() {
        await_pdf(pages, tab)?;
        top = walk_top_frame(pages, tab, true)?;
    }
    pages.views(tab).content_type.clone_from(&top.1.content_type);
    let mut level: Vec<String> = top.1.frames().collect();
    let mut walks = Walks::from([(tab.to_owned(), top)]);
    while !level.is_empty() {
        let start = |frame: String| {
            pages.browser.reveal(tab, &frame, "tabwarden.scope()", true);
            pages.browser.start_in_frame(tab, &frame, &methods::Walk { reuse: false })
        };
        let calls: Vec<_> = level.drain(..).map(start).collect();
        let until = pages.env.now() + CHILD_FRAME_MS + 50 * calls.len() as u64;
        for call in calls {
            if let Some((document, Some(walk))) = tolerate(pages.browser.finish_page(call, until))?
                && !walk.url.starts_with("chrome-error:")
            {
                level.extend(walk.frames());
                walks.insert(document.frame.clone(), (document, walk));
            }
        }
        level.retain(|frame| !walks.contains_key(frame));
    }
    Ok(walks)
}

fn walk_top_frame(pages: &mut Pages, tab: &str, reveal: bool) -> Result<Replied<Walk>> {
    pages.tab(tab)?;
    let kept = pages.views(tab).kept.take();
    let is_small = pages.latest(tab).is_some_and(|tree| tree.nodes.len() < FEWEST_KEPT_NODES);
    let (is_still, layouts) =
        if reveal && !is_small { measure_stillness(pages, tab)? } else { (false, None) };
    let kept = kept.filter(|(_, then)| is_still && layouts.as_ref() == Some(then)).map(|(walk, _)| walk);
    if reveal {
        // A new shadow root brings a new layout, but a new listener brings nothing.
        pages.browser.reveal(tab, tab, if kept.is_some() { "null" } else { "tabwarden.scope()" }, true);
    }
    let call = pages.browser.start_in_frame(tab, tab, &methods::Walk { reuse: kept.is_some() });
    let (document, walk) = pages.browser.await_page(call, WALK_MS)?;
    let walk = walk.or(kept).ok_or(ToolError::DocumentGone)?;
    pages.views(tab).kept = layouts.map(|layouts| (Walk { gone: Vec::new(), ..walk.clone() }, layouts));
    Ok((document, walk))
}

/// Whether the page script has seen no change since its last walk, and the count of layouts by now.
fn measure_stillness(pages: &mut Pages, tab: &str) -> Result<(bool, Option<String>)> {
    let call = pages.browser.start_in_frame(tab, tab, &methods::Still {});
    let (_, is_still) = pages.browser.await_page(call, WALK_MS)?;
    Ok((is_still, tolerate(pages.browser.extension("count-layouts", &json!({"tab": tab})))?))
}
