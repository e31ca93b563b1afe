//! The actions that every vocabulary maps onto. Each finds its element, passes the gate, and sends
//! its input once. What it did goes into the call's account; the receipt follows when the call ends.

mod aim;
mod choose;
mod files;
pub mod keys;
mod navigate;
mod pointer;
mod read;
pub mod screenshot;
mod scroll;
mod typing;
mod verify;
mod wait;

use std::collections::VecDeque;

pub use choose::FieldKind;
pub use pointer::Click;
use tabwarden_primitives::browser::FrameInfo;
pub use verify::Expectation;

use crate::browser::page::{Handle, Point};

/// What earlier input left behind.
#[derive(Default)]
pub struct Inputs {
    /// The last few fields typed in, with what went into each, so that a card number cannot be split.
    typed: VecDeque<(Handle, String)>,
    /// Where the left button went down, while it is held.
    held_at: Option<Point>,
    pub file_chooser: Option<FrameInfo>,
}

impl Inputs {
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

    fn note_typed(&mut self, field: &Handle, text: &str, replaces: bool) {
        let earlier = self.typed.pop_back_if(|(last, _)| last == field).filter(|_| !replaces);
        let all = earlier.map(|(_, text)| text).unwrap_or_default() + text;
        let surplus = all.chars().count().saturating_sub(Self::TAIL);
        if self.typed.len() == Self::FIELDS {
            self.typed.pop_front();
        }
        self.typed.push_back((field.clone(), all.chars().skip(surplus).collect()));
    }
}
