//! The seam between a session and its browser.

use std::task::Waker;

use tabwarden_primitives::browser::{Command, Event, Ticket};

/// One session's browser. Implement it to bring another driver; `wit/browser.wit` is the specification.
///
/// No method may block: the session does the waiting, so that a call can always be cancelled.
pub trait Driver: Send {
    /// Starts a command. Its result, even a failure, is a later [`Event::Completed`] with this ticket.
    fn submit(&mut self, ticket: Ticket, command: Command);

    /// Starts an extension, as [`Driver::submit`] does a command.
    fn extension(&mut self, ticket: Ticket, name: &str, json: &str);

    /// The names of the extensions that this driver has.
    fn features(&self) -> Vec<String>;

    /// Takes the events that wait, and wakes `waker` once there may be more.
    fn poll_events(&mut self, waker: &Waker) -> Vec<Event>;
}
