//! The vocabularies of OpenAI's and Gemini's computer-use models. Both point at a screenshot, and get a new one
//! with every answer. The APIs hold their schemas; the ones here check the input.

pub mod gemini;
pub mod openai;
pub mod safety;

use super::following::follow_tabs;
use super::shared::show_picture;
use crate::actions::{Stage, keyboard, pointer};
use crate::error::{Result, ToolError};
use crate::gate::Click;
use crate::gate::keys::{Chord, modifier};
use crate::models::computer::{CHANGED_TAB, SCREEN_URL};
use crate::reading::Target;
use crate::reading::screenshot::Area;
use crate::text::quote;
use tabwarden_primitives::browser::MouseButton;

/// Ends a call with the screen and its address, also after a refusal or an error.
pub fn show_screen(stage: &mut Stage) -> Result<()> {
    let shown =
        stage.settle().and_then(|()| follow(stage)).and_then(|()| show_picture(stage, Area::Viewport));
    let url = stage.pages.browser.tabs.active().map(|tab| stage.env.vault.valid_url(&tab.url));
    stage.call.report(SCREEN_URL, url);
    match shown {
        // What was done must not read as failed.
        Err(error) if !error.ends_call() => stage.call.say(format!("There is no screenshot. {error}")),
        other => drop(other?),
    }
    Ok(())
}

fn follow(stage: &mut Stage) -> Result<()> {
    let active = |stage: &Stage| stage.pages.browser.tabs.active().map(|tab| tab.name());
    let before = active(stage);
    follow_tabs(stage)?;
    if active(stage) != before {
        stage.call.report(CHANGED_TAB, true);
    }
    Ok(())
}

fn modifiers(names: &[String]) -> Result<u8> {
    let unknown =
        |name| ToolError::wrong(format!("{} is not one of ctrl, shift, alt and meta.", quote(name, 40)));
    names.iter().try_fold(0, |held, name| Ok(held | modifier(name).ok_or_else(|| unknown(name))?))
}

fn click(stage: &mut Stage, target: &Target, button: MouseButton, count: u8, modifiers: u8) -> Result<()> {
    pointer::click(stage, target, Click { button, count, modifiers })
}

/// Presses keys that are given as one combination, such as `["CTRL", "A"]`.
fn press_together(stage: &mut Stage, keys: &[String], held: u8) -> Result<()> {
    let (last, before) = keys.split_last().ok_or_else(|| ToolError::wrong("keys is empty."))?;
    let (mut held, mut chords) = (held, Vec::new());
    for key in before {
        match modifier(key) {
            Some(bit) => held |= bit,
            None => chords.push(key),
        }
    }
    // These models write key names in capitals, and mean a capital letter only with Shift.
    let chords = chords.into_iter().chain([last]).map(|key| Chord::parse(&key.to_lowercase(), held));
    keyboard::press_keys(stage, None, &chords.collect::<Result<Vec<_>>>()?, 0)
}

fn pause(stage: &mut Stage, ms: u64) -> Result<()> {
    stage.call.observed = Some(stage.pages.browser.active_tab()?);
    stage.pages.browser.pause(ms)
}
