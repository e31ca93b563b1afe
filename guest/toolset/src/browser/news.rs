//! What has happened in the browser since the last answer. Every list is bounded.

use tabwarden_primitives::browser;
use tabwarden_receipts::{Dialog, DialogState, Download, DownloadState};

use super::console::{Message, is_about_a_load};
use super::loads::LoadEntry;

const LISTED: usize = 5;
/// Some turn out to be writes, which the receipt tells as such.
const REFUSALS_KEPT: usize = 20;

/// A script's request that was answered with an error's status.
pub struct Refusal {
    pub tab: String,
    pub number: u32,
    /// Which of the tab's documents sent it.
    pub document: u32,
    pub repeats: usize,
    what: (String, String, Option<u16>),
}

#[derive(Default)]
pub struct News {
    pub console_errors: Vec<Message>,
    /// How many more there were.
    pub unlisted_errors: usize,
    pub refusals: Vec<Refusal>,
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
    pub fn note_console(&mut self, message: &Message) {
        if !message.is_error() || self.console_errors.iter_mut().any(|listed| listed.absorb(message)) {
            return;
        }
        if self.console_errors.len() == LISTED {
            self.unlisted_errors += 1;
            // An earlier page's errors give way, and so do the lines of failed loads.
            let is_lesser = |listed: &Message| {
                (listed.tab == message.tab && listed.document < message.document)
                    || (is_about_a_load(&listed.entry) && !is_about_a_load(&message.entry))
            };
            let Some(lesser) = self.console_errors.iter().rposition(is_lesser) else { return };
            self.console_errors.remove(lesser);
        }
        self.console_errors.push(message.clone());
    }

    pub fn note_refusal(&mut self, tab: &str, load: &LoadEntry, document: u32) {
        let what = (load.request.method.clone(), load.request.url.clone(), load.status());
        match self.refusals.iter_mut().find(|known| known.what == what && known.document == document) {
            Some(known) => known.repeats += 1,
            None => {
                self.refusals.drain(..self.refusals.len().saturating_sub(REFUSALS_KEPT - 1));
                self.refusals.push(Refusal {
                    tab: tab.to_owned(),
                    number: load.number,
                    document,
                    repeats: 0,
                    what,
                });
            }
        }
    }

    /// For a tab that the model has sent elsewhere: what went wrong on the page before is no news.
    pub fn forget_troubles_before(&mut self, tab: &str, document: u32) {
        let listed = self.console_errors.len();
        self.console_errors.retain(|message| message.tab != tab || message.document >= document);
        if self.console_errors.len() < listed {
            self.unlisted_errors = 0;
        }
        self.refusals.retain(|refusal| refusal.tab != tab || refusal.document >= document);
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
