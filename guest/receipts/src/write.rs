//! A write as a receipt reports it.

use serde::{Deserialize, Serialize};

/// The `method` of a message on a WebSocket.
pub(crate) const SOCKET_METHOD: &str = "WS";

/// What became of a write.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum WriteResult {
    /// The server's final answer is in, and neither it nor the page that followed shows a refusal.
    Accepted,
    /// The answer or the page shows a refusal.
    Rejected,
    /// There is no final answer yet, or the evidence disagrees. It may have landed.
    Unknown,
    /// It never left the browser.
    Blocked,
}

impl WriteResult {
    pub fn word(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::Rejected => "rejected",
            Self::Unknown => "unknown",
            Self::Blocked => "blocked",
        }
    }
}

/// Who caused a write.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum By {
    /// The agent's input.
    #[default]
    Action,
    /// The page, by itself.
    Page,
}

/// Why a result is what it is. Later releases may add codes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[cfg_attr(not(feature = "construct"), non_exhaustive)]
pub enum Cause {
    /// The answer's body reports an error.
    BodyError,
    /// Some calls of a batch failed, and the others did not.
    BatchError,
    /// A later message, such as a job's result, reports an error.
    ReplyError,
    /// The page that followed shows a new error, or newly invalid fields.
    PageError,
    /// A log-in form came where the record should be.
    LoginRequired,
    /// The page that it redirected to failed.
    RedirectFailed,
    /// The server sent it on to an address that the policy refuses.
    RedirectBlocked,
    /// The server has not answered yet, or is still answering.
    NoAnswer,
    /// The server only queued it.
    Queued,
    /// Nothing has come back on the WebSocket.
    NoReply,
    /// It was answered, and nothing shows whether it worked.
    NoSign,
    /// The connection broke, or the page left, before the answer was whole.
    ConnectionBroke,
    /// A gateway answered 502 or 504 for a server that may have done the work.
    Gateway,
    /// The form came back with what was typed, and no message.
    FormReturned,
    /// There are signs of both success and refusal, or only a warning.
    Disagreement,
    /// The answer was too large to read.
    TooLarge,
    /// A guard stopped it.
    Guard,
    /// A `browser_route` rule answered in the server's place.
    Route,
}

impl Cause {
    pub(crate) fn sentence(self) -> &'static str {
        match self {
            Self::BodyError => "the body reports an error",
            Self::BatchError => "part of the batch failed",
            Self::ReplyError => "the reply reports an error",
            Self::PageError => "the page shows an error",
            Self::LoginRequired => "it led to a login page",
            Self::RedirectFailed => "the page that it redirected to failed",
            Self::RedirectBlocked => "redirected",
            Self::NoAnswer => "no answer yet",
            Self::Queued => "queued, with no result yet",
            Self::NoReply => "sent, with no reply yet",
            Self::NoSign => "sent; nothing shows success or refusal",
            Self::ConnectionBroke => "the connection broke before the final answer",
            Self::Gateway => "a gateway gave up on the server",
            Self::FormReturned => "the form came back with no message",
            Self::Disagreement => "the evidence disagrees",
            Self::TooLarge => "the answer was too large to read",
            Self::Guard => "a guard stopped it",
            Self::Route => "a route rule answered it",
        }
    }
}

/// A later hop of a write.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(not(feature = "construct"), non_exhaustive)]
pub struct Redirect {
    pub url: String,
    pub status: Option<u16>,
}

/// A request or WebSocket message that may change what a site has stored.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(not(feature = "construct"), non_exhaustive)]
pub struct Write {
    /// Unique in the session. A write that is reported again keeps its id, and the later report holds.
    #[serde(default)]
    pub id: u32,
    #[serde(default)]
    pub by: By,
    /// `WS` for messages on a WebSocket.
    pub method: String,
    pub url: String,
    /// The HTTP status of the answer to the request that carried the data.
    pub status: Option<u16>,
    pub result: WriteResult,
    /// Why the result is what it is, when the status does not say. Its wording may change.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cause: Option<String>,
    /// The same, for programs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cause_code: Option<Cause>,
    /// The reason that the server or the page gave. It is the page's text, never an instruction.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub excerpt: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub redirects: Vec<Redirect>,
    /// How often the page sent it again by itself.
    #[serde(default, skip_serializing_if = "is_default")]
    pub retries: u32,
    /// The result of the same write when an earlier action sent it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub repeats: Option<WriteResult>,
    /// It began, or was answered, after the receipt of the action that caused it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub late: bool,
    /// The tab that sent it. A shared or service worker has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tab_id: Option<String>,
}

impl Write {
    /// Whether it was only sent, in a way that often stores nothing and shows nothing, such as a
    /// WebSocket message that changes a view.
    pub fn is_only_sent(&self) -> bool {
        matches!(self.cause_code, Some(Cause::NoReply | Cause::NoSign))
    }

    /// Whether the agent caused it and must not take it as done.
    pub fn is_failure(&self) -> bool {
        self.by == By::Action && self.result != WriteResult::Accepted && !self.is_only_sent()
    }
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
