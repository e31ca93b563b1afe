//! Pressing keys. Each is judged where the focus is by then.

use super::stage::Stage;
use crate::browser::methods::Focus;
use crate::error::{Result, ToolError};
use crate::gate::keys::Chord;
use crate::gate::{Effect, Stroke};
use crate::reading::Target;
use crate::text::word;

/// Presses keys one after another, each held for `hold_ms`.
pub fn press_keys(stage: &mut Stage, target: Option<&Target>, chords: &[Chord], hold_ms: u64) -> Result<()> {
    let tab = stage.pages.browser.ready_tab()?;
    for (nth, chord) in chords.iter().enumerate() {
        stage.step(|stage| {
            if let Some(target) = target.filter(|_| nth == 0) {
                let found = stage.pages.resolve(target)?;
                stage.preview(&Effect::Key {
                    focused: found.clone(),
                    chord: chord.clone(),
                    stroke: Stroke::Whole,
                })?;
                if !stage
                    .pages
                    .about(&found.element, |browser| browser.ask_element(&found.element, &Focus::default()))?
                    .focused
                {
                    let element = stage.pages.describe_found(&found);
                    return Err(ToolError::CannotAct(format!(
                        "{element} cannot take the focus. Click it, then press the key without a target."
                    )));
                }
            }
            let on = press_chord(stage, &tab, chord, hold_ms)?;
            // A character is not echoed: it may be part of a password.
            let key = if chord.printed().is_some_and(|key| key != " ") {
                "a key".to_owned()
            } else {
                word(&chord.name(), 40)
            };
            if nth + 1 < chords.len() {
                return Ok(String::new());
            }
            // No line of a snapshot shows the focus.
            let focus = (chord.key == "Tab").then(|| stage.pages.focused(&tab).ok()).flatten();
            let focus =
                focus.map(|found| format!(" The focus is on {}.", stage.pages.describe_found(&found)));
            Ok(format!("Pressed {key} on {on}.{}", focus.unwrap_or_default()))
        })?;
    }
    Ok(())
}

/// Presses Enter where the focus is, after typing.
pub fn press_enter(stage: &mut Stage) -> Result<()> {
    let tab = stage.pages.browser.ready_tab()?;
    stage.step(|stage| {
        press_chord(stage, &tab, &Chord::parse("Enter", 0)?, 0).map(|_| "Pressed Enter.".to_owned())
    })
}

/// Returns what had the focus.
pub fn press_chord(stage: &mut Stage, tab: &str, chord: &Chord, hold_ms: u64) -> Result<String> {
    let focused = stage.pages.focused(tab)?;
    let label = stage.pages.describe_found(&focused);
    let stroke = if hold_ms == 0 { Stroke::Whole } else { Stroke::Down };
    let delivery = stage.act(Effect::Key { focused, chord: chord.clone(), stroke })?;
    if hold_ms > 0 {
        let held = stage.pages.browser.pause(hold_ms);
        let focused = stage.pages.focused(tab)?;
        stage.act(Effect::Key { focused, chord: chord.clone(), stroke: Stroke::Up })?;
        held?;
    }
    match delivery.strayed_to.filter(|_| delivery.delivered == Some(0)) {
        Some(stray) => Err(ToolError::CannotAct(format!(
            "The focus moved to {stray}, so the key was not pressed. Read the page again."
        ))),
        None => Ok(label),
    }
}
