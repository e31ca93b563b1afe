//! The CDP driver as a component, which the edge world is composed with.
//! It only moves messages between the host's channel and a router that serves one session.

#![cfg(target_arch = "wasm32")]

use std::cell::RefCell;
use std::mem;

use bindings::exports::tabwarden::core::browser::Guest;
use bindings::tabwarden::core::channel;
use tabwarden_cdp::{Router, SessionId, Settings};
use tabwarden_primitives::browser::{BrowserError, BrowserSource, Command, Completion, Event, Ticket};

#[allow(unsafe_code, reason = "generated glue")]
mod bindings {
    use super::Component;

    wit_bindgen::generate!({
        path: "../../wit",
        world: "driver",
        with: { "tabwarden:core/primitives@0.1.0": tabwarden_primitives::browser },
    });
    export!(Component);
}

const SESSION: SessionId = 0;

thread_local! {
    static DRIVER: RefCell<Driver> = RefCell::default();
}

#[derive(Default)]
struct Driver {
    last_ticket: Ticket,
    router: Option<Router>,
    /// What the router is connected to; none for the host's configured browser.
    endpoint: Option<String>,
    events: Vec<Event>,
}

impl Driver {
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
            channel::open(endpoint.as_deref()).map_err(BrowserError::AttachFailed)?;
            let settings = Settings { fixed_viewport: true, isolate_sessions: true, ..Settings::default() };
            (self.router, self.endpoint) = (Some(Router::new(settings)), endpoint);
        }
        self.router()?.join(SESSION, ticket, reused);
        Ok(())
    }

    fn disconnect(&mut self, cause: &str) {
        if let Some(router) = &mut self.router {
            router.leave(SESSION, cause);
        }
        self.flush();
        self.router = None;
    }

    fn flush(&mut self) {
        let Some(router) = &mut self.router else { return };
        for message in router.take_outgoing() {
            channel::send(&message);
        }
        self.events.extend(router.take_events().into_iter().map(|(_, event)| without_path(event)));
    }

    fn next_events(&mut self, timeout_ms: u32) -> Vec<Event> {
        // With no router this still waits on the channel, the only thing here that can wait.
        match channel::receive(if self.events.is_empty() { timeout_ms } else { 0 }) {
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
        mem::take(&mut self.events)
    }
}

/// A download stays on the browser's machine.
fn without_path(mut event: Event) -> Event {
    if let Event::Download(download) = &mut event
        && let tabwarden_primitives::browser::DownloadState::Completed(file) = &mut download.state
    {
        file.path = None;
    }
    event
}

struct Component;

impl Guest for Component {
    fn submit(command: Command) -> Ticket {
        DRIVER.with_borrow_mut(|driver| {
            driver.start(|driver, ticket| match command {
                Command::Connect(source) => driver.connect(ticket, source),
                command => driver.router().map(|router| router.submit(SESSION, ticket, command)),
            })
        })
    }

    fn next_events(timeout_ms: u32) -> Vec<Event> {
        DRIVER.with_borrow_mut(|driver| driver.next_events(timeout_ms))
    }

    fn features() -> Vec<String> {
        tabwarden_cdp::features()
    }

    fn extension(name: String, json: String) -> Ticket {
        DRIVER.with_borrow_mut(|driver| {
            driver.start(|driver, ticket| {
                driver.router().map(|router| router.extension(SESSION, ticket, &name, &json))
            })
        })
    }
}
