//! Closes the topmost dialog or overlay inside the page, by an ordinary click or key.

use crate::actions::Stage;
use crate::actions::keyboard::press_keys;
use crate::actions::pointer::click;
use crate::browser::element::Handle;
use crate::browser::methods::Overlays;
use crate::browser::replies::Overlay;
use crate::error::{Result, ToolError};
use crate::gate::Click;
use crate::gate::keys::Chord;
use crate::reading::Target;

/// The top frame's come last, as they lie over those of its frames.
fn shown_overlays(stage: &mut Stage, tab: &str) -> Result<Vec<(Handle, Overlay)>> {
    stage.pages.browser.reveal(tab, tab, "document", false);
    let mut all = Vec::new();
    for (document, overlays) in stage.pages.browser.ask_all_frames(tab, &Overlays {})?.into_iter().rev() {
        all.extend(
            overlays
                .into_iter()
                .map(|each| (Handle { document: document.clone(), id: each.overlay.id }, each)),
        );
    }
    Ok(all)
}

/// Returns how it was closed, `click` or `escape`, and the element that was clicked or closed.
pub fn dismiss_overlay(stage: &mut Stage) -> Result<(&'static str, String)> {
    let tab = stage.pages.browser.ready_tab()?;
    let (element, Overlay { overlay, closer }) =
        shown_overlays(stage, &tab)?.pop().ok_or(ToolError::NoDialog)?;
    let label = stage.pages.describe(&element, &overlay.role, &overlay.name);
    let outcome = match closer {
        Some(closer) => {
            let control = element.sibling(closer.id);
            let number = stage.pages.refs.number_or_new(&control);
            let named = stage.pages.describe(&control, &closer.role, &closer.name);
            let target = Target::written(&stage.pages.ref_name(number));
            click(stage, &target, Click::default())?;
            ("click", named)
        }
        None => {
            press_keys(stage, None, &[Chord::parse("Escape", 0)?], 0)?;
            ("escape", label.clone())
        }
    };
    stage.settle()?;
    stage.pages.requests().check_refusal()?;
    stage.pages.browser.ready_tab()?;
    if shown_overlays(stage, &tab)?.iter().any(|(shown, _)| *shown == element) {
        return Err(ToolError::CannotAct(format!(
            "{label} is still open. Read it and choose one of its controls."
        )));
    }
    Ok(outcome)
}
