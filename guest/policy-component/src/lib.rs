//! The `policy` world: a shell around `tabwarden-policy` that imports nothing and holds no logic.
#![cfg(target_arch = "wasm32")]
#![allow(unsafe_code, reason = "the generated bindings need it")]

use std::cell::RefCell;

use tabwarden_policy::{Decision, Policy, Question};

wit_bindgen::generate!({ path: "../../wit", world: "policy" });

thread_local! {
    /// The policy last read, with its text: a host passes the same one with every question.
    static LAST: RefCell<Option<(String, Policy)>> = const { RefCell::new(None) };
}

struct Component;

impl exports::tabwarden::core::decisions::Guest for Component {
    fn validate(policy: String, overrides: String) -> Result<String, String> {
        tabwarden_policy::validate(&policy, &overrides).map_err(|error| error.to_string())
    }

    fn decide(policy: String, question: String) -> String {
        serde_json::to_string(&decide(policy, &question))
            .unwrap_or_else(|_| r#"{"allow":false,"rules":[]}"#.into())
    }
}

fn decide(text: String, question: &str) -> Decision {
    LAST.with_borrow_mut(|last| {
        let policy = match last {
            Some((known, policy)) if *known == text => policy,
            _ => match Policy::parse(&text) {
                Ok(policy) => &last.insert((text, policy)).1,
                Err(error) => {
                    return Decision::refuse("policy.invalid", format!("The policy cannot be read: {error}"));
                }
            },
        };
        match Question::with_context_from_json(question) {
            Ok((question, context)) => policy.decide_in(&question, &context),
            Err(error) => Decision::refuse("question.invalid", error.to_string()),
        }
    })
}

export!(Component);
