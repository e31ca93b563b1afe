//! What the gate must read of the page besides the element's own facts.

use serde_json::json;
use tabwarden_policy::{Element, Question};

use super::effect::Effect;
use crate::browser::methods;
use crate::browser::tabs::Tab;
use crate::error::Result;
use crate::judge::{Judge, Permit};
use crate::reading::Pages;
use crate::text::quote;

/// Notes the private origins that the tabs show. Frames and tabs that come later are noted as they load.
pub fn note_reading(judge: &Judge, pages: &mut Pages) {
    pages.browser.tabs.iter().for_each(|tab| judge.note_read(&tab.url, false));
    let is_new = |tab: &&Tab| tab.is_readable() && !judge.exposure.borrow().read.contains(&tab.origin());
    let unknown = pages.browser.tabs.active().filter(is_new).filter(|_| judge.policy.finds_private_origins());
    if let Some((tab, url)) = unknown.map(|tab| (tab.id.clone(), tab.url.clone())) {
        judge.note_read(&url, pages.browser.ask(&tab, &methods::SignedIn {}).unwrap_or_default());
    }
}

/// The options of a native select that a click or a key might choose.
pub fn options_in_reach(pages: &mut Pages, effect: &Effect, facts: &Element) -> Result<Vec<String>> {
    let Some(target) = effect.target().filter(|_| facts.tag == "select" && !effect.is_inert()) else {
        return Ok(Vec::new());
    };
    match effect {
        Effect::Click { .. } | Effect::Hold { .. } | Effect::Release { .. } if target.role == "option" => {
            Ok(vec![target.name.clone()])
        }
        Effect::Key { chord, .. } if matches!(&*chord.key, "Tab" | "Escape" | "Enter") => Ok(Vec::new()),
        Effect::Key { .. } | Effect::Text { .. } => {
            let select = &target.element;
            let field = pages.about(select, |browser| browser.ask_element(select, &methods::Field {}))?;
            Ok(field
                .options
                .into_iter()
                .filter(|option| !option.selected)
                .map(|option| option.label)
                .collect())
        }
        _ => Ok(Vec::new()),
    }
}

/// An approval is for this element, which keeps its ref when it is redrawn, with these very facts and
/// with what its form holds now.
pub fn permit(pages: &mut Pages, effect: &Effect, question: &Question) -> Permit {
    let reference = effect.target().map(|target| pages.refs.number_or_new(&target.element));
    let pressed =
        effect.element().filter(|_| matches!(question, Question::Click { .. } | Question::Key { .. }));
    let entered =
        pressed.and_then(|element| pages.browser.ask_element(element, &methods::FormDigest {}).ok());
    let detail = match effect {
        Effect::Answer { dialog, .. } => format!("The dialog says {}.", quote(&dialog.message, 300)),
        _ => String::new(),
    };
    Permit { facts: json!([reference, question, entered]).to_string(), detail }
}
