//! What an operator can set about Chrome.

use std::path::PathBuf;

/// Which Chrome to use, and how.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ChromeOptions {
    /// The program to launch. With none, `TABWARDEN_CHROME`, then the usual places.
    pub executable: Option<PathBuf>,
    /// Launch with a window that a person can see.
    pub headed: bool,
    /// A profile folder to keep. With none, each launch gets a fresh one that is removed afterwards.
    pub profile: Option<PathBuf>,
    /// A running Chrome's `http(s)://` or `ws(s)://` debugging address, to use in place of launching.
    pub attach: Option<String>,
    /// Let a session use an attached Chrome's other tabs, and not only those that it opened.
    pub share_tabs: bool,
    /// Give each session its own cookies and storage, which end with it.
    pub isolate_sessions: bool,
    /// More flags for a launched Chrome.
    pub extra_args: Vec<String>,
}
