//! Gives a failure behind the host's proxy its true cause. Chrome reports them all as one SOCKS error.
//!
//! The proxy cannot tell whose connection it refused, and the router can: it sees whose load then fails.
//! The host reports a failure here before the proxy answers Chrome, so the record always comes first.

use std::collections::VecDeque;

use tabwarden_primitives::browser::{Event, RefusedConnection};

use crate::router::{Router, SessionId};

const RECORD_LIMIT: usize = 256;
pub(crate) const SOCKS_ERROR: &str = "ERR_SOCKS_CONNECTION_FAILED";

/// Why the host's proxy made no connection.
#[derive(Clone, Debug, PartialEq)]
pub enum TunnelFailure {
    /// The policy forbade it. Holds the decision as JSON.
    Refused(String),
    /// It was tried. Holds the network error, such as `ERR_CONNECTION_REFUSED`.
    Failed(&'static str),
}

/// A host, without brackets, and a port.
pub(crate) type Authority = (String, u16);

struct Record {
    authority: Authority,
    failure: TunnelFailure,
    told: Vec<SessionId>,
}

#[derive(Default)]
pub(crate) struct Tunnels(VecDeque<Record>);

impl Router {
    /// Notes how the proxy's latest connection to a host and port went.
    pub fn note_tunnel(&mut self, host: &str, port: u16, outcome: Result<(), TunnelFailure>) {
        let authority = (host.trim_matches(['[', ']']).to_ascii_lowercase(), port);
        let records = &mut self.tunnels.0;
        records.retain(|record| record.authority != authority);
        if let Err(failure) = outcome {
            records.truncate(RECORD_LIMIT - 1);
            records.push_front(Record { authority, failure, told: Vec::new() });
        }
    }

    /// The network error to report for `url`. If the proxy refused it, the session is told first.
    pub(crate) fn true_cause(&mut self, session: SessionId, url: &str, error: &str) -> String {
        // A paused response knows the SOCKS error only as a general failure.
        let may_be_proxy = error.contains(SOCKS_ERROR) || error == "ERR_FAILED";
        let authority = authority(url).filter(|_| may_be_proxy);
        let Some(record) =
            self.tunnels.0.iter_mut().find(|record| Some(&record.authority) == authority.as_ref())
        else {
            return error.trim_start_matches("net::").into();
        };
        let cause = record.failure.network_error().into();
        if let TunnelFailure::Refused(decision) = &record.failure
            && !record.told.contains(&session)
        {
            record.told.push(session);
            let ((host, port), decision) = (record.authority.clone(), decision.clone());
            self.emit(session, Event::ConnectionRefused(RefusedConnection { host, port, decision }));
        }
        cause
    }

    /// Puts the true cause into a console message about `url`.
    pub(crate) fn with_true_cause(&self, url: &str, text: String) -> String {
        let authority = authority(url);
        match self.tunnels.0.iter().find(|record| Some(&record.authority) == authority.as_ref()) {
            Some(record) => text.replace(SOCKS_ERROR, record.failure.network_error()),
            None => text,
        }
    }
}

impl TunnelFailure {
    fn network_error(&self) -> &'static str {
        match self {
            Self::Refused(_) => "ERR_BLOCKED_BY_CLIENT",
            Self::Failed(error) => error,
        }
    }
}

/// The host and port of a URL that Chrome has already put in its canonical form.
pub(crate) fn authority(url: &str) -> Option<Authority> {
    let (scheme, rest) = url.split_once("://")?;
    let usual_port = match scheme {
        "http" | "ws" => 80,
        "https" | "wss" => 443,
        _ => return None,
    };
    let authority = rest.split(['/', '?', '#']).next()?.rsplit('@').next()?;
    let (host, port) = match authority.rsplit_once(':').filter(|(_, port)| !port.ends_with(']')) {
        Some((host, port)) => (host, port.parse().ok()?),
        None => (authority, usual_port),
    };
    Some((host.trim_matches(['[', ']']).to_ascii_lowercase(), port))
}
