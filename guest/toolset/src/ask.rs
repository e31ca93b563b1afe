//! Puts a question to the policy and the operator's rules, and records the decision. It gathers no facts.

use serde_json::{Value, json};
use tabwarden_policy::{Decision, Question};

use crate::devtools::redact::{HIDDEN, readable_url};
use crate::error::{Result, ToolError};
use crate::session::Session;

impl Session {
    /// Asks the policy and the operator's rule components. An approval lifts the one refusal it was given for.
    pub(crate) fn decide(&mut self, question: &Question) -> Decision {
        let mut decision = self.policy.decide(question);
        if !self.config.rules && !self.config.audit && decision.allow {
            return decision;
        }
        let asked = json!(question);
        if self.config.rules {
            for answer in self.host.ask_rules(&asked.to_string()) {
                let unreadable =
                    |_| Decision::refuse("rule-component", "A rule component gave no readable answer.");
                decision = decision.and(serde_json::from_str(&answer).unwrap_or_else(unreadable));
            }
        }
        let approved = !decision.allow && decision.ask && self.call.use_permit(question);
        if self.config.audit {
            let asked = if self.config.raw_questions { asked } else { self.without_secrets(asked) };
            let record = json!({"question": asked, "decision": decision, "approved": approved});
            let _ = self.host.record("decision", &record.to_string());
        }
        if approved { Decision::allow() } else { decision }
    }

    pub(crate) fn require(&mut self, question: &Question) -> Result<()> {
        let decision = self.decide(question);
        if decision.allow { Ok(()) } else { Err(ToolError::Refused(decision)) }
    }

    pub(crate) fn is_guarded(&self) -> bool {
        self.policy.judges_input() || self.config.rules
    }

    /// Entered text goes whole: a secret may be too short to recognise, or arrive a key at a time.
    fn without_secrets(&self, mut question: Value) -> Value {
        for (name, value) in question.as_object_mut().into_iter().flatten() {
            let is_character = value.as_str().is_some_and(|key| key.chars().count() == 1);
            match name.as_str() {
                "text" | "earlier" | "body" | "field_cards" => *value = json!(HIDDEN),
                "key" if is_character => *value = json!(HIDDEN),
                "url" | "page" => *value = json!(value.as_str().map(|url| readable_url(&self.masker, url))),
                _ => self.masker.mask_json(value),
            }
        }
        question
    }
}
