//! Waiting. Every wait goes on handling events, and ends at the call's deadline.

use serde_json::Value;
use tabwarden_primitives::browser::{BrowserError, Command, Ticket};

use super::listener::Listener;
use super::state::Browser;
use crate::error::{Result, ToolError};

const COMMAND_MS: u64 = 30_000;

impl<L: Listener> Browser<L> {
    /// Handles events until `done`, or until the time `until`, and says which it was.
    pub fn wait_until(&mut self, until: u64, done: impl Fn(&Self) -> bool) -> Result<bool> {
        loop {
            if self.cancelled {
                return Err(ToolError::Cancelled);
            }
            if let Some(cause) = &self.lost {
                return Err(BrowserError::Disconnected(cause.clone()).into());
            }
            if done(self) {
                return Ok(true);
            }
            let now = self.env.now();
            if now >= self.deadline {
                return Err(ToolError::OutOfTime);
            }
            if now >= until {
                return Ok(false);
            }
            self.handle_events(u32::try_from(until.min(self.deadline) - now).unwrap_or(u32::MAX));
        }
    }

    pub fn wait_for(&mut self, ms: u64, done: impl Fn(&Self) -> bool) -> Result<bool> {
        self.wait_until(self.env.now() + ms, done)
    }

    pub fn pause(&mut self, ms: u64) -> Result<()> {
        self.wait_for(ms, |_| false).map(drop)
    }

    pub(super) fn finish(&mut self, ticket: Ticket, patience_ms: u64) -> Result<String> {
        let until = self.env.now() + patience_ms;
        self.wait_until(until, |browser| browser.tickets.is_complete(ticket))?;
        Ok(self.tickets.take(ticket).ok_or(ToolError::OutOfTime)??)
    }

    /// Waits for a command that a dialog, a crash or a busy script in the tab would hold up.
    pub fn finish_in_tab(&mut self, ticket: Ticket, tab: &str, until: u64) -> Result<String> {
        self.wait_until(until, |browser| {
            browser.tickets.is_complete(ticket)
                || browser.tabs.get(tab).is_none_or(|tab| tab.check_usable().is_err())
        })?;
        let outcome = self.tickets.take(ticket);
        if let Some(Ok(text)) = outcome {
            return Ok(text);
        }
        let tab = self.tabs.get(tab).ok_or(ToolError::DocumentGone)?;
        tab.check_usable()?;
        match outcome {
            Some(result) => Ok(result?),
            None if tab.awaits_document() => Err(ToolError::StillLoading),
            None => Err(ToolError::Unresponsive),
        }
    }

    /// Runs a command that does not depend on a page's thread.
    pub(super) fn command(&mut self, command: Command) -> Result<String> {
        let ticket = self.start(command);
        self.finish(ticket, COMMAND_MS)
    }

    /// As [`extension`](Self::extension), for one that needs the tab's page to answer.
    pub fn extension_in_tab(
        &mut self,
        tab: &str,
        name: &str,
        arguments: &Value,
        until: u64,
    ) -> Result<String> {
        let ticket = self.tickets.expect(self.primitives.extension(name, arguments));
        self.finish_in_tab(ticket, tab, until)
    }

    /// Runs one of the primitives in `wit/extensions.md`.
    pub fn extension(&mut self, name: &str, arguments: &Value) -> Result<String> {
        let ticket = self.tickets.expect(self.primitives.extension(name, arguments));
        self.finish(ticket, COMMAND_MS)
    }
}
