//! What has happened in the browser since the last answer. Every list is bounded.

use tabwarden_primitives::browser;
use tabwarden_receipts::{ConsoleEntry, Dialog, DialogState, Download, DownloadState};

const LISTED: usize = 5;

#[derive(Default)]
pub struct News {
    pub console_errors: Vec<ConsoleEntry>,
    pub console_error_count: usize,
    pub dialogs: Vec<Dialog>,
    pub downloads: Vec<Download>,
    /// The host's ids of tabs that the page opened.
    pub opened_tabs: Vec<String>,
    /// The names of tabs that closed by themselves.
    pub closed_tabs: Vec<String>,
    /// The name of the tab that took the place of its pop-up.
    pub returned_to: Option<String>,
    pub file_chooser: bool,
    /// The browser had gone, and a new one was started.
    pub restarted: bool,
}

impl News {
    pub fn note_console(&mut self, entry: &ConsoleEntry) {
        let is_missing_icon = entry.url.ends_with("/favicon.ico");
        if entry.level == "error" && !is_missing_icon && !self.console_errors.contains(entry) {
            self.console_error_count += 1;
            if self.console_errors.len() < LISTED {
                self.console_errors.push(entry.clone());
            }
        }
    }

    pub fn note_dismissed(&mut self, dialog: browser::Dialog, accepted: bool) {
        if self.dialogs.len() < LISTED {
            let state = if accepted { DialogState::Accepted } else { DialogState::Dismissed };
            self.dialogs.push(Dialog { kind: dialog.kind, message: dialog.message, state });
        }
    }

    pub fn note_download(&mut self, download: browser::Download) {
        let (state, path, bytes, error) = match download.state {
            browser::DownloadState::Started => (DownloadState::Started, None, None, None),
            browser::DownloadState::Completed(file) => {
                (DownloadState::Completed, file.path, Some(file.bytes as u64), None)
            }
            browser::DownloadState::Failed(cause) => (DownloadState::Failed, None, None, Some(cause)),
        };
        let downloads = &mut self.downloads;
        downloads.retain(|known| known.id != download.id);
        if downloads.len() < 4 * LISTED {
            downloads.push(Download {
                id: download.id,
                url: download.url,
                name: download.name,
                state,
                path,
                bytes,
                error,
            });
        }
    }
}
