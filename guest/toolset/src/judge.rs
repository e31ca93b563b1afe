//! Puts questions to the policy and the operator's rules, records each decision, and honours approvals.
//! It gathers no facts. Invariant: an approval lifts one refusal of exactly what the person was shown.

use std::cell::RefCell;

use serde_json::{Value, json};
use tabwarden_policy::{Decision, Policy, Question};
use tabwarden_secrets::{DOTS, Exemption, Masked};

use crate::env::Env;
use crate::error::{Result, ToolError};

/// How far a call has come: which of its tools is running, and how many of that tool's steps are done.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub tool: usize,
    pub step: usize,
}

/// What a person may approve.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Permit {
    /// All the facts that must be the same when it is used.
    pub facts: String,
    /// What the person is told besides the tool and its element, already quoted.
    pub detail: String,
}

/// A decision, with the permit that would have lifted its refusal and the step to run again then.
#[derive(Debug, Clone)]
pub struct Ruling {
    pub decision: Decision,
    lacking: Option<(Permit, Position)>,
}

impl Ruling {
    pub fn and(self, other: impl Into<Self>) -> Self {
        let other = other.into();
        Self { decision: self.decision.and(other.decision), lacking: self.lacking.or(other.lacking) }
    }
}

impl From<Decision> for Ruling {
    fn from(decision: Decision) -> Self {
        Self { decision, lacking: None }
    }
}

#[derive(Default)]
struct Approvals {
    granted: Vec<Permit>,
    position: Position,
    /// What would lift the refusal that stopped the call.
    lacking: Option<(Permit, Position)>,
    was_used: bool,
}

pub struct Judge {
    pub policy: Policy,
    env: Env,
    approvals: RefCell<Approvals>,
}

impl Judge {
    pub fn new(policy: Policy, env: Env) -> Self {
        Self { policy, env, approvals: RefCell::default() }
    }

    /// Whether any rule has a say in input.
    pub fn is_guarded(&self) -> bool {
        self.policy.judges_input() || self.env.config.rules
    }

    /// Starts or ends a call. Returns the permit that the one before lacked.
    pub fn grant(&self, granted: Vec<Permit>) -> Option<(Permit, Position)> {
        self.approvals.replace(Approvals { granted, ..Approvals::default() }).lacking
    }

    /// What is refused from now on would be run again from here.
    pub fn begin_step(&self, position: Position) {
        let mut approvals = self.approvals.borrow_mut();
        (approvals.position, approvals.was_used) = (position, false);
    }

    pub fn is_step_approved(&self) -> bool {
        self.approvals.borrow().was_used
    }

    /// Runs decisions that only look ahead, and so use up no permit.
    pub fn without_spending<T>(&self, decide: impl FnOnce() -> T) -> T {
        let granted = self.approvals.borrow().granted.clone();
        let decided = decide();
        self.approvals.borrow_mut().granted = granted;
        decided
    }

    /// Stops the call if the ruling is a refusal.
    pub fn enforce(&self, Ruling { decision, lacking }: Ruling) -> Result<()> {
        if decision.allow {
            return Ok(());
        }
        self.approvals.borrow_mut().lacking = lacking;
        Err(ToolError::Refused(decision))
    }

    pub fn decide(&self, question: &Question, permit: impl FnOnce() -> Permit) -> Ruling {
        self.decide_beside(Decision::allow(), question, permit)
    }

    /// As [`decide`](Self::decide), where Tabwarden may have an objection of its own.
    pub fn decide_beside(
        &self,
        own: Decision,
        question: &Question,
        permit: impl FnOnce() -> Permit,
    ) -> Ruling {
        let (config, mut decision) = (&self.env.config, self.policy.decide(question).and(own));
        if !config.rules && !config.audit && decision.allow {
            return decision.into();
        }
        let asked = json!(question);
        if config.rules {
            for answer in self.env.outlet.ask_rules(&asked) {
                let unreadable =
                    |_| Decision::refuse("rule-component", "A rule component gave no readable answer.");
                decision = decision.and(serde_json::from_str(&answer).unwrap_or_else(unreadable));
            }
        }
        let wanted = (!decision.allow && decision.ask).then(permit);
        let is_approved = wanted.as_ref().is_some_and(|permit| self.spend(permit));
        if config.audit && self.record(asked, &decision, is_approved).is_err() {
            return Decision::refuse("record", "The decision could not be recorded in the audit pack.")
                .into();
        }
        let lacking = wanted.map(|permit| (permit, self.approvals.borrow().position));
        if is_approved { Decision::allow().into() } else { Ruling { decision, lacking } }
    }

    /// Uses up the permit, and says whether it had been granted.
    fn spend(&self, permit: &Permit) -> bool {
        let mut approvals = self.approvals.borrow_mut();
        let at = approvals.granted.iter().position(|granted| granted.facts == permit.facts);
        approvals.was_used |= at.is_some();
        at.map(|at| approvals.granted.remove(at)).is_some()
    }

    fn record(&self, question: Value, decision: &Decision, approved: bool) -> Result<(), String> {
        let mut record =
            self.env.vault.record(json!({"question": null, "decision": decision, "approved": approved}));
        let question = match self.env.config.raw_questions {
            true => Masked::exempt(question, Exemption::GetsStandIns),
            false => self.without_secrets(question),
        };
        record.insert("question", question);
        self.env.outlet.record("decision", &record)
    }

    /// Entered text goes whole: a secret may be too short to recognise, or arrive a key at a time.
    fn without_secrets(&self, mut question: Value) -> Masked<Value> {
        for (name, value) in question.as_object_mut().into_iter().flatten() {
            let is_character = value.as_str().is_some_and(|key| key.chars().count() == 1);
            match name.as_str() {
                "text" | "earlier" | "body" | "field_cards" => *value = json!(DOTS),
                "key" if is_character => *value = json!(DOTS),
                "url" | "page" => *value = json!(value.as_str().map(|url| self.env.vault.url(url))),
                _ => {}
            }
        }
        self.env.vault.record(question)
    }
}
