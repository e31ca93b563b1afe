//! The fields that the agent has changed in each document, so that saving a form can be judged by them.

use std::collections::VecDeque;

use tabwarden_policy::Element;

use super::effect::Effect;
use crate::browser::element::Handle;

const KEPT: usize = 200;

/// A document's name, and a field's key.
#[derive(Default)]
pub struct Changed(VecDeque<(String, String)>);

impl Changed {
    pub fn beside(&self, element: &Handle) -> Vec<String> {
        let own = self.0.iter().filter(|(document, _)| *document == element.document.name);
        own.map(|(_, key)| key.clone()).collect()
    }

    pub fn note(&mut self, effect: &Effect, facts: &Element) {
        let (Some(element), Some(field)) = (effect.element(), &facts.field) else { return };
        let is_choice = matches!(&*field.kind, "checkbox" | "radio" | "select");
        let changes = match effect {
            Effect::Key { chord, .. } => !matches!(&*chord.key, "Tab" | "Enter" | "Escape"),
            Effect::Click { .. } | Effect::Hold { .. } | Effect::Release { .. } => is_choice,
            other => !other.is_inert() && !matches!(other, Effect::Leave { .. }),
        };
        let entry = (element.document.name.clone(), field.key().to_owned());
        if changes && !self.0.contains(&entry) {
            self.0.truncate(KEPT - 1);
            self.0.push_front(entry);
        }
    }
}
