//! Pairs calls with their replies. Invariant: each call's continuation runs at most once, and runs
//! with an error if the call's target or document goes away first.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use serde_json::Value;
use tabwarden_primitives::browser::BrowserError;

use crate::router::{Job, Router};
use crate::wire::{self, Reply};

/// What CDP calls a session id: our attachment to one target. "Session" here means an agent's.
pub type Link = String;

/// The link to the browser itself.
pub const BROWSER: &str = "";

type Continuation = Box<dyn FnOnce(&mut Router, Reply) + Send>;

pub struct Pending {
    pub link: Link,
    /// The unique id of the script context that the call dies with.
    pub context: Option<String>,
    then: Continuation,
}

#[derive(Default)]
pub struct Connection {
    last_id: u32,
    pending: BTreeMap<u32, Pending>,
    pub outgoing: Vec<String>,
}

impl Router {
    /// Sends a call whose reply does not matter.
    pub(crate) fn send(&mut self, link: &str, method: &str, params: Value) -> u32 {
        // Chrome takes ids up to `i32::MAX`.
        let id = self.connection.last_id % i32::MAX.unsigned_abs() + 1;
        self.connection.last_id = id;
        self.connection.outgoing.push(wire::call_text(id, link, method, &params));
        id
    }

    pub(crate) fn call(
        &mut self,
        link: &str,
        method: &str,
        params: Value,
        then: impl FnOnce(&mut Router, Reply) + Send + 'static,
    ) {
        let context = params.get("uniqueContextId").and_then(Value::as_str).map(str::to_owned);
        let id = self.send(link, method, params);
        self.connection.pending.insert(id, Pending { link: link.into(), context, then: Box::new(then) });
    }

    /// Sends a call whose success completes `job` with no text.
    pub(crate) fn finish_with(&mut self, job: Job, link: &str, method: &str, params: Value) {
        self.call(link, method, params, move |router, reply| {
            router.complete(job, reply.map(|_| String::new()))
        });
    }

    /// Sends calls together, and continues with their replies in the same order.
    pub(crate) fn call_all(
        &mut self,
        link: &str,
        calls: Vec<(&str, Value)>,
        then: impl FnOnce(&mut Router, Vec<Reply>) + Send + 'static,
    ) {
        let count = calls.len();
        if count == 0 {
            return then(self, Vec::new());
        }
        let gathered = Arc::new(Mutex::new((BTreeMap::new(), Some(then))));
        for (index, (method, params)) in calls.into_iter().enumerate() {
            let gathered = Arc::clone(&gathered);
            self.call(link, method, params, move |router, reply| {
                let (replies, then) = &mut *gathered.lock().unwrap_or_else(PoisonError::into_inner);
                replies.insert(index, reply.map(str::to_owned));
                if let Some(then) = then.take_if(|_| replies.len() == count) {
                    then(
                        router,
                        replies.values().map(|reply| reply.as_deref().map_err(Clone::clone)).collect(),
                    );
                }
            });
        }
    }

    pub(crate) fn on_reply(&mut self, id: u32, reply: Reply) {
        if let Some(pending) = self.connection.pending.remove(&id) {
            (pending.then)(self, reply);
        }
    }

    /// Fails calls that Chrome will never answer.
    pub(crate) fn abandon(&mut self, error: &BrowserError, which: impl Fn(&Pending) -> bool) {
        let abandoned: Vec<_> = self.connection.pending.extract_if(.., |_, call| which(call)).collect();
        for (_, call) in abandoned {
            (call.then)(self, Err(error.clone()));
        }
    }
}
