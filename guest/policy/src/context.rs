//! What is known around a question: of its page, its request and the session so far.

use serde::{Deserialize, Serialize};

use crate::Field;

/// The `context` of a question in JSON. Every member may be left out.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Context {
    /// Whether the element's page offers to log out.
    pub signed_in: bool,
    /// The fields of the element's form that hold text or are ticked, each by its name, else its id, else its first label.
    pub filled: Vec<String>,
    /// The fields of the page that the agent has changed, named in the same way.
    pub changed: Vec<String>,
    /// Whether the press hands files to the element.
    pub uploads: bool,

    /// The request's `X-HTTP-Method-Override` header, or another like it.
    pub method_override: String,
    /// Whether a part of the request's body is missing from `body`: a file, a stream, or what is past the limit.
    pub unread_body: bool,
    /// Whether the page sends the request by itself, and not for the agent's input.
    pub by_page: bool,
    /// The URLs of what may have started the request, where that is not only its `page`.
    pub senders: Vec<String>,
    /// Whether the agent may have written a part of the request's URL.
    pub authored: bool,
    /// Whether the URL is that of a file in one of the folders that the operator has opened.
    pub file_allowed: bool,
    /// The rules that a person has lifted for the input which causes the request.
    pub approved: Vec<String>,

    /// How many writes the agent has sent, if the request is one more.
    pub writes: Option<u32>,
    /// The private origins that the agent has read.
    pub read: Vec<String>,
    /// Whether the agent has entered anything since it read the first of those.
    pub entered: bool,
}

impl Context {
    pub(crate) fn has_changed(&self, field: &Field) -> bool {
        self.changed.iter().any(|name| name == field.key())
    }

    pub(crate) fn is_filled(&self, field: &Field) -> bool {
        self.filled.iter().any(|name| name == field.key())
    }
}

impl Field {
    /// What a [`Context`] calls it.
    pub fn key(&self) -> &str {
        [&self.name, &self.id]
            .into_iter()
            .chain(&self.labels)
            .find(|name| !name.is_empty())
            .map_or("", |name| name)
    }
}
