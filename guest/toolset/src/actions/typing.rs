//! Typing text. Each stroke goes only where it was judged to go.

use super::choose::{choose_custom, choose_options, set_checked, set_value};
use super::keyboard::press_chord;
use super::pointer::press;
use super::stage::Stage;
use crate::browser::methods::{Focus, MarkSecret, Selection};
use crate::browser::replies::{Field, FieldKind};
use crate::error::{Result, ToolError, tolerate};
use crate::gate::keys::Chord;
use crate::gate::{Click, Effect, strokes};
use crate::reading::aim::aim;
use crate::reading::secrets::{is_secret, read_field};
use crate::reading::{Found, Target};

#[derive(Debug, PartialEq)]
enum Piece<'a> {
    Text(&'a str),
    Key(&'static str),
    Secret(&'a str),
}

/// Splits text at `{{secret:NAME}}` and, with `keys`, at line breaks and tabs.
fn pieces(text: &str, keys: bool) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut rest = text;
    while !rest.is_empty() {
        let secret = rest.strip_prefix("{{secret:").and_then(|after| after.split_once("}}"));
        let key = [("\r\n", "Enter"), ("\n", "Enter"), ("\r", "Enter"), ("\t", "Tab")]
            .into_iter()
            .find(|(written, _)| keys && rest.starts_with(written));
        let (piece, after) = match (secret, key) {
            (Some((name, after)), _) => (Piece::Secret(name.trim()), after),
            (_, Some((written, key))) => (Piece::Key(key), &rest[written.len()..]),
            _ => {
                let stops = |&(at, c): &(usize, char)| {
                    rest[at..].starts_with("{{secret:") || (keys && matches!(c, '\n' | '\r' | '\t'))
                };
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

/// Types into the target, or where the focus is. With `replaces`, sets any kind of field to the text.
pub fn type_text(stage: &mut Stage, target: Option<&Target>, text: &str, replaces: bool) -> Result<()> {
    let tab = stage.pages.browser.ready_tab()?;
    let found = match target {
        Some(target) => stage.pages.resolve(target)?,
        None => stage.pages.focused(&tab)?,
    };
    let field = read_field(&mut stage.pages, &found.element)?;
    if !text.contains("{{secret:") {
        let is_secret = field.secret || is_secret(&field.facts, text);
        stage.env.vault.note_field_value(text, is_secret);
        if is_secret && !field.secret {
            stage.pages.browser.start_on(&found.element, &MarkSecret { ids: vec![field.label.id] });
        }
    }
    match field.kind {
        FieldKind::Select if target.is_some() => {
            return stage.step(|stage| choose_options(stage, &found, &field, &[text.to_owned()]));
        }
        FieldKind::Checkbox | FieldKind::Radio
            if replaces || (target.is_some() && !text.trim().is_empty()) =>
        {
            return stage.step(|stage| set_checked(stage, &found, &field, text));
        }
        FieldKind::Value => return stage.step(|stage| set_value(stage, &found, &field, text)),
        FieldKind::Other | FieldKind::Text if replaces && field.is_custom_select() => {
            return stage.step(|stage| choose_custom(stage, &found, text));
        }
        FieldKind::File => {
            return Err(ToolError::CannotAct(format!(
                "{} takes files. Upload to it instead.",
                stage.pages.describe_found(&found)
            )));
        }
        _ => {}
    }
    let label = stage.pages.describe_label(&found.element, &field.label);
    if field.readonly {
        return Err(ToolError::NotReady {
            element: label,
            obstacle: "read-only".into(),
            advice: "Click it to see if it offers a picker.".into(),
        });
    }

    let keeps_lines = replaces && matches!(field.kind, FieldKind::Multiline | FieldKind::Editable);
    let mut pieces = pieces(text, !keeps_lines);
    let presses_keys = pieces.iter().any(|piece| matches!(piece, Piece::Key(_)));
    if !matches!(pieces.first(), Some(Piece::Text(_) | Piece::Secret(_))) {
        pieces.insert(0, Piece::Text(""));
    }
    // A space among words would press it.
    let is_pressed = target.is_some() && field.label.role == "button" && text.trim().contains(' ');
    if field.kind == FieldKind::Other && (replaces || is_pressed) {
        return Err(ToolError::CannotAct(format!("{label} is not a field. Click it, or choose from it.")));
    }
    for (nth, piece) in pieces.iter().enumerate() {
        let replaces = replaces && nth == 0;
        stage.step(|stage| {
            let effect = match *piece {
                Piece::Key(key) => {
                    return press_chord(stage, &tab, &Chord::parse(key, 0)?, 0)
                        .map(|_| format!("Pressed {key}."));
                }
                Piece::Text(text) => {
                    Effect::Text { field: found.sibling(&field.label), text: text.to_owned(), replaces }
                }
                Piece::Secret(name) => {
                    Effect::Secret { field: found.sibling(&field.label), name: name.to_owned() }
                }
            };
            if nth == 0 && (target.is_some() || replaces) {
                // A field that will be refused is not touched.
                stage.preview(&effect)?;
                enter_field(stage, &found, &field, replaces)?;
            }
            match *piece {
                Piece::Secret(name) => type_secret(stage, &tab, name)?,
                Piece::Text("") if replaces => {
                    drop(press_chord(stage, &tab, &Chord::parse("Delete", 0)?, 0)?)
                }
                Piece::Text(text) => type_strokes(stage, &tab, text, replaces)?,
                Piece::Key(_) => {}
            }
            Ok(if nth == 0 { format!("Typed into {label}.") } else { String::new() })
        })?;
    }
    if field.kind != FieldKind::Other && (!presses_keys || field.kind != FieldKind::Text) {
        let kept = if replaces { "" } else { &field.value };
        let wanted = (!text.contains("{{secret:")).then(|| format!("{kept}{text}"));
        stage.call.read_back(&found.element.sibling(field.label.id), wanted);
    }
    Ok(())
}

/// Puts the caret in the field.
fn enter_field(stage: &mut Stage, found: &Found, field: &Field, replaces: bool) -> Result<()> {
    let element = found.element.sibling(field.label.id);
    aim(&mut stage.pages, found, false)?;
    stage.settler.begin_watch(&mut stage.pages, &element.document.tab, Some(&element.document.frame))?;
    let focus = Focus { select: Some(if replaces { Selection::All } else { Selection::End }) };
    // A point says where the caret goes, and a widget that is no field may open one when clicked.
    if found.point.is_some() && !replaces
        || !stage.pages.about(&element, |browser| browser.ask_element(&element, &focus))?.focused
    {
        press(stage, found, Click::default())?;
        if replaces {
            let focused = stage.pages.focused(&element.document.tab)?.element;
            stage.pages.about(&focused, |browser| browser.ask_element(&focused, &focus))?;
        }
    }
    Ok(())
}

fn type_strokes(stage: &mut Stage, tab: &str, text: &str, mut replaces: bool) -> Result<()> {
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

fn type_secret(stage: &mut Stage, tab: &str, name: &str) -> Result<()> {
    let field = stage.pages.focused(tab)?;
    if let Some(stray) = stage.act(Effect::Secret { field: field.clone(), name: name.to_owned() })?.strayed_to
    {
        return Err(ToolError::CannotAct(format!(
            "The focus moved to {stray}, so the secret was not typed. Read the page again."
        )));
    }
    // A field with a limit keeps only a beginning, which must be masked too.
    if stage.pages.tab(tab)?.is_readable()
        && let Some(held) = tolerate(read_field(&mut stage.pages, &field.element))?
        && stage.env.vault.keep_beginning(name, &held.value)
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
        assert_eq!(pieces("é{\t{{secret:PW}}\r\n{{secret:open", true), expected);
        assert_eq!(pieces("a\nb", false), [Piece::Text("a\nb")]);
    }
}
