//! The requests that were stopped since the last answer, and whether that refuses the call.

use tabwarden_receipts::{Blocked, Ledger};

use crate::judge::Ruling;

const LISTED: usize = 5;

#[derive(Default)]
pub struct Refusals {
    /// The first few that were no writes, and how many there were.
    pub blocked: Vec<Blocked>,
    pub blocked_count: usize,
    /// Why the action's navigation, or a later hop of its write, was stopped.
    halt: Option<Ruling>,
    /// By the id of the write.
    writes: Vec<(u32, Ruling)>,
}

impl Refusals {
    /// What was stopped between calls is still reported, but is no refusal of the next one.
    pub fn begin_call(&mut self) {
        (self.halt, self.writes) = (None, Vec::new());
    }

    /// `halts` if it was the page itself or a write, rather than a part of the page.
    pub fn note_blocked(&mut self, url: &str, ruling: Ruling, halts: bool) {
        if !self.blocked.iter().any(|known| known.url == url) {
            self.blocked_count += 1;
            if self.blocked.len() < LISTED {
                self.blocked.push(Blocked { url: url.to_owned(), rules: ruling.decision.rules.clone() });
            }
        }
        if halts {
            self.halt.get_or_insert(ruling);
        }
    }

    pub fn note_write(&mut self, id: u32, ruling: Ruling) {
        self.writes.push((id, ruling));
    }

    /// What the page sends by itself refuses no call.
    pub fn of_call(&self, ledger: &Ledger) -> Option<&Ruling> {
        self.halt
            .as_ref()
            .or_else(|| self.writes.iter().find(|(id, _)| ledger.is_agents(*id)).map(|(_, ruling)| ruling))
    }
}
