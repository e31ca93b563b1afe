//! What the agent has done lately: which writes are its doing, and whether it has dealt with a refusal.

use std::collections::VecDeque;

use serde::Deserialize;

use crate::words::clip;

const TYPED_KEPT: usize = 30;
const TYPED_BYTES: usize = 200;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum InputKind {
    /// A button, a key that commands, or a script.
    #[default]
    Press,
    Link,
    Typing,
    /// An option, a checkbox, a file or a drag.
    Choice,
    /// The answer to a dialog, which goes on with the input before it.
    Answer,
    /// Moving the pointer or the page.
    Motion,
}

impl InputKind {
    pub fn enters(self) -> bool {
        matches!(self, Self::Typing | Self::Choice)
    }

    /// Whether a person would expect it to store something.
    pub fn commands(self) -> bool {
        !matches!(self, Self::Typing | Self::Motion)
    }
}

/// Input that is about to be sent.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct Input {
    /// The tab's name.
    pub tab: String,
    pub kind: InputKind,
    /// Tells the element from every other.
    pub element: String,
    pub caption: String,
    pub is_in_search_box: bool,
    /// What is typed or chosen, unless it is a secret.
    pub text: String,
}

#[derive(Default)]
pub struct Agent {
    /// Counts inputs and navigations. A second sending within one is the page's own retry.
    pub input_number: u32,
    /// Counts the runs of input after which the page was let settle.
    pub action: u32,
    pub is_acting: bool,
    /// Whether a receipt has been given since the last input or navigation.
    pub is_reported: bool,
    pub input: Option<Input>,
    pub input_at: u64,
    /// Whether the view that had the input is gone, so that what the next one sends is its own.
    pub view_left: bool,
    /// Counts what might have removed a refusal's cause: entering, loading a page, a write that worked.
    pub remedies: u32,
    /// Stays the same while the agent only presses one element again.
    pub gesture: u32,
    pub typed: VecDeque<String>,
}

impl Agent {
    pub fn give(&mut self, mut input: Input, now: u64) {
        self.begin();
        let previous = self.input.take();
        if input.kind == InputKind::Answer {
            input = Input { kind: InputKind::Press, ..previous.clone().unwrap_or(input) };
        }
        let is_same = previous.is_some_and(|previous| previous.element == input.element);
        self.gesture += u32::from(!is_same || input.kind.enters());
        self.remedies += u32::from(input.kind.enters());
        if input.kind.enters() && !input.text.trim().is_empty() {
            self.typed.truncate(TYPED_KEPT - 1);
            self.typed.push_front(clip(&input.text, TYPED_BYTES).to_owned());
        }
        (self.input, self.input_at, self.view_left) = (Some(input), now, false);
    }

    pub fn navigate(&mut self) {
        self.begin();
        self.input = None;
        self.gesture += 1;
    }

    fn begin(&mut self) {
        self.input_number += 1;
        self.is_reported = false;
        self.action += u32::from(!std::mem::replace(&mut self.is_acting, true));
    }

    /// The input that may have caused what a tab, or a worker without one, sends now.
    pub fn input_for(&self, tab: Option<&str>) -> Option<&Input> {
        self.input.as_ref().filter(|input| !self.view_left && tab.is_none_or(|tab| tab == input.tab))
    }
}
