//! The writes of a session: those that receipts still have to report, and the fate of each earlier one.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use tabwarden_policy::Element;

use super::fingerprint::Fingerprint;
use super::outcome::{Write, WriteResult};
use super::rhythm::Rhythms;

const LEDGER_CAPACITY: usize = 500;
const OPEN_CAPACITY: usize = 200;

/// What became of a write that the agent's input caused. It outlives a trap.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Entry {
    pub fingerprint: u64,
    pub result: WriteResult,
    /// How many of the agent's actions have sent it.
    pub attempts: u32,
    /// The turn that sent it last. A sending within that turn is the page's own retry.
    #[serde(skip)]
    pub turn: u32,
}

/// A write that is under way, or that no receipt has reported as it now stands.
pub struct Open {
    pub write: Write,
    pub fingerprint: Fingerprint,
    /// Polling is followed in case it is a real write after all, and reported only when it begins to fail.
    pub is_polling: bool,
    pub turn: u32,
    pub started: u64,
    /// The hop whose answer is awaited, or that may still be redirected.
    pub hop: String,
    pub hop_has_body: bool,
    pub in_flight: bool,
    pub reported: bool,
}

/// The writes of the last input that caused any, for `verify`.
#[derive(Clone)]
pub struct LastWrites {
    pub turn: u32,
    /// By fingerprint, oldest first.
    pub writes: Vec<(u64, Write)>,
    /// The page that sent them.
    pub page: String,
    pub before: crate::act::Before,
}

impl LastWrites {
    /// The one that a verdict has to answer for: a failure if there is any.
    pub fn weakest(&self) -> Option<&Write> {
        let mut writes = self.writes.iter().map(|(_, write)| write);
        writes.clone().find(|write| write.is_failure()).or_else(|| writes.next())
    }
}

#[derive(Default)]
pub struct Wire {
    pub ledger: VecDeque<Entry>,
    pub open: Vec<Open>,
    pub last: Option<LastWrites>,
    /// Counts the agent's inputs and navigations, from 1.
    pub turn: u32,
    /// The tab that has had input since its document loaded.
    pub prompted_tab: Option<String>,
    /// The facts of the element last acted on.
    pub cause: Option<Box<Element>>,
    /// While set, no form and no failed write may be sent again, whatever the policy.
    pub verifying: bool,
    pub rhythms: Rhythms,
}

impl Wire {
    pub fn begin_turn(&mut self, prompted_tab: Option<&str>, cause: Option<Box<Element>>) {
        self.turn += 1;
        self.prompted_tab = prompted_tab.map(str::to_owned);
        self.cause = cause;
    }

    /// What a new document sends as it loads is none of the agent's doing.
    pub fn leave_document(&mut self, tab: &str) {
        if self.prompted_tab.take_if(|prompted| prompted == tab).is_some() {
            self.cause = None;
        }
    }

    pub fn entry(&self, fingerprint: u64) -> Option<&Entry> {
        self.ledger.iter().find(|entry| entry.fingerprint == fingerprint)
    }

    /// Notes that a write is leaving. Until it is answered its fate is unknown.
    pub fn enter(&mut self, fingerprint: u64) {
        let earlier = self
            .ledger
            .iter()
            .position(|entry| entry.fingerprint == fingerprint)
            .and_then(|at| self.ledger.remove(at));
        let attempts = match earlier {
            Some(entry) if entry.result != WriteResult::Accepted => {
                entry.attempts + u32::from(entry.turn != self.turn)
            }
            _ => 1,
        };
        if self.ledger.len() == LEDGER_CAPACITY {
            // A failed write is forgotten only when nothing else is left to forget.
            self.ledger.remove(
                self.ledger.iter().position(|entry| entry.result == WriteResult::Accepted).unwrap_or(0),
            );
        }
        self.ledger.push_back(Entry { fingerprint, result: WriteResult::Unknown, attempts, turn: self.turn });
    }

    /// Returns false if there is no room to follow another write.
    pub fn follow(&mut self, open: Open) -> bool {
        if self.open.len() == OPEN_CAPACITY {
            let Some(spare) =
                self.open.iter().position(|open| open.reported || open.write.result == WriteResult::Accepted)
            else {
                return false;
            };
            self.open.remove(spare);
        }
        self.open.push(open);
        true
    }

    /// Changes the write that `hop` belongs to, and has it reported again.
    pub fn update(&mut self, hop: &str, change: impl FnOnce(&mut Open)) -> bool {
        let Some(open) = self.open.iter_mut().rfind(|open| open.hop == hop) else { return false };
        change(open);
        let failed = open.write.status.is_some() && open.write.is_failure();
        let was_failing = !open.in_flight && self.rhythms.was_failing(open.fingerprint.shape, failed);
        if open.is_polling && (!failed || was_failing) {
            return true;
        }
        open.write.late |= std::mem::take(&mut open.reported) && !open.is_polling;
        if let Some(entry) = self.ledger.iter_mut().find(|entry| entry.fingerprint == open.fingerprint.exact)
        {
            entry.result = open.write.result;
        }
        let mut last = self.last.iter_mut().flat_map(|last| &mut last.writes);
        if let Some((_, write)) = last.find(|(fingerprint, _)| *fingerprint == open.fingerprint.exact) {
            *write = open.write.clone();
        }
        true
    }

    pub fn lose_browser(&mut self) {
        let hops: Vec<String> =
            self.open.iter().filter(|open| open.in_flight).map(|open| open.hop.clone()).collect();
        for hop in hops {
            self.update(&hop, |open| open.fail("the browser went away before the answer"));
        }
    }

    /// The writes that have news, for a receipt. Those in flight stay, to be reported again.
    pub fn take_unreported(&mut self) -> Vec<Write> {
        // A reported write stays for one more call, since its redirect may be yet to come.
        self.open.retain(|open| open.in_flight || !open.reported);
        let fresh =
            |open: &mut Open| (!std::mem::replace(&mut open.reported, true)).then(|| open.write.clone());
        self.open.iter_mut().filter_map(fresh).collect()
    }
}

impl Open {
    pub fn fail(&mut self, cause: &str) {
        self.in_flight = false;
        if self.hop_has_body {
            self.write.conclude(WriteResult::Unknown, cause);
        }
    }
}
