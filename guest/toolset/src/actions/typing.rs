//! Typing text. Each stroke goes only where it was judged to go.

use tabwarden_secrets::totp::SHORTEST_CODE;

use super::keyboard::press_chord;
use super::pointer::press;
use super::stage::Stage;
use crate::browser::methods::{Focus, MarkSecret, Selection};
use crate::browser::replies::{Field, FieldKind};
use crate::error::{Result, ToolError, tolerate};
use crate::gate::keys::Chord;
use crate::gate::{Click, Effect, strokes};
use crate::reading::Found;
use crate::reading::aim::aim;
use crate::reading::secrets::read_field;
use crate::text::collapse;

/// The characters of a text that are pressed as keys.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keys {
    None,
    Enter,
    EnterAndTab,
}

#[derive(Debug, PartialEq)]
enum Piece<'a> {
    Text(&'a str),
    Key(&'static str),
    Secret(&'a str),
}

/// Splits text at `{{secret:NAME}}` and at what is pressed as a key.
fn pieces(text: &str, keys: Keys) -> Vec<Piece<'_>> {
    let is_key =
        |c| matches!((c, keys), ('\n' | '\r', Keys::Enter) | ('\n' | '\r' | '\t', Keys::EnterAndTab));
    let mut pieces = Vec::new();
    let mut rest = text;
    while !rest.is_empty() {
        let secret = rest.strip_prefix("{{secret:").and_then(|after| after.split_once("}}"));
        let key = [("\r\n", "Enter"), ("\n", "Enter"), ("\r", "Enter"), ("\t", "Tab")]
            .into_iter()
            .find(|(written, _)| written.starts_with(is_key) && rest.starts_with(written));
        let (piece, after) = match (secret, key) {
            (Some((name, after)), _) => (Piece::Secret(name.trim()), after),
            (_, Some((written, key))) => (Piece::Key(key), &rest[written.len()..]),
            _ => {
                let stops = |&(at, c): &(usize, char)| rest[at..].starts_with("{{secret:") || is_key(c);
                let (text, after) =
                    rest.split_at(rest.char_indices().skip(1).find(stops).map_or(rest.len(), |(at, _)| at));
                (Piece::Text(text), after)
            }
        };
        pieces.push(piece);
        rest = after;
    }
    pieces
}

/// Types into a field that takes text, or at whatever has the focus.
pub fn type_into(
    stage: &mut Stage,
    found: &Found,
    field: &Field,
    is_named: bool,
    text: &str,
    replaces: bool,
    keys: Keys,
) -> Result<()> {
    let (tab, label) =
        (&found.element.document.tab, stage.pages.describe_label(&found.element, &field.label));
    // A mask that shows its blanks has no room after them.
    let is_blank = field.value.contains('_')
        && !field.value.contains(char::is_alphabetic)
        && field.value.ends_with(['_', ')']);
    let (text, replaces) = match is_blank && !replaces && is_named && field.kind == FieldKind::Text {
        true => (field.value.replace(|c: char| !c.is_ascii_digit(), "") + text, true),
        false => (text.to_owned(), replaces),
    };
    let has_lines = matches!(field.kind, FieldKind::Multiline | FieldKind::Editable);
    let keys = if replaces && has_lines { Keys::None } else { keys };
    let loses_lines = keys == Keys::None && !has_lines && text.contains(['\n', '\r']);
    let text =
        &if loses_lines { text.lines().collect::<Vec<_>>().join(" ").replace('\r', " ") } else { text };
    let mut pieces = pieces(text, keys);
    let presses_keys = pieces.iter().any(|piece| matches!(piece, Piece::Key(_)));
    if !matches!(pieces.first(), Some(Piece::Text(_) | Piece::Secret(_))) {
        pieces.insert(0, Piece::Text(""));
    }
    // A space among words would press it.
    let is_pressed = is_named && field.label.role == "button" && text.trim().contains(' ');
    if field.kind == FieldKind::Other && (replaces || is_pressed) {
        return Err(ToolError::CannotAct(format!("{label} is not a field. Click it, or choose from it.")));
    }
    for (nth, piece) in pieces.iter().enumerate() {
        let replaces = replaces && nth == 0;
        stage.step(|stage| {
            let effect = match *piece {
                Piece::Key(key) => {
                    return press_chord(stage, tab, &Chord::parse(key, 0)?, 0)
                        .map(|_| format!("Pressed {key}."));
                }
                Piece::Text(text) => {
                    Effect::Text { field: found.sibling(&field.label), text: text.to_owned(), replaces }
                }
                Piece::Secret(name) => {
                    let (field, time) = (found.sibling(&field.label), stage.env.time.unix_ms());
                    Effect::Secret { field, name: name.to_owned(), letter: None, time }
                }
            };
            if nth == 0 && (is_named || replaces) {
                // A field that will be refused is not touched.
                stage.preview(&effect)?;
                enter_field(stage, found, field, replaces)?;
            }
            match *piece {
                Piece::Secret(name) if nth == 0 && field.boxes.len() > 1 => {
                    type_secret_in_boxes(stage, found, field, name)?
                }
                Piece::Secret(name) => type_secret(stage, tab, name)?,
                Piece::Text("") if replaces => drop(press_chord(stage, tab, &Chord::parse("Delete", 0)?, 0)?),
                Piece::Text(text) if nth == 0 && field.boxes.len() > 1 => {
                    type_in_boxes(stage, found, field, text)?
                }
                Piece::Text(text) => type_strokes(stage, tab, text, replaces)?,
                Piece::Key(_) => {}
            }
            Ok(if nth == 0 { format!("Typed into {label}.") } else { String::new() })
        })?;
    }
    if loses_lines {
        stage.call.say("It takes one line, so the line breaks became spaces.");
    }
    if field.kind != FieldKind::Other && (!presses_keys || field.kind != FieldKind::Text) {
        let kept = if replaces || field.boxes.len() > 1 { "" } else { &field.value };
        let wanted = (!text.contains("{{secret:")).then(|| format!("{kept}{text}"));
        stage.call.read_back(&found.element.sibling(field.label.id), wanted);
    }
    Ok(())
}

/// Types where the focus is, with each `{{secret:NAME}}` in its place.
pub fn type_with_secrets(stage: &mut Stage, tab: &str, text: &str) -> Result<()> {
    pieces(text, Keys::None).into_iter().try_for_each(|piece| match piece {
        Piece::Secret(name) => type_secret(stage, tab, name),
        Piece::Text(text) | Piece::Key(text) => type_strokes(stage, tab, text, false),
    })
}

/// Replaces the text of a field that searches.
pub fn replace_line(stage: &mut Stage, found: &Found, text: &str) -> Result<()> {
    let (field, text) = (read_field(&mut stage.pages, &found.element)?, collapse(text));
    stage.preview(&Effect::Text {
        field: found.sibling(&field.label),
        text: text.clone(),
        replaces: true,
    })?;
    enter_field(stage, found, &field, true)?;
    // What opens as it gets the focus, such as a calendar, may take the focus for itself.
    stage.settle()?;
    let (element, focus) = (found.element.sibling(field.label.id), Focus { select: Some(Selection::All) });
    stage.pages.about(&element, |browser| browser.ask_element(&element, &focus))?;
    type_strokes(stage, &found.element.document.tab, &text, true)
}

/// A page may move the focus to the next box only in its next frame, or not at all.
fn type_in_boxes(stage: &mut Stage, found: &Found, field: &Field, text: &str) -> Result<()> {
    let tab = &found.element.document.tab;
    for (stroke, id) in text.chars().zip(&field.boxes) {
        let next = found.element.sibling(*id);
        stage
            .pages
            .about(&next, |browser| browser.ask_element(&next, &Focus { select: Some(Selection::All) }))?;
        type_strokes(stage, tab, stroke.encode_utf8(&mut [0; 4]), true)?;
        stage.pages.browser.await_paint(tab)?;
    }
    Ok(())
}

/// Puts the caret in the field.
pub fn enter_field(stage: &mut Stage, found: &Found, field: &Field, replaces: bool) -> Result<()> {
    let element = found.element.sibling(field.label.id);
    aim(&mut stage.pages, found, false)?;
    stage.settler.begin_watch(&mut stage.pages, &element.document.tab, Some(&element.document.frame))?;
    // A page that focuses a field by itself leaves the caret before the text.
    let caret =
        if stage.gate.last_element.as_ref() == Some(&element) { Selection::End } else { Selection::Onward };
    let focus = Focus { select: Some(if replaces { Selection::All } else { caret }) };
    // A point says where the caret goes, and a widget that is no field may open one when clicked.
    if found.point.is_some() && !replaces
        || !stage.pages.about(&element, |browser| browser.ask_element(&element, &focus))?.focused
    {
        press(stage, found, Click::default())?;
        if found.point.is_none() && found.element != element && field.kind != FieldKind::Other {
            require_some_field(stage, &found.sibling(&field.label))?;
        }
        if replaces {
            let focused = stage.pages.focused(&element.document.tab)?.element;
            stage.pages.about(&focused, |browser| browser.ask_element(&focused, &focus))?;
        }
    }
    Ok(())
}

/// A label can be seen while its field cannot. Unless pressing it has led to another, the text would go nowhere.
fn require_some_field(stage: &mut Stage, control: &Found) -> Result<()> {
    let focused = stage.pages.focused(&control.element.document.tab)?;
    match read_field(&mut stage.pages, &focused.element)?.kind {
        FieldKind::Other => Err(ToolError::CannotAct(format!(
            "Nothing was typed: {} is hidden, or takes no focus. Read the page and use a field's ref.",
            stage.pages.describe_found(control)
        ))),
        _ => Ok(()),
    }
}

pub fn type_strokes(stage: &mut Stage, tab: &str, text: &str, mut replaces: bool) -> Result<()> {
    let (mut rest, mut stalls) = (text, 0);
    // When the focus moves, the tripwire swallows the rest, which is judged again where it is now.
    while !rest.is_empty() {
        let field = stage.pages.focused(tab)?;
        let delivery = stage.act(Effect::Text { field, text: rest.to_owned(), replaces })?;
        let count = delivery.delivered.filter(|_| delivery.strayed_to.is_some()).unwrap_or(usize::MAX);
        let delivered: usize = strokes(rest).iter().take(count).map(|stroke| stroke.len()).sum();
        (rest, replaces) = (&rest[delivered..], replaces && delivered == 0);
        stalls = if delivered == 0 { stalls + 1 } else { 0 };
        if stalls == 3 {
            let message = "The page keeps moving the focus, so the text is incomplete. Read the page before typing again.";
            return Err(ToolError::CannotAct(message.into()));
        }
    }
    Ok(())
}

fn type_secret_in_boxes(stage: &mut Stage, found: &Found, field: &Field, name: &str) -> Result<()> {
    let (tab, time) = (&found.element.document.tab, stage.env.time.unix_ms());
    stage.pages.browser.start_on(&found.element, &MarkSecret { ids: field.boxes.clone() });
    for (nth, id) in field.boxes.iter().enumerate() {
        let next = found.element.sibling(*id);
        stage
            .pages
            .about(&next, |browser| browser.ask_element(&next, &Focus { select: Some(Selection::All) }))?;
        send_secret(stage, tab, name, Some((nth, field.boxes.len())), time)?;
        stage.pages.browser.await_paint(tab)?;
    }
    Ok(())
}

/// Returns the field that had the focus.
fn send_secret(
    stage: &mut Stage,
    tab: &str,
    name: &str,
    letter: Option<(usize, usize)>,
    time: u64,
) -> Result<Found> {
    let field = stage.pages.focused(tab)?;
    match stage.act(Effect::Secret { field: field.clone(), name: name.to_owned(), letter, time })?.strayed_to
    {
        None => Ok(field),
        Some(stray) => Err(ToolError::CannotAct(format!(
            "The focus moved to {stray}, so the secret was not typed. Read the page again."
        ))),
    }
}

fn type_secret(stage: &mut Stage, tab: &str, name: &str) -> Result<()> {
    let field = send_secret(stage, tab, name, None, stage.env.time.unix_ms())?;
    // A field with a limit keeps only a beginning, which must be masked too.
    if stage.pages.tab(tab)?.is_readable()
        && let Some(held) = tolerate(read_field(&mut stage.pages, &field.element))?
        && match stage.judge.policy.is_totp(name) {
            true => (1..SHORTEST_CODE).contains(&held.value.len()),
            false => stage.env.vault.keep_beginning(name, &held.value),
        }
    {
        stage.call.say("The field kept only the beginning of the secret.");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_splits_at_keys_and_secrets() {
        let expected = [
            Piece::Text("é{"),
            Piece::Key("Tab"),
            Piece::Secret("PW"),
            Piece::Key("Enter"),
            Piece::Text("{{secret:open"),
        ];
        assert_eq!(pieces("é{\t{{secret:PW}}\r\n{{secret:open", Keys::EnterAndTab), expected);
        assert_eq!(pieces("a\tb\n", Keys::Enter), [Piece::Text("a\tb"), Piece::Key("Enter")]);
        assert_eq!(pieces("a\nb", Keys::None), [Piece::Text("a\nb")]);
    }
}
