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
    /// Headers for the address in `attach`, each `NAME: VALUE`.
    pub attach_headers: Vec<String>,
    /// The addresses that the policy lets the model attach to, wherever they are.
    #[doc(hidden)]
    pub attachable: Vec<String>,
    /// The company's proxy, `http://` or `socks5://`, which is asked once the policy has allowed a connection.
    pub proxy: Option<String>,
    /// Hosts that are reached without that proxy, as `NO_PROXY` lists them.
    pub proxy_bypass: Vec<String>,
    /// PEM files with more certificate authorities to trust.
    pub ca_certs: Vec<PathBuf>,
    /// Client certificates for a launched Chrome, each `ORIGIN=FILE` or `ORIGIN=FILE,KEY_FILE`.
    pub client_certs: Vec<String>,
    /// What a launched Chrome calls itself.
    pub user_agent: Option<String>,
}
