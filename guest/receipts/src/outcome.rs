//! The facts of an answer, for programs. `docs/outcome.schema.json` is generated from these types.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::write::{Write, is_default};

/// What came of one call. Readers should ignore members that they do not know.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(not(feature = "construct"), non_exhaustive)]
pub struct Outcome {
    pub status: Status,
    /// The error's code, with the status `error`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
    /// The rules that objected, with the status `refused`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules: Option<Vec<String>>,
    /// Present after an action, and whenever something has happened since the last answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub receipt: Option<Receipt>,
    /// For a turn: each of its calls that ran, in order. The other members are the last one's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub calls: Vec<TurnCall>,
    /// The tool's own results, such as `verdict` or `path`.
    #[serde(flatten)]
    pub data: Map<String, Value>,
}

impl Outcome {
    pub fn error(code: &str) -> Self {
        Self { status: Status::Error, code: Some(code.to_owned()), ..Self::default() }
    }

    /// Whether something that the agent meant to store must not be taken as stored.
    pub fn has_failed_write(&self) -> bool {
        self.receipt
            .iter()
            .any(|receipt| receipt.writes.iter().any(Write::is_failure) || !receipt.not_submitted.is_empty())
    }
}

/// One call of a turn.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(not(feature = "construct"), non_exhaustive)]
pub struct TurnCall {
    /// The id of its `tool_use` block.
    pub id: String,
    pub outcome: Outcome,
}

/// Whether the call was carried out. Whether its writes worked is in the receipt.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Status {
    #[default]
    Ok,
    Refused,
    Error,
}

/// What an action caused, and what else has happened since the last answer.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(not(feature = "construct"), non_exhaustive)]
pub struct Receipt {
    /// The agent's writes in order of sending, then the page's own.
    pub writes: Vec<Write>,
    /// Accepted writes beyond those listed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unlisted_writes: usize,
    /// The fields for which the browser itself would not submit a form.
    #[serde(default, skip_serializing_if = "is_default")]
    pub not_submitted: Vec<InvalidField>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub navigation: Option<Navigation>,
    /// Requests other than writes that a guard stopped.
    #[serde(default, skip_serializing_if = "is_default")]
    pub blocked: Vec<Blocked>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub dialogs: Vec<Dialog>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub file_chooser: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub downloads: Vec<Download>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub opened_tabs: Vec<Tab>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub closed_tabs: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub console_errors: Vec<ConsoleEntry>,
    /// Scripts' requests, other than writes, that were answered with a status of 400 or more.
    #[serde(default, skip_serializing_if = "is_default")]
    pub failed_requests: Vec<FailedRequest>,
    /// Text that appeared and vanished during the action.
    #[serde(default, skip_serializing_if = "is_default")]
    pub transient: Vec<String>,
    /// The text that the page put on the clipboard, up to 10,000 characters.
    #[serde(default, skip_serializing_if = "is_default")]
    pub copied: Option<String>,
    /// Analytics, polling and heartbeats, which are only counted.
    #[serde(default, skip_serializing_if = "is_default")]
    pub background_requests: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(not(feature = "construct"), non_exhaustive)]
pub struct InvalidField {
    /// Its role, name and ref, as in a snapshot.
    pub field: String,
    /// The browser's own message.
    pub message: String,
}

/// Where the tab went.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(not(feature = "construct"), non_exhaustive)]
pub struct Navigation {
    pub url: String,
    pub title: String,
    /// Null if the document stayed.
    pub status: Option<u16>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(not(feature = "construct"), non_exhaustive)]
pub struct Blocked {
    pub url: String,
    pub rules: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(not(feature = "construct"), non_exhaustive)]
pub struct Dialog {
    /// `alert`, `confirm`, `prompt` or `beforeunload`.
    pub kind: String,
    pub message: String,
    pub state: DialogState,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[cfg_attr(not(feature = "construct"), non_exhaustive)]
pub enum DialogState {
    Open,
    Accepted,
    Dismissed,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(not(feature = "construct"), non_exhaustive)]
pub struct Download {
    pub id: String,
    pub url: String,
    pub name: String,
    pub state: DownloadState,
    /// Absent if the browser is on another machine.
    #[serde(default, skip_serializing_if = "is_default")]
    pub path: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub bytes: Option<u64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub error: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[cfg_attr(not(feature = "construct"), non_exhaustive)]
pub enum DownloadState {
    Started,
    Completed,
    Failed,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(not(feature = "construct"), non_exhaustive)]
pub struct Tab {
    pub tab_id: String,
    pub url: String,
    pub title: String,
    pub active: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(not(feature = "construct"), non_exhaustive)]
pub struct FailedRequest {
    /// As `browser_network` takes it.
    pub id: u32,
    pub method: String,
    pub url: String,
    /// Null if no answer came.
    pub status: Option<u16>,
    /// The server's own words, or the network's error.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reason: Option<String>,
    /// How many more times it happened.
    #[serde(default, skip_serializing_if = "is_default")]
    pub repeats: usize,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(not(feature = "construct"), non_exhaustive)]
pub struct ConsoleEntry {
    pub level: String,
    pub text: String,
    pub url: String,
    /// Counts from 1, and is 0 when unknown.
    pub line: u32,
    /// The source file's path, if a source map named it. `url` and `line` are then that file's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub file: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub function: Option<String>,
    /// How many more times it was logged.
    #[serde(default, skip_serializing_if = "is_default")]
    pub repeats: usize,
    /// Whether the tab has left the page that logged it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub earlier: bool,
}

#[cfg(test)]
mod tests {
    const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/outcome.schema.json");

    #[test]
    fn the_published_schema_is_up_to_date() {
        let settings = schemars::generate::SchemaSettings::draft07().for_serialize();
        let schema = settings.into_generator().into_root_schema_for::<super::Outcome>();
        let wanted = serde_json::to_string_pretty(&schema).unwrap() + "\n";
        if std::env::var_os("TABWARDEN_REGENERATE").is_some() {
            return std::fs::write(FILE, wanted).unwrap();
        }
        assert!(
            std::fs::read_to_string(FILE).is_ok_and(|published| published == wanted),
            "docs/outcome.schema.json is stale. Run: TABWARDEN_REGENERATE=1 cargo test -p tabwarden-receipts"
        );
    }
}
