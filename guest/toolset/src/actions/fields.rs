//! Puts a value into whatever kind of field the target is.

use super::cell::open_editor;
use super::choose::{choose_options, set_checked, set_value};
use super::editor::paste;
use super::keyboard::press_chord;
use super::listing::Listing;
use super::slider::set_slider;
use super::stage::Stage;
use super::typing::{Keys, type_into};
use crate::browser::methods::MarkSecret;
use crate::browser::replies::{Field, FieldKind};
use crate::error::{Result, ToolError};
use crate::gate::Effect;
use crate::gate::keys::Chord;
use crate::reading::secrets::{is_secret, read_field};
use crate::reading::{Found, Target};

/// How a text is meant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    /// It follows what is there, or with `replaces` takes its place. The focus stays.
    Typed { replaces: bool, keys: Keys },
    /// It is the field's whole value. It never submits or goes to another field, and the field is left afterwards.
    Value,
}

/// Types into the target, or where the focus is.
pub fn type_text(
    stage: &mut Stage,
    target: Option<&Target>,
    text: &str,
    replaces: bool,
    keys: Keys,
) -> Result<()> {
    let tab = stage.pages.browser.ready_tab()?;
    let found = match target {
        Some(target) => resolve(stage, target)?,
        None => stage.pages.focused(&tab)?,
    };
    enter(stage, &found, target.is_some(), text, Entry::Typed { replaces, keys })
}

/// Sets fields in order.
pub fn fill(stage: &mut Stage, entries: &[(Target, String)]) -> Result<()> {
    let were_live: Vec<bool> = entries.iter().map(|(target, _)| stage.pages.is_live_ref(target)).collect();
    for (nth, (target, value)) in entries.iter().enumerate() {
        // One field's value may decide what the next offers, or have it drawn anew.
        stage.settle()?;
        let found = match resolve(stage, target) {
            Err(stale @ ToolError::StaleRef { .. }) if nth > 0 && were_live[nth] => {
                stage.pages.successor_of(target).ok_or(stale)?
            }
            found => found?,
        };
        enter(stage, &found, true, value, Entry::Value)?;
    }
    // What each field now holds is told anyway.
    let is_routine = |said: &String| said.starts_with("Typed into ") && said.ends_with("].");
    let typed = stage.call.said.iter().filter(|said| is_routine(said)).count();
    if typed > 1 && !stage.call.said.iter().any(|said| said.starts_with("It ")) {
        stage.call.said.retain(|said| !is_routine(said));
        stage.call.said.insert(0, format!("Typed into {typed} fields."));
    }
    Ok(())
}

/// Chooses in a native select, a custom one or a menu.
pub fn select(stage: &mut Stage, target: &Target, values: &[String]) -> Result<()> {
    let found = resolve_list(stage, target)?;
    let field = read_field(&mut stage.pages, &found.element)?;
    if field.kind == FieldKind::Select {
        return stage.step(|stage| choose_options(stage, &found, &field, values));
    }
    if field.kind == FieldKind::Text && !field.options.is_empty() {
        return values.iter().try_for_each(|value| enter(stage, &found, true, value, Entry::Value));
    }
    let is_field = field.chosen.is_some() || field.kind == FieldKind::Text;
    let mut listing = Listing::of(stage, if is_field { found.sibling(&field.label) } else { found })?;
    let mut values = values.iter().peekable();
    while let Some(value) = values.next() {
        stage.work_widget(|stage| listing.choose(stage, value, values.peek().is_none()))?;
    }
    Ok(())
}

/// Of several elements with a name, only a list has options to choose from.
fn resolve_list(stage: &mut Stage, target: &Target) -> Result<Found> {
    match resolve(stage, target) {
        Err(ambiguous @ ToolError::Ambiguous { .. }) => narrow(stage, target, ambiguous, |_, found| {
            Ok(matches!(&*found.role, "combobox" | "listbox").then_some(found))
        }),
        found => found,
    }
}

/// A label and its field have one name, and are one target here.
fn resolve(stage: &mut Stage, target: &Target) -> Result<Found> {
    match stage.pages.resolve(target) {
        Err(ambiguous @ ToolError::Ambiguous { count: 2, .. }) => {
            narrow(stage, target, ambiguous, |stage, found| {
                Ok(Some(found.sibling(&read_field(&mut stage.pages, &found.element)?.label)))
            })
        }
        found => found,
    }
}

/// The one element that is left when each match is replaced by what it `stands_for`.
fn narrow(
    stage: &mut Stage,
    target: &Target,
    ambiguous: ToolError,
    stands_for: fn(&mut Stage, Found) -> Result<Option<Found>>,
) -> Result<Found> {
    let Target::Selector(selector) = target else { return Err(ambiguous) };
    let tab = stage.pages.browser.ready_tab()?;
    let mut left = Vec::new();
    for found in stage.pages.matches(&tab, selector)? {
        left.extend(stands_for(stage, found)?);
    }
    left.dedup_by(|a, b| a.element == b.element);
    let [found] = left.try_into().map_err(|_| ambiguous)?;
    stage.pages.subject = Some(stage.pages.describe_found(&found));
    Ok(found)
}

