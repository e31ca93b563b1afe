//! Hands over downloads, whether they ended before the question or after it.

use serde_json::json;
use tabwarden_primitives::browser::{Download, DownloadState};

use crate::error::{Result, ToolError};
use crate::session::Session;
use crate::text::quote;

const CAPACITY: usize = 100;
/// What the answer may need of a call's time.
const RESERVE_MS: u64 = 1_000;

/// Those not yet handed over, in the order that they began.
#[derive(Default)]
pub struct Downloads(Vec<Download>);

impl Downloads {
    pub fn note(&mut self, download: &Download) {
        match self.0.iter_mut().find(|known| known.id == download.id) {
            Some(known) => known.state = download.state.clone(),
            None => self.0.push(download.clone()),
        }
        self.0.drain(..self.0.len().saturating_sub(CAPACITY));
    }

    fn newest_has_ended(&self) -> bool {
        self.0.last().is_some_and(|download| !matches!(download.state, DownloadState::Started))
    }
}

impl Session {
    /// Waits for the newest download that has not been handed over.
    pub(crate) fn await_download(&mut self, timeout_ms: u64) -> Result<()> {
        self.ensure_connected()?;
        let began = self.now();
        let until = (began + timeout_ms).min(self.call.deadline.saturating_sub(RESERVE_MS));
        let ended = self.wait_until(until, |session| session.devtools.downloads.newest_has_ended())?;
        let what =
            if self.devtools.downloads.0.is_empty() { "a download to begin" } else { "the download to end" };
        let Some(download) = self.devtools.downloads.0.pop_if(|_| ended) else {
            return Err(ToolError::WaitTimeout {
                code: "download_timeout",
                what: what.into(),
                ms: until.saturating_sub(began),
            });
        };
        self.news.downloads.retain(|told| told.id != download.id);
        let name = self.masker.masked(&download.name);
        let DownloadState::Completed(file) = download.state else {
            let message =
                format!("The download of {} was cancelled or broke off. Start it again.", quote(&name, 100));
            return Err(ToolError::failed("download_failed", message));
        };
        let place = file
            .path
            .as_ref()
            .map_or("on the browser's machine".to_owned(), |path| format!("to {}", quote(path, 500)));
        self.say(format!("Downloaded {} ({} bytes) {place}.", quote(&name, 100), file.bytes));
        self.report("path", json!(file.path));
        self.report("artifact", json!(file.path));
        self.report("name", json!(name));
        self.report("bytes", json!(file.bytes as u64));
        Ok(())
    }
}
