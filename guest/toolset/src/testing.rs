//! What tests without a browser share.

use std::cell::RefCell;
use std::rc::Rc;

use proptest::test_runner::{Config as Cases, RngSeed};
use tabwarden_primitives::browser::{Command, Event, Ticket};

use crate::browser::element::{Document, Handle};
use crate::config::Config;
use crate::env::Env;
use crate::{Browser, Clock, Services, ports};

/// Property tests run the same cases every time.
pub fn seeded() -> Cases {
    Cases { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Cases::with_cases(1_000) }
}

pub fn element(id: u32) -> Handle {
    let (tab, frame, name) = ("tab".into(), "tab".into(), "doc".into());
    Handle { document: Rc::new(Document { tab, frame, name, generation: 1 }), id }
}

#[derive(Default)]
pub struct Script {
    /// How many questions the rule components have been asked.
    pub questions: usize,
    /// The numbers, from 1, of those for which a rule wants a person.
    pub asks_about: Vec<usize>,
    /// The caller gives up once so many have been asked.
    pub cancels_after: Option<usize>,
    pub cannot_record: bool,
}

/// A host with no browser.
#[derive(Clone, Default)]
pub struct Scripted(pub Rc<RefCell<Script>>);

impl Scripted {
    pub fn env(&self, config: Config) -> Env {
        let (_, time, outlet) = ports::split(Box::new(self.clone()));
        Env::new(config, time, outlet)
    }
}

impl Browser for Scripted {
    fn submit(&mut self, _: Command) -> Ticket {
        unreachable!()
    }
    fn next_events(&mut self, _: u32) -> Vec<Event> {
        let Script { questions, cancels_after, .. } = &mut *self.0.borrow_mut();
        Vec::from_iter(cancels_after.take_if(|after| after == questions).map(|_| Event::Cancelled))
    }
    fn features(&mut self) -> Vec<String> {
        Vec::new()
    }
    fn extension(&mut self, _: &str, _: &str) -> Ticket {
        unreachable!()
    }
}

impl Services for Scripted {
    fn ask_rules(&mut self, _: &str) -> Vec<String> {
        let script = &mut *self.0.borrow_mut();
        script.questions += 1;
        let ask = r#"{"allow": false, "rules": ["own"], "reasons": ["Ask first."], "ask": true}"#;
        Vec::from_iter(script.asks_about.contains(&script.questions).then(|| ask.to_owned()))
    }
    fn save_state(&mut self, _: &str) -> Result<(), String> {
        Ok(())
    }
    fn record(&mut self, _: &str, _: &str) -> Result<(), String> {
        if self.0.borrow().cannot_record { Err("The disk is full.".into()) } else { Ok(()) }
    }
    fn secret(&mut self, _: &str) -> Option<String> {
        None
    }
    fn mark_secret(&mut self, _: &str) {}
    fn write_artifact(&mut self, _: &str, _: &[u8]) -> Result<String, String> {
        unreachable!()
    }
    fn resolve_upload(&mut self, _: &str) -> Result<String, String> {
        unreachable!()
    }
    fn ask_verifier(&mut self) -> Result<String, String> {
        unreachable!()
    }
    fn service(&mut self, _: &str, _: &str) -> Result<String, String> {
        unreachable!()
    }
}

impl Clock for Scripted {
    fn monotonic_ms(&mut self) -> u64 {
        0
    }
    fn unix_ms(&mut self) -> u64 {
        1 << 40
    }
}
