//! Clicking, hovering and dragging.

use tabwarden_primitives::browser::{InputEvent, MouseAction, MouseButton, MouseEvent};
use tabwarden_receipts::InputKind;

use super::aim::Aim;
use crate::browser::page::Point;
use crate::error::{Result, ToolError};
use crate::gate::Intent;
use crate::session::Session;
use crate::target::{Found, Target};

/// Drag libraries need a few moves to notice a drag and its target.
const DRAG_STEPS: u32 = 5;
/// Enough movement to start a drag.
const NUDGE: f64 = 12.0;
/// A sortable list makes room only once the middle of an item has been passed.
const OVERSHOOT: f64 = 2.0;

#[derive(Debug, Clone, Copy)]
pub struct Click {
    pub button: MouseButton,
    pub count: u8,
    pub modifiers: u8,
}

impl Default for Click {
    fn default() -> Self {
        Self { button: MouseButton::Left, count: 1, modifiers: 0 }
    }
}

fn mouse(
    action: MouseAction,
    at: Point,
    button: Option<MouseButton>,
    clicks: u8,
    modifiers: u8,
) -> InputEvent {
    InputEvent::Mouse(MouseEvent { action, x: at.x, y: at.y, button, clicks, modifiers })
}

impl Session {
    pub(crate) fn click(&mut self, target: &Target, click: Click) -> Result<()> {
        self.step(|session| {
            let found = session.resolve_and_press(target, click)?;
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

    fn resolve_and_press(&mut self, target: &Target, click: Click) -> Result<String> {
        let found = self.resolve(target)?;
        let label = self.describe_found(&found);
        match self.press(&found, click) {
            // It was redrawn while it was being aimed at, and nothing has been sent.
            Err(ToolError::StaleRef { .. } | ToolError::DocumentGone) => {
                let found = self.resolve(target)?;
                self.press(&found, click)
            }
            other => other,
        }?;
        Ok(label)
    }

    pub(super) fn press(&mut self, found: &Found, click: Click) -> Result<()> {
        let Click { button, count, modifiers } = click;
        let intent = if button == MouseButton::Middle { Intent::MiddlePress } else { Intent::Press };
        let mut found = found.clone();
        let mut strayed_to = String::new();
        // A press that the tripwire swallowed never reached the page, so a second is still the first.
        // That is how an element which changes under the pointer gets judged as it has become.
        for _ in 0..3 {
            let Aim { point, hit, .. } = self.aim(&found, false)?;
            let cleared = self.clear(&hit, &[intent])?;
            let presses = (1..=count).flat_map(|nth| {
                [MouseAction::Down, MouseAction::Up]
                    .map(|action| mouse(action, point, Some(button), nth, modifiers))
            });
            let delivery = self.send(
                cleared,
                [mouse(MouseAction::Move, point, None, 0, modifiers)].into_iter().chain(presses).collect(),
            )?;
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
                found = self.element_at(&hit.document.tab, point)?;
            }
        }
        let (element, obstacle) =
            (self.describe_found(&found), format!("covered by {strayed_to} when the pointer reaches it"));
        Err(ToolError::NotReady { element, obstacle, advice: "Read the page again.".into() })
    }

    /// Moves the pointer, dragging if the button is held.
    pub(crate) fn hover(&mut self, target: &Target) -> Result<()> {
        self.step(|session| {
            let found = session.resolve(target)?;
            let (label, aim) = (session.describe_found(&found), session.aim(&found, true)?);
            session.move_pointer(&found.element.document.tab, aim.point)?;
            Ok(format!("Hovered over {label}."))
        })
    }

    fn move_pointer(&mut self, tab: &str, to: Point) -> Result<()> {
        let (cleared, held) =
            (self.clear_motion(tab, InputKind::Motion)?, self.inputs.held_at.map(|_| MouseButton::Left));
        self.send(cleared, vec![mouse(MouseAction::Move, to, held, 0, 0)]).map(drop)
    }

    /// Presses the left button and keeps it down.
    pub(crate) fn mouse_down(&mut self, target: &Target) -> Result<()> {
        self.step(|session| {
            let found = session.resolve(target)?;
            let aim = session.aim(&found, false)?;
            session.hold(&aim)?;
            Ok(format!("Pressed the mouse button on {}.", session.describe_found(&found)))
        })
    }

    pub(crate) fn mouse_up(&mut self, target: &Target) -> Result<()> {
        self.step(|session| {
            let found = session.resolve(target)?;
            let (tab, aim) = (&found.element.document.tab, session.aim(&found, true)?);
            session.move_pointer(tab, aim.point)?;
            session.let_go(tab, aim.point)?;
            Ok(format!("Released the mouse button on {}.", session.describe_found(&found)))
        })
    }

    fn hold(&mut self, aim: &Aim) -> Result<()> {
        self.preview(&aim.hit, &[Intent::Press])?;
        self.move_pointer(&aim.hit.document.tab, aim.point)?;
        let under = self.element_at(&aim.hit.document.tab, aim.point)?;
        let cleared = self.clear(&under.element, &[Intent::Press])?;
        self.inputs.held_at = Some(aim.point);
        self.send(cleared, vec![mouse(MouseAction::Down, aim.point, Some(MouseButton::Left), 1, 0)]).map(drop)
    }

    /// Releasing clicks or drops on whatever is there by now, so that is what is judged.
    fn let_go(&mut self, tab: &str, at: Point) -> Result<()> {
        let origin = self.inputs.held_at.take().unwrap_or(at);
        let up = |at| mouse(MouseAction::Up, at, Some(MouseButton::Left), 1, 0);
        let judged = match self.is_guarded() {
            true => self.element_at(tab, at).and_then(|under| {
                self.preview(&under.element, &[if origin == at { Intent::Press } else { Intent::Release }])
            }),
            false => Ok(()),
        };
        if judged.is_ok() {
            let cleared =
                self.clear_motion(tab, if origin == at { InputKind::Answer } else { InputKind::Choice })?;
            return self.send(cleared, vec![up(at)]).map(drop);
        }
        let cleared = self.clear_abort(tab)?;
        self.send(
            cleared,
            vec![mouse(MouseAction::Move, origin, Some(MouseButton::Left), 0, 0), up(origin)],
        )?;
        judged
    }

    pub(crate) fn drag(&mut self, from: &Target, to: &Target) -> Result<()> {
        self.step(|session| {
            let (source, goal) = (session.resolve(from)?, session.resolve(to)?);
            let account =
                format!("Dragged {} to {}.", session.describe_found(&source), session.describe_found(&goal));
            let tab = &source.element.document.tab;
            let drop_zone = session.aim(&goal, true)?;
            let start = session.aim(&source, false)?;
            session.preview(&drop_zone.hit, &[Intent::Release])?;
            session.hold(&start)?;
            let mut at = start.point;
            let moved = session.carry(&mut at, &goal, (!start.scrolled).then_some(drop_zone.point));
            let released = session.let_go(tab, at);
            moved.and(released).map(|()| account)
        })
    }

    /// Moves the held pointer from `at` to the goal, which is at `known` unless it was scrolled away.
    fn carry(&mut self, at: &mut Point, goal: &Found, known: Option<Point>) -> Result<()> {
        let tab = &goal.element.document.tab;
        let end = match known {
            Some(point) => point,
            None => {
                // The drag must have begun before the source scrolls out from under the pointer.
                for _ in 0..2 {
                    at.x += if at.x > NUDGE { -NUDGE } else { NUDGE } / 2.0;
                    self.move_pointer(tab, *at)?;
                }
                self.aim(goal, true)?.point
            }
        };
        let start = *at;
        let beyond = |from: f64, to: f64| match goal.point {
            Some(_) => to,
            None => to + (to - from).clamp(-OVERSHOOT, OVERSHOOT),
        };
        let between = |step| {
            let part = f64::from(step) / f64::from(DRAG_STEPS);
            Point { x: start.x + (end.x - start.x) * part, y: start.y + (end.y - start.y) * part }
        };
        let past = Point { x: beyond(start.x, end.x), y: beyond(start.y, end.y) };
        // The goal is moved over twice: a drop target hears `dragover` only after `dragenter`.
        for point in (1..=DRAG_STEPS).map(between).chain([past]) {
            *at = point;
            self.move_pointer(tab, point)?;
        }
        Ok(())
    }
}
