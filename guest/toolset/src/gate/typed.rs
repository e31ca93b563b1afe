//! The last few fields typed in, with what went into each, so that a card number cannot be split among them.

use std::collections::VecDeque;

use crate::browser::element::Handle;

#[derive(Default)]
pub struct Typed {
    typed: VecDeque<(Handle, String)>,
}

impl Typed {
    const FIELDS: usize = 20;
    const TAIL: usize = 64;

    /// What went into the fields before `current`.
    pub fn earlier(&self, current: Option<&Handle>) -> Vec<String> {
        let goes_on = self.typed.back().is_some_and(|(last, _)| Some(last) == current);
        self.typed
            .iter()
            .take(self.typed.len() - usize::from(goes_on))
            .map(|(_, text)| text.clone())
            .collect()
    }

    pub fn note(&mut self, field: &Handle, text: &str, replaces: bool) {
        let earlier = self.typed.pop_back_if(|(last, _)| last == field).filter(|_| !replaces);
        let all = earlier.map(|(_, text)| text).unwrap_or_default() + text;
        let surplus = all.chars().count().saturating_sub(Self::TAIL);
        if self.typed.len() == Self::FIELDS {
            self.typed.pop_front();
        }
        self.typed.push_back((field.clone(), all.chars().skip(surplus).collect()));
    }
}
