//! Every way a call can fail, with its stable code and its next step for the model.
//! Page text reaches these messages already quoted.

mod code;

use tabwarden_policy::Decision;
use tabwarden_primitives::browser::BrowserError;

pub use code::Code;

use crate::text::quote;

pub type Result<T, E = ToolError> = std::result::Result<T, E>;

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum ToolError {
    #[error("{} Report this to the user; do not retry or look for another way.", .0.reasons.join(" "))]
    Refused(Decision),

    #[error("There is no tool {name}. {advice}")]
    UnknownTool { name: String, advice: String },
    #[error("{name} is not enabled. The operator can turn it on with --groups {group}.")]
    ToolDisabled { name: &'static str, group: &'static str },
    #[error("{0}")]
    BadArguments(String),
    /// A fault in the arguments. A right call of the tool is added to it.
    #[error("{fault}")]
    WrongCall { code: Code, fault: String },

    #[error("{tag} is no longer on the page. {advice}")]
    StaleRef { tag: String, advice: String },
    #[error("{0} was never given out. Read the page and use a ref from it.")]
    UnknownRef(String),
    #[error("{reference} is in {tab}. Switch to that tab first.")]
    OtherTab { reference: String, tab: String },
    #[error("{target} matches {count} elements. Use one ref:\n{matches}")]
    Ambiguous { target: String, count: usize, matches: String },
    #[error("Nothing matches {target}. {advice}")]
    NoMatch { target: String, advice: String },
    #[error("({x}, {y}) is outside the {width}x{height} screenshot. Scroll, or use a ref.")]
    OutsideViewport { x: f64, y: f64, width: u32, height: u32 },

    #[error("Nothing was sent: {element} is {obstacle}. {advice}")]
    NotReady { element: String, obstacle: String, advice: String },
    #[error("Nothing was sent: {0} keeps moving. Wait, then try again.")]
    Moving(String),
    #[error("{0}")]
    CannotAct(String),
    #[error(
        "The input was sent, but the page did not confirm it and its script was stopped. Read the page before acting again."
    )]
    Unconfirmed,
    #[error("The page did not answer, so its script was stopped. Try again, reload, or close the tab.")]
    Unresponsive,
    #[error("The page changed while it was being read. Read it again.")]
    DocumentGone,
    #[error("The tab is still waiting for its next page. Wait, or navigate elsewhere.")]
    StillLoading,

    #[error("The page's {kind} dialog is open: {message}. Answer it with browser_dialog first.")]
    DialogOpen { kind: String, message: String },
    #[error("No dialog is open. Read the page to see what it shows.")]
    NoDialog,
    #[error("No tab is selected. Select or open a tab, or navigate to a URL.")]
    NoActiveTab,
    #[error("The tab has closed itself, so nothing was sent. Look at the page below, then go on.")]
    PopupClosed,
    #[error(
        "No page is open in this session's tab. Navigate to a URL first, and keep the session between calls."
    )]
    NoPage,
    #[error("There is no tab {0}. List the tabs and use an id from the list.")]
    UnknownTab(String),
    #[error("The tab crashed. Navigate to load a page in it again.")]
    TabCrashed,

    #[error("{0} is not a URL. Give one such as https://example.com/.")]
    InvalidUrl(String),
    #[error("Could not load {url}: {cause}. {advice}")]
    NavigationFailed { url: String, cause: String, advice: &'static str },
    #[error("Gave up after {ms} ms waiting for {what}. Read the page to see what it shows.")]
    WaitTimeout { code: Code, what: String, ms: u64 },

    #[error("{}", browser_message(.0))]
    Browser(BrowserError),
    #[error("Nothing was sent, because it could not be recorded first: {0}")]
    NotRecorded(String),
    #[error("The call was cancelled. Read the page before acting again.")]
    Cancelled,
    #[error("The call ran out of time. Read the page before acting again.")]
    OutOfTime,
    /// A failure that belongs to one tool. The message names the next step.
    #[error("{message}")]
    Failed { code: Code, message: String },
}

impl ToolError {
    pub fn failed(code: Code, message: impl Into<String>) -> Self {
        Self::Failed { code, message: message.into() }
    }

    pub fn wrong(fault: impl Into<String>) -> Self {
        Self::wrong_as(Code::InvalidArguments, fault)
    }

    pub fn wrong_as(code: Code, fault: impl Into<String>) -> Self {
        Self::WrongCall { code, fault: fault.into() }
    }

