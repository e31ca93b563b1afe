//! Hands over downloads, whether they ended before the question or after it.

use tabwarden_primitives::browser::DownloadState;
use tabwarden_secrets::{Exemption, Masked};

use crate::actions::Stage;
use crate::error::{Code, Result, ToolError};
use crate::text::quote;

/// What the answer may need of a call's time.
const RESERVE_MS: u64 = 1_000;

/// Waits for the newest download that has not been handed over.
pub fn await_download(stage: &mut Stage, timeout_ms: u64) -> Result<()> {
    stage.pages.browser.ensure_connected()?;
    let began = stage.env.now();
    let until = (began + timeout_ms).min(stage.pages.browser.deadline.saturating_sub(RESERVE_MS));
    let ended = stage.pages.browser.wait_until(until, |browser| browser.downloads.newest_has_ended())?;
    let what = if stage.pages.browser.downloads.0.is_empty() {
        "a download to begin"
    } else {
        "the download to end"
    };
    let Some(download) = stage.pages.browser.downloads.0.pop_if(|_| ended) else {
        return Err(ToolError::WaitTimeout {
            code: Code::DownloadTimeout,
            what: what.into(),
            ms: until.saturating_sub(began),
        });
    };
    stage.pages.browser.news.downloads.retain(|told| told.id != download.id);
    let name = download.name;
    let DownloadState::Completed(file) = download.state else {
        let message =
            format!("The download of {} was cancelled or broke off. Start it again.", quote(&name, 100));
        return Err(ToolError::failed(Code::DownloadFailed, message));
    };
    let place = file
        .path
        .as_ref()
        .map_or("on the browser's machine".to_owned(), |path| format!("to {}", quote(path, 500)));
    stage.call.say(format!("Downloaded {} ({} bytes) {place}.", quote(&name, 100), file.bytes));
    let path = Masked::exempt(serde_json::json!(file.path), Exemption::HostPath);
    stage.call.report_masked("path", path.clone());
    stage.call.report_masked("artifact", path);
    stage.call.report("name", name);
    stage.call.report("bytes", file.bytes as u64);
    Ok(())
}
