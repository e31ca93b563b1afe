//! Runs the model's own script in the page. Its value is not masked: a script can respell anything.

use serde_json::{Value, json};
use tabwarden_primitives::browser::{Command, Script, ScriptWorld};
use tabwarden_receipts::InputKind;

use super::failing_as;
use crate::browser::Wait;
use crate::error::{Result, ToolError};
use crate::session::Session;
use crate::text::quote;

const EVALUATOR: &str = include_str!("../../page/evaluate.js");
const EVALUATE_MS: u64 = 30_000;

impl Session {
    /// The script's value as text: a string as it is, anything else as JSON.
    pub(crate) fn evaluate(&mut self, expression: &str) -> Result<String> {
        Ok(match self.evaluate_to_json(expression)? {
            Some(Value::String(text)) => text,
            Some(value) => value.to_string(),
            None => "undefined".to_owned(),
        })
    }

    /// `None` is `undefined`. The script counts as an action, so its writes get a receipt.
    pub(crate) fn evaluate_to_json(&mut self, expression: &str) -> Result<Option<Value>> {
        let mut value = None;
        self.step(|session| {
            let tab = session.ready_tab()?;
            // What the script sends is not the doing of the element that was clicked last.
            session.requests.cause = None;
            session.clear_motion(&tab, InputKind::Press)?;
            value = session.run_in_page(&tab, expression)?;
            Ok(String::new())
        })?;
        Ok(value)
    }

    fn run_in_page(&mut self, tab: &str, expression: &str) -> Result<Option<Value>> {
        let failed = |message: &str| ToolError::failed("evaluate_failed", message);
        let function = EVALUATOR.split_once("export ").map_or(EVALUATOR, |(_, function)| function);
        let source = format!("({function})({})", json!(expression));
        let script = Script { tab: tab.into(), frame: tab.into(), world: ScriptWorld::Main, source };
        let (ticket, until) = (self.start(Command::RunScript(script)), self.now() + EVALUATE_MS);
        let reply = self.finish_in_tab(ticket, Wait { tab, until }).map_err(|error| match error {
            ToolError::Unresponsive => {
                self.host.submit(Command::Interrupt(tab.to_owned()));
                failed("The script gave no value in 30 seconds. Read the page before running it again.")
            }
            ToolError::DocumentGone => {
                failed("The script ran, but the page went away before it gave a value. Read the page.")
            }
            other => failing_as("evaluate_failed")(other),
        })?;
        let mut reply: Value = serde_json::from_str(&reply)
            .map_err(|_| failed("The script ran, but its value is unreadable. Return something simpler."))?;
        match reply["thrown"].as_str() {
            Some(thrown) => Err(failed(&format!("The script threw {}. Correct it.", quote(thrown, 500)))),
            None => Ok(reply.get_mut("value").map(Value::take)),
        }
    }
}
