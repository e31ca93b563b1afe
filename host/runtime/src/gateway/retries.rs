//! Gets a refusal through to a client that hides a command's error and tries again, as Playwright's locators do.
//! Only an exception in one of its scripts ends such a loop, so the refusal is also given as one.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use serde_json::json;

use super::message::{Command, Ending};

/// A client that sends the same refused command so often, and so quickly, is in a loop.
const TRIES: u8 = 3;
const LONGEST_PAUSE: Duration = Duration::from_secs(1);
/// The first script after a failed try tidies up, and its exception would be ignored.
const SCRIPTS_SPARED: u8 = 1;

struct Loop {
    command: String,
    refusal: String,
    at: Instant,
    tries: u8,
    scripts: u8,
}

/// By session.
#[derive(Default)]
pub struct Retries(HashMap<String, Loop>);

impl Retries {
    /// Returns whether the refusal is a new one.
    pub fn note_refusal(&mut self, session: &str, command: &Command, refusal: &str) -> bool {
        self.0.retain(|_, known| known.at.elapsed() < LONGEST_PAUSE);
        let command = format!("{}{}", command.method, command.params);
        let tries =
            self.0.get(session).filter(|known| known.command == command).map_or(0, |known| known.tries);
        let (refusal, tries) = (refusal.to_owned(), tries.saturating_add(1));
        self.0.insert(session.to_owned(), Loop { command, refusal, at: Instant::now(), tries, scripts: 0 });
        tries == 1
    }

    /// The answer to give in the command's place, if it is the script that is to end a loop.
    pub fn exception_for(&mut self, session: &str, command: &Command) -> Option<Ending> {
        let known = self
            .0
            .get_mut(session)
            .filter(|known| known.tries >= TRIES && command.method == "Runtime.callFunctionOn")?;
        known.scripts += 1;
        if known.scripts <= SCRIPTS_SPARED {
            return None;
        }
        let ended = self.0.remove(session).filter(|known| known.at.elapsed() < LONGEST_PAUSE)?;
        let error =
            json!({"type": "object", "subtype": "error", "className": "Error", "description": ended.refusal});
        let details = json!({"exceptionId": 0, "text": "Uncaught", "lineNumber": 0, "columnNumber": 0, "exception": error});
        Some(Ending::result(&json!({"result": error, "exceptionDetails": details})))
    }
}
