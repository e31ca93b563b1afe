//! Code editors and rich text. Typing would set off their indenting and bracket closing, so text is pasted.

use super::keyboard::press_chord;
use super::stage::Stage;
use super::typing::{enter_field, type_strokes};
use crate::browser::element::Handle;
use crate::browser::methods::Code;
use crate::browser::replies::{Field, FieldKind};
use crate::error::{Result, tolerate};
use crate::gate::Effect;
use crate::gate::keys::Chord;
use crate::reading::{Found, Pages};
use crate::text::quote;

/// A code editor's whole text, if it gives that.
pub fn whole_code(pages: &mut Pages, editor: &Handle) -> Result<Option<String>> {
    Ok(tolerate(pages.browser.ask_element(editor, &Code {}))?
        .flatten()
        .map(|code| code.replace("\r\n", "\n")))
}

pub fn paste(stage: &mut Stage, found: &Found, field: &Field, text: &str, replaces: bool) -> Result<String> {
    let (editor, text) = (found.sibling(&field.label), text.replace("\r\n", "\n"));
    let (tab, label) = (&found.element.document.tab, stage.pages.describe_found(&editor));
    let effect = Effect::Paste { field: editor.clone(), text: text.clone(), replaces };
    stage.preview(&effect)?;
    let had_focus = stage.pages.focused(tab)?.element == editor.element;
    enter_field(stage, found, field, replaces)?;
    let key = |stage: &mut Stage, key| press_chord(stage, tab, &Chord::parse(key, 0)?, 0).map(drop);
    // An editor keeps its own selection, which only its keys are sure to move.
    if replaces {
        key(stage, "Control+a")?;
    } else if !had_focus && found.point.is_none() {
        key(stage, "Control+End")?;
    }
    if text.is_empty() {
        replaces.then(|| key(stage, "Backspace")).transpose()?;
    } else if !stage.act(effect)?.was_taken {
        type_strokes(stage, tab, &text, replaces)?;
    }
    let account = format!("Typed into {label}.");
    if field.kind != FieldKind::Code {
        stage.call.read_back(&editor.element, replaces.then_some(text));
        return Ok(account);
    }
    stage.settle()?;
    // Reading it all moves the caret, which stays where it is if the text went into the middle.
    let is_at_end = replaces || !had_focus && found.point.is_none();
    let held = if is_at_end { whole_code(&mut stage.pages, &editor.element)? } else { None };
    Ok(match held.filter(|held| !holds(held, &text, replaces)) {
        Some(held) => {
            let held = quote(&stage.env.vault.text(&held), 300);
            format!("{account} It now holds {held}, which is not what was entered.")
        }
        None => account,
    })
}

/// An editor with nothing selected copies its line, so an empty one gives a line break.
fn holds(held: &str, text: &str, alone: bool) -> bool {
    if alone { held == text || text.is_empty() && held.trim().is_empty() } else { held.ends_with(text) }
}
