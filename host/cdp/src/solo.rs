//! The `browser` interface for one session, over a channel to a Chrome that someone else started.

use std::mem;

use tabwarden_primitives::browser::{
    BrowserError, BrowserSource, Command, Completion, DownloadState, Event, Ticket,
};

use crate::router::Router;
use crate::sessions::SessionId;
use crate::settings::Settings;

const SESSION: SessionId = 0;

/// As the WIT interface `channel`.
pub trait Channel {
    fn open(&mut self, endpoint: Option<&str>) -> Result<(), String>;
    fn send(&mut self, message: String);
    fn receive(&mut self, timeout_ms: u32) -> Result<Vec<String>, String>;
}

pub struct Solo<C> {
    pub channel: C,
    settings: Settings,
    last_ticket: Ticket,
    router: Option<Router>,
    /// What the router is connected to; none for the host's configured browser.
    endpoint: Option<String>,
    events: Vec<Event>,
}

impl<C: Channel> Solo<C> {
    pub fn new(channel: C, settings: Settings) -> Self {
        Self { channel, settings, last_ticket: 0, router: None, endpoint: None, events: Vec::new() }
    }

    pub fn submit(&mut self, command: Command) -> Ticket {
        self.start(|solo, ticket| match command {
            Command::Connect(source) => solo.connect(ticket, source),
            command => solo.router().map(|router| router.submit(SESSION, ticket, command)),
        })
    }

    pub fn extension(&mut self, name: &str, json: &str) -> Ticket {
        self.start(|solo, ticket| solo.router().map(|router| router.extension(SESSION, ticket, name, json)))
    }

    pub fn next_events(&mut self, timeout_ms: u32) -> Vec<Event> {
        self.gather(timeout_ms);
        mem::take(&mut self.events)
    }

    /// Takes in Chrome's messages, and returns whether events wait.
    pub fn gather(&mut self, timeout_ms: u32) -> bool {
        // With no router this still waits on the channel, the only thing here that can wait.
        match self.channel.receive(if self.events.is_empty() { timeout_ms } else { 0 }) {
            Ok(messages) => {
                for message in messages {
                    if message.is_empty() {
                        self.events.insert(0, Event::Cancelled);
                    } else if let Some(router) = &mut self.router {
                        router.receive(&message);
                    }
                }
                self.flush();
            }
            Err(cause) => self.disconnect(&cause),
        }
        !self.events.is_empty()
    }

    /// Sends what ends the session: its paused requests are blocked, and its browser context goes.
    pub fn disconnect(&mut self, cause: &str) {
        if let Some(router) = &mut self.router {
            router.leave(SESSION, cause);
        }
        self.flush();
        self.router = None;
    }

    fn start(&mut self, start: impl FnOnce(&mut Self, Ticket) -> Result<(), BrowserError>) -> Ticket {
        self.last_ticket += 1;
        let ticket = self.last_ticket;
        if let Err(error) = start(self, ticket) {
            self.events.push(Event::Completed(Completion { ticket, outcome: Err(error) }));
        }
        self.flush();
        ticket
    }

    fn router(&mut self) -> Result<&mut Router, BrowserError> {
        self.router.as_mut().ok_or_else(|| BrowserError::Disconnected("No browser is connected.".into()))
    }

    fn connect(&mut self, ticket: Ticket, source: BrowserSource) -> Result<(), BrowserError> {
        let is_open = self.router.as_ref().is_some_and(|router| router.has_session(SESSION));
        let endpoint = match source {
            BrowserSource::Configured => self.endpoint.clone().filter(|_| is_open),
            BrowserSource::Attach(endpoint) => Some(endpoint),
            BrowserSource::Launch => {
                let advice =
                    "This host cannot launch a browser. Leave out the mode to use the one that it has.";
                return Err(BrowserError::Unsupported(advice.into()));
            }
        };
        let reused = is_open && endpoint == self.endpoint;
        if !reused {
            self.disconnect("The session moved to another browser.");
            self.channel.open(endpoint.as_deref()).map_err(BrowserError::AttachFailed)?;
            (self.router, self.endpoint) = (Some(Router::new(self.settings.clone())), endpoint);
        }
        self.router()?.join(SESSION, ticket, reused);
        Ok(())
    }

    fn flush(&mut self) {
        let Some(router) = &mut self.router else { return };
        for message in router.take_outgoing() {
            self.channel.send(message);
        }
        self.events.extend(router.take_events().into_iter().map(|(_, event)| without_path(event)));
    }
}

/// A download stays on the browser's machine.
fn without_path(mut event: Event) -> Event {
    if let Event::Download(download) = &mut event
        && let DownloadState::Completed(file) = &mut download.state
    {
        file.path = None;
    }
    event
}
