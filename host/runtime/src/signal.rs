//! How other threads get a session's attention: its driver has events, a job came, or a call was cancelled.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::task::Wake;
use std::time::Duration;

use crate::{Answer, lock};

#[derive(Default)]
pub(crate) struct Signal {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
pub(crate) struct State {
    /// The driver may have events.
    pub woken: bool,
    pub closed: bool,
    /// Nobody read the last answer, and the guest has not been told.
    pub answer_lost: bool,
    /// The cancellation flag of the running job, until the guest has been told.
    pub running: Option<Arc<AtomicBool>>,
}

impl State {
    pub fn is_cancelled(&self) -> bool {
        self.running.as_ref().is_some_and(|flag| self.closed || flag.load(Ordering::Relaxed))
    }
}

impl Signal {
    /// Has the next answer tell this one's writes again.
    pub fn lose(&self, answer: &Answer) {
        // An answer that the host made has no receipt, and the guest's last one was read.
        if answer.outcome["receipt"].is_object() {
            self.update(|state| state.answer_lost = true);
        }
    }

    /// Changes the state, or nothing, and has the session look again.
    pub fn update<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let result = change(&mut lock(&self.state));
        self.changed.notify_all();
        result
    }

    /// Waits until `look` finds something, for `timeout` at most.
    pub fn wait<T>(&self, timeout: Duration, mut look: impl FnMut(&mut State) -> Option<T>) -> Option<T> {
        let mut found = None;
        let waited = self.changed.wait_timeout_while(lock(&self.state), timeout, |state| {
            found = look(state);
            found.is_none()
        });
        drop(waited.unwrap_or_else(PoisonError::into_inner));
        found
    }
}

impl Wake for Signal {
    fn wake(self: Arc<Self>) {
        self.update(|state| state.woken = true);
    }
}
