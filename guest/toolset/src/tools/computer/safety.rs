//! A vendor's own safety check on a call. Invariant: it is acknowledged only after a person has approved that very call.

use serde_json::{Value, json};
use tabwarden_policy::{Context, Decision, Question};

use crate::actions::Stage;
use crate::error::Result;
use crate::judge::Permit;
use crate::text::quote;
use crate::tools::spec::Tool;

const RULE: &str = "vendor.safety-check";

/// Takes the checks out of a call's arguments. OpenAI sends a list, and Gemini one decision.
pub fn take(arguments: &mut Value) -> Option<Value> {
    let members = arguments.as_object_mut()?;
    let found = ["pending_safety_checks", "safety_decision"].map(|key| members.shift_remove(key));
    let is_none = |checks: &Value| {
        checks.is_null()
            || *checks == json!([])
            || matches!(checks["decision"].as_str(), Some("regular" | "allowed"))
    };
    found.into_iter().flatten().find(|checks| !is_none(checks))
}

/// Refuses the call unless a person has approved it. `was_passed` if they did so before it was suspended again.
pub fn pass(stage: &mut Stage, tool: &Tool, checks: Value, was_passed: bool) -> Result<()> {
    if !was_passed {
        let listed = checks.as_array().map_or(std::slice::from_ref(&checks), Vec::as_slice);
        let said = listed.iter().filter_map(|check| {
            ["message", "explanation", "code"].into_iter().find_map(|key| check[key].as_str())
        });
        let reason = format!(
            "The model's vendor wants a person to confirm this: {}.",
            quote(&Vec::from_iter(said).join(" "), 600)
        );
        let own = Decision { ask: checks["decision"] != "blocked", ..Decision::refuse(RULE, reason) };
        let page = stage.pages.browser.tabs.active().map(|tab| (&tab.id, &tab.url));
        let permit =
            || Permit { facts: json!([checks, stage.call.arguments, page]).to_string(), ..Permit::default() };
        let question = Question::Tool { name: tool.name.to_owned(), effect: tool.effect };
        stage.judge.enforce(stage.judge.decide_beside(own, &question, Context::default(), permit))?;
    }
    stage.call.report("acknowledged", checks);
    Ok(())
}
