//! Puts questions to the policy and the operator's rules, records each decision, and honours approvals.
//! It gathers no facts. Invariant: an approval lifts one refusal of exactly what the person was shown.

use std::cell::RefCell;

use serde_json::{Value, json};
use tabwarden_policy::{Context, Decision, Policy, Question, Request};
use tabwarden_secrets::{DOTS, Exemption, Masked};

use crate::env::Env;
use crate::error::{Result, ToolError};
use crate::exposure::Exposure;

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
    /// The rules that approvals have lifted in this step.
    lifted: Vec<String>,
}

pub struct Judge {
    pub policy: Policy,
    pub exposure: RefCell<Exposure>,
    env: Env,
    approvals: RefCell<Approvals>,
}

impl Judge {
    pub fn new(policy: Policy, env: Env, exposure: Exposure) -> Self {
        Self { policy, exposure: exposure.into(), env, approvals: RefCell::default() }
    }

    /// The agent may have seen what is at this URL.
    pub fn note_read(&self, url: &str, signed_in: bool) {
        self.policy
            .private_origin(url, signed_in)
            .into_iter()
            .for_each(|origin| self.exposure.borrow_mut().note_read(origin));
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
        (approvals.position, approvals.lifted) = (position, Vec::new());
    }

    /// The rules that a person has lifted for this step.
    pub fn lifted(&self) -> Vec<String> {
        self.approvals.borrow().lifted.clone()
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
        self.decide_beside(Decision::allow(), question, Context::default(), permit)
    }

    /// As [`decide`](Self::decide), where more is known and Tabwarden may have an objection of its own.
    pub fn decide_beside(
        &self,
        own: Decision,
        question: &Question,
        mut context: Context,
        permit: impl FnOnce() -> Permit,
    ) -> Ruling {
        context.read.clone_from(&self.exposure.borrow().read);
        context.entered = self.exposure.borrow().has_entered;
        if let Question::Navigate { url } | Question::Request(Request { url, .. }) = question
            && self.env.config.local_files
            && url.starts_with("file:")
        {
            context.file_allowed =
                self.env.outlet.service("file-allowed", &json!({"url": url})).as_deref() == Ok("true");
        }
        let (config, mut decision) = (&self.env.config, self.policy.decide_in(question, &context).and(own));
        if !config.rules && !config.audit && decision.allow {
            return decision.into();
        }
        let (mut asked, mut known) = (json!(question), json!(context));
        let blank = json!(Context::default());
        if let Some(members) = known.as_object_mut().filter(|_| context != Context::default()) {
            members.retain(|name, value| blank[name] != *value);
            asked["context"] = known;
        }
        if config.rules {
            for answer in self.env.outlet.ask_rules(&asked) {
                let unreadable =
                    |_| Decision::refuse("rule-component", "A rule component gave no readable answer.");
                decision = decision.and(serde_json::from_str(&answer).unwrap_or_else(unreadable));
            }
        }
        let wanted = (!decision.allow && decision.ask).then(permit);
        let is_approved = wanted.as_ref().is_some_and(|permit| self.spend(permit, &decision));
        if config.audit && self.record(asked, &decision, is_approved).is_err() {
            return Decision::refuse("record", "The decision could not be recorded in the audit pack.")
                .into();
        }
        let lacking = wanted.map(|permit| (permit, self.approvals.borrow().position));
        if is_approved { Decision::allow().into() } else { Ruling { decision, lacking } }
    }

    /// Uses up the permit, and says whether it had been granted.
    fn spend(&self, permit: &Permit, refusal: &Decision) -> bool {
        let mut approvals = self.approvals.borrow_mut();
        let at = approvals.granted.iter().position(|granted| granted.facts == permit.facts);
        approvals.lifted.extend(at.iter().flat_map(|_| refusal.rules.iter().cloned()));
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
                "context" => drop(value.as_object_mut().map(|context| context.remove("senders"))),
                _ => {}
            }
        }
        self.env.vault.record(question)
    }
}
