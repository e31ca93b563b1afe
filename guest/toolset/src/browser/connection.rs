//! Connecting, and opening, selecting and closing tabs.

use serde::Deserialize;
use serde_json::json;
use tabwarden_primitives::browser::{BrowserError, BrowserSource, Command, Preload, ScriptWorld};
use tabwarden_secrets::names::without_credentials;

use super::listener::Listener;
use super::page::{ISOLATED_SCRIPT, MAIN_SCRIPT};
use super::state::{Browser, FOLLOW_REPLIES};
use super::tabs::{Tab, TabSummary};
use super::traffic::LOAD_BODY;
use crate::config::Vocabulary;
use crate::error::{Result, ToolError};

const LARGE_BODIES_SCRIPT: &str = include_str!("../../page/built/large-bodies.js");
const CONNECT_MS: u64 = 35_000;
const WAITING: &str = "The browser has not answered yet. If it asks whether to allow remote debugging, have the \
                       person press Allow, then call again.";
/// How long a call waits for a page that was already on its way.
const ARRIVAL_MS: u64 = 15_000;

/// The host's account of a connection.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Connection {
    /// `launch` or `attach`.
    pub mode: String,
    pub reused: bool,
}

impl<L: Listener> Browser<L> {
    pub fn connect(&mut self, source: BrowserSource) -> Result<Connection> {
        self.lost = None;
        // Changing browsers ends the old one, which is no loss to report.
        let was_connected = std::mem::take(&mut self.connected);
        let is_operators = !matches!(source, BrowserSource::Attach(_));
        let began = self.env.now();
        let ticket = self.start(Command::Connect(source));
        // Some hosts connect before they return, and so wait here for a person to press Allow.
        self.deadline = self.deadline.saturating_add(self.env.now() - began);
        let had_tabs = !self.tabs.is_empty();
        let connection = self.finish(ticket, CONNECT_MS);
        self.connected = connection.is_ok() || (was_connected && had_tabs && !self.tabs.is_empty());
        let connection = connection.map_err(|error| match error {
            ToolError::OutOfTime => BrowserError::AttachFailed(WAITING.into()).into(),
            other => other,
        });
        let connection: Connection = serde_json::from_str(&connection?).unwrap_or_default();
        self.is_new = is_operators && (self.is_new || !connection.reused);
        if !(was_connected && connection.reused) {
            let scripts = [(ScriptWorld::Isolated, ISOLATED_SCRIPT), (ScriptWorld::Main, MAIN_SCRIPT)];
            let limit = self.env.config.limited_messages.then_some((ScriptWorld::Main, LARGE_BODIES_SCRIPT));
            for (world, source) in scripts.into_iter().chain(limit) {
                self.primitives.submit(Command::Preload(Preload { world, source: source.to_owned() }));
            }
            self.hears_messages = self.has_extension(FOLLOW_REPLIES).then_some(false);
            if self.hears_messages.is_some() {
                self.primitives.extension(FOLLOW_REPLIES, &json!({}));
            }
            self.traffic.can_read = self.has_extension(LOAD_BODY);
            self.traffic.keeps_all =
                self.env.config.tools == Vocabulary::Browser && self.env.config.has_group("network");
            self.listener.connected(self.hears_messages.is_some());
            self.news.opened_tabs.clear();
            self.tabs.select_any();
        }
        Ok(connection)
    }

    pub fn ensure_connected(&mut self) -> Result<()> {
        if let Some(cause) = &self.lost {
            return Err(BrowserError::Disconnected(cause.clone()).into());
        }
        if !self.connected {
            self.connect(BrowserSource::Configured)?;
        }
        Ok(())
    }

    /// The selected tab's id, in whatever state the tab is. A browser without tabs gets one.
    pub fn active_tab(&mut self) -> Result<String> {
        self.ensure_connected()?;
        match self.tabs.active() {
            Some(tab) => Ok(tab.id.clone()),
            None if self.tabs.is_empty() && self.news.closed_tabs.is_empty() => self.open_tab(),
            None => Err(ToolError::NoActiveTab),
        }
    }

    /// The selected tab's id, once its page can be read.
    pub fn ready_tab(&mut self) -> Result<String> {
        let id = self.active_tab()?;
        let until = self.env.now() + ARRIVAL_MS;
        let arrived = self.wait_until(until, |browser| {
            browser.tabs.get(&id).is_none_or(|tab| !tab.awaits_document() || tab.check_usable().is_err())
        })?;
        self.tabs.known(&id)?.check_usable()?;
        if arrived { Ok(id) } else { Err(ToolError::StillLoading) }
    }

    /// Opens a blank tab and selects it.
    pub fn open_tab(&mut self) -> Result<String> {
        self.ensure_connected()?;
        let id = self.command(Command::OpenTab)?;
        self.news.opened_tabs.retain(|opened| *opened != id);
        self.tabs.select(&id);
        Ok(id)
    }

    pub fn select_tab(&mut self, name: &str) -> Result<String> {
        self.ensure_connected()?;
        let id = self.tabs.named(name)?.id.clone();
        self.tabs.select(&id);
        self.command(Command::ShowTab(id.clone()))?;
        Ok(id)
    }

    /// Works in a tab until [`end_visit`](Self::end_visit).
    pub fn visit_tab(&mut self, name: &str) -> Result<()> {
        self.ensure_connected()?;
        let (id, active) = (self.tabs.named(name)?.id.clone(), self.tabs.active().map(|tab| tab.id.clone()));
        if active != Some(id) {
            self.tabs.home = self.tabs.home.take().or(active);
            self.select_tab(name)?;
        }
        Ok(())
    }

    pub fn end_visit(&mut self) {
        if let Some(home) = self.tabs.go_home() {
            // It fails only if that tab or the browser has gone, which the next answer reports.
            let _ = self.command(Command::ShowTab(home));
        }
    }

    /// Selects the opener of a selected tab that has closed itself, and returns its id.
    pub fn return_to_opener(&mut self) -> Result<Option<String>> {
        let Some(name) = self.tabs.bereft_opener().map(Tab::name) else { return Ok(None) };
        self.news.returned_to = Some(name.clone());
        self.select_tab(&name).map(Some)
    }

    /// Closes a tab. If it was selected, the newest other one is selected; the caller says so.
    pub fn close_tab(&mut self, name: &str) -> Result<()> {
        self.ensure_connected()?;
        let id = self.tabs.named(name)?.id.clone();
        self.command(Command::CloseTab(id.clone()))?;
        self.forget_tab(&id);
        self.news.closed_tabs.clear();
        if self.tabs.active().is_none() {
            self.tabs.select_any();
        }
        Ok(())
    }

    pub fn tab_summaries(&self) -> Vec<TabSummary> {
        let masked = |tab: TabSummary| TabSummary {
            url: without_credentials(&self.env.vault.text(tab.url)),
            title: self.env.vault.text(tab.title).into_inner(),
            ..tab
        };
        self.tabs.iter().map(|tab| masked(self.tabs.summary(tab))).collect()
    }
}
