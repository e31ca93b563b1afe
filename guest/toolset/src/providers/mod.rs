//! Which browser an agent has, how far it is proven, and what to ask its user.
//!
//! It sees only the facts that it is given: never the environment, which a nested agent inherits, nor what is installed.

mod choice;
mod detect;
mod registry;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use choice::Choice;

/// What the agent knows about itself, and what its user has answered so far.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Facts {
    /// The MCP client's own name, or a host's id.
    client: Option<String>,
    tools: Vec<String>,
    /// Skills and subagents.
    skills: Vec<String>,
    readiness: Option<Report>,
    choice: Option<Choice>,
    /// The answer to the separate question that follows the download's preview.
    install: Option<bool>,
}

/// What `tabwarden doctor --json` and `tabwarden fixture readiness` print.
#[derive(Deserialize)]
struct Report {
    provider: String,
    steps: Vec<ReportStep>,
}

#[derive(Deserialize)]
struct ReportStep {
    name: String,
    ok: bool,
}

impl Report {
    /// Judged by its steps, so that a run which was cut short cannot pass.
    fn passed(&self) -> bool {
        let ran = |name: &&str| self.steps.iter().any(|step| step.name == *name);
        ["navigate", "proof", "listener"].iter().all(ran) && self.steps.iter().all(|step| step.ok)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum State {
    Unavailable,
    NeedsUserAction,
    Available,
    Ready,
}

/// Takes facts as JSON and returns the selection as JSON; its `text` says the same in words.
/// With no facts at all, the answer also lists the known `hosts`.
pub fn select(facts_json: &str) -> Result<String, String> {
    selection(facts_json).map(|selection| selection.to_string())
}

pub(crate) fn selection(facts_json: &str) -> Result<Value, String> {
    let facts: Facts = serde_json::from_str(facts_json).map_err(|error| {
        format!(r#"Cannot read the facts: {error}. Give them like {{"client": "claude-code", "tools": ["Read"]}}."#)
    })?;
    let found = detect::detect(&facts);
    let next = choice::next(&found, facts.choice, facts.install)?;
    let mut selection = json!({
        "version": 1,
        "host": found.host.map(|host| host.id),
        "provider": found.provider.as_ref().map(|provider| provider.id),
        "state": found.state,
        "constraints": found.provider.as_ref().map_or(&[][..], |provider| provider.constraints),
        "step": next.step,
        "options": next.options,
        "text": next.text,
    });
    if facts.client.is_none() && facts.tools.is_empty() && facts.skills.is_empty() {
        selection["hosts"] = json!(registry::HOSTS);
    }
    Ok(selection)
}
