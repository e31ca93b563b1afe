//! Holds input to the element that was judged. Until it is lifted, a tripwire in each frame swallows any
//! trusted event that would land elsewhere, or on that element changed.

use tabwarden_policy::Decision;

use crate::browser::element::Handle;
use crate::browser::methods::{Expect, Expected, Release};
use crate::browser::replies::Released;
use crate::browser::{CHILD_FRAME_MS, PageCall, SCRIPT_MS};
use crate::error::{Result, ToolError, tolerate};
use crate::reading::Pages;

#[derive(Default)]
pub struct Tripwires {
    tab: String,
    /// The element's own first.
    frames: Vec<String>,
    unconfirmed: Vec<PageCall<()>>,
    is_strict: bool,
}

/// What the tripwires saw.
#[derive(Default)]
pub struct Count {
    /// The presses or strokes that reached the page, if they were counted.
    pub delivered: Option<usize>,
    /// Where swallowed input would have landed.
    pub strayed_to: Option<String>,
}

impl Tripwires {
    /// Without an element, no input is let through. Unless `strict`, only a press is held, and only in
    /// the frames on the way to its element.
    pub fn lay(
        pages: &mut Pages,
        tab: &str,
        element: Option<&Handle>,
        input: Expected,
        strict: bool,
    ) -> Result<Self> {
        if !strict && input != Expected::Pointer {
            return Ok(Self::default());
        }
        let (state, own) = (pages.tab(tab)?, element.map_or(tab, |element| &element.document.frame));
        let others = if strict {
            state.frames.keys().filter(|other| *other != own).cloned().collect()
        } else {
            state.ancestors(own)
        };
        let expect = Expect { input, strict };
        let mut unconfirmed = vec![match element {
            Some(element) => pages.browser.start_on(element, &expect),
            None => pages.browser.start_in_frame(tab, own, &expect),
        }];
        unconfirmed.extend(others.iter().map(|other| pages.browser.start_in_frame(tab, other, &expect)));
        Ok(Self {
            tab: tab.to_owned(),
            frames: [own.to_owned()].into_iter().chain(others).collect(),
            unconfirmed,
            is_strict: strict,
        })
    }

    /// Waits until each is in place.
    pub fn confirm(&mut self, pages: &mut Pages, element: Option<&Handle>, now: u64) -> Result<()> {
        let mut calls = std::mem::take(&mut self.unconfirmed).into_iter();
        match (calls.next(), element) {
            (Some(own), Some(element)) => {
                drop(pages.about(element, |browser| browser.await_page(own, SCRIPT_MS))?)
            }
            (Some(own), None) => drop(pages.browser.await_page(own, SCRIPT_MS)?),
            (None, _) => {}
        }
        for call in calls {
            match pages.browser.finish_page(call, now + CHILD_FRAME_MS) {
                // It could take the input when it wakes. A frame that has gone or failed cannot.
                Err(ToolError::Unresponsive) if self.is_strict && element.is_some() => {
                    let reason = "A frame of the page does not answer, so input cannot be kept out of it.";
                    return Err(ToolError::Refused(Decision::refuse("unreadable", reason)));
                }
                other => drop(tolerate(other)?),
            }
        }
        Ok(())
    }

    pub fn lift(&self, pages: &mut Pages) -> Vec<PageCall<Released>> {
        self.frames.iter().map(|frame| pages.browser.start_in_frame(&self.tab, frame, &Release {})).collect()
    }

    /// Takes what [`lift`](Self::lift) returned.
    pub fn count(&self, pages: &mut Pages, lifted: Vec<PageCall<Released>>, now: u64) -> Result<Count> {
        let documents = |pages: &Pages| pages.browser.tabs.get(&self.tab).map(|tab| tab.documents);
        let (mut count, before) = (Count::default(), documents(pages));
        for (nth, call) in lifted.into_iter().enumerate() {
            let Some((document, released)) =
                pages.browser.finish_unless_leaving(call, now + CHILD_FRAME_MS)?
            else {
                continue;
            };
            // A new document has no tripwire and has counted nothing.
            if nth == 0
                && documents(pages) == before
                && (released.was_watching || released.delivered > 0 || released.strayed_to.is_some())
            {
                count.delivered = Some(released.delivered);
            }
            if let Some(label) = released.strayed_to {
                count.delivered.get_or_insert(0);
                count.strayed_to =
                    Some(pages.describe(&Handle { document, id: label.id }, &label.role, &label.name));
            }
        }
        Ok(count)
    }
}
