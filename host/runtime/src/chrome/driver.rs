//! One session's driver: chooses its browser, and passes everything else to that browser's router.

use std::path::PathBuf;
use std::sync::Arc;
use std::task::Waker;

use tabwarden_cdp::{Router, SessionId};
use tabwarden_primitives::browser::{BrowserError, BrowserSource, Command, Completion, Event, Ticket};

use super::address::Address;
use super::transport::{Mailbox, Transport};
use super::transports::{Source, Transports};
use crate::Driver;

/// One session's view of a shared Chrome. Dropping it closes the session's tabs, except in an attached
/// Chrome's own context.
pub struct ChromeDriver {
    transports: Arc<Transports>,
    session: SessionId,
    mailbox: Arc<Mailbox>,
    current: Option<(Source, Arc<Transport>)>,
}

impl ChromeDriver {
    pub(super) fn new(transports: Arc<Transports>, session: SessionId, download_dir: PathBuf) -> Self {
        Self { transports, session, mailbox: Arc::new(Mailbox::new(download_dir)), current: None }
    }

    /// Adds an event to the session's, in order with Chrome's.
    pub(crate) fn poster(&self) -> impl Fn(Event) + Send + use<> {
        let mailbox = self.mailbox.clone();
        move |event| mailbox.post(event)
    }

    fn connect(&mut self, ticket: Ticket, wanted: BrowserSource) -> Result<(), BrowserError> {
        let configured = self.transports.configured_address();
        let open = self.current.as_ref().filter(|(_, transport)| transport.serves(self.session));
        let source = match (wanted, open, configured) {
            (BrowserSource::Configured, Some((source, _)), _) => source.clone(),
            (BrowserSource::Configured, None, Some(address)) => Source::Attach(Address::configured(address)?),
            (BrowserSource::Configured, None, None) | (BrowserSource::Launch, ..) => Source::Launch,
            (BrowserSource::Attach(address), ..) => {
                Source::Attach(Address::requested(&address, &self.transports.operators_addresses())?)
            }
        };
        let (transport, reused) = self.transports.get_or_open(&source)?;
        if !self.current.as_ref().is_some_and(|(_, current)| Arc::ptr_eq(current, &transport)) {
            self.leave("The session moved to another browser.");
        }
        transport.join(self.session, &self.mailbox, ticket, reused).map_err(|cause| match source {
            Source::Launch => BrowserError::LaunchFailed(cause),
            Source::Attach(_) => BrowserError::AttachFailed(cause),
        })?;
        self.current = Some((source, transport));
        Ok(())
    }

    fn leave(&mut self, cause: &str) {
        if let Some((source, transport)) = self.current.take() {
            // Staying attached with no session would slow a person's browser for nothing.
            if transport.leave(self.session, cause) == 0 && source != Source::Launch {
                transport.close(cause);
            }
        }
    }

    fn route(&self, ticket: Ticket, start: impl FnOnce(&mut Router)) {
        let routed = match &self.current {
            Some((_, transport)) => transport.with_router(start),
            None => Err("No browser is connected.".into()),
        };
        if let Err(cause) = routed {
            self.fail(ticket, BrowserError::Disconnected(cause));
        }
    }

    fn fail(&self, ticket: Ticket, error: BrowserError) {
        self.mailbox.post(Event::Completed(Completion { ticket, outcome: Err(error) }));
    }
}

impl Driver for ChromeDriver {
    fn submit(&mut self, ticket: Ticket, command: Command) {
        match command {
            Command::Connect(source) => {
                self.connect(ticket, source).unwrap_or_else(|error| self.fail(ticket, error))
            }
            command => self.route(ticket, |router| router.submit(self.session, ticket, command)),
        }
    }

    fn extension(&mut self, ticket: Ticket, name: &str, json: &str) {
        self.route(ticket, |router| router.extension(self.session, ticket, name, json));
    }

    fn features(&self) -> Vec<String> {
        tabwarden_cdp::features()
    }

    fn poll_events(&mut self, waker: &Waker) -> Vec<Event> {
        self.mailbox.take(waker)
    }
}

impl Drop for ChromeDriver {
    fn drop(&mut self) {
        self.leave("The session ended.");
    }
}
