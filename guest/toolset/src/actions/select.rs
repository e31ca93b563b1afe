//! Chooses options in whatever kind of select the target is.

use super::choose::{choose_custom, choose_options, options_that_appeared, pick};
use super::stage::Stage;
use super::typing::type_text;
use crate::browser::replies::FieldKind;
use crate::error::Result;
use crate::reading::secrets::read_field;
use crate::reading::{Found, Node, Target};
use crate::text::fold;

/// Chooses in a native select, or opens a custom one and clicks the options.
pub fn select(stage: &mut Stage, target: &Target, values: &[String]) -> Result<()> {
    let found = stage.pages.resolve(target)?;
    let field = read_field(&mut stage.pages, &found.element)?;
    if field.kind == FieldKind::Select {
        return stage.step(|stage| choose_options(stage, &found, &field, values));
    }
    values.iter().try_for_each(|value| match field.kind {
        FieldKind::Text if !field.options.is_empty() => type_text(stage, Some(target), value, true),
        FieldKind::Text if !field.readonly => choose_by_typing(stage, target, &found, value),
        _ => stage.step(|stage| choose_custom(stage, &found, value)),
    })
}

/// A searchable select shows an option only once its name is typed.
fn choose_by_typing(stage: &mut Stage, target: &Target, found: &Found, wanted: &str) -> Result<()> {
    let tab = &found.element.document.tab;
    let before = stage.pages.capture(tab)?;
    type_text(stage, Some(target), wanted, true)?;
    // Choosing may rightly rewrite or empty the field.
    stage.call.read_backs.pop();
    stage.settle()?;
    stage.step(|stage| {
        let offered = options_that_appeared(&before, &*stage.pages.capture(tab)?);
        if offered.iter().any(|node| fold(&node.name) == fold(wanted)) || !offered.iter().all(Node::is_text) {
            pick(stage, found, &offered, wanted)
        } else {
            choose_custom(stage, found, wanted)
        }
    })
}
