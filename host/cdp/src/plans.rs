//! Runs the commands that, once started, depend on nothing but Chrome's results.
//! Such a command is written as a function that returns a [`Plan`], and needs no state of its own.

use serde::de::DeserializeOwned;
use serde_json::Value;
use tabwarden_primitives::browser::BrowserError;

use crate::connection::{CallResult, Connection};
use crate::pending::{BatchResults, PendingBatches};
use crate::protocol::{self, Call, CdpSessionId};
use crate::sessions::{Job, Sessions};

/// An error fails the command.
pub type Planned = Result<Plan, BrowserError>;

type Continuation = Box<dyn FnOnce(BatchResults) -> Planned + Send>;

/// What a command does next.
pub enum Plan {
    /// Completes with this text.
    Done(String),
    /// Sends the calls together, and goes on when all their results are in.
    Call { cdp_session: CdpSessionId, calls: Vec<Call>, then: Continuation },
    /// Sends a call whose result does not matter, and completes at once.
    CleanUp { cdp_session: CdpSessionId, call: Call, outcome: Result<String, BrowserError> },
}

impl Plan {
    pub fn call_all(
        cdp_session: &str,
        calls: Vec<Call>,
        then: impl FnOnce(BatchResults) -> Planned + Send + 'static,
    ) -> Self {
        Self::Call { cdp_session: cdp_session.into(), calls, then: Box::new(then) }
    }

    pub fn call(
        cdp_session: &str,
        call: Call,
        then: impl FnOnce(Result<String, BrowserError>) -> Planned + Send + 'static,
    ) -> Self {
        Self::call_all(cdp_session, vec![call], |mut results| {
            then(results.pop().ok_or_else(|| protocol::gone("The result"))?)
        })
    }

    /// Goes on with the call's parsed result, or fails with its error.
    pub fn read<T: DeserializeOwned>(
        cdp_session: &str,
        call: Call,
        then: impl FnOnce(T) -> Planned + Send + 'static,
    ) -> Self {
        Self::call(cdp_session, call, |json| then(protocol::read(json)?))
    }

    /// Completes with no text if the call succeeds.
    pub fn confirm(cdp_session: &str, call: Call) -> Self {
        Self::call(cdp_session, call, |json| json.map(|_| Self::Done(String::new())))
    }

    pub fn json(answer: &Value) -> Self {
        Self::Done(answer.to_string())
    }
}

#[derive(Default)]
pub struct Plans(PendingBatches<(Job, Continuation)>);

impl Plans {
    pub fn run(&mut self, job: Job, plan: Planned, connection: &mut Connection, sessions: &mut Sessions) {
        match plan {
            Ok(Plan::Done(text)) => sessions.complete(job, Ok(text)),
            Ok(Plan::Call { calls, then, .. }) if calls.is_empty() => {
                self.run(job, then(Vec::new()), connection, sessions);
            }
            Ok(Plan::Call { cdp_session, calls, then }) => {
                self.0.insert(connection.call_all(&cdp_session, calls), (job, then));
            }
            Ok(Plan::CleanUp { cdp_session, call: (method, params), outcome }) => {
                connection.send(&cdp_session, method, params);
                sessions.complete(job, outcome);
            }
            Err(error) => sessions.complete(job, Err(error)),
        }
    }

    pub fn on_result(&mut self, result: &CallResult, connection: &mut Connection, sessions: &mut Sessions) {
        if let Some(((job, then), results)) = self.0.take(result) {
            self.run(job, then(results), connection, sessions);
        }
    }
}
