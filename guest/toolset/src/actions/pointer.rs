//! Clicking, hovering, and holding the button.

use tabwarden_primitives::browser::MouseButton;

use super::stage::Stage;
use crate::browser::element::Point;
use crate::browser::methods::Hoverable;
use crate::error::{Result, ToolError, tolerate};
use crate::gate::{Click, Effect};
use crate::reading::aim::{Aim, HIDDEN, OUTSIDE, aim, aim_once};
use crate::reading::{Found, Target};

pub fn click(stage: &mut Stage, target: &Target, click: Click) -> Result<()> {
    stage.step(|stage| {
        let found = resolve_and_press(stage, target, click)?;
        let verb = match (click.button, click.count) {
            (MouseButton::Right, _) => "Right-clicked",
            (MouseButton::Middle, _) => "Middle-clicked",
            (_, 1) => "Clicked",
            (_, 2) => "Double-clicked",
            _ => "Triple-clicked",
        };
        Ok(format!("{verb} {found}."))
    })
}

fn resolve_and_press(stage: &mut Stage, target: &Target, click: Click) -> Result<String> {
    let found = stage.pages.resolve(target)?;
    let label = stage.pages.describe_found(&found);
    match press(stage, &found, click) {
        // It was redrawn while it was being aimed at, and nothing has been sent.
        Err(ToolError::StaleRef { .. } | ToolError::DocumentGone) => {
            let found = stage.pages.resolve(target)?;
            press(stage, &found, click)
        }
        other => other,
    }?;
    Ok(label)
}

pub fn press(stage: &mut Stage, found: &Found, click: Click) -> Result<()> {
    let mut found = found.clone();
    let mut strayed_to = String::new();
    // A press that the tripwire swallowed never reached the page, so a second is still the first.
    // That is how an element which changes under the pointer gets judged as it has become.
    for _ in 0..3 {
        let aim = reach(stage, &found)?;
        stage.pages.picture_before_press(&found.element.document.tab, aim.scrolled)?;
        let delivery = stage.act(Effect::Click { target: found.clone(), aim, click })?;
        match (delivery.delivered, delivery.strayed_to) {
            (Some(0), Some(stray)) => strayed_to = stray,
            (_, Some(stray)) => {
                let message = format!(
                    "The button went down, but the page put {stray} under it, so the click was not completed. Read the page before clicking again."
                );
                return Err(ToolError::CannotAct(message));
            }
            (_, None) => return Ok(()),
        }
        if let Some(point) = found.point {
            found = stage.pages.element_at(&found.element.document.tab, point)?;
        }
    }
    let (element, obstacle) =
        (stage.pages.describe_found(&found), format!("covered by {strayed_to} when the pointer reaches it"));
    Err(ToolError::NotReady { element, obstacle, advice: "Read the page again.".into() })
}

/// Aims at an element. One that is out of reach may come in when its row is hovered.
fn reach(stage: &mut Stage, found: &Found) -> Result<Aim> {
    match aim_once(&mut stage.pages, found, false)? {
        Ok(aim) => return Ok(aim),
        Err(ToolError::NotReady { obstacle, .. }) if [HIDDEN, OUTSIDE].contains(&obstacle.as_str()) => {
            if let Some(around) =
                tolerate(stage.pages.browser.ask_element(&found.element, &Hoverable {}))?.flatten()
                && let Ok(aim) = aim_once(&mut stage.pages, &found.sibling(&around), true)?
            {
                move_pointer(stage, &found.element.document.tab, aim.point, None)?;
            }
        }
        Err(_) => {}
    }
    aim(&mut stage.pages, found, false)
}

/// Moves the pointer, dragging if the button is held.
pub fn hover(stage: &mut Stage, target: &Target) -> Result<()> {
    stage.step(|stage| {
        let found = stage.pages.resolve(target)?;
        let (label, aim) = (stage.pages.describe_found(&found), aim(&mut stage.pages, &found, true)?);
        move_pointer(stage, &found.element.document.tab, aim.point, Some(&found))?;
        Ok(format!("Hovered over {label}."))
    })
}

pub(super) fn move_pointer(stage: &mut Stage, tab: &str, point: Point, target: Option<&Found>) -> Result<()> {
    let is_held = stage.gate.held_at().is_some();
    stage.act(Effect::Move { tab: tab.to_owned(), point, target: target.cloned(), is_held }).map(drop)
}

/// Presses the left button and keeps it down.
pub fn mouse_down(stage: &mut Stage, target: &Target) -> Result<()> {
    stage.step(|stage| {
        let found = stage.pages.resolve(target)?;
        let aim = aim(&mut stage.pages, &found, false)?;
        hold(stage, &found, &aim)?;
        Ok(format!("Pressed the mouse button on {}.", stage.pages.describe_found(&found)))
    })
}

pub fn mouse_up(stage: &mut Stage, target: &Target) -> Result<()> {
    stage.step(|stage| {
        let found = stage.pages.resolve(target)?;
        let (tab, aim) = (&found.element.document.tab, aim(&mut stage.pages, &found, true)?);
        move_pointer(stage, tab, aim.point, None)?;
        let_go(stage, tab, aim.point)?;
        Ok(format!("Released the mouse button on {}.", stage.pages.describe_found(&found)))
    })
}

pub(super) fn hold(stage: &mut Stage, found: &Found, aim: &Aim) -> Result<()> {
    let (tab, point) = (&aim.hit.document.tab, aim.point);
    stage.preview(&Effect::Hold { target: Found { element: aim.hit.clone(), ..found.clone() }, point })?;
    stage.pages.picture_before_press(tab, aim.scrolled)?;
    move_pointer(stage, tab, point, None)?;
    let target = stage.pages.element_at(tab, point)?;
    let Some(stray) = stage.act(Effect::Hold { target, point })?.strayed_to else { return Ok(()) };
    stage.act(Effect::Abort { tab: tab.clone(), origin: point })?;
    Err(ToolError::CannotAct(format!(
        "The page put {stray} under the pointer, so the button did not go down. Read the page again."
    )))
}

/// Releasing clicks or drops on whatever is there by now, so that is what is judged.
pub(super) fn let_go(stage: &mut Stage, tab: &str, point: Point) -> Result<()> {
    let origin = stage.gate.held_at().unwrap_or(point);
    let under = stage.judge.is_guarded().then(|| stage.pages.element_at(tab, point)).transpose();
    let release = |under| Effect::Release { tab: tab.to_owned(), point, under, is_drop: origin != point };
    let cleared = match under.and_then(|under| stage.gate.clear(&mut stage.pages, release(under))) {
        Ok(cleared) => cleared,
        Err(error) => return stage.act(Effect::Abort { tab: tab.to_owned(), origin }).and(Err(error)),
    };
    match stage.gate.perform(&mut stage.pages, &mut stage.settler, cleared)?.strayed_to {
        Some(stray) => Err(ToolError::CannotAct(format!(
            "The page put {stray} under the pointer, so nothing was dropped. Read the page again."
        ))),
        None => Ok(()),
    }
}
