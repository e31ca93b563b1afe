//! Opens the editor of a grid's or a table's cell.

use super::pointer::press;
use super::stage::Stage;
use crate::browser::methods;
use crate::browser::replies::{Bounds, Field, FieldKind};
use crate::error::{Result, ToolError, tolerate};
use crate::gate::Click;
use crate::reading::Found;
use crate::reading::secrets::read_field;

fn bounds(stage: &mut Stage, found: &Found) -> Result<Option<Bounds>> {
    let drawn = tolerate(stage.pages.browser.ask_element(&found.element, &methods::Bounds {}))?;
    Ok(drawn.flatten().map(|drawn| drawn.shown))
}

fn holds_middle(outer: Bounds, inner: Bounds) -> bool {
    (outer.left..=outer.right).contains(&((inner.left + inner.right) / 2.0))
        && (outer.top..=outer.bottom).contains(&((inner.top + inner.bottom) / 2.0))
}

/// Whether a click on the cell would press something in it.
fn has_control_in_middle(stage: &mut Stage, cell: &Found, place: Option<Bounds>) -> Result<bool> {
    let (tree, element) = (stage.pages.capture(&cell.element.document.tab)?, &cell.element);
    let inside = stage.pages.about(element, |browser| browser.ask_element(element, &methods::Inside {}))?;
    let controls = tree.nodes.iter().filter(|node| {
        node.is_usable()
            && node.element.document == element.document
            && inside.contains(&node.element.id)
            && matches!(node.role.as_str(), "button" | "link" | "checkbox" | "radio" | "switch")
    });
    for control in controls {
        if bounds(stage, &control.into())?
            .zip(place)
            .is_some_and(|(control, cell)| holds_middle(control, cell))
        {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Opens it by a click, or else by a double click. A field elsewhere, such as one in a form for the whole
/// row, is the cell's editor only if it holds the cell's text.
pub fn open_editor(stage: &mut Stage, cell: &Found, content: &Field) -> Result<Found> {
    let (tab, label) = (&cell.element.document.tab, stage.pages.describe_found(cell));
    let place = bounds(stage, cell)?;
    if has_control_in_middle(stage, cell, place)? {
        return Err(ToolError::CannotAct(format!(
            "{label} holds a control, and is no field. Aim at the control."
        )));
    }
    let focused_editor = |stage: &mut Stage, may_be_elsewhere: bool| -> Result<Option<Found>> {
        let focused = stage.pages.focused(tab)?;
        let field = read_field(&mut stage.pages, &focused.element)?;
        if field.kind == FieldKind::Other && field.chosen.is_none() {
            return Ok(None);
        }
        let has_text = !field.value.trim().is_empty() && field.value.trim() == content.value.trim();
        let is_in_place = focused.element.document == cell.element.document
            && bounds(stage, &focused)?
                .zip(place)
                .is_some_and(|(editor, cell)| holds_middle(cell, editor) || holds_middle(editor, cell));
        Ok((is_in_place || (may_be_elsewhere && has_text)).then_some(focused))
    };
    stage.step(|stage| {
        for count in [1, 2] {
            // An editor that opens as the button goes down takes the rest of the click.
            let pressed = match press(stage, cell, Click { count, ..Click::default() }) {
                unfinished @ Err(ToolError::CannotAct(_)) => unfinished,
                other => Ok(other?),
            };
            stage.settle()?;
            if focused_editor(stage, false)?.is_some() {
                break;
            }
            pressed?;
        }
        Ok(String::new())
    })?;
    focused_editor(stage, true)?.ok_or_else(|| {
        ToolError::CannotAct(format!(
            "{label} opened no editor of its own on a click or a double click, so nothing was typed. It may be read-only."
        ))
    })
}
