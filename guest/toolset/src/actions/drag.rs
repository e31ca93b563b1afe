//! Dragging, at a pace that a page can follow.

use super::pointer::{hold, let_go, move_pointer};
use super::stage::Stage;
use crate::browser::element::Point;
use crate::error::Result;
use crate::gate::Effect;
use crate::reading::aim::aim;
use crate::reading::screenshot::page_point;
use crate::reading::{Found, Target};

/// Drag libraries need a few moves to notice a drag and its target.
const DRAG_STEPS: u32 = 10;
/// Many libraries follow the pointer only once a frame, and start a drag a frame late.
const STEP_MS: u64 = 30;
/// A list that is still making room takes no notice of the pointer.
const REST_MS: u64 = 200;
/// Enough movement to start a drag.
const NUDGE: f64 = 12.0;
/// A sortable list makes room only once the middle of an item has been passed.
const OVERSHOOT: f64 = 2.0;

pub fn drag(stage: &mut Stage, from: &Target, to: &Target) -> Result<()> {
    drag_through(stage, from, &[], to)
}

/// `between` are points of a screenshot that the pointer passes.
pub fn drag_through(stage: &mut Stage, from: &Target, between: &[Point], to: &Target) -> Result<()> {
    stage.step(|stage| {
        let (source, goal) = (stage.pages.resolve(from)?, stage.pages.resolve(to)?);
        let account = format!(
            "Dragged {} to {}.",
            stage.pages.describe_found(&source),
            stage.pages.describe_found(&goal)
        );
        let tab = &source.element.document.tab;
        let drop_zone = aim(&mut stage.pages, &goal, true)?;
        let start = aim(&mut stage.pages, &source, false)?;
        let under = Some(Found { element: drop_zone.hit, ..goal.clone() });
        stage.preview(&Effect::Release { tab: tab.clone(), point: drop_zone.point, under, is_drop: true })?;
        let between = between
            .iter()
            .map(|point| page_point(&mut stage.pages, tab, *point))
            .collect::<Result<Vec<_>>>()?;
        hold(stage, &source, &start)?;
        let mut at = start.point;
        let passed = between.into_iter().try_for_each(|point| {
            at = point;
            move_pointer(stage, tab, point, None).and_then(|()| stage.pages.browser.pause(STEP_MS))
        });
        let moved =
            passed.and_then(|()| carry(stage, &mut at, &goal, (!start.scrolled).then_some(drop_zone.point)));
        let released = let_go(stage, tab, at);
        moved.and(released).map(|()| account)
    })
}

/// Moves the held pointer from `at` to the goal, which is at `known` unless it was scrolled away.
fn carry(stage: &mut Stage, at: &mut Point, goal: &Found, known: Option<Point>) -> Result<()> {
    let tab = &goal.element.document.tab;
    let end = match known {
        Some(point) => point,
        None => {
            // The drag must have begun before the source scrolls out from under the pointer.
            for _ in 0..2 {
                at.x += if at.x > NUDGE { -NUDGE } else { NUDGE } / 2.0;
                move_pointer(stage, tab, *at, None)?;
            }
            aim(&mut stage.pages, goal, true)?.point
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
    for point in (1..=DRAG_STEPS).map(between) {
        *at = point;
        move_pointer(stage, tab, point, None)?;
        stage.pages.browser.pause(STEP_MS)?;
    }
    stage.pages.browser.pause(REST_MS)?;
    // The goal is moved over twice: a drop target hears `dragover` only after `dragenter`.
    *at = past;
    move_pointer(stage, tab, past, None)?;
    stage.pages.browser.pause(STEP_MS)
}

/// Drags a thumb a distance, in one move.
pub(super) fn drag_by(stage: &mut Stage, thumb: &Found, by: Point) -> Result<()> {
    let (tab, start) = (&thumb.element.document.tab, aim(&mut stage.pages, thumb, false)?);
    hold(stage, thumb, &start)?;
    let end = Point { x: start.point.x + by.x, y: start.point.y + by.y };
    let moved = move_pointer(stage, tab, end, None).and_then(|()| stage.pages.browser.await_paint(tab));
    moved.and(let_go(stage, tab, end))
}