    pub fn code(&self) -> Code {
        match self {
            Self::Refused(_) => Code::Refused,
            Self::UnknownTool { .. } => Code::UnknownTool,
            Self::ToolDisabled { .. } => Code::ToolDisabled,
            Self::BadArguments(_) => Code::InvalidArguments,
            Self::StaleRef { .. } | Self::OtherTab { .. } => Code::StaleRef,
            Self::UnknownRef(_) => Code::UnknownRef,
            Self::Ambiguous { .. } => Code::AmbiguousMatch,
            Self::NoMatch { .. } | Self::NoPage => Code::NoMatch,
            Self::OutsideViewport { .. } => Code::CoordOutOfViewport,
            Self::NotReady { .. } | Self::CannotAct(_) => Code::InteractionFailed,
            Self::Moving(_) | Self::DocumentGone | Self::StillLoading => Code::PageUnstable,
            Self::Unconfirmed => Code::Unconfirmed,
            Self::Unresponsive => Code::PageUnresponsive,
            Self::DialogOpen { .. } => Code::DialogOpen,
            Self::NoDialog => Code::NoDialog,
            Self::NoActiveTab | Self::PopupClosed => Code::NoActiveTab,
            Self::UnknownTab(_) => Code::UnknownTab,
            Self::TabCrashed => Code::TabCrashed,
            Self::InvalidUrl(_) => Code::InvalidUrl,
            Self::NavigationFailed { .. } => Code::NavFailed,
            Self::Browser(error) => browser_code(error),
            Self::NotRecorded(_) => Code::RecordFailed,
            Self::Cancelled => Code::Cancelled,
            Self::OutOfTime => Code::Timeout,
            Self::WaitTimeout { code, .. } | Self::Failed { code, .. } | Self::WrongCall { code, .. } => {
                *code
            }
        }
    }

    /// Whether the failure ends the call, rather than concerning one frame or one try.
    pub fn ends_call(&self) -> bool {
        matches!(
            self,
            Self::Cancelled
                | Self::OutOfTime
                | Self::TabCrashed
                | Self::DialogOpen { .. }
                | Self::Browser(BrowserError::Disconnected(_))
        )
    }
}

impl From<BrowserError> for ToolError {
    fn from(error: BrowserError) -> Self {
        match error {
            BrowserError::Gone(_) => Self::DocumentGone,
            other => Self::Browser(other),
        }
    }
}

/// Turns a failure that concerns only one frame or element into `None`.
pub fn tolerate<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(error) if error.ends_call() => Err(error),
        Err(_) => Ok(None),
    }
}

/// Gives the browser's own complaints a tool's code. Other failures keep theirs.
pub fn failing_as(code: Code) -> impl Fn(ToolError) -> ToolError {
    move |error| match error {
        ToolError::Browser(BrowserError::Other(cause) | BrowserError::ScriptFailed(cause)) => {
            ToolError::failed(code, format!("The browser answered {}.", quote(&cause, 400)))
        }
        other => other,
    }
}

fn browser_code(error: &BrowserError) -> Code {
    match error {
        BrowserError::Unsupported(_) => Code::Unsupported,
        BrowserError::BrowserMissing(_) => Code::ExecutableNotFound,
        BrowserError::LaunchFailed(_) => Code::LaunchFailed,
        BrowserError::AttachFailed(_) => Code::AttachFailed,
        BrowserError::Disconnected(_) => Code::ConnectionLost,
        BrowserError::NavigationFailed(_) => Code::NavFailed,
        BrowserError::Gone(_) | BrowserError::ScriptFailed(_) | BrowserError::Other(_) => Code::BrowserError,
    }
}

fn browser_message(error: &BrowserError) -> String {
    let sentence = |cause: &str| cause.trim_end_matches(['.', '\n']).to_owned();
    match error {
        BrowserError::BrowserMissing(cause)
        | BrowserError::LaunchFailed(cause)
        | BrowserError::AttachFailed(cause) => cause.clone(),
        BrowserError::Unsupported(what) => {
            format!("This host cannot do that: {}. Use another tool.", sentence(what))
        }
        BrowserError::Disconnected(cause) => {
            format!("{}. The browser's tabs are gone. Navigate again to start afresh.", sentence(cause))
        }
        BrowserError::Gone(cause)
        | BrowserError::NavigationFailed(cause)
        | BrowserError::ScriptFailed(cause)
        | BrowserError::Other(cause) => {
            format!("The browser answered {}. Read the page before acting again.", quote(cause, 300))
        }
    }
}
