//! The commands that a call waits for, with their results once they are in.

use std::collections::BTreeMap;

use tabwarden_primitives::browser::{BrowserError, Ticket};

#[derive(Default)]
pub struct Tickets(BTreeMap<Ticket, Option<Result<String, BrowserError>>>);

impl Tickets {
    pub(super) fn expect(&mut self, ticket: Ticket) -> Ticket {
        self.0.insert(ticket, None);
        ticket
    }

    pub(super) fn complete(&mut self, ticket: Ticket, outcome: Result<String, BrowserError>) {
        if let Some(slot) = self.0.get_mut(&ticket) {
            *slot = Some(outcome);
        }
    }

    pub fn is_complete(&self, ticket: Ticket) -> bool {
        self.0.get(&ticket).is_none_or(Option::is_some)
    }

    pub fn take(&mut self, ticket: Ticket) -> Option<Result<String, BrowserError>> {
        self.0.remove(&ticket).flatten()
    }
}
