//! Chrome for sessions to share: launched or attached, with one driver for each session.

mod find;

use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::task::Waker;

use tabwarden_primitives::browser::{BrowserError, Command, Completion, Event, Ticket};

pub use find::{ChromeMissing, chrome_downloads, downloaded_chrome, find_chrome};

use crate::Driver;

/// Judges a connection by host, port and addresses. The error is the policy's decision as JSON.
pub type ConnectionCheck = Arc<dyn Fn(&str, u16, &[IpAddr]) -> Result<(), String> + Send + Sync>;

/// Which Chrome to use, and how.
#[derive(Clone, Debug, Default)]
pub struct ChromeOptions {
    pub executable: Option<PathBuf>,
    pub headed: bool,
    pub profile: Option<PathBuf>,
    pub attach: Option<String>,
    pub share_tabs: bool,
    pub isolate_sessions: bool,
    pub extra_args: Vec<String>,
}

/// A Chrome that starts when a session first connects.
#[derive(Clone)]
pub struct Chrome {}

impl Chrome {
    /// Starts nothing.
    pub fn new(_options: ChromeOptions, _check: ConnectionCheck) -> Self {
        Self {}
    }

    /// A driver for one session, which saves downloads in `download_dir`.
    pub fn driver(&self, _download_dir: PathBuf) -> ChromeDriver {
        ChromeDriver { events: Vec::new() }
    }

    /// Ends a launched Chrome and removes its temporary profile.
    pub fn shutdown(&self) {}
}

/// One session's view of a [`Chrome`].
pub struct ChromeDriver {
    events: Vec<Event>,
}

impl Driver for ChromeDriver {
    fn submit(&mut self, ticket: Ticket, _command: Command) {
        self.extension(ticket, "", "");
    }

    fn extension(&mut self, ticket: Ticket, _name: &str, _json: &str) {
        let outcome = Err(BrowserError::Unsupported("This host cannot drive Chrome.".into()));
        self.events.push(Event::Completed(Completion { ticket, outcome }));
    }

    fn features(&self) -> Vec<String> {
        Vec::new()
    }

    fn poll_events(&mut self, _waker: &Waker) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }
}
