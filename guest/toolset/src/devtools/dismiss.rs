//! Closes the topmost dialog or overlay inside the page, by an ordinary click or key.

use serde::Deserialize;
use serde_json::json;

use crate::act::Click;
use crate::act::keys::Chord;
use crate::browser::page::{Handle, Label};
use crate::error::{Result, ToolError};
use crate::session::Session;
use crate::target::Target;

#[derive(Deserialize)]
struct Overlay {
    overlay: Label,
    closer: Option<Label>,
}

impl Session {
    /// The top frame's come last, as they lie over those of its frames.
    fn shown_overlays(&mut self, tab: &str) -> Result<Vec<(Handle, Overlay)>> {
        self.reveal(tab, tab, "document", false);
        let mut all = Vec::new();
        for (document, overlays) in
            self.ask_all_frames::<Vec<Overlay>>(tab, "overlays", &json!({}))?.into_iter().rev()
        {
            all.extend(
                overlays
                    .into_iter()
                    .map(|each| (Handle { document: document.clone(), id: each.overlay.id }, each)),
            );
        }
        Ok(all)
    }

    /// Returns how it was closed, `click` or `escape`, and the element that was clicked or closed.
    pub(crate) fn dismiss_overlay(&mut self) -> Result<(&'static str, String)> {
        let tab = self.ready_tab()?;
        let (element, Overlay { overlay, closer }) =
            self.shown_overlays(&tab)?.pop().ok_or(ToolError::NoDialog)?;
        let label = self.describe(&element, &overlay.role, &overlay.name);
        let outcome = match closer {
            Some(closer) => {
                let control = element.sibling(closer.id);
                let number = self.refs.number_or_new(&control);
                let named = self.describe(&control, &closer.role, &closer.name);
                self.click(&Target::written(&self.ref_name(number)), Click::default())?;
                ("click", named)
            }
            None => {
                self.press_keys(None, &[Chord::parse("Escape", 0)?], 0)?;
                ("escape", label.clone())
            }
        };
        self.settle()?;
        self.stop_if_refused()?;
        self.ready_tab()?;
        if self.shown_overlays(&tab)?.iter().any(|(shown, _)| *shown == element) {
            return Err(ToolError::CannotAct(format!(
                "{label} is still open. Read it and choose one of its controls."
            )));
        }
        Ok(outcome)
    }
}
