//! Hands the held commands to the component one at a time, and asks it for a receipt when the clients pause.

use std::collections::VecDeque;
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::Duration;

use serde_json::{Value, json};

use super::message::{Ending, SERVER_ERROR};
use super::switchboard::{Held, Switchboard};
use crate::{Answer, Error, Session, lock};

/// Gets each outcome as one line of JSON.
pub type Receipts = Box<dyn Fn(&str) + Send>;

/// The pause after which a client is taken to have finished a step.
const PAUSE: Duration = Duration::from_millis(40);
/// How long the end waits for the last receipt.
const LAST_RECEIPT: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Queue {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    held: VecDeque<Held>,
    is_receipt_due: bool,
    is_busy: bool,
    /// Ends the wait for a receipt, so that it holds up no command.
    interrupt: Option<Box<dyn FnOnce() + Send>>,
}

impl Queue {
    fn change(&self, change: impl FnOnce(&mut State)) {
        change(&mut lock(&self.state));
        self.changed.notify_all();
    }

    pub fn push(&self, held: Held) {
        self.change(|state| {
            state.held.push_back(held);
            state.interrupt.take().into_iter().for_each(|interrupt| interrupt());
        });
    }

    pub fn note_receipt_due(&self) {
        self.change(|state| state.is_receipt_due = true);
    }

    pub fn finish(&self) {
        drop(self.changed.wait_timeout_while(lock(&self.state), LAST_RECEIPT, |state| {
            state.is_receipt_due || state.is_busy
        }));
    }

    /// None if it is time for a receipt.
    fn next(&self) -> Option<Held> {
        self.change(|state| (state.is_busy, state.interrupt) = (false, None));
        let is_idle = |state: &mut State| state.held.is_empty() && !state.is_receipt_due;
        let state =
            self.changed.wait_while(lock(&self.state), is_idle).unwrap_or_else(PoisonError::into_inner);
        let paused = self.changed.wait_timeout_while(state, PAUSE, |state| state.held.is_empty());
        let mut state = paused.unwrap_or_else(PoisonError::into_inner).0;
        state.is_busy = true;
        state.is_receipt_due &= !state.held.is_empty();
        state.held.pop_front()
    }
}

pub struct Judge {
    session: Session,
    board: Arc<Mutex<Switchboard>>,
    queue: Arc<Queue>,
    receipts: Option<Receipts>,
}

impl Judge {
    pub fn start(
        session: Session,
        board: Arc<Mutex<Switchboard>>,
        queue: Arc<Queue>,
        receipts: Option<Receipts>,
    ) -> Result<Self, Error> {
        let started = session.call("Tabwarden.start", "{}").wait();
        if started.outcome["status"] != "ok" {
            return Err(Error::Invalid(started.text));
        }
        Ok(Self { session, board, queue, receipts })
    }

    /// Never returns.
    pub fn serve(self) {
        loop {
            match self.queue.next() {
                Some(held) if lock(&self.board).begin(&held) => self.judge(&held),
                Some(_) => {}
                None => {
                    let receipt = self.session.call("Tabwarden.settle", "{}");
                    self.queue.change(|state| match state.held.is_empty() {
                        true => state.interrupt = Some(Box::new(receipt.canceller())),
                        false => receipt.cancel(),
                    });
                    let answer = receipt.wait();
                    if answer.outcome["code"] == "cancelled" {
                        self.queue.note_receipt_due();
                    } else {
                        self.publish(&answer);
                    }
                }
            }
        }
    }

    fn judge(&self, held: &Held) {
        let Held { tab, target, command, .. } = held;
        let arguments =
            json!({"tab": tab, "target": target, "params": without_key_codes(command.params.clone())});
        let mut answer = self.session.call(&command.method, &arguments.to_string()).wait();
        let result = answer.outcome.as_object_mut().and_then(|outcome| outcome.remove("result"));
        self.publish(&answer);
        // The first line says why. What follows is about earlier commands.
        let why = answer.text.lines().find(|line| line.starts_with("Refused") || line.starts_with("Error"));
        let failure = (answer.outcome["status"] != "ok").then(|| why.unwrap_or(&answer.text));
        let mut board = lock(&self.board);
        failure.iter().for_each(|failure| board.note_refusal(held, failure));
        board
            .end(result.as_ref().map(Ending::result).or(failure.map(|why| Ending::error(SERVER_ERROR, why))));
    }

    fn publish(&self, Answer { outcome, .. }: &Answer) {
        let is_news = outcome.get("receipt").is_some() || outcome["status"] != "ok";
        self.receipts.iter().filter(|_| is_news).for_each(|write| write(&outcome.to_string()));
    }
}

/// A pack masks a password's `key` and `text`. These members would spell it again, and the guards need none of them.
fn without_key_codes(mut params: Value) -> Value {
    const SHIFT: u64 = 8;
    let is_character = params["windowsVirtualKeyCode"].as_u64() >= Some(48)
        && params["modifiers"].as_u64().unwrap_or(0) & !SHIFT == 0;
    if let Some(members) = params.as_object_mut() {
        members.retain(|name, _| match &**name {
            "code" | "unmodifiedText" | "keyIdentifier" | "nativeVirtualKeyCode" => false,
            "windowsVirtualKeyCode" => !is_character,
            _ => true,
        });
    }
    params
}
