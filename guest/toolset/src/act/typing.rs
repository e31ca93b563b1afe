//! Typing text and pressing keys. Each stroke goes only where it was judged to go.

use serde_json::{Value, json};
use tabwarden_primitives::browser::InputEvent;
use tabwarden_receipts::InputKind;

use super::choose::{Field, FieldKind};
use super::keys::Chord;
use super::pointer::Click;
use crate::error::{Result, ToolError};
use crate::gate::Intent;
use crate::session::Session;
use crate::target::{Found, Target};
use crate::text::{quote, word};

/// Longer text is inserted at once, as pasting does, rather than key by key.
const KEYED_LIMIT: usize = 200;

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

/// Splits text into what one key, or one insertion, enters. Characters without a key stay
/// together, so an emoji of several code points arrives whole.
fn strokes(text: &str) -> Vec<&str> {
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

impl Session {
    /// Types into the target, or where the focus is. With `replaces`, sets any kind of field to the text.
    pub(crate) fn type_text(&mut self, target: Option<&Target>, text: &str, replaces: bool) -> Result<()> {
        let tab = self.ready_tab()?;
        let found = match target {
            Some(target) => self.resolve(target)?,
            None => self.focused(&tab)?,
        };
        let field = self.field(&found)?;
        if !text.contains("{{secret:") {
            self.note_field_value(text, field.secret);
        }
        match field.kind {
            FieldKind::Select if target.is_some() => {
                return self.step(|session| session.choose_options(&found, &field, &[text.to_owned()]));
            }
            FieldKind::Checkbox | FieldKind::Radio
                if replaces || (target.is_some() && !text.trim().is_empty()) =>
            {
                return self.step(|session| session.set_checked(&found, &field, text));
            }
            FieldKind::Value => return self.step(|session| session.set_value(&found, &field, text)),
            FieldKind::Other | FieldKind::Text if replaces && field.is_custom_select() => {
                return self.step(|session| session.choose_custom(&found, text));
            }
            FieldKind::File => {
                return Err(ToolError::CannotAct(format!(
                    "{} takes files. Upload to it instead.",
                    self.describe_found(&found)
                )));
            }
            _ => {}
        }
        let label = self.describe_label(&found.element, &field.label);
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
            return Err(ToolError::CannotAct(format!(
                "{label} is not a field. Click it, or choose from it."
            )));
        }
        for (nth, piece) in pieces.iter().enumerate() {
            let replaces = replaces && nth == 0;
            self.step(|session| {
                let intent = match *piece {
                    Piece::Key(key) => {
                        return session
                            .press_chord(&tab, &Chord::parse(key, 0)?, 0)
                            .map(|_| format!("Pressed {key}."));
                    }
                    Piece::Text(text) => Intent::Enter { text, replaces },
                    Piece::Secret(name) => Intent::Secret(name),
                };
                if nth == 0 && (target.is_some() || replaces) {
                    session.enter_field(&found, &field, intent, replaces)?;
                }
                match *piece {
                    Piece::Secret(name) => session.type_secret(&tab, name)?,
                    Piece::Text("") if replaces => {
                        drop(session.press_chord(&tab, &Chord::parse("Delete", 0)?, 0)?)
                    }
                    Piece::Text(text) => session.type_strokes(&tab, text, replaces)?,
                    Piece::Key(_) => {}
                }
                Ok(if nth == 0 { format!("Typed into {label}.") } else { String::new() })
            })?;
        }
        if field.kind != FieldKind::Other && (!presses_keys || field.kind != FieldKind::Text) {
            let kept = if replaces { "" } else { &field.value };
            let wanted = (!text.contains("{{secret:")).then(|| format!("{kept}{text}"));
            self.read_back(&found.element.sibling(field.label.id), wanted);
        }
        Ok(())
    }

    /// Puts the caret in the field. A field that will be refused is not touched.
    fn enter_field(&mut self, found: &Found, field: &Field, intent: Intent, replaces: bool) -> Result<()> {
        let element = found.element.sibling(field.label.id);
        self.preview(&element, &[intent])?;
        self.aim(found, false)?;
        self.begin_watch(&element.document.tab, Some(&element.document.frame))?;
        let select = json!({"select": if replaces { "all" } else { "end" }});
        let took_focus = |reply: Value| reply["focused"] == true;
        // A point says where the caret goes, and a widget that is no field may open one when clicked.
        if found.point.is_some() && !replaces
            || !took_focus(self.ask_element(&element, "focus", select.clone())?)
        {
            self.press(found, Click::default())?;
            if replaces {
                let focused = self.focused(&element.document.tab)?;
                self.ask_element::<Value>(&focused.element, "focus", select)?;
            }
        }
        Ok(())
    }

    fn type_strokes(&mut self, tab: &str, text: &str, mut replaces: bool) -> Result<()> {
        let strokes = strokes(text);
        let (mut rest, mut stalls) = (&strokes[..], 0);
        // When the focus moves, the tripwire swallows the rest, which is judged again where it is now.
        while !rest.is_empty() {
            let focused = self.focused(tab)?;
            let cleared =
                self.clear(&focused.element, &[Intent::Enter { text: &rest.concat(), replaces }])?;
            let delivery =
                self.send(cleared, rest.iter().flat_map(|stroke| stroke_events(stroke)).collect())?;
            let delivered = delivery
                .delivered
                .filter(|_| delivery.strayed_to.is_some())
                .map_or(rest.len(), |count| count.min(rest.len()));
            self.inputs.note_typed(&focused.element, &rest[..delivered].concat(), replaces);
            (rest, replaces) = (&rest[delivered..], replaces && delivered == 0);
            stalls = if delivered == 0 { stalls + 1 } else { 0 };
            if stalls == 3 {
                return Err(ToolError::CannotAct("The page keeps moving the focus, so the text is incomplete. Read the page before typing again.".into()));
            }
        }
        Ok(())
    }

    fn type_secret(&mut self, tab: &str, name: &str) -> Result<()> {
        let focused = self.focused(tab)?;
        self.preview(&focused.element, &[Intent::Secret(name)])?;
        let missing = || {
            ToolError::failed(
                "unknown_secret",
                format!("The secret {} has no value. Ask the operator to set it.", quote(name, 60)),
            )
        };
        let value = self.host.secret(name).ok_or_else(missing)?;
        self.keep_secret(&value);
        let cleared = self.clear(&focused.element, &[Intent::Secret(name)])?;
        match self.send(cleared, vec![InputEvent::Text(value)])?.strayed_to {
            Some(stray) => Err(ToolError::CannotAct(format!(
                "The focus moved to {stray}, so the secret was not typed. Read the page again."
            ))),
            None => Ok(()),
        }
    }

    /// Presses keys one after another, each judged where the focus is by then, and held for `hold_ms`.
    pub(crate) fn press_keys(
        &mut self,
        target: Option<&Target>,
        chords: &[Chord],
        hold_ms: u64,
    ) -> Result<()> {
        let tab = self.ready_tab()?;
        for (nth, chord) in chords.iter().enumerate() {
            self.step(|session| {
                if let Some(target) = target.filter(|_| nth == 0) {
                    let found = session.resolve(target)?;
                    session.preview(&found.element, &intents(chord))?;
                    if session.ask_element::<Value>(&found.element, "focus", json!({}))?["focused"] != true {
                        let element = session.describe_found(&found);
                        return Err(ToolError::CannotAct(format!(
                            "{element} cannot take the focus. Click it, then press the key without a target."
                        )));
                    }
                }
                let on = session.press_chord(&tab, chord, hold_ms)?;
                // A character is not echoed: it may be part of a password.
                let key = if chord.printed().is_some_and(|key| key != " ") {
                    "a key".to_owned()
                } else {
                    word(&chord.name(), 40)
                };
                if nth + 1 < chords.len() {
                    return Ok(String::new());
                }
                // No line of a snapshot shows the focus.
                let focus = (chord.key == "Tab").then(|| session.focused(&tab).ok()).flatten();
                let focus =
                    focus.map(|found| format!(" The focus is on {}.", session.describe_found(&found)));
                Ok(format!("Pressed {key} on {on}.{}", focus.unwrap_or_default()))
            })?;
        }
        Ok(())
    }

    /// Presses Enter where the focus is, after typing.
    pub(crate) fn press_enter(&mut self) -> Result<()> {
        let tab = self.ready_tab()?;
        self.step(|session| {
            session.press_chord(&tab, &Chord::parse("Enter", 0)?, 0).map(|_| "Pressed Enter.".to_owned())
        })
    }

    /// Returns what had the focus.
    fn press_chord(&mut self, tab: &str, chord: &Chord, hold_ms: u64) -> Result<String> {
        let focused = self.focused(tab)?;
        let label = self.describe_found(&focused);
        let cleared = self.clear(&focused.element, &intents(chord))?;
        let release = if hold_ms == 0 { chord.events(false) } else { Vec::new() };
        let delivery = self.send(cleared, [chord.events(true), release].concat())?;
        if hold_ms > 0 {
            let held = self.pause(hold_ms);
            // Letting go of Space presses whatever has the focus by then.
            let focused = self.focused(tab)?;
            let cleared = if chord.key == " " {
                self.clear(&focused.element, &intents(chord))?
            } else {
                self.clear_motion(tab, InputKind::Answer)?
            };
            self.send(cleared, chord.events(false))?;
            held?;
        }
        if let Some(text) = chord.printed() {
            self.inputs.note_typed(&focused.element, text, false);
        }
        match delivery.strayed_to.filter(|_| delivery.delivered == Some(0)) {
            Some(stray) => Err(ToolError::CannotAct(format!(
                "The focus moved to {stray}, so the key was not pressed. Read the page again."
            ))),
            None => Ok(label),
        }
    }
}

fn intents(chord: &Chord) -> Vec<Intent<'_>> {
    match chord.printed() {
        Some(" ") => vec![Intent::Key(" ")],
        Some(text) => vec![Intent::Key(text), Intent::Enter { text, replaces: false }],
        None if chord.pastes() => vec![Intent::Paste],
        None => vec![Intent::Key(&chord.key)],
    }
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

    #[test]
    fn an_emoji_is_one_stroke() {
        assert_eq!(strokes("a👩‍💻 b"), ["a", "👩‍💻", " ", "b"]);
    }
}
