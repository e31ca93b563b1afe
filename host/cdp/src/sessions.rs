//! The sessions, their unfinished commands, and the events that wait for them.
//! Invariant: each command completes once, and a session that has left is told nothing more.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;

use serde_json::Value;
use tabwarden_primitives::browser::{BrowserError, Completion, Event, ExtensionEvent, Ticket};

use crate::settings::Settings;

/// Names a session. The caller chooses it.
pub type SessionId = u64;

/// One submitted command.
#[derive(Clone, Copy, PartialEq)]
pub struct Job {
    pub session: SessionId,
    pub ticket: Ticket,
}

/// What a session has asked for with the `follow-replies` extension.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Following {
    #[default]
    Nothing,
    Replies,
    RepliesAndMessages,
}

#[derive(Default)]
pub struct Sessions {
    settings: Settings,
    sessions: BTreeMap<SessionId, Session>,
    events: Vec<(SessionId, Event)>,
    completed: Vec<Job>,
}

#[derive(Default)]
struct Session {
    is_connected: bool,
    /// Its own browser context, if sessions are isolated.
    browser_context: Option<String>,
    following: Following,
    unfinished: BTreeSet<Ticket>,
}

impl Sessions {
    pub fn new(settings: &Settings) -> Self {
        Self { settings: settings.clone(), ..Self::default() }
    }

    /// Accepts a `connect` command, and adds its session if that is new.
    pub fn admit_connect(&mut self, job: Job) {
        self.sessions.entry(job.session).or_default().unfinished.insert(job.ticket);
    }

    pub fn complete_connect(&mut self, job: Job, answer: String) {
        self.sessions.entry(job.session).and_modify(|session| session.is_connected = true);
        self.complete(job, Ok(answer));
    }

    /// Accepts any other command, or fails it if its session is not connected.
    pub fn admit(&mut self, job: Job) -> bool {
        if let Some(session) = self.sessions.get_mut(&job.session).filter(|session| session.is_connected) {
            session.unfinished.insert(job.ticket);
            return true;
        }
        self.push_completion(job, Err(BrowserError::Disconnected("No browser is connected.".into())));
        false
    }

    /// Completes a command, unless it has been completed already.
    pub fn complete(&mut self, job: Job, outcome: Result<String, BrowserError>) {
        if self.sessions.get_mut(&job.session).is_some_and(|session| session.unfinished.remove(&job.ticket)) {
            self.push_completion(job, outcome);
            self.completed.push(job);
        }
    }

    /// The commands completed since this was last asked. Others may be queued behind them.
    pub fn take_completed(&mut self) -> Vec<Job> {
        mem::take(&mut self.completed)
    }

    /// Fails a session's commands and tells it why. Returns its browser context.
    pub fn remove(&mut self, id: SessionId, cause: &str) -> Option<String> {
        let session = self.sessions.remove(&id)?;
        let error = match (session.is_connected, self.settings.launched) {
            (true, _) => BrowserError::Disconnected(cause.into()),
            (false, true) => BrowserError::LaunchFailed(cause.into()),
            (false, false) => BrowserError::AttachFailed(cause.into()),
        };
        for ticket in session.unfinished {
            self.push_completion(Job { session: id, ticket }, Err(error.clone()));
        }
        if session.is_connected {
            self.events.push((id, Event::Disconnected(cause.into())));
        }
        session.browser_context
    }

    fn push_completion(&mut self, job: Job, outcome: Result<String, BrowserError>) {
        self.events.push((job.session, Event::Completed(Completion { ticket: job.ticket, outcome })));
    }

    pub fn emit(&mut self, id: SessionId, event: Event) {
        if self.contains(id) {
            self.events.push((id, event));
        }
    }

    pub fn emit_extension(&mut self, id: SessionId, name: &str, json: &Value) {
        self.emit(id, Event::Other(ExtensionEvent { name: name.into(), json: json.to_string() }));
    }

    pub fn take_events(&mut self) -> Vec<(SessionId, Event)> {
        mem::take(&mut self.events)
    }

    pub fn contains(&self, id: SessionId) -> bool {
        self.sessions.contains_key(&id)
    }

    pub fn is_connected(&self, id: SessionId) -> bool {
        self.sessions.get(&id).is_some_and(|session| session.is_connected)
    }

    pub fn are_isolated(&self) -> bool {
        self.settings.isolate_sessions
    }

    /// The session that gets what no session opened: the one with the lowest id, if the operator shares tabs.
    pub fn default_owner(&self) -> Option<SessionId> {
        self.sessions.keys().next().copied().filter(|_| self.settings.share_tabs)
    }

    pub fn browser_context(&self, id: SessionId) -> Option<&str> {
        self.sessions.get(&id)?.browser_context.as_deref()
    }

    pub fn set_browser_context(&mut self, id: SessionId, browser_context: String) {
        self.sessions.entry(id).and_modify(|session| session.browser_context = Some(browser_context));
    }

    pub fn browser_context_owner(&self, browser_context: &str) -> Option<SessionId> {
        self.sessions.keys().copied().find(|id| self.browser_context(*id) == Some(browser_context))
    }

    pub fn follow(&mut self, id: SessionId, following: Following) {
        self.sessions.entry(id).and_modify(|session| session.following = following);
    }

    pub fn follows_replies(&self, id: SessionId) -> bool {
        self.sessions.get(&id).is_some_and(|session| session.following != Following::Nothing)
    }

    pub fn follows_messages(&self, id: SessionId) -> bool {
        self.sessions.get(&id).is_some_and(|session| session.following == Following::RepliesAndMessages)
    }
}
