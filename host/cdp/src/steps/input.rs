//! Turns mouse, wheel, key and text input into calls. It knows nothing of what is under the pointer.

use serde_json::{Value, json};
use tabwarden_primitives::browser::{InputEvent, KeyEvent, MouseAction, MouseButton, MouseEvent};

use super::editing;
use crate::protocol::Call;

pub fn call(event: InputEvent, is_mac: bool) -> Call {
    match event {
        InputEvent::Mouse(mouse) => ("Input.dispatchMouseEvent", mouse_params(&mouse)),
        InputEvent::Wheel(wheel) => (
            "Input.dispatchMouseEvent",
            json!({"type": "mouseWheel", "x": wheel.x, "y": wheel.y, "deltaX": wheel.delta_x, "deltaY": wheel.delta_y}),
        ),
        InputEvent::Key(key) => ("Input.dispatchKeyEvent", key_params(&key, is_mac)),
        InputEvent::Text(text) => ("Input.insertText", json!({"text": text})),
    }
}

/// Chrome itself turns these into drag events once a page starts an HTML drag.
fn mouse_params(mouse: &MouseEvent) -> Value {
    let (button, bit) = match mouse.button {
        None => ("none", 0),
        Some(MouseButton::Left) => ("left", 1),
        Some(MouseButton::Right) => ("right", 2),
        Some(MouseButton::Middle) => ("middle", 4),
    };
    let (kind, held) = match mouse.action {
        MouseAction::Move => ("mouseMoved", bit),
        MouseAction::Down => ("mousePressed", bit),
        MouseAction::Up => ("mouseReleased", 0),
    };
    json!({
        "type": kind, "x": mouse.x, "y": mouse.y, "button": button, "buttons": held,
        "clickCount": mouse.clicks, "modifiers": mouse.modifiers, "force": if held == 0 { 0.0 } else { 0.5 },
    })
}

fn key_params(key: &KeyEvent, is_mac: bool) -> Value {
    let kind = match (key.down, key.text.is_empty()) {
        (false, _) => "keyUp",
        (true, true) => "rawKeyDown",
        (true, false) => "keyDown",
    };
    let mut params = json!({
        "type": kind, "key": key.key, "code": key.code, "windowsVirtualKeyCode": key.key_code,
        "modifiers": key.modifiers, "isKeypad": key.code.starts_with("Numpad"),
    });
    if key.down {
        params["text"] = key.text.as_str().into();
        params["unmodifiedText"] = key.text.as_str().into();
        params["commands"] = Vec::from_iter(editing::command(key, is_mac)).into();
    }
    params
}
