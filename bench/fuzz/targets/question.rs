//! Any text as a question: it is rejected, or decided with a rule behind every refusal.

#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use tabwarden_policy::{Policy, Question};

const RULES: &str = r#"
version = 1
guards = "strict"
private = [{ origins = ["https://desk.example"] }]
requests = [
  { method = "POST", url = "https://shop.example/users/{id}", body = "role=admin", decide = "refuse" },
  { method = "POST", url = "https://shop.example/*", fields = ["text"], decide = "allow" },
]
"#;

static POLICY: LazyLock<Policy> = LazyLock::new(|| Policy::parse(RULES).unwrap());

fuzz_target!(|text: &str| {
    if let Ok(question) = Question::from_json(text) {
        let decision = POLICY.decide(&question);
        assert_eq!(decision.allow, decision.rules.is_empty());
    }
});
