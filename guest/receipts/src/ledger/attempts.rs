//! The fate of each earlier write of the agent's, which says whether sending it again could be a duplicate.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::agent::Agent;
use crate::WriteResult;
use crate::request::Fingerprint;

const CAPACITY: usize = 500;

/// It outlives a trap. Members with a default are missing from the states that 0.1.0 saved.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Attempt {
    fingerprint: u64,
    result: WriteResult,
    /// How many of the agent's actions have sent it.
    attempts: u32,
    /// After a plain refusal: the count of remedies at the time, and the tokens that it carried.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    refusal: Option<(u32, u64)>,
    /// When a server that asked for a pause will take it.
    #[serde(skip)]
    welcome_at: Option<u64>,
    #[serde(skip)]
    input_number: u32,
    /// Its shape and the gesture that sent it, for a body that counts the presses.
    #[serde(skip)]
    gesture: (u64, u32),
}

/// How a write stands to the same one sent earlier.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Repeat {
    pub result: WriteResult,
    pub attempts: u32,
    /// The page sends it again by itself, before any further input.
    pub is_own_retry: bool,
    /// It may have landed, or failed for a cause that nothing since can have removed.
    pub is_blind: bool,
}

#[derive(Default)]
pub struct Attempts(pub VecDeque<Attempt>);

impl Attempts {
    fn position(&self, print: Fingerprint, agent: &Agent) -> Option<usize> {
        let is_pressed_again = |known: &Attempt| {
            known.gesture == (print.shape, agent.gesture)
                && known.input_number != agent.input_number
                && known.result != WriteResult::Accepted
                && agent.is_acting
        };
        let exact = self.0.iter().position(|known| known.fingerprint == print.exact);
        exact.or_else(|| self.0.iter().position(is_pressed_again))
    }

    pub fn repeat(&self, print: Fingerprint, agent: &Agent) -> Option<Repeat> {
        let known = self.0.get(self.position(print, agent)?)?;
        let is_mended = known.refusal.is_some_and(|refusal| refusal != (agent.remedies, print.tokens))
            || known.welcome_at.is_some_and(|at| agent.input_at >= at);
        Some(Repeat {
            result: known.result,
            attempts: known.attempts,
            is_own_retry: known.input_number == agent.input_number,
            is_blind: known.result != WriteResult::Accepted && !is_mended,
        })
    }

    /// Notes that a write is leaving. Until it is answered its fate is unknown.
    pub fn enter(&mut self, print: Fingerprint, agent: &Agent) {
        let blind = self.repeat(print, agent).filter(|repeat| repeat.is_blind);
        let attempts = blind.map_or(1, |repeat| repeat.attempts + u32::from(!repeat.is_own_retry));
        self.0.retain(|known| known.fingerprint != print.exact);
        if self.0.len() == CAPACITY {
            // A failed write is forgotten only when nothing else is left to forget.
            self.0.remove(self.0.iter().position(|known| known.result == WriteResult::Accepted).unwrap_or(0));
        }
        self.0.push_back(Attempt {
            fingerprint: print.exact,
            result: WriteResult::Unknown,
            attempts,
            refusal: None,
            welcome_at: None,
            input_number: agent.input_number,
            gesture: (print.shape, agent.gesture),
        });
    }

    /// `is_plain` if it was refused in a way that leaves no doubt that nothing was stored.
    pub fn conclude(&mut self, print: Fingerprint, result: WriteResult, is_plain: bool, remedies: u32) {
        if let Some(known) = self.0.iter_mut().find(|known| known.fingerprint == print.exact) {
            known.result = result;
            known.refusal = is_plain.then(|| known.refusal.unwrap_or((remedies, print.tokens)));
        }
    }

    pub fn welcome_again(&mut self, print: Fingerprint, at: Option<u64>) {
        self.0
            .iter_mut()
            .filter(|known| known.fingerprint == print.exact)
            .for_each(|known| known.welcome_at = at);
    }

    pub fn forget(&mut self, print: Fingerprint) {
        self.0.retain(|known| known.fingerprint != print.exact);
    }
}
