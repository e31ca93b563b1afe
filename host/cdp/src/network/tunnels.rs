//! Gives a failure behind the host's proxy its true cause. Chrome reports them all as one SOCKS error.
//!
//! The proxy cannot tell which session a connection was for. Here we can, by seeing whose load then fails.
//! The host reports a failure here before the proxy answers Chrome, so the record always comes first.

use std::collections::VecDeque;

use tabwarden_primitives::browser::{Event, RefusedConnection};

use crate::authority::Authority;
use crate::sessions::{SessionId, Sessions};

const RECORD_LIMIT: usize = 256;
const SOCKS_ERROR: &str = "ERR_SOCKS_CONNECTION_FAILED";

/// Why the host's proxy made no connection.
#[derive(Clone, Debug, PartialEq)]
pub enum TunnelFailure {
    /// The policy forbade it. Holds the decision as JSON.
    Refused(String),
    /// It was tried. Holds the network error, such as `ERR_CONNECTION_REFUSED`.
    Failed(&'static str),
}

impl TunnelFailure {
    fn network_error(&self) -> &'static str {
        match self {
            Self::Refused(_) => "ERR_BLOCKED_BY_CLIENT",
            Self::Failed(error) => error,
        }
    }
}

/// The proxy's latest failures, newest first.
#[derive(Default)]
pub struct Tunnels(VecDeque<Record>);

struct Record {
    authority: Authority,
    failure: TunnelFailure,
    told: Vec<SessionId>,
}

impl Tunnels {
    pub fn note(&mut self, host: &str, port: u16, outcome: Result<(), TunnelFailure>) {
        let authority = Authority::new(host, port);
        self.0.retain(|record| record.authority != authority);
        if let Err(failure) = outcome {
            self.0.truncate(RECORD_LIMIT - 1);
            self.0.push_front(Record { authority, failure, told: Vec::new() });
        }
    }

    /// The network error to report for `url`. If the proxy refused it, the session is told so, once.
    pub fn true_cause(
        &mut self,
        session: SessionId,
        url: &str,
        error: &str,
        sessions: &mut Sessions,
    ) -> String {
        // In a paused response, the SOCKS error shows only as a general failure.
        let may_be_proxy = error.contains(SOCKS_ERROR) || error == "ERR_FAILED";
        let authority = Authority::of(url).filter(|_| may_be_proxy);
        let Some(record) = self.0.iter_mut().find(|record| Some(&record.authority) == authority.as_ref())
        else {
            return error.trim_start_matches("net::").into();
        };
        if let TunnelFailure::Refused(decision) = &record.failure
            && !record.told.contains(&session)
        {
            record.told.push(session);
            let (Authority { host, port }, decision) = (record.authority.clone(), decision.clone());
            sessions.emit(session, Event::ConnectionRefused(RefusedConnection { host, port, decision }));
        }
        record.failure.network_error().into()
    }

    /// Puts the true cause into a console message about `url`.
    pub fn with_true_cause(&self, url: &str, text: String) -> String {
        let authority = Authority::of(url);
        match self.0.iter().find(|record| Some(&record.authority) == authority.as_ref()) {
            Some(record) => text.replace(SOCKS_ERROR, record.failure.network_error()),
            None => text,
        }
    }
}
