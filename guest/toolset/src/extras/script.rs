//! Runs the model's own script in the page. Its value is not masked: a script can respell anything.

use serde_json::Value;

use crate::actions::Stage;
use crate::error::{Code, Result, ToolError, failing_as};
use crate::gate::Effect;
use crate::text::quote;

/// `None` is `undefined`. The script counts as an action, so its writes get a receipt.
pub fn evaluate(stage: &mut Stage, expression: &str) -> Result<Option<Value>> {
    let mut value = None;
    stage.step(|stage| {
        value = run(stage, expression)?;
        Ok(String::new())
    })?;
    Ok(value)
}

fn run(stage: &mut Stage, expression: &str) -> Result<Option<Value>> {
    let failed = |message: &str| ToolError::failed(Code::EvaluateFailed, message);
    let tab = stage.pages.browser.ready_tab()?;
    let delivery = stage.act(Effect::Script { tab: tab.clone(), expression: expression.to_owned() });
    let delivery = delivery.map_err(|error| match error {
        ToolError::Unresponsive => {
            stage.pages.browser.interrupt(&tab);
            failed("The script gave no value in 30 seconds. Read the page before running it again.")
        }
        ToolError::DocumentGone => {
            failed("The script ran, but the page went away before it gave a value. Read the page.")
        }
        other => failing_as(Code::EvaluateFailed)(other),
    })?;
    let mut reply: Value = serde_json::from_str(&delivery.reply)
        .map_err(|_| failed("The script ran, but its value is unreadable. Return something simpler."))?;
    match reply["thrown"].as_str() {
        Some(thrown) => Err(failed(&format!(
            "The script threw {}. Correct it.",
            quote(&stage.env.vault.text(thrown), 500)
        ))),
        None => Ok(reply.get_mut("value").map(Value::take)),
    }
}
