//! What has happened in the browser since the last answer. Every list is bounded.

use serde::Serialize;
use tabwarden_policy::Decision;
use tabwarden_primitives::browser::{Dialog, Download, DownloadState};

use crate::browser::logs::ConsoleEntry;
use crate::session::Session;

const LISTED: usize = 5;

#[derive(Serialize)]
pub struct Blocked {
    pub url: String,
    pub rules: Vec<String>,
}

#[derive(Serialize)]
pub struct DialogNews {
    pub kind: String,
    pub message: String,
    /// `open`, `accepted` or `dismissed`.
    pub state: &'static str,
}

#[derive(Serialize)]
pub struct DownloadNews {
    pub id: String,
    pub url: String,
    pub name: String,
    /// `started`, `completed` or `failed`.
    pub state: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bytes: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
}

#[derive(Default)]
pub struct News {
    /// A guard stopped the action's write or navigation on the wire.
    pub refusal: Option<Decision>,
    pub blocked: Vec<Blocked>,
    pub blocked_count: usize,
    /// Analytics and polling, which are kept apart from writes.
    pub background: usize,
    pub unlisted_writes: usize,
    pub console_errors: Vec<ConsoleEntry>,
    pub console_error_count: usize,
    pub transient: Vec<String>,
    pub dialogs: Vec<DialogNews>,
    pub downloads: Vec<DownloadNews>,
    /// The host's ids of tabs that the page opened.
    pub opened_tabs: Vec<String>,
    /// The names of tabs that closed by themselves.
    pub closed_tabs: Vec<String>,
    pub file_chooser: bool,
    /// The browser had gone, and a new one was started.
    pub restarted: bool,
}

impl News {
    pub fn refuse(&mut self, decision: Decision) {
        self.refusal.get_or_insert(decision);
    }

    /// `halts` if it was the page itself or a write, rather than a part of the page.
    pub fn note_blocked(&mut self, url: &str, decision: Decision, halts: bool) {
        if !self.blocked.iter().any(|known| known.url == url) {
            self.blocked_count += 1;
            if self.blocked.len() < LISTED {
                self.blocked.push(Blocked { url: url.to_owned(), rules: decision.rules.clone() });
            }
        }
        if halts {
            self.refuse(decision);
        }
    }

    pub fn note_console(&mut self, entry: &ConsoleEntry) {
        let is_missing_icon = entry.url.ends_with("/favicon.ico");
        if entry.level == "error" && !is_missing_icon && !self.console_errors.contains(entry) {
            self.console_error_count += 1;
            if self.console_errors.len() < LISTED {
                self.console_errors.push(entry.clone());
            }
        }
    }

    pub fn note_transient(&mut self, text: String) {
        if self.transient.len() < LISTED && !self.transient.contains(&text) {
            self.transient.push(text);
        }
    }

    pub fn note_dismissed(&mut self, dialog: Dialog, accepted: bool) {
        if self.dialogs.len() < LISTED {
            let state = if accepted { "accepted" } else { "dismissed" };
            self.dialogs.push(DialogNews { kind: dialog.kind, message: dialog.message, state });
        }
    }
}

impl Session {
    pub(crate) fn note_download(&mut self, download: Download) {
        let (state, path, bytes, error) = match download.state {
            DownloadState::Started => ("started", None, None, None),
            DownloadState::Completed(file) => ("completed", file.path, Some(file.bytes as u64), None),
            DownloadState::Failed(cause) => ("failed", None, None, Some(cause)),
        };
        let downloads = &mut self.news.downloads;
        downloads.retain(|known| known.id != download.id);
        if downloads.len() < 4 * LISTED {
            downloads.push(DownloadNews {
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
