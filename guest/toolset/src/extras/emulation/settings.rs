//! Makes the selected tab seem to be on another device, network or place.

use serde_json::{Value, json};

use super::devices::Screen;
use crate::actions::Stage;
use crate::error::{Code, Result};
use crate::extras::extension::tell_extension;

/// Applies one of the emulation extensions to the selected tab.
pub fn emulate(stage: &mut Stage, extension: &str, mut settings: Value) -> Result<()> {
    let tab = stage.pages.browser.ready_tab()?;
    settings["tab"] = json!(tab);
    tell_extension(stage, extension, &settings, Code::EmulationFailed)
}

pub fn grant_permissions(stage: &mut Stage, origin: &str, names: &[&String]) -> Result<()> {
    stage.pages.browser.ensure_connected()?;
    tell_extension(
        stage,
        "grant-permissions",
        &json!({"origin": origin, "permissions": names}),
        Code::EmulationFailed,
    )
}

/// `None` goes back to the browser's own screen.
pub fn emulate_screen(stage: &mut Stage, screen: Option<&Screen>) -> Result<()> {
    emulate(stage, "set-viewport", screen.map_or_else(|| json!({}), |screen| json!(screen)))?;
    let tab = stage.pages.browser.active_tab()?;
    if let Some(state) = stage.pages.browser.tabs.get_mut(&tab) {
        state.screenshot_scale = None;
    }
    // Another width may show other controls.
    stage.call.observed = stage.pages.shown(&tab).map(|_| tab);
    Ok(())
}
