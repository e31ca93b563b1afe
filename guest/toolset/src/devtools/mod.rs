//! What a browser's developer tools offer: scripts, markup, traffic, storage, emulation and recordings.
//! It knows no vocabulary, and sends input only through the actions in `act`.

mod avi;
mod capture;
pub mod devices;
mod dismiss;
mod download;
mod emulate;
pub mod extract;
mod har;
pub mod insights;
mod markup;
mod network;
mod performance;
pub mod redact;
mod script;
pub mod state_file;
pub mod storage;
mod text;

use serde::de::DeserializeOwned;
use serde_json::Value;
use tabwarden_primitives::browser::BrowserError;

use crate::error::{Result, ToolError};
use crate::session::Session;
use crate::text::{count, quote};

/// From this size on, an output goes to a file.
const INLINE_BYTES: usize = 4_096;

/// What these tools keep between calls.
#[derive(Default)]
pub struct Devtools {
    pub routes: Vec<crate::requests::Route>,
    pub downloads: download::Downloads,
    pub screencast: Option<capture::Screencast>,
    /// The tab whose trace is running.
    traced: Option<String>,
    insights: Option<insights::Insights>,
    /// The hosts whose cookies were restored, which belong in a saved state even if not visited since.
    restored_hosts: std::collections::BTreeSet<String>,
}

/// Gives the browser's own complaints a tool's error code. Other failures keep theirs.
fn failing_as(code: &'static str) -> impl Fn(ToolError) -> ToolError {
    move |error| match error {
        ToolError::Browser(BrowserError::Other(cause) | BrowserError::ScriptFailed(cause)) => {
            ToolError::failed(code, format!("The browser answered {}.", quote(&cause, 400)))
        }
        other => other,
    }
}

impl Session {
    /// Runs an extension and reads its completion.
    fn ask_extension<T: DeserializeOwned>(
        &mut self,
        name: &str,
        arguments: &Value,
        code: &'static str,
    ) -> Result<T> {
        let completion = self.extension(name, arguments).map_err(failing_as(code))?;
        serde_json::from_str(&completion)
            .map_err(|cause| ToolError::failed(code, format!("The host's answer was unreadable: {cause}.")))
    }

    fn tell_extension(&mut self, name: &str, arguments: &Value, code: &'static str) -> Result<()> {
        self.extension(name, arguments).map(drop).map_err(failing_as(code))
    }

    /// Stores a file and shows its path with a summary.
    fn deliver_file(&mut self, name: &str, content: &[u8], summary: &str) -> Result<String> {
        let path = self.store_artifact(name, content)?;
        self.show(format!("{path}\n{summary}, {}.", count(content.len(), "byte")));
        self.report("path", path.as_str().into());
        self.report("bytes", content.len().into());
        Ok(path)
    }

    /// Shows a small output whole and stores a large one. Returns whether it was shown.
    pub(crate) fn deliver(&mut self, name: &str, content: &str, summary: &str) -> Result<bool> {
        let is_small = content.len() < INLINE_BYTES;
        if is_small {
            self.show(content.to_owned());
            self.report("path", "".into());
            self.report("bytes", content.len().into());
        } else {
            self.deliver_file(name, content.as_bytes(), summary)?;
        }
        self.report("written", (!is_small).into());
        Ok(is_small)
    }
}
