//! What an audit pack says of input that is about to be sent.

use serde_json::{Value, json};
use tabwarden_policy::Element;

use super::effect::Effect;
use crate::error::Result;
use crate::reading::Pages;

pub(super) fn describe(
    pages: &mut Pages,
    tool: &str,
    effect: &Effect,
    facts: Option<&Element>,
) -> Result<Value> {
    let reference = effect
        .target()
        .and_then(|target| pages.refs.number(&target.element))
        .map(|number| pages.ref_name(number));
    let mut intent =
        json!({"tool": tool, "ref": reference, "page": pages.tab(effect.tab())?.url, "element": facts});
    if let Some(target) = effect.target() {
        intent["target"] =
            json!({"role": target.role, "name": target.name, "row": pages.row_words(&target.element)});
    }
    match effect {
        Effect::Click { aim, .. } => intent["at"] = json!(pages.on_picture(effect.tab(), aim.point)),
        Effect::Hold { point, .. } => intent["at"] = json!(pages.on_picture(effect.tab(), *point)),
        Effect::Files { paths, .. } | Effect::DropFiles { paths, .. } => intent["files"] = json!(paths),
        _ => {}
    }
    Ok(intent)
}
