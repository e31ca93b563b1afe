//! Which browser an agent has, how far it is proven, and what to ask its user.
//!
//! It sees only the facts that it is given: never the environment, which a nested agent inherits, nor what is installed.

mod choice;
mod detect;
mod facts;
mod registry;
#[cfg(test)]
mod tests;

use serde_json::{Value, json};

use facts::Facts;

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
