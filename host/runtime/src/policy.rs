//! Runs the policy component and the operator's rule components.

use std::net::IpAddr;
use std::path::Path;
use std::sync::{Arc, Mutex};

use serde::Deserialize;
use serde_json::{Value, json};
use tabwarden_common::Native;
use tabwarden_common::policy::Effective;
use wasmtime::component::{Component, Linker};
use wasmtime::{Store, StoreLimits, StoreLimitsBuilder};

use crate::proxy::ConnectionCheck;
use crate::{Config, Error, engine, lock};

mod bindings {
    macro_rules! bindings {
        ($wit:tt) => {
            wasmtime::component::bindgen!({ path: $wit, world: "policy" });
        };
    }
    include!(concat!(env!("OUT_DIR"), "/bindings.rs"));
}

use bindings::exports::tabwarden::core::decisions::Guest;

/// Fuel for one question, about an instruction a unit, and bytes of memory.
#[derive(Clone, Copy)]
struct Allowance {
    fuel: u64,
    memory: usize,
}

const BUILT_IN: Allowance = Allowance { fuel: 50_000_000_000, memory: 512 << 20 };
const RULE: Allowance = Allowance { fuel: 1_000_000_000, memory: 64 << 20 };

/// A validated policy that answers questions. It needs no browser.
pub struct Policy {
    pub(crate) effective: Effective,
    built_in: Decider,
    rules: Vec<(String, Decider)>,
}

impl Policy {
    /// Reads and validates the policy that `config` describes, and loads its rule components.
    pub fn load(config: &Config) -> Result<Self, Error> {
        let built_in = Decider::new(tabwarden_components::POLICY, BUILT_IN)?;
        let effective = Effective::load(&Native, config, |text, overrides| {
            built_in.run(|guest, store| guest.call_validate(store, text, overrides))
        })?;
        let rules = effective.places.rule_components.iter().map(|path| load_rule(path));
        Ok(Self { rules: rules.collect::<Result<_, _>>()?, effective, built_in })
    }

    /// The environment variables that hold its secrets.
    #[doc(hidden)]
    pub fn secret_variables(&self) -> Vec<String> {
        self.effective.places.secrets.values().filter_map(|source| source.env.clone()).collect()
    }

    /// The policy as JSON, with defaults and overrides applied.
    pub fn effective(&self) -> &str {
        &self.effective.json
    }

    /// Answers a JSON question with a JSON decision. Rule components can only add refusals.
    pub fn decide(&self, question: &str) -> String {
        let own = self.built_in.decide(self.effective(), question).unwrap_or_else(|error| {
            refusal("policy.failed", &format!("The policy could not decide. {error}"))
        });
        self.ask_rules(question).iter().fold(own, |so_far, next| combine(so_far, next))
    }

    pub(crate) fn ask_rules(&self, question: &str) -> Vec<String> {
        let ask = |(name, rule): &(String, Decider)| {
            let fault = match rule.decide(self.effective(), question) {
                Ok(decision) if Decision::read(&decision).is_some() => return decision,
                Ok(_) => "Its answer is not a decision.".to_owned(),
                Err(error) => error.to_string(),
            };
            refusal("rule.failed", &format!("The operator's rule {name} could not decide. {fault}"))
        };
        self.rules.iter().map(ask).collect()
    }

    /// What a proxy asks before each connection.
    #[doc(hidden)]
    pub fn connection_check(self: &Arc<Self>) -> ConnectionCheck {
        let policy = self.clone();
        Arc::new(move |host, port, found| policy.check_connection(host, port, found))
    }

    fn check_connection(&self, host: &str, port: u16, found: &[IpAddr]) -> Result<(), String> {
        let question = json!({ "action": "connect", "host": host, "port": port, "addresses": found });
        let decision = self.decide(&question.to_string());
        if Decision::read(&decision).is_some_and(|decision| decision.allow) { Ok(()) } else { Err(decision) }
    }
}

fn load_rule(path: &Path) -> Result<(String, Decider), Error> {
    let bytes = std::fs::read(path)
        .map_err(|error| Error::file(path, format!("cannot read the rule component: {error}")))?;
    let rule = Decider::new(&bytes, RULE).map_err(|error| {
        Error::file(
            path,
            format!("{error} A rule must be a component of the `policy` world, with no imports."),
        )
    })?;
    Ok((path.file_name().unwrap_or_default().to_string_lossy().into_owned(), rule))
}

#[derive(Deserialize)]
struct Decision {
    allow: bool,
    #[serde(default)]
    rules: Vec<String>,
    #[serde(default)]
    reasons: Vec<String>,
    #[serde(default)]
    ask: bool,
}

