//! Has the page script walk a tab's frames. Each frame sends only what has changed since its last walk.

use std::collections::BTreeMap;

use tabwarden_primitives::browser::Ticket;

use super::pages::Pages;
use super::pdf::{PDF, await_pdf};
use crate::browser::replies::{Walk, Walks};
use crate::browser::{CHILD_FRAME_MS, PageCall, Replied, methods};
use crate::error::{Result, ToolError, tolerate};

/// A walk of a very large page takes longer than any other script.
const WALK_MS: u64 = 20_000;
const MOST_REVEALS: usize = 8;

/// Walks the top frame, then all the frames that it shows at once, then theirs.
pub fn walk_frames(pages: &mut Pages, tab: &str, reveal: bool) -> Result<Walks> {
    pages.tab(tab)?;
    let mut kept = std::mem::take(&mut pages.views(tab).kept);
    kept.retain(|_, (document, walk)| pages.browser.tabs.still_hold(document) && !walk.is_incomplete);
    let mut top = FrameWalk::new(tab, tab.to_owned(), kept.remove(tab)).of_top(pages, reveal)?;
    if top.1.content_type == PDF && pages.views(tab).content_type.is_empty() {
        await_pdf(pages, tab)?;
        top = FrameWalk::new(tab, tab.to_owned(), None).of_top(pages, true)?;
    }
    pages.views(tab).content_type.clone_from(&top.1.content_type);
    let mut level: Vec<String> = top.1.frames().collect();
    let mut walks = BTreeMap::from([(tab.to_owned(), top)]);
    while !level.is_empty() {
        let start = |frame: String| {
            let mut walk = FrameWalk::new(tab, frame.clone(), kept.remove(&frame));
            (walk.start(pages, true), walk)
        };
        let calls: Vec<_> = level.drain(..).map(start).collect();
        let until = pages.env.now() + CHILD_FRAME_MS + 50 * calls.len() as u64;
        for (call, walk) in calls {
            let finish = |pages: &mut Pages, call| pages.browser.finish_page(call, until);
            if let Some((document, walk)) = tolerate(walk.finish(pages, call, &finish))?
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

type Finish<'a> = &'a dyn Fn(&mut Pages, PageCall<Walk>) -> Result<Replied<Walk>>;

struct FrameWalk<'a> {
    tab: &'a str,
    frame: String,
    kept: Option<Replied<Walk>>,
    reveals: Vec<Ticket>,
}

impl<'a> FrameWalk<'a> {
    fn new(tab: &'a str, frame: String, kept: Option<Replied<Walk>>) -> Self {
        Self { tab, frame, kept, reveals: Vec::new() }
    }

    fn of_top(mut self, pages: &mut Pages, reveal: bool) -> Result<Replied<Walk>> {
        let call = self.start(pages, reveal);
        self.finish(pages, call, &|pages, call| pages.browser.await_page(call, WALK_MS))
    }

    /// A document that has been walked before says for itself whether it has anything to reveal.
    fn start(&mut self, pages: &mut Pages, reveal: bool) -> PageCall<Walk> {
        if reveal && self.kept.is_none() {
            self.reveals.push(pages.browser.reveal(self.tab, &self.frame, "tabwarden.scope()", true));
        }
        self.start_script(pages, reveal && self.kept.is_some())
    }

    fn start_script(&self, pages: &mut Pages, may_ask: bool) -> PageCall<Walk> {
        let since = self.kept.as_ref().map(|(_, walk)| walk.serial);
        pages.browser.start_in_frame(self.tab, &self.frame, &methods::Walk { since, may_ask })
    }

    fn finish(mut self, pages: &mut Pages, call: PageCall<Walk>, finish: Finish) -> Result<Replied<Walk>> {
        let (mut document, mut walk) = finish(pages, call)?;
        if walk.unrevealed > 0 {
            for more in (0..walk.unrevealed.min(MOST_REVEALS)).rev() {
                let scope = format!("tabwarden.scope({more})");
                self.reveals.push(pages.browser.reveal(self.tab, &self.frame, &scope, more == 0));
            }
            let call = self.start_script(pages, false);
            (document, walk) = finish(pages, call)?;
        }
        walk.is_incomplete =
            self.reveals.iter().any(|&ticket| matches!(pages.browser.tickets.take(ticket), Some(Err(_))));
        // The same `Rc` makes handles quick to compare.
        let (document, earlier) =
            self.kept.filter(|(kept, _)| *kept == document).unwrap_or((document, Walk::default()));
        Ok((document, walk.completed_from(&earlier).ok_or(ToolError::DocumentGone)?))
    }
}
