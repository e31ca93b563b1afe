//! The state of the call in progress, and its account of what it has done.

use serde_json::{Map, Value, json};
use tabwarden_policy::{Decision, Question};
use tabwarden_primitives::answers::Image;
use tabwarden_receipts::{Navigation, hash};

use crate::browser::page::Handle;
use crate::error::Result;
use crate::session::Session;
use crate::settle::Watch;
use crate::target::Found;

/// Hosts end a call at 45 seconds; the rest is for writing the answer.
const CALL_MS: u64 = 42_000;

#[derive(Default)]
pub struct Call {
    pub tool: &'static str,
    pub deadline: u64,
    pub cancelled: bool,
    /// Sentences on what was done. They are masked when the answer is written.
    pub said: Vec<String>,
    /// What was read, already masked as far as it should be.
    pub shown: Vec<String>,
    pub images: Vec<Image>,
    /// Further members of the outcome.
    pub data: Map<String, Value>,

    /// The element last resolved, as a person who is asked for approval should hear of it.
    pub subject: Option<String>,
    /// The element that the step in hand resolved.
    pub target: Option<Found>,
    pub watch: Option<Watch>,
    /// A tab to report changes in, though nothing was done to it.
    pub observed: Option<String>,
    pub wants_snapshot: bool,
    /// Where the tab went, for the receipt.
    pub navigation: Option<Navigation>,
    pub scrolled: bool,
    /// Fields to read once the page has settled, with what they should hold.
    pub read_backs: Vec<(Handle, Option<String>)>,

    /// The steps begun so far, and how many of them ran before an approval was asked for.
    pub steps: usize,
    pub steps_done_before: usize,
    /// The questions that a person approved, and the one that this call would need approved, with its step.
    pub permits: Vec<u64>,
    /// Whether the input in hand was approved, so that the form which it submits need not be again.
    pub approved: bool,
    pub needs_permit: Option<(u64, usize)>,
}

impl Call {
    pub fn starting(now: u64) -> Self {
        Self { deadline: now + CALL_MS, ..Self::default() }
    }

    /// Whether what the page does now is put down to the agent's action.
    pub fn is_acting(&self) -> bool {
        self.watch.is_some()
    }

    /// Spends the permit if it was given for exactly these facts; otherwise notes that one is needed.
    pub fn use_permit(&mut self, question: &Question) -> bool {
        // A request's body may hold nonces, so its permit is for the element that causes it.
        let facts = match question {
            Question::Request(request) => {
                json!([request.method, request.url.split('?').next(), request.cause])
            }
            Question::Repeat { method, url, .. } => json!([method, url.split('?').next()]),
            other => json!(other),
        };
        let facts = hash(&facts.to_string());
        let permitted = self.permits.contains(&facts);
        self.permits.retain(|permit| *permit != facts);
        self.approved |= permitted;
        if !permitted {
            self.needs_permit.get_or_insert((facts, self.steps.saturating_sub(1)));
        }
        permitted
    }
}

impl Session {
    /// Runs one step of input, unless it ran before this call was suspended for an approval.
    pub(crate) fn step(&mut self, act: impl FnOnce(&mut Self) -> Result<String>) -> Result<()> {
        self.call.steps += 1;
        if self.call.steps > self.call.steps_done_before {
            self.stop_if_refused()?;
            self.call.approved = false;
            let account = act(self)?;
            self.call.target = None;
            self.say(account);
        }
        Ok(())
    }

    /// A refusal on the wire halts the call as one at the gate does.
    pub(crate) fn stop_if_refused(&self) -> Result<()> {
        self.refusal().map_or(Ok(()), |decision| Err(crate::error::ToolError::Refused(decision)))
    }

    pub(crate) fn refusal(&self) -> Option<Decision> {
        self.news.refusal.as_ref().or(self.requests.refusal()).cloned()
    }

    pub(crate) fn say(&mut self, sentence: String) {
        if !sentence.is_empty() {
            self.call.said.push(sentence);
        }
    }

    pub(crate) fn show(&mut self, text: String) {
        self.call.shown.push(text);
    }

    /// Adds a fact for programs to the outcome.
    pub(crate) fn report(&mut self, key: &str, value: Value) {
        self.call.data.insert(key.to_owned(), value);
    }

    pub(crate) fn read_back(&mut self, field: &Handle, wanted: Option<String>) {
        self.call.read_backs.retain(|(earlier, _)| earlier != field);
        self.call.read_backs.push((field.clone(), wanted));
    }

    /// Stores a file, names it in the outcome, and returns its path.
    pub(crate) fn store_artifact(&mut self, name: &str, content: &[u8]) -> Result<String> {
        let path = self
            .host
            .write_artifact(name, content)
            .map_err(|cause| crate::error::ToolError::failed("artifact_failed", cause))?;
        self.report("artifact", json!(path));
        Ok(path)
    }
}
