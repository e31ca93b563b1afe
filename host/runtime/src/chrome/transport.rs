//! One connection to one Chrome: its router, and the queues that keep sessions from waiting on each other.
//! Invariant: nothing blocks while the router is locked. It knows nothing of pipes or sockets.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Condvar, Mutex, OnceLock, PoisonError};
use std::task::Waker;
use std::time::{Duration, Instant};
use std::{io, mem, thread};

use tabwarden_cdp::{Router, SessionId, Settings};
use tabwarden_primitives::browser::{Download, DownloadState, Event, Ticket};

use super::downloads::{self, Origin};
use crate::lock;

const START_LIMIT: Duration = Duration::from_secs(30);
/// Past this many unread events, a session gets no more of the kinds that only inform.
const BACKLOG_LIMIT: usize = 50_000;

/// A session's unread events.
pub struct Mailbox {
    download_dir: PathBuf,
    inbox: Mutex<(Vec<Event>, Option<Waker>)>,
}

impl Mailbox {
    pub fn new(download_dir: PathBuf) -> Self {
        Self { download_dir, inbox: Mutex::default() }
    }

    pub fn post(&self, event: Event) {
        self.post_all([event]);
    }

    /// A session takes these together, so it never sees a command fail without the disconnection that caused it.
    fn post_all(&self, events: impl IntoIterator<Item = Event>) {
        let mut inbox = lock(&self.inbox);
        for event in events {
            if inbox.0.len() < BACKLOG_LIMIT
                || !matches!(event, Event::Console(_) | Event::Load(_) | Event::Other(_))
            {
                inbox.0.push(event);
            }
        }
        let waker = inbox.1.take();
        drop(inbox);
        if let Some(waker) = waker {
            waker.wake();
        }
    }

    pub fn take(&self, waker: &Waker) -> Vec<Event> {
        mem::replace(&mut *lock(&self.inbox), (Vec::new(), Some(waker.clone()))).0
    }
}

struct Open {
    router: Router,
    mailboxes: BTreeMap<SessionId, Arc<Mailbox>>,
    outgoing: Sender<Vec<String>>,
    /// While set, the router sends nothing, and so leaves the browser to other programs.
    is_dormant: bool,
}

type Tap = Box<dyn Fn(&str) -> bool + Send + Sync>;
type Cleanup = Box<dyn FnOnce() + Send>;

pub struct Transport {
    /// Once closed, the cause.
    state: Mutex<Result<Open, String>>,
    cleanup: Mutex<Option<Cleanup>>,
    closed: Condvar,
    tap: OnceLock<Tap>,
    downloads: Origin,
}

impl Transport {
    /// A transport, and the batches of messages that are to be written to it.
    pub fn new(settings: Settings, downloads: Origin) -> (Arc<Self>, Receiver<Vec<String>>) {
        let (outgoing, to_write) = mpsc::channel();
        let is_dormant = settings.accompanied;
        let open = Open { router: Router::new(settings), mailboxes: BTreeMap::new(), outgoing, is_dormant };
        let (cleanup, closed, tap) = Default::default();
        (Arc::new(Self { state: Mutex::new(Ok(open)), cleanup, closed, tap, downloads }), to_write)
    }

    /// `take` sees each message before the router, and says whether it has dealt with it.
    pub fn tap(&self, take: Tap) {
        let _ = self.tap.set(take);
    }

    /// Sends a message that is not the router's.
    pub fn send(&self, message: String) {
        let _ = self.with(|open| open.outgoing.send(vec![message]));
    }

    /// Returns the cause.
    pub fn await_close(&self) -> String {
        let state = self.closed.wait_while(lock(&self.state), |state| state.is_ok());
        state.unwrap_or_else(PoisonError::into_inner).as_ref().err().cloned().unwrap_or_default()
    }

    /// Sets what `close` does after it has told the sessions.
    pub fn on_close(&self, cleanup: impl FnOnce() + Send + 'static) {
        *lock(&self.cleanup) = Some(Box::new(cleanup));
    }

    pub fn is_open(&self) -> bool {
        lock(&self.state).is_ok()
    }

    pub fn serves(&self, session: SessionId) -> bool {
        self.with_router(|router| router.has_session(session)) == Ok(true)
    }