impl Decision {
    fn read(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }
}

fn refusal(rule: &str, reason: &str) -> String {
    json!({ "allow": false, "rules": [rule], "reasons": [reason] }).to_string()
}

/// A person may lift the result only if they may lift every refusal in it.
fn combine(so_far: String, next: &str) -> String {
    let (Some(first), Some(second)) = (Decision::read(&so_far), Decision::read(next)) else { return so_far };
    if second.allow {
        return so_far;
    }
    let ask = second.ask && (first.allow || first.ask);
    let rules = [first.rules, second.rules].concat();
    let reasons = [first.reasons, second.reasons].concat();
    let mut decision = json!({ "allow": false, "rules": rules, "reasons": reasons });
    if ask {
        decision["ask"] = Value::Bool(true);
    }
    decision.to_string()
}

/// A component of the `policy` world. Its instance is kept between questions and replaced after a trap.
struct Decider {
    linked: bindings::PolicyPre<StoreLimits>,
    allowance: Allowance,
    idle: Mutex<Option<(Store<StoreLimits>, bindings::Policy)>>,
}

impl Decider {
    fn new(bytes: &[u8], allowance: Allowance) -> Result<Self, Error> {
        let engine = engine::fuelled()?;
        let linked = Component::from_binary(&engine, bytes)
            .and_then(|component| Linker::new(&engine).instantiate_pre(&component))
            .and_then(bindings::PolicyPre::new)
            .map_err(Error::component)?;
        Ok(Self { linked, allowance, idle: Mutex::default() })
    }

    fn decide(&self, policy: &str, question: &str) -> Result<String, Error> {
        self.run(|guest, store| guest.call_decide(store, policy, question))
    }

    fn run<T>(
        &self,
        call: impl FnOnce(&Guest, &mut Store<StoreLimits>) -> wasmtime::Result<T>,
    ) -> Result<T, Error> {
        let mut idle = lock(&self.idle);
        let (mut store, instance) =
            idle.take().map_or_else(|| self.instantiate(), Ok).map_err(Error::component)?;
        store.set_fuel(self.allowance.fuel).map_err(Error::component)?;
        let result = call(instance.tabwarden_core_decisions(), &mut store).map_err(Error::component)?;
        *idle = Some((store, instance));
        Ok(result)
    }

    fn instantiate(&self) -> wasmtime::Result<(Store<StoreLimits>, bindings::Policy)> {
        let mut store = Store::new(self.linked.engine(), store_limits(self.allowance.memory));
        store.limiter(|limits| limits);
        store.set_fuel(self.allowance.fuel)?;
        let instance = self.linked.instantiate(&mut store)?;
        Ok((store, instance))
    }
}

/// The cap is for each memory, so their number is capped too.
pub(crate) fn store_limits(memory: usize) -> StoreLimits {
    let limits = StoreLimitsBuilder::new().memory_size(memory).memories(2).tables(16).table_elements(100_000);
    limits.trap_on_grow_failure(true).build()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decide_with_rule(allowance: Allowance) -> Value {
        let mut policy = Policy::load(&Config::default()).unwrap();
        policy
            .rules
            .push(("own.wasm".into(), Decider::new(tabwarden_components::POLICY, allowance).unwrap()));
        serde_json::from_str(&policy.decide(r#"{"url": "https://example.com/"}"#)).unwrap()
    }

    #[test]
    fn a_rule_that_runs_out_of_fuel_or_memory_refuses() {
        assert_eq!(decide_with_rule(RULE)["allow"], true);
        for starved in [Allowance { fuel: 1000, ..RULE }, Allowance { memory: 1 << 16, ..RULE }] {
            let decision = decide_with_rule(starved);
            assert_eq!((&decision["allow"], &decision["rules"]), (&json!(false), &json!(["rule.failed"])));
        }
    }

    #[test]
    fn a_rule_can_only_add_refusals() {
        let (yes, no, ask) = (r#"{"allow":true}"#, r#"{"allow":false}"#, r#"{"allow":false,"ask":true}"#);
        for (first, second, expected) in [
            (no, yes, (false, false)),
            (yes, no, (false, false)),
            (yes, ask, (false, true)),
            (ask, ask, (false, true)),
            (no, ask, (false, false)),
            (ask, no, (false, false)),
        ] {
            let combined = Decision::read(&combine(first.into(), second)).unwrap();
            assert_eq!((combined.allow, combined.ask), expected, "{first} and {second}");
        }
    }
}
