//! The open sessions, by handle, with a cap and an idle limit. It knows nothing of requests.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use rmcp::ErrorData;
use rmcp::model::ErrorCode;
use tabwarden_runtime::{Runtime, Session};

use super::resend::History;
use crate::mcp::agent::Agent;
use crate::mcp::protocol::unguessable;

/// MCP wants a server's own codes outside the range that JSON-RPC reserves.
const FULL: ErrorCode = ErrorCode(1001);

pub struct Pool {
    runtime: Runtime,
    cap: usize,
    idle: Duration,
    seats: Mutex<HashMap<String, (Arc<Seat>, Instant)>>,
}

pub struct Seat {
    pub session: Session,
    /// The lock is fair, so calls keep their order.
    pub in_use: tokio::sync::Mutex<(Agent, History)>,
}

impl Pool {
    pub fn new(runtime: Runtime, cap: usize, idle: Duration) -> Self {
        Self { runtime, cap, idle, seats: Mutex::default() }
    }

    pub fn len(&self) -> usize {
        self.seats().len()
    }

    /// Starts a session and returns its handle.
    pub fn open(&self) -> Result<String, ErrorData> {
        let mut seats = self.seats();
        if seats.len() >= self.cap {
            let text = format!("All {} sessions are in use. Try later, or raise --max-sessions.", self.cap);
            return Err(ErrorData::new(FULL, text, None));
        }
        let handle = unguessable()?;
        let session =
            self.runtime.session().map_err(|error| ErrorData::internal_error(error.to_string(), None))?;
        seats
            .insert(handle.clone(), (Arc::new(Seat { session, in_use: Default::default() }), Instant::now()));
        Ok(handle)
    }

    /// Finds a session and starts its idle time afresh.
    pub fn touch(&self, handle: &str) -> Option<Arc<Seat>> {
        self.seats().get_mut(handle).map(|(seat, used)| {
            *used = Instant::now();
            seat.clone()
        })
    }

    /// The session ends once its running calls have.
    pub fn close(&self, handle: &str) {
        self.seats().remove(handle);
    }

    pub async fn expire(self: Arc<Self>) {
        loop {
            tokio::time::sleep(self.idle.min(Duration::from_secs(20)) / 4).await;
            let is_busy = |seat: &Arc<Seat>| Arc::strong_count(seat) > 1;
            self.seats().retain(|_, (seat, used)| is_busy(seat) || used.elapsed() < self.idle);
        }
    }

    fn seats(&self) -> MutexGuard<'_, HashMap<String, (Arc<Seat>, Instant)>> {
        self.seats.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
