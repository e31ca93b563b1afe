//! All that the toolset can reach: the imports of the `toolset` world as traits.
//! The comments in `wit/` are their specification.

use tabwarden_primitives::browser::{Command, Event, Ticket};

/// The `browser` interface.
pub trait Browser {
    fn submit(&mut self, command: Command) -> Ticket;
    fn next_events(&mut self, timeout_ms: u32) -> Vec<Event>;
    fn features(&mut self) -> Vec<String>;
    fn extension(&mut self, name: &str, json: &str) -> Ticket;
}

/// The `services` interface. Each error is text for the model.
pub trait Services {
    fn write_artifact(&mut self, name: &str, content: &[u8]) -> Result<String, String>;
    fn resolve_upload(&mut self, path: &str) -> Result<String, String>;
    fn secret(&mut self, name: &str) -> Option<String>;
    fn mark_secret(&mut self, value: &str);
    fn ask_verifier(&mut self) -> Result<String, String>;
    fn ask_rules(&mut self, question: &str) -> Vec<String>;
    fn save_state(&mut self, state: &str) -> Result<(), String>;
    fn record(&mut self, kind: &str, json: &str) -> Result<(), String>;
    fn service(&mut self, name: &str, json: &str) -> Result<String, String>;
}

/// The WASI clocks, in milliseconds.
pub trait Clock {
    fn monotonic_ms(&mut self) -> u64;
    fn unix_ms(&mut self) -> u64;
}

/// Everything together.
pub trait Host: Browser + Services + Clock {}

impl<T: Browser + Services + Clock> Host for T {}
