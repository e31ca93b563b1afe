//! Owns the parts, and hands each command, event and result to the parts that it concerns.
//! No part knows of the router, and the router makes no call to Chrome itself.

use tabwarden_primitives::browser::Event;

use crate::attach::{Arrivals, Setup};
use crate::connection::Connection;
use crate::console::Console;
use crate::contexts::Contexts;
use crate::downloads::Downloads;
use crate::extensions::{Emulation, Inspections, Tracing};
use crate::frames::Frames;
use crate::navigation::Navigations;
use crate::network::{Documents, Interception, Loads, Overtakers, Replies, Sockets, TunnelFailure, Tunnels};
use crate::ownership::Source;
use crate::plans::Plans;
use crate::preloads::Preloads;
use crate::sessions::{SessionId, Sessions};
use crate::settings::Settings;
use crate::startup::Startup;
use crate::steps::Steps;
use crate::tabs::Tabs;
use crate::targets::Targets;

/// Serves sessions on one connection to Chrome. After each call, drain
/// [`take_outgoing`](Self::take_outgoing) and [`take_events`](Self::take_events).
#[derive(Default)]
pub struct Router {
    settings: Settings,
    connection: Connection,
    sessions: Sessions,
    plans: Plans,

    targets: Targets,
    tabs: Tabs,
    frames: Frames,
    contexts: Contexts,

    interception: Interception,
    overtakers: Overtakers,
    documents: Documents,
    loads: Loads,
    replies: Replies,
    sockets: Sockets,
    tunnels: Tunnels,

    navigations: Navigations,
    steps: Steps,
    preloads: Preloads,
    console: Console,
    downloads: Downloads,
    emulation: Emulation,
    tracing: Tracing,
    inspections: Inspections,

    startup: Startup,
    arrivals: Arrivals,
    setup: Setup,
}

/// A method would borrow the whole router, and then no other part could change while the view is held.
macro_rules! pages {
    ($router:ident) => {
        crate::pages::Pages {
            tabs: &$router.tabs,
            targets: &$router.targets,
            frames: &$router.frames,
            contexts: &$router.contexts,
        }
    };
}

// Declared after the macro, so that they can use it.
mod changes;
mod commands;
mod events;

impl Router {
    /// A router for a fresh connection. Its first messages are ready to send.
    pub fn new(settings: Settings) -> Self {
        let (mut connection, downloads) = (Connection::default(), Downloads::new(&settings));
        Self {
            startup: Startup::new(&settings, &downloads, &mut connection),
            sessions: Sessions::new(&settings),
            interception: Interception::new(&settings),
            setup: Setup::new(&settings),
            steps: Steps::new(settings.launched && cfg!(target_os = "macos")),
            connection,
            downloads,
            settings,
            ..Self::default()
        }
    }

    /// The messages to send to Chrome, in order.
    pub fn take_outgoing(&mut self) -> Vec<String> {
        self.connection.take_outgoing()
    }

    /// The events to deliver, in order.
    pub fn take_events(&mut self) -> Vec<(SessionId, Event)> {
        self.sessions.take_events()
    }

    /// Whether a session has joined and has neither left nor failed to connect.
    pub fn has_session(&self, session: SessionId) -> bool {
        self.sessions.contains(session)
    }

    /// Whether Chrome has answered the first calls.
    pub fn has_started(&self) -> bool {
        self.startup.is_done()
    }

    /// Notes how the proxy's latest connection to a host and port went.
    pub fn note_tunnel(&mut self, host: &str, port: u16, outcome: Result<(), TunnelFailure>) {
        self.tunnels.note(host, port, outcome);
    }

    fn source<'a>(&self, cdp_session: &'a str) -> Source<'a> {
        Source::of(cdp_session, &self.targets, &self.frames, &self.sessions)
    }

    fn advance_steps(&mut self) {
        self.steps.advance(pages!(self), &mut self.connection, &mut self.sessions);
    }
}
