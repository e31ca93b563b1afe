//! Makes the selected tab seem to be on another device, network or place.

use serde_json::{Value, json};

use super::devices::Screen;
use crate::error::Result;
use crate::session::Session;

impl Session {
    /// Applies one of the emulation extensions to the selected tab.
    pub(crate) fn emulate(&mut self, extension: &str, mut settings: Value) -> Result<()> {
        let tab = self.ready_tab()?;
        settings["tab"] = json!(tab);
        self.tell_extension(extension, &settings, "emulation_failed")
    }

    pub(crate) fn grant_permissions(&mut self, origin: &str, names: &[&String]) -> Result<()> {
        self.ensure_connected()?;
        self.tell_extension(
            "grant-permissions",
            &json!({"origin": origin, "permissions": names}),
            "emulation_failed",
        )
    }

    /// `None` goes back to the browser's own screen.
    pub(crate) fn emulate_screen(&mut self, screen: Option<&Screen>) -> Result<()> {
        self.emulate("set-viewport", screen.map_or_else(|| json!({}), |screen| json!(screen)))?;
        let tab = self.active_tab()?;
        if let Some(state) = self.tabs.get_mut(&tab) {
            state.screenshot_scale = None;
            // Another width may show other controls.
            self.call.observed = state.views.shown.is_some().then_some(tab);
        }
        Ok(())
    }
}
