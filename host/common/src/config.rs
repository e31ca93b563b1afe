//! What an operator can set. It holds values only; nothing here reads a file or starts anything.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use crate::ChromeOptions;

/// Puts a question to a person and returns whether they said yes. It may block.
pub type Approver = Arc<dyn Fn(&str) -> bool + Send + Sync>;

/// The settings of a `Runtime`. Use [`Config::builder`], or start from `Config::default()` and set fields.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Config {
    /// The vocabulary: `browser` (the default), `direct`, `anthropic`, `openai-computer` or `gemini-computer`.
    pub tools: Option<String>,
    /// Tool groups to list beside the core, or `all`.
    pub groups: Vec<String>,
    /// A TOML policy's text, in place of a file. Paths in it are relative to the working folder.
    pub policy: Option<String>,
    /// A TOML policy. Paths in it are relative to the file.
    pub policy_file: Option<PathBuf>,
    /// Guard names, `all` or `off`, in place of the policy file's.
    pub guards: Option<Vec<String>>,
    /// Lets the browser reach loopback and private addresses.
    pub allow_private_hosts: bool,
    /// Private hosts to let through, each `HOST` or `HOST:PORT`.
    pub allow_hosts: Vec<String>,
    /// Folders whose files may be uploaded, beside the policy file's.
    pub upload_folders: Vec<PathBuf>,
    /// Folders whose files may be opened as `file:` pages.
    pub file_folders: Vec<PathBuf>,
    /// A saved state, or Playwright's, with which each session starts.
    pub storage_state: Option<PathBuf>,
    /// Where each session makes its private artifact folder. The default is the temporary folder.
    pub artifacts: Option<PathBuf>,
    /// Where each session writes an audit pack: into the folder itself if it holds none, or else into
    /// a numbered folder in it.
    pub audit: Option<PathBuf>,
    /// An Ed25519 private key in a PEM file, with which each pack is signed when it closes.
    pub audit_key: Option<PathBuf>,
    /// Puts screenshots in answers as well as in the artifact folder.
    pub inline_images: bool,
    /// Which Chrome to use.
    pub chrome: ChromeOptions,
    /// Asked when a rule says `ask`. Without one the refusal stands, and carries an
    /// `Approval` for the caller to put to a person.
    pub approver: Option<Approver>,
    /// What one session may use.
    pub limits: Limits,
}

/// What one session may use. Going over fails that call, and a new instance takes over.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// The component's memory, in bytes.
    pub memory: usize,
    /// How long one call may compute. Waiting for the browser is left out.
    pub compute_time: Duration,
    /// How long one call may take in all. A turn has this much for each of its calls.
    pub call_time: Duration,
    /// How long the approver has to say yes.
    pub approval_time: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            memory: 512 << 20,
            compute_time: Duration::from_secs(20),
            call_time: Duration::from_secs(45),
            approval_time: Duration::from_secs(300),
        }
    }
}
