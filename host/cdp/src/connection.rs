//! Numbers the calls to Chrome and knows which are unanswered. It does not know what they are for.
//! Invariant: a call gets at most one result, which is an error if its target or document goes away first.

use std::collections::BTreeMap;
use std::mem;

use serde::de::DeserializeOwned;
use serde_json::Value;
use tabwarden_primitives::browser::BrowserError;

use crate::protocol::{self, Call, CallId, CdpSessionId};

#[derive(Default)]
pub struct Connection {
    last_id: CallId,
    unanswered: BTreeMap<CallId, Addressee>,
    outgoing: Vec<String>,
}

/// Where a call went.
pub struct Addressee {
    pub cdp_session: CdpSessionId,
    /// The unique id of the execution context, if the call runs in one.
    pub context: Option<String>,
}

/// How one call ended.
pub struct CallResult<'a> {
    pub id: CallId,
    pub cdp_session: CdpSessionId,
    json: Result<&'a str, BrowserError>,
}

impl CallResult<'_> {
    pub fn json(&self) -> Result<&str, BrowserError> {
        self.json.clone()
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T, BrowserError> {
        protocol::read(self.json())
    }

    pub fn is_ok(&self) -> bool {
        self.json.is_ok()
    }
}

impl Connection {
    /// Sends a call whose result does not matter.
    pub fn send(&mut self, cdp_session: &str, method: &str, params: Value) {
        // Chrome takes ids up to `i32::MAX`.
        self.last_id = self.last_id % i32::MAX.unsigned_abs() + 1;
        self.outgoing.push(protocol::call_text(self.last_id, cdp_session, method, &params));
    }

    /// Sends a call. The caller recognises its result by the id.
    #[must_use]
    pub fn call(&mut self, cdp_session: &str, method: &str, params: Value) -> CallId {
        let context = params.get("uniqueContextId").and_then(Value::as_str).map(str::to_owned);
        self.send(cdp_session, method, params);
        self.unanswered.insert(self.last_id, Addressee { cdp_session: cdp_session.into(), context });
        self.last_id
    }

    #[must_use]
    pub fn call_all(&mut self, cdp_session: &str, calls: Vec<Call>) -> Vec<CallId> {
        calls.into_iter().map(|(method, params)| self.call(cdp_session, method, params)).collect()
    }

    pub fn take_outgoing(&mut self) -> Vec<String> {
        mem::take(&mut self.outgoing)
    }

    /// Takes Chrome's answer to a call. Returns nothing if no part waits for it.
    pub fn accept<'a>(&mut self, id: CallId, json: Result<&'a str, BrowserError>) -> Option<CallResult<'a>> {
        self.unanswered.remove(&id).map(|call| CallResult { id, cdp_session: call.cdp_session, json })
    }

    /// Makes failed results for calls that Chrome will never answer.
    pub fn abandon(
        &mut self,
        error: &BrowserError,
        which: impl Fn(&Addressee) -> bool,
    ) -> Vec<CallResult<'static>> {
        let abandoned = self.unanswered.extract_if(.., |_, call| which(call));
        abandoned
            .map(|(id, call)| CallResult { id, cdp_session: call.cdp_session, json: Err(error.clone()) })
            .collect()
    }
}
