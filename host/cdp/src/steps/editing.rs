//! The editing command that a key stands for. On macOS these belong to the system, which synthetic keys never reach.

use tabwarden_primitives::browser::KeyEvent;

const ALT: u8 = 1;
const CONTROL: u8 = 2;
const META: u8 = 4;
const SHIFT: u8 = 8;

pub fn command(key: &KeyEvent, is_mac: bool) -> Option<String> {
    let (held, is_shifted) = (key.modifiers & !SHIFT, key.modifiers & SHIFT != 0);
    let code = if key.code.starts_with("Numpad") { &key.key } else { &key.code };
    if let Some(command) = menu_command(code, is_shifted).filter(|_| matches!(held, CONTROL | META)) {
        return Some(command.into());
    }
    let moved = movement(code, held)
        .map(|way| format!("move{way}{}", if is_shifted { "AndModifySelection" } else { "" }));
    moved.or_else(|| change(code, held).map(str::to_owned)).filter(|_| is_mac)
}

/// Control and Meta alike work on every system.
fn menu_command(code: &str, is_shifted: bool) -> Option<&'static str> {
    Some(match (code, is_shifted) {
        ("KeyA", false) => "selectAll",
        ("KeyC", false) => "copy",
        ("KeyX", false) => "cut",
        ("KeyV", false) => "paste",
        ("KeyZ", false) => "undo",
        ("KeyZ", true) => "redo",
        _ => return None,
    })
}

/// A Mac's own shortcuts, and those of the other systems too, since a model does not know which it is on.
fn movement(code: &str, held: u8) -> Option<&'static str> {
    Some(match (code, held) {
        ("ArrowLeft", 0) => "Left",
        ("ArrowRight", 0) => "Right",
        ("ArrowUp", 0) | ("KeyP", CONTROL) => "Up",
        ("ArrowDown", 0) | ("KeyN", CONTROL) => "Down",
        ("KeyB", CONTROL) => "Backward",
        ("KeyF", CONTROL) => "Forward",
        ("ArrowLeft", ALT | CONTROL) => "WordLeft",
        ("ArrowRight", ALT | CONTROL) => "WordRight",
        ("ArrowUp", ALT) => "ToBeginningOfParagraph",
        ("ArrowDown", ALT) | ("KeyE", CONTROL) => "ToEndOfParagraph",
        ("ArrowLeft", META) => "ToLeftEndOfLine",
        ("ArrowRight", META) => "ToRightEndOfLine",
        ("Home", 0) => "ToBeginningOfLine",
        ("End", 0) => "ToEndOfLine",
        ("ArrowUp", META) | ("Home", CONTROL | META) => "ToBeginningOfDocument",
        ("ArrowDown", META) | ("End", CONTROL | META) => "ToEndOfDocument",
        _ => return None,
    })
}

/// Control+Y is left out: it would enter text that no guard has read.
fn change(code: &str, held: u8) -> Option<&'static str> {
    Some(match (code, held) {
        ("Backspace", 0) | ("KeyH", CONTROL) => "deleteBackward",
        ("Delete", 0) | ("KeyD", CONTROL) => "deleteForward",
        ("Backspace", ALT | CONTROL) => "deleteWordBackward",
        ("Delete", ALT | CONTROL) => "deleteWordForward",
        ("Backspace", META) => "deleteToBeginningOfLine",
        ("KeyK", CONTROL) => "deleteToEndOfParagraph",
        ("KeyT", CONTROL) => "transpose",
        _ => return None,
    })
}