    pub fn join(
        &self,
        session: SessionId,
        mailbox: &Arc<Mailbox>,
        ticket: Ticket,
        reused: bool,
    ) -> Result<(), String> {
        self.with(|open| {
            open.mailboxes.insert(session, Arc::clone(mailbox));
            open.is_dormant = false;
            open.router.join(session, ticket, reused);
        })
    }

    /// Returns how many sessions remain.
    pub fn leave(&self, session: SessionId, cause: &str) -> usize {
        let _ = self.with_router(|router| router.leave(session, cause));
        let remaining = self.with(|open| {
            open.mailboxes.remove(&session);
            open.mailboxes.len()
        });
        remaining.unwrap_or(0)
    }

    /// Uses the router, then passes on what it produced. Fails, with the cause, once the transport is closed.
    pub fn with_router<T>(&self, work: impl FnOnce(&mut Router) -> T) -> Result<T, String> {
        self.with(|open| work(&mut open.router))
    }

    fn with<T>(&self, work: impl FnOnce(&mut Open) -> T) -> Result<T, String> {
        let mut state = lock(&self.state);
        let open = state.as_mut().map_err(|cause| cause.clone())?;
        let result = work(open);
        let messages = if open.is_dormant { Vec::new() } else { open.router.take_outgoing() };
        if !messages.is_empty() {
            // The writer stops only on a broken connection, which the reader reports.
            let _ = open.outgoing.send(messages);
        }
        self.deliver(&open.mailboxes, open.router.take_events());
        Ok(result)
    }

    pub fn receive(&self, message: &[u8]) {
        let message = String::from_utf8_lossy(message);
        if !self.tap.get().is_some_and(|take| take(&message)) {
            let _ = self.with_router(|router| router.receive(&message));
        }
    }

    fn deliver(&self, mailboxes: &BTreeMap<SessionId, Arc<Mailbox>>, events: Vec<(SessionId, Event)>) {
        let mut by_session = BTreeMap::<SessionId, Vec<Event>>::new();
        for (session, event) in events {
            match (mailboxes.get(&session), event) {
                (None, _) => {}
                (
                    Some(mailbox),
                    Event::Download(download @ Download { state: DownloadState::Completed(_), .. }),
                ) => {
                    let (mailbox, origin) = (Arc::clone(mailbox), self.downloads);
                    thread::spawn(move || {
                        mailbox.post(Event::Download(downloads::keep(
                            download,
                            origin,
                            &mailbox.download_dir,
                        )));
                    });
                }
                (Some(_), event) => by_session.entry(session).or_default().push(event),
            }
        }
        for (session, events) in by_session {
            if let Some(mailbox) = mailboxes.get(&session) {
                mailbox.post_all(events);
            }
        }
    }

    /// Writes messages until the transport closes or a write fails. Closes a transport that Chrome is too slow to serve.
    pub fn write_all(
        &self,
        to_write: &Receiver<Vec<String>>,
        mut write: impl FnMut(Vec<String>) -> io::Result<()>,
    ) {
        let mut deadline = Some(Instant::now() + START_LIMIT);
        loop {
            let batch = match deadline {
                Some(deadline) => to_write.recv_timeout(deadline.saturating_duration_since(Instant::now())),
                None => to_write.recv().map_err(RecvTimeoutError::from),
            };
            match batch.map(&mut write) {
                Ok(Ok(())) => {}
                Ok(Err(_)) | Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => {
                    deadline = None;
                    if self.with(|open| open.is_dormant || open.router.has_started()) == Ok(false) {
                        let seconds = START_LIMIT.as_secs();
                        self.close(&format!(
                            "The browser did not answer as Chrome does within {seconds} seconds."
                        ));
                    }
                }
            }
        }
    }

    /// Fails all that is pending, tells the sessions, and cleans up. Returns once that is done, by whichever caller.
    pub fn close(&self, cause: &str) {
        let mut state = lock(&self.state);
        if state.is_ok()
            && let Ok(mut open) = mem::replace(&mut *state, Err(cause.into()))
        {
            // Chrome sends a paused request on its way when its debugger leaves. Leaving blocks those first.
            for session in open.mailboxes.keys() {
                open.router.leave(*session, cause);
            }
            let _ = open.outgoing.send(open.router.take_outgoing());
            self.deliver(&open.mailboxes, open.router.take_events());
        }
        drop(state);
        self.closed.notify_all();
        let mut cleanup = lock(&self.cleanup);
        if let Some(cleanup) = cleanup.take() {
            cleanup();
        }
    }
}
