//! The one retry loop: waits until a pointer can reach an element. Checks are retried; input never is.

use super::matching::Found;
use super::pages::Pages;
use crate::browser::element::{Handle, Point};
use crate::browser::methods;
use crate::browser::replies::Readiness;
use crate::error::{Result, ToolError};

const PATIENCE_MS: u64 = 4_000;
const RETRY_MS: u64 = 40;
pub const HIDDEN: &str = "not visible";
pub const OUTSIDE: &str = "out of reach of scrolling";

/// A point of the tab's viewport, and the deepest element there.
#[derive(Debug, Clone)]
pub struct Aim {
    pub point: Point,
    pub hit: Handle,
    /// Whether reaching it moved the page or a pane.
    pub scrolled: bool,
}

pub fn aim(pages: &mut Pages, found: &Found, allow_disabled: bool) -> Result<Aim> {
    let until = pages.env.now() + PATIENCE_MS;
    loop {
        match aim_once(pages, found, allow_disabled)? {
            Ok(aim) => return Ok(aim),
            Err(obstacle) if pages.env.now() >= until => return Err(obstacle),
            Err(_) => pages.browser.pause(RETRY_MS)?,
        }
    }
}

/// The inner error is an obstacle that may pass.
pub fn aim_once(pages: &mut Pages, found: &Found, allow_disabled: bool) -> Result<Result<Aim>> {
    let element = &found.element;
    if let Some(point) = found.point {
        return Ok(Ok(Aim { point, hit: element.clone(), scrolled: false }));
    }
    let (tab, own_frame) = (element.document.tab.as_str(), &element.document.frame);
    if pages.is_guarded {
        // A closed root inside the element could hide what the pointer really lands on.
        pages.browser.reveal(tab, own_frame, &format!("tabwarden.hiding({})", element.id), false);
    }
    let readiness =
        pages.about(element, |browser| browser.ask_element(element, &methods::Aim { allow_disabled }))?;
    let Readiness::Ready { mut x, mut y, hit, mut scrolled } = readiness else {
        return Ok(Err(obstacle(pages, found, element, readiness)));
    };
    let mut child = own_frame.clone();
    for parent in pages.tab(tab)?.ancestors(own_frame) {
        pages.browser.reveal(tab, &parent, "null", false);
        match pages.browser.ask_frame(tab, &parent, &methods::Project { frame: child, x, y })? {
            (_, Readiness::Ready { x: outer_x, y: outer_y, scrolled: outer_scrolled, .. }) => {
                (x, y, scrolled, child) = (outer_x, outer_y, scrolled || outer_scrolled, parent);
            }
            (document, readiness) => {
                return Ok(Err(obstacle(pages, found, &Handle { document, id: 0 }, readiness)));
            }
        }
    }
    // The browser routes a pointer between frames by what was painted last.
    if pages.tab(tab)?.frames.len() > 1 && (scrolled || own_frame != tab) {
        pages.browser.await_paint(tab)?;
    }
    Ok(Ok(Aim { point: Point { x, y }, hit: element.sibling(hit), scrolled }))
}

/// `reporter` is any element of the document that reported the obstacle.
fn obstacle(pages: &mut Pages, found: &Found, reporter: &Handle, readiness: Readiness) -> ToolError {
    let element = pages.describe_found(found);
    let (obstacle, advice) = match readiness {
        Readiness::Ready { .. } | Readiness::Moving => return ToolError::Moving(element),
        Readiness::Hidden => (HIDDEN.into(), "Open what holds it, or read the page again.".into()),
        Readiness::Disabled => ("disabled".into(), "Do what the page asks for first.".into()),
        Readiness::Outside => (OUTSIDE.into(), "Open what holds it, or use another element.".into()),
        Readiness::Covered { by, controls } => {
            let cover = pages.describe_label(reporter, &by);
            let controls: Vec<String> =
                controls.iter().map(|label| pages.describe_label(reporter, label)).collect();
            let advice = match controls.is_empty() {
                true => "Close the cover first.".to_owned(),
                false => format!("Deal with the cover first: {}.", controls.join(", ")),
            };
            (format!("covered by {cover}"), advice)
        }
    };
    ToolError::NotReady { element, obstacle, advice }
}
