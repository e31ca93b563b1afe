//! The call in progress: how far it has come, and its account of what it has done.

use serde_json::{Map, Value};
use tabwarden_primitives::answers::Image;
use tabwarden_receipts::Navigation;
use tabwarden_secrets::Masked;

use crate::browser::element::Handle;
use crate::judge::Position;

/// A part of the answer. Plain ones are masked when the answer is written, by all that is known by then.
pub enum Part<T> {
    Plain(T),
    Masked(Masked<T>),
}

#[derive(Default)]
pub struct Call {
    pub position: Position,
    /// What comes before this ran before the call was suspended for an approval.
    pub resumes_at: Position,
    /// Those of the tool that is running, as JSON.
    pub arguments: String,
    /// Whether it is one of a turn, whose results have their own way to show tabs and pictures.
    pub is_in_turn: bool,

    /// Sentences on what was done.
    pub said: Vec<String>,
    /// What was read.
    pub shown: Vec<Part<String>>,
    pub images: Vec<Masked<Image>>,
    /// Further members of the outcome.
    pub data: Map<String, Value>,
    pub masked_data: Vec<(&'static str, Masked<Value>)>,

    /// A tab to report changes in, though nothing was done to it.
    pub observed: Option<String>,
    pub wants_snapshot: bool,
    /// The call has said what the page's changes would, so they wait for the next answer.
    pub omits_changes: bool,
    /// Where the tab went, for the receipt.
    pub navigation: Option<Navigation>,
    /// Fields to read once the page has settled, with what they should hold.
    pub read_backs: Vec<(Handle, Option<String>)>,
}

impl Call {
    pub fn say(&mut self, sentence: impl Into<String>) {
        self.said.extend(Some(sentence.into()).filter(|sentence| !sentence.is_empty()));
    }

    pub fn show(&mut self, text: impl Into<String>) {
        self.shown.push(Part::Plain(text.into()));
    }

    pub fn show_masked(&mut self, text: Masked<String>) {
        self.shown.push(Part::Masked(text));
    }

    /// Adds a fact for programs to the outcome.
    pub fn report(&mut self, key: &'static str, value: impl serde::Serialize) {
        self.data.insert(key.to_owned(), serde_json::json!(value));
    }

    pub fn report_masked(&mut self, key: &'static str, value: impl Into<Masked<Value>>) {
        self.masked_data.push((key, value.into()));
    }

    pub fn read_back(&mut self, field: &Handle, wanted: Option<String>) {
        self.read_backs.retain(|(earlier, _)| earlier != field);
        self.read_backs.push((field.clone(), wanted));
    }
}