fn enter(stage: &mut Stage, found: &Found, is_named: bool, text: &str, entry: Entry) -> Result<()> {
    let field = read_field(&mut stage.pages, &found.element)?;
    let (control, has_secret) = (found.sibling(&field.label), text.contains("{{secret:"));
    if !has_secret {
        let is_secret = field.secret || is_secret(&field.facts, text);
        stage.env.vault.note_field_value(text, is_secret);
        if is_secret && !field.secret {
            stage.pages.browser.start_on(&found.element, &MarkSecret { ids: vec![field.label.id] });
        }
    }
    let (replaces, keys) = match entry {
        Entry::Typed { replaces, keys } => (replaces, keys),
        Entry::Value => (true, Keys::None),
    };
    let keeps_lines = text.contains('\n') && (replaces || keys == Keys::None);
    match (field.kind, field.range) {
        (FieldKind::Select, _) if is_named => {
            stage.step(|stage| choose_options(stage, found, &field, &[text.to_owned()]))
        }
        (FieldKind::Checkbox | FieldKind::Radio, _) if replaces || (is_named && !text.trim().is_empty()) => {
            stage.step(|stage| set_checked(stage, found, &field, text))
        }
        (FieldKind::Value, _) => stage.step(|stage| set_value(stage, found, &field, text)),
        (_, Some(range)) if is_named => stage.work_widget(|stage| set_slider(stage, &control, range, text)),
        (FieldKind::File, _) => Err(ToolError::CannotAct(format!(
            "{} takes files. Upload to it instead.",
            stage.pages.describe_found(found)
        ))),
        _ if replaces
            && field.is_custom_select()
            && !field.takes_line()
            && field.kind != FieldKind::Multiline =>
        {
            stage.work_widget(|stage| Listing::of(stage, control)?.choose(stage, text, true))
        }
        (FieldKind::Other, _) if replaces && matches!(&*field.label.role, "gridcell" | "cell") => {
            edit_cell(stage, &control, &field, text)
        }
        _ if field.readonly => Err(ToolError::NotReady {
            element: stage.pages.describe_found(&control),
            obstacle: "read-only".into(),
            advice: "Click it to see if it offers a picker.".into(),
        }),
        (FieldKind::Code, _) if !has_secret => {
            stage.work_widget(|stage| paste(stage, found, &field, text, replaces))
        }
        (FieldKind::Editable, _) if !has_secret && keeps_lines => {
            stage.work_widget(|stage| paste(stage, found, &field, text, replaces))
        }
        _ if entry != Entry::Value => type_into(stage, found, &field, is_named, text, replaces, keys),
        _ if field.is_custom_select() && !has_secret && !text.trim().is_empty() => {
            stage.work_widget(|stage| fill_searching(stage, &control, text))
        }
        _ => {
            type_into(stage, found, &field, true, text, true, keys)?;
            stage.step(|stage| leave(stage, &control).map(|()| String::new()))
        }
    }
}

fn fill_searching(stage: &mut Stage, control: &Found, text: &str) -> Result<String> {
    if let Some(account) = Listing::of(stage, control.clone())?.choose_if_offered(stage, text)? {
        return Ok(account);
    }
    leave(stage, control)?;
    stage.call.read_back(&control.element, Some(text.to_owned()));
    Ok(format!("Typed into {}; no option was chosen.", stage.pages.describe_found(control)))
}

/// A field that typing has removed, with its page or alone, has been left already.
fn leave(stage: &mut Stage, control: &Found) -> Result<()> {
    stage.settle()?;
    if !stage.pages.tab(&control.element.document.tab).is_ok_and(|tab| tab.is_readable()) {
        return Ok(());
    }
    match stage.act(Effect::Leave { field: control.clone() }) {
        Err(ToolError::StaleRef { .. } | ToolError::DocumentGone | ToolError::DialogOpen { .. }) => Ok(()),
        left => left.map(drop),
    }
}

/// A grid takes a cell's value on Enter.
fn edit_cell(stage: &mut Stage, cell: &Found, content: &Field, text: &str) -> Result<()> {
    let (tab, label) = (&cell.element.document.tab, stage.pages.describe_found(cell));
    let editor = open_editor(stage, cell, content)?;
    let said = stage.call.said.len();
    enter(stage, &editor, true, text, Entry::Typed { replaces: true, keys: Keys::None })?;
    stage.call.said.truncate(said);
    stage.call.read_backs.retain(|(field, _)| *field != editor.element);
    stage.step(|stage| {
        stage.settle()?;
        if stage.pages.focused(tab)?.element == editor.element {
            press_chord(stage, tab, &Chord::parse("Enter", 0)?, 0)?;
        }
        stage.call.read_back(&cell.element, (!text.contains("{{secret:")).then(|| text.to_owned()));
        Ok(format!("Edited {label}."))
    })
}
