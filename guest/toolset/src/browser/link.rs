//! Commands and waiting. Every wait goes on handling events, and ends at the call's deadline.

use std::collections::BTreeMap;

use serde_json::Value;
use tabwarden_primitives::browser::{BrowserError, BrowserSource, Command, Preload, ScriptWorld, Ticket};

use super::page::{ISOLATED_SCRIPT, MAIN_SCRIPT};
use crate::error::{Result, ToolError};
use crate::session::Session;

const CONNECT_MS: u64 = 35_000;
const COMMAND_MS: u64 = 30_000;

#[derive(Default)]
pub struct Link {
    pub connected: bool,
    /// Why the browser went away, until the model has been told.
    pub lost: Option<String>,
    /// The commands that this call waits for, with their results once they are in.
    awaited: BTreeMap<Ticket, Option<Result<String, BrowserError>>>,
}

impl Link {
    pub fn complete(&mut self, ticket: Ticket, outcome: Result<String, BrowserError>) {
        if let Some(slot) = self.awaited.get_mut(&ticket) {
            *slot = Some(outcome);
        }
    }

    pub fn is_complete(&self, ticket: Ticket) -> bool {
        self.awaited.get(&ticket).is_none_or(Option::is_some)
    }

    pub fn take(&mut self, ticket: Ticket) -> Option<Result<String, BrowserError>> {
        self.awaited.remove(&ticket).flatten()
    }

    pub fn forget_all(&mut self) {
        self.awaited.clear();
    }
}

/// How long to wait for something that a tab's own thread has to do.
#[derive(Clone, Copy)]
pub struct Wait<'a> {
    pub tab: &'a str,
    /// On the monotonic clock.
    pub until: u64,
}

impl Session {
    pub(crate) fn now(&mut self) -> u64 {
        self.host.monotonic_ms()
    }

    /// Starts a command whose result is wanted.
    pub(crate) fn start(&mut self, command: Command) -> Ticket {
        let ticket = self.host.submit(command);
        self.link.awaited.insert(ticket, None);
        ticket
    }

    /// Handles events until `done`, or until the time `until`, and says which it was.
    pub(crate) fn wait_until(&mut self, until: u64, done: impl Fn(&Self) -> bool) -> Result<bool> {
        loop {
            if self.call.cancelled {
                return Err(ToolError::Cancelled);
            }
            if let Some(cause) = &self.link.lost {
                return Err(BrowserError::Disconnected(cause.clone()).into());
            }
            if done(self) {
                return Ok(true);
            }
            let now = self.now();
            if now >= self.call.deadline {
                return Err(ToolError::OutOfTime);
            }
            if now >= until {
                return Ok(false);
            }
            self.handle_events(u32::try_from(until.min(self.call.deadline) - now).unwrap_or(u32::MAX));
        }
    }

    pub(crate) fn pause(&mut self, ms: u64) -> Result<()> {
        let until = self.now() + ms;
        self.wait_until(until, |_| false).map(drop)
    }

    fn finish(&mut self, ticket: Ticket, patience_ms: u64) -> Result<String> {
        let until = self.now() + patience_ms;
        self.wait_until(until, |session| session.link.is_complete(ticket))?;
        Ok(self.link.take(ticket).ok_or(ToolError::OutOfTime)??)
    }

    /// Waits for a command that a dialog, a crash or a busy script in the tab would hold up.
    pub(crate) fn finish_in_tab(&mut self, ticket: Ticket, wait: Wait) -> Result<String> {
        self.wait_until(wait.until, |session| {
            session.link.is_complete(ticket)
                || session.tabs.get(wait.tab).is_none_or(|tab| tab.check_usable().is_err())
        })?;
        let outcome = self.link.take(ticket);
        if let Some(Ok(text)) = outcome {
            return Ok(text);
        }
        let tab = self.tabs.get(wait.tab).ok_or(ToolError::DocumentGone)?;
        tab.check_usable()?;
        match outcome {
            Some(result) => Ok(result?),
            None if tab.awaits_document() => Err(ToolError::StillLoading),
            None => Err(ToolError::Unresponsive),
        }
    }

    /// Runs a command that does not depend on a page's thread.
    pub(crate) fn command(&mut self, command: Command) -> Result<String> {
        let ticket = self.start(command);
        self.finish(ticket, COMMAND_MS)
    }

    /// Runs one of the primitives in `wit/extensions.md`.
    pub(crate) fn extension(&mut self, name: &str, arguments: &Value) -> Result<String> {
        let ticket = self.host.extension(name, &arguments.to_string());
        self.link.awaited.insert(ticket, None);
        self.finish(ticket, COMMAND_MS)
    }

    /// Returns the host's JSON account of the connection.
    pub(crate) fn connect(&mut self, source: BrowserSource) -> Result<String> {
        self.link.lost = None;
        // Changing browsers ends the old one, which is no loss to report.
        let was_connected = std::mem::take(&mut self.link.connected);
        let ticket = self.start(Command::Connect(source));
        let had_tabs = !self.tabs.is_empty();
        let connection = self.finish(ticket, CONNECT_MS);
        let kept = was_connected && had_tabs && !self.tabs.is_empty();
        self.link.connected = kept || connection.is_ok();
        let connection = connection?;
        let reused = serde_json::from_str::<Value>(&connection).is_ok_and(|json| json["reused"] == true);
        if !(was_connected && reused) {
            for (world, source) in
                [(ScriptWorld::Isolated, ISOLATED_SCRIPT), (ScriptWorld::Main, MAIN_SCRIPT)]
            {
                self.host.submit(Command::Preload(Preload { world, source: source.to_owned() }));
            }
            self.follow_replies();
            self.news.opened_tabs.clear();
            self.tabs.select_any();
        }
        Ok(connection)
    }

    pub(crate) fn ensure_connected(&mut self) -> Result<()> {
        if let Some(cause) = &self.link.lost {
            return Err(BrowserError::Disconnected(cause.clone()).into());
        }
        if !self.link.connected {
            self.connect(BrowserSource::Configured)?;
        }
        Ok(())
    }
}
