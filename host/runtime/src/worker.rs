//! A session's thread: one job at a time in order of arrival, and `pump` whenever events wait between them.

use std::mem::take;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::instance::Instance;
use crate::seam::{Export, Returned};
use crate::signal::{Signal, State};
use crate::{Answer, Approver, Error, Limits};

pub(crate) struct Job {
    pub cancelled: Arc<AtomicBool>,
    pub run: Box<dyn FnOnce(&mut Worker) + Send>,
}

pub(crate) struct Worker {
    /// Always open, or the reason why none could be.
    instance: Result<Instance, Error>,
    signal: Arc<Signal>,
    limits: Limits,
    approver: Option<Approver>,
    /// The `tool_use` blocks if the last call was a turn, which `redeem` would go on with.
    turn: Option<Vec<Value>>,
}

/// What woke the thread.
enum Next<T> {
    Found(T),
    Events,
    Stop,
}

impl Worker {
    pub fn new(
        instance: Result<Instance, Error>,
        signal: Arc<Signal>,
        limits: Limits,
        approver: Option<Approver>,
    ) -> Self {
        Self { instance: instance.and_then(opened), signal, limits, approver, turn: None }
    }

    /// Returns once the session is closed and its queue is empty.
    pub fn serve(mut self, jobs: &mpsc::Receiver<Job>) {
        while let Some(job) = self.pump_until(jobs, Duration::MAX, |state| state.closed) {
            self.signal.update(|state| state.running = Some(job.cancelled));
            (job.run)(&mut self);
            self.signal.update(|state| state.running = None);
        }
    }

    /// Keeps the browser served until something is received, time is up or `stop` holds.
    fn pump_until<T>(
        &mut self,
        from: &mpsc::Receiver<T>,
        time: Duration,
        stop: fn(&State) -> bool,
    ) -> Option<T> {
        let started = Instant::now();
        loop {
            let next =
                self.signal.wait(time.checked_sub(started.elapsed())?, |state| match from.try_recv() {
                    Ok(found) => Some(Next::Found(found)),
                    Err(_) if stop(state) => Some(Next::Stop),
                    Err(_) => take(&mut state.woken).then_some(Next::Events),
                });
            match next? {
                Next::Found(found) => return Some(found),
                Next::Stop => return None,
                // A trap has been logged, and there is no caller to tell.
                Next::Events => drop(self.invoke(&Export::Pump, 1)),
            }
        }
    }

    pub fn ready(&self) -> Result<(), Error> {
        self.instance.as_ref().map(drop).map_err(Error::clone)
    }

    /// Runs an export that returns JSON text.
    pub fn text(&mut self, export: &Export) -> Result<String, Error> {
        if self.is_cancelled() {
            return Err(Error::Cancelled);
        }
        match self.invoke(export, 1)? {
            Returned::Text(text) => text.map_err(Error::Invalid),
            _ => Err(Error::Component("it returned no text".into())),
        }
    }

    /// Runs a call, a turn or a redemption, and then whatever the approver lets through.
    /// `approver` takes the place of the configured one.
    pub fn act(&mut self, mut export: Export, approver: Option<Approver>) -> Answer {
        let approver = approver.or_else(|| self.approver.clone());
        match &export {
            Export::RunTurn { blocks } => self.turn = Some(tool_uses(blocks)),
            Export::Call { .. } => self.turn = None,
            _ => {}
        }
        loop {
            let mut answer = self.answer(&export).unwrap_or_else(|failure| match &self.turn {
                Some(blocks) => failure.for_turn(blocks),
                None => *failure,
            });
            let Some(approver) = approver.clone() else { return answer };
            let Some(approval) = answer.approval.take() else { return answer };
            if !self.is_approved(approver, approval.question) {
                return answer;
            }
            export = Export::Redeem { token: approval.token };
        }
    }

    /// The error is the host's own answer, for when the guest gave none.
    fn answer(&mut self, export: &Export) -> Result<Answer, Box<Answer>> {
        if self.is_cancelled() {
            return Err(Answer::error("cancelled", "The call was cancelled before it started.").into());
        }
        if let Err(error) = self.ready() {
            let text = format!("The session could not start. {error} Report this to the operator.");
            return Err(Answer::error("internal_error", text).into());
        }
        let calls = self.turn.as_ref().map_or(1, |blocks| blocks.len().max(1));
        let cause = match self.invoke(export, calls.try_into().unwrap_or(u32::MAX)) {
            Ok(Returned::Answer(answer)) => return Ok(Answer::from_guest(answer)),
            Ok(_) => Error::Component("it returned no answer".into()),
            Err(error) => error,
        };
        let text = format!(
            "{cause} Input may have been sent, and earlier refs are stale. \
             Take a snapshot to see the page before you act again."
        );
        Err(Answer::error("internal_error", text).into())
    }

    /// The approver gets a thread of its own, so that the page's requests do not hang while a person thinks.
    fn is_approved(&mut self, approver: Approver, question: String) -> bool {
        let (reply, replies) = mpsc::channel();
        let signal = self.signal.clone();
        let ask = move || {
            let yes = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| approver(&question)));
            let _ = signal.update(|_| reply.send(yes.unwrap_or(false)));
        };
        let given_up = |state: &State| state.running.is_none() || state.is_cancelled();
        !self.is_cancelled()
            && thread::Builder::new().name("tabwarden-approver".into()).spawn(ask).is_ok()
            && self.pump_until(&replies, self.limits.approval_time, given_up) == Some(true)
    }

    /// Whether the running job was cancelled, told to the guest already or not.
    fn is_cancelled(&self) -> bool {
        self.signal.update(|state| state.running.is_none() || state.is_cancelled())
    }

    fn invoke(&mut self, export: &Export, calls: u32) -> Result<Returned, Error> {
        let instance = self.instance.as_mut().map_err(|error| error.clone())?;
        instance.invoke(export, self.limits.call_time.saturating_mul(calls)).inspect_err(|trap| {
            let trapped = std::mem::replace(&mut self.instance, Err(trap.clone()));
            self.instance = trapped.map(Instance::renew).and_then(opened);
        })
    }
}

fn opened(mut instance: Instance) -> Result<Instance, Error> {
    instance.open().map(|()| instance)
}

fn tool_uses(blocks: &str) -> Vec<Value> {
    let mut blocks: Vec<Value> = serde_json::from_str(blocks).unwrap_or_default();
    blocks
        .retain(|block| block["name"].is_string() && block.get("type").is_none_or(|kind| kind == "tool_use"));
    blocks
}
