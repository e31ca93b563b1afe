//! What a picture of an element or of the whole page takes in, and what it leaves out.

use super::matching::Found;
use super::pages::Pages;
use crate::browser::element::Handle;
use crate::browser::methods::{self, FrameBounds, Panes};
use crate::browser::replies::{Bounds, Pane};
use crate::error::{Result, ToolError};

/// Scrolls to the element. Returns its area in the tab's viewport, and a sentence if that is not all of it.
pub fn element_area(pages: &mut Pages, found: &Found) -> Result<(Bounds, String)> {
    let element = &found.element;
    let drawn = pages.about(element, |browser| browser.ask_element(element, &methods::Bounds {}))?;
    pages.browser.await_paint(&element.document.tab)?;
    let (area, whole) = match drawn {
        Some(drawn) => (through_frames(pages, element, drawn.shown)?, drawn.height),
        None => (None, 0.0),
    };
    let Some(area) = area.filter(|area| area.right - area.left >= 1.0 && area.bottom - area.top >= 1.0)
    else {
        return Err(ToolError::NotReady {
            element: pages.describe_found(found),
            obstacle: "not visible".into(),
            advice: "Open what holds it, or read the page again.".into(),
        });
    };
    let height = area.bottom - area.top;
    let note = (whole - height > 4.0).then(|| {
        format!(" It shows {height:.0} of the element's {whole:.0} px. Add full_page for the rest.")
    });
    Ok((area, note.unwrap_or_default()))
}

/// What the tab's viewport shows of an area in the viewport of the element's frame.
pub fn through_frames(pages: &mut Pages, element: &Handle, mut inner: Bounds) -> Result<Option<Bounds>> {
    let (tab, mut child) = (&element.document.tab, element.document.frame.clone());
    for parent in pages.tab(tab)?.ancestors(&child) {
        pages.browser.reveal(tab, &parent, "null", false);
        let shown = pages.browser.ask_frame(tab, &parent, &FrameBounds { frame: child, inner })?.1;
        let Some(outer) = shown else { return Ok(None) };
        (inner, child) = (outer, parent);
    }
    Ok(Some(inner))
}

/// A sentence for each large pane that scrolls by itself, since no picture of the page has all of it.
pub fn missing_from_page(pages: &mut Pages, tab: &str) -> Result<String> {
    let viewport = pages.browser.ask(tab, &methods::Viewport {})?;
    let mut note = String::new();
    for (document, panes) in
        pages.browser.ask_all_frames(tab, &Panes { viewport_area: viewport.width * viewport.height })?
    {
        for Pane { pane, hidden } in panes {
            let pane = pages.describe(&Handle { document: document.clone(), id: pane.id }, &pane.role, "");
            note +=
                &format!(" Missing: {hidden:.0} px that scroll inside {pane}. Take its ref with full_page.");
        }
    }
    Ok(note)
}
