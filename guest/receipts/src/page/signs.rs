//! The facts that the page script gathers after a write. Every text in them is the page's, so untrusted.

use serde::Deserialize;

/// One frame.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Signs {
    pub url: String,
    /// Whether the document came after the agent's last input.
    pub is_new_document: bool,
    pub messages: Vec<Message>,
    /// The shown fields of each form, and those outside any form as one more.
    pub forms: Vec<Vec<Field>>,
    /// How many characters it shows.
    pub text_length: usize,
    /// Some of the texts that were taken off the page since the input.
    pub lost: Vec<String>,
    /// Whether something that changed since the input says that work is going on.
    pub busy: bool,
}

/// A block of shown text.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct Message {
    pub text: String,
    /// The classes, id and data attributes of its element and each wrapper, from the inside out.
    pub marks: Vec<String>,
    /// The nearest of `alert`, `status` and `heading`.
    pub role: String,
    /// Its background, text and border colours that are not grey.
    pub colours: Vec<[u8; 3]>,
    pub place: Place,
    /// The label of the field that it stands by.
    pub field: String,
    pub age: Age,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    #[default]
    Page,
    /// Beside one field.
    Field,
    /// In a row, a list's item or an article, where the site shows what it has stored.
    Record,
    /// In a link or a button.
    Control,
}

/// What has happened to an element since the input.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Age {
    /// It was added, or its text was changed.
    #[default]
    Drawn,
    /// An attribute of it or around it changed, which may have brought it into sight.
    Uncovered,
    Untouched,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct Field {
    pub name: String,
    pub label: String,
    pub kind: FieldKind,
    pub autocomplete: String,
    /// Empty for a secret.
    pub value: String,
    /// Whether it has `aria-invalid`.
    pub invalid: bool,
    pub marks: String,
    pub age: Age,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FieldKind {
    #[default]
    Text,
    Password,
    Other,
}

impl Signs {
    /// A page of which only a dialog's message can be read.
    pub fn of_dialog(url: &str, message: &str) -> Self {
        let message = Message { text: message.to_owned(), role: "status".into(), ..Message::default() };
        Self { url: url.to_owned(), messages: vec![message], ..Self::default() }
    }

    /// Changes every text that a receipt might quote, as masking does.
    pub fn rewrite(&mut self, change: impl Fn(&mut String)) {
        self.messages
            .iter_mut()
            .flat_map(|message| [&mut message.text, &mut message.field])
            .for_each(&change);
        self.forms.iter_mut().flatten().for_each(|field| change(&mut field.label));
    }
}
