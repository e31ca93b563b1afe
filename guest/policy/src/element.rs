//! The facts that the page script gathers about an element. Every text in them is the page's, so untrusted.

use serde::{Deserialize, Serialize};

/// What input to an element would really activate. Every field may be left out.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Element {
    /// The URL of the element's frame.
    pub url: String,
    /// Whether that frame is the tab's own.
    pub top: bool,
    /// The document's title, without digits.
    pub title: String,
    /// The tag name in lower case.
    pub tag: String,
    /// The `role` attribute.
    pub role: String,
    /// Every caption it has: visible text, value, `aria-label`, `title`, an image's `alt`.
    pub names: Vec<String>,
    /// What its author calls it: `name`, `id`, classes, an image's file name.
    pub hints: String,
    /// A link's `href` as written.
    pub href: String,
    /// Whether a script is known to handle a press on it.
    pub scripted: bool,
    /// Whether it only shows something else or holds a choice: a tab, a disclosure, a reset button.
    pub toggles: bool,
    /// Whether a press submits its form.
    pub submits: bool,
    /// Present if it holds a value.
    pub field: Option<Field>,
    /// Present if it is a frame.
    pub frame: Option<Frame>,
    /// Its form or, without one, the group of fields around it.
    pub form: Option<Form>,
    /// The captions of pressable elements around it, which a press reaches too.
    pub within: Vec<String>,
    /// Without a form: the prose around it, if that shows a price, or the question of the dialog that it answers.
    pub notice: String,
}

/// A form control or an editable element.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Field {
    /// An input's `type`, or `select`, `textarea` or `editable`.
    #[serde(rename = "type")]
    pub kind: String,
    pub name: String,
    pub id: String,
    /// Classes and attributes by which scripts know it.
    pub hints: String,
    pub autocomplete: String,
    /// Its labels, placeholder, `aria-label` and `title`.
    pub labels: Vec<String>,
    /// The text just before it, if it has no label.
    pub nearby: String,
    /// Zero if there is none.
    pub max_length: u32,
    /// Whether it hides its text by a style, or was once a password field.
    pub masked: bool,
    /// Whether it is not rendered.
    pub hidden: bool,
    /// Given only for the element that is asked about, and never for a password.
    pub value: String,
    /// The selection's start and end in UTF-16 units, unless the caret is at the end.
    pub selection: Option<(usize, usize)>,
}

/// A `form` element, or fields that belong together without one.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Form {
    pub formless: bool,
    /// The URL that it is sent to; empty if it names none.
    pub action: String,
    pub method: String,
    /// Its `name`, `id`, classes, role and `aria-label`.
    pub hints: String,
    pub fields: Vec<Field>,
    /// In document order. The first that submits is the one that Enter presses.
    pub buttons: Vec<Button>,
    /// Headings and legends in it, or else the one just before it.
    pub headings: Vec<String>,
    /// The start of its prose, without links, buttons, labels or digits.
    pub text: String,
    /// Amounts of money that it shows, each with the words that follow it.
    pub prices: Vec<String>,
    pub frames: Vec<Frame>,
}

/// One of a form's buttons.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Button {
    pub names: Vec<String>,
    pub hints: String,
    /// Its `name` attribute, which a submission by it carries.
    pub name: String,
    pub submits: bool,
}

/// An `iframe`, seen from outside.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Frame {
    pub url: String,
    /// Its `title`, `name` and `id`.
    pub title: String,
}
