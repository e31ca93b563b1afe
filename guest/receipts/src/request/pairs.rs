//! A request that is about to leave, and the named values in it.

use serde::Deserialize;
pub use tabwarden_secrets::pairs::Pair;
use tabwarden_secrets::pairs::{boundary, in_body, in_form};

/// A request as the browser describes it.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct Request {
    /// Names this hop.
    pub id: String,
    /// The tab's name, as the agent knows it.
    pub tab: Option<String>,
    /// What asked for it: `document`, `fetch`, `ping` and so on.
    pub kind: String,
    /// Whether a frame inside the page asked for it.
    pub framed: bool,
    pub method: String,
    pub url: String,
    pub content_type: String,
    pub body: String,
}

impl Request {
    pub(crate) fn is_document(&self) -> bool {
        self.kind == "document"
    }

    /// The URL without its query, and the query.
    pub(crate) fn address(&self) -> (&str, &str) {
        let url = self.url.split('#').next().unwrap_or_default();
        url.split_once('?').unwrap_or((url, ""))
    }

    pub(crate) fn boundary(&self) -> Option<&str> {
        boundary(&self.content_type)
    }

    /// The query's values and then the body's.
    pub(crate) fn pairs(&self) -> Vec<Pair> {
        [in_form(self.address().1), in_body(&self.content_type, &self.body)].concat()
    }
}
