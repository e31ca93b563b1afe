//! A rule component: refuses `DELETE` requests, and buttons whose caption starts with "Delete".
//! It is asked every question that the built-in policy is, and can only add refusals.
#![cfg(target_arch = "wasm32")]

use serde_json::{Value, json};

wit_bindgen::generate!({ path: "../../wit", world: "policy" });

struct NoDeletes;

impl exports::tabwarden::core::decisions::Guest for NoDeletes {
    /// This rule has no settings, so any policy suits it.
    fn validate(policy: String, _overrides: String) -> Result<String, String> {
        Ok(policy)
    }

    fn decide(_policy: String, question: String) -> String {
        let decision = match serde_json::from_str(&question) {
            Ok(question) if !deletes(&question) => json!({ "allow": true, "rules": [] }),
            _ => json!({
                "allow": false,
                "rules": ["example.no-deletes"],
                "reasons": ["Only a person may delete things here."],
            }),
        };
        decision.to_string()
    }
}

fn deletes(question: &Value) -> bool {
    let mut names = question["element"]["names"].as_array().into_iter().flatten().filter_map(Value::as_str);
    let presses = question["action"] == "click" || question["key"] == "Enter" || question["key"] == " ";
    question["method"] == "DELETE" || presses && names.any(|name| name.to_lowercase().starts_with("delete"))
}

export!(NoDeletes);
