//! The input events that an effect is made of.

use tabwarden_primitives::browser::{InputEvent, MouseAction, MouseButton, MouseEvent, WheelEvent};

use super::effect::{Click, Effect, Stroke};
use super::keys::Chord;
use crate::browser::element::Point;

/// Longer text is inserted at once, as pasting does, rather than key by key.
const KEYED_LIMIT: usize = 200;

/// Empty for an effect that is no input event, and for a secret, whose value only the gate has.
pub fn input_events(effect: &Effect) -> Vec<InputEvent> {
    let left = |action, at, clicks| mouse(action, at, Some(MouseButton::Left), clicks, 0);
    match *effect {
        Effect::Click { ref aim, click: Click { button, count, modifiers }, .. } => {
            let press = |nth| {
                [MouseAction::Down, MouseAction::Up]
                    .map(|action| mouse(action, aim.point, Some(button), nth, modifiers))
            };
            [mouse(MouseAction::Move, aim.point, None, 0, modifiers)]
                .into_iter()
                .chain((1..=count).flat_map(press))
                .collect()
        }
        Effect::Hold { point, .. } => vec![left(MouseAction::Down, point, 1)],
        Effect::Release { point, .. } => vec![left(MouseAction::Up, point, 1)],
        Effect::Abort { origin, .. } => {
            vec![left(MouseAction::Move, origin, 0), left(MouseAction::Up, origin, 1)]
        }
        Effect::Move { point, is_held, .. } => {
            vec![mouse(MouseAction::Move, point, is_held.then_some(MouseButton::Left), 0, 0)]
        }
        Effect::Wheel { point: Point { x, y }, dx, dy, .. } => {
            vec![InputEvent::Wheel(WheelEvent { x, y, delta_x: dx, delta_y: dy })]
        }
        Effect::Key { ref chord, stroke: Stroke::Whole, .. } => {
            [chord.events(true), chord.events(false)].concat()
        }
        Effect::Key { ref chord, stroke, .. } => chord.events(stroke == Stroke::Down),
        Effect::Text { ref text, .. } => strokes(text).into_iter().flat_map(stroke_events).collect(),
        _ => Vec::new(),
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

/// Splits text into what one key, or one insertion, enters. Characters without a key stay
/// together, so an emoji of several code points arrives whole.
pub fn strokes(text: &str) -> Vec<&str> {
    if text.len() > KEYED_LIMIT {
        return vec![text];
    }
    let has_key = |c: char| c.is_ascii() && !c.is_ascii_control();
    let mut strokes = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let (stroke, after) =
            rest.split_at(if has_key(first) { 1 } else { rest.find(has_key).unwrap_or(rest.len()) });
        strokes.push(stroke);
        rest = after;
    }
    strokes
}

fn stroke_events(stroke: &str) -> Vec<InputEvent> {
    match stroke.chars().next().filter(|_| stroke.len() == 1).and_then(Chord::of_char) {
        Some(chord) => vec![chord.event(true), chord.event(false)],
        None => vec![InputEvent::Text(stroke.to_owned())],
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_emoji_is_one_stroke() {
        assert_eq!(super::strokes("a👩‍💻 b"), ["a", "👩‍💻", " ", "b"]);
    }
}
