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
    let (tab, mut child) = (&element.document.tab, element.document.frame.clone());
    let drawn = pages.about(element, |browser| browser.ask_element(element, &methods::Bounds {}))?;
    let (mut area, whole) =
        (drawn.as_ref().map(|drawn| drawn.shown), drawn.map_or(0.0, |drawn| drawn.height));
    pages.browser.await_paint(tab)?;
    for parent in pages.tab(tab)?.ancestors(&child) {
        let Some(inner) = area else { break };
        pages.browser.reveal(tab, &parent, "null", false);
        area = pages.browser.ask_frame(tab, &parent, &FrameBounds { frame: child, inner })?.1;
        child = parent;
    }
    let Some(area) = area.filter(|area| area.right - area.left >= 1.0 && area.bottom - area.top >= 1.0)
    else {
        return Err(ToolError::NotReady {
            element: pages.describe_found(found),
            obstacle: "not visible".into(),
            advice: "Open what holds it, or read the page again.".into(),
        });
    };
    let height = area.bottom - area.top;
    let note = (whole - height > 4.0)
        .then(|| format!(" It shows {height:.0} of the element's {whole:.0} px. Scroll it for the rest."));
    Ok((area, note.unwrap_or_default()))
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
                &format!(" Missing: {hidden:.0} px that scroll inside {pane}. Scroll it and take another.");
        }
    }
    Ok(note)
}
