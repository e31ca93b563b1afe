//! The calls that a person may still approve. `wit/extensions.md` says how long each token lasts.

use std::collections::VecDeque;

use super::turn::Turn;
use crate::judge::{Permit, Position};

const KEPT: usize = 8;
const KEPT_PREFIX: &str = "kept:";

/// A call, with what has been approved of it so far.
#[derive(Default)]
pub struct Request {
    pub tool: String,
    pub arguments: String,
    pub permits: Vec<Permit>,
    pub resumes_at: Position,
}

#[derive(Default)]
pub struct Approvals {
    /// By token, the latest first.
    suspended: VecDeque<(String, Request)>,
    /// Whether nothing has been called since the first of those was suspended.
    is_fresh: bool,
    /// The turn that it stopped.
    pub turn: Option<Turn>,
    issued: u32,
}

impl Approvals {
    /// Returns the token that runs the call again with this permit too.
    pub fn suspend(&mut self, mut request: Request, permit: Permit, at: Position, now: u64) -> String {
        // One step may meet several rules that ask. The approvals of earlier steps are spent.
        request.permits.retain(|_| at == request.resumes_at);
        request.permits.push(permit);
        self.issued += 1;
        let token = format!("{}-{now}", self.issued);
        self.suspended.truncate(KEPT - 1);
        self.suspended.push_front((token.clone(), Request { resumes_at: at, ..request }));
        self.is_fresh = true;
        token
    }

    /// Another call begins.
    pub fn expire(&mut self) {
        (self.is_fresh, self.turn) = (false, None);
    }

    /// The approved call, if the token is good, and the turn that was waiting for it. A token is good once.
    pub fn redeem(&mut self, token: &str) -> (Option<Request>, Option<Turn>) {
        let kept = token.strip_prefix(KEPT_PREFIX);
        let at = self.suspended.iter().position(|(known, _)| known == kept.unwrap_or(token));
        let turn = self.turn.take().filter(|_| at.is_none_or(|at| at == 0));
        let is_fresh = std::mem::take(&mut self.is_fresh);
        let at = at.filter(|at| kept.is_some() || (is_fresh && *at == 0));
        (at.and_then(|at| self.suspended.remove(at)).map(|(_, request)| request), turn)
    }
}
