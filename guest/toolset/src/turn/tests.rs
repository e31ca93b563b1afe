//! Approval and cancellation inside a turn. `done` is the one tool that needs no browser.

use std::cell::Cell;
use std::rc::Rc;

use tabwarden_primitives::browser::{Command, Event, Ticket};

use super::*;
use crate::{Browser, Clock, Services};

/// A host whose rule component asks about the second call and its repetition, unless the caller cancels first.
struct Asking {
    questions: Rc<Cell<usize>>,
    cancels: bool,
}

impl Browser for Asking {
    fn submit(&mut self, _: Command) -> Ticket {
        unreachable!()
    }
    fn next_events(&mut self, _: u32) -> Vec<Event> {
        let cancelled = self.questions.get() == 1 && std::mem::take(&mut self.cancels);
        cancelled.then_some(Event::Cancelled).into_iter().collect()
    }
    fn features(&mut self) -> Vec<String> {
        Vec::new()
    }
    fn extension(&mut self, _: &str, _: &str) -> Ticket {
        unreachable!()
    }
}

impl Services for Asking {
    fn ask_rules(&mut self, _: &str) -> Vec<String> {
        self.questions.set(self.questions.get() + 1);
        let ask = r#"{"allow": false, "rules": ["own"], "reasons": ["Ask first."], "ask": true}"#;
        matches!(self.questions.get(), 2 | 3).then(|| ask.to_owned()).into_iter().collect()
    }
    fn save_state(&mut self, _: &str) -> Result<(), String> {
        Ok(())
    }
    fn write_artifact(&mut self, _: &str, _: &[u8]) -> Result<String, String> {
        unreachable!()
    }
    fn resolve_upload(&mut self, _: &str) -> Result<String, String> {
        unreachable!()
    }
    fn secret(&mut self, _: &str) -> Option<String> {
        None
    }
    fn mark_secret(&mut self, _: &str) {}
    fn ask_verifier(&mut self) -> Result<String, String> {
        unreachable!()
    }
    fn record(&mut self, _: &str, _: &str) -> Result<(), String> {
        unreachable!()
    }
    fn service(&mut self, _: &str, _: &str) -> Result<String, String> {
        unreachable!()
    }
}

impl Clock for Asking {
    fn monotonic_ms(&mut self) -> u64 {
        0
    }
    fn unix_ms(&mut self) -> u64 {
        0
    }
}

fn three_calls(cancels: bool) -> (Session, Answer, Rc<Cell<usize>>) {
    let questions = Rc::<Cell<usize>>::default();
    let host = Box::new(Asking { questions: questions.clone(), cancels });
    let mut session = Session::open(host, r#"{"tools": "direct", "rules": true}"#, None).unwrap();
    let blocks = ["a", "b", "c"].map(|id| json!({"id": id, "name": "done", "input": {"message": id}}));
    let answer = session.run_turn(&json!(blocks).to_string());
    (session, answer, questions)
}

/// Each result's id and first word.
fn gist(answer: &Answer) -> String {
    let results: Vec<Value> = serde_json::from_str(&answer.text).unwrap();
    let gist = |result: &Value| {
        let text = result["content"][0]["text"].as_str().unwrap();
        format!("{} {}", result["tool_use_id"].as_str().unwrap(), text.split(' ').next().unwrap())
    };
    results.iter().map(gist).collect::<Vec<_>>().join(", ")
}

#[test]
fn an_approval_resumes_the_turn_once_and_repeats_nothing() {
    let (mut session, refused, questions) = three_calls(false);
    assert_eq!(gist(&refused), "a Done, b Refused, c Not");
    let token = refused.approval.unwrap().token;
    let resumed = session.redeem(&token);
    assert_eq!((gist(&resumed).as_str(), questions.get()), ("a Done, b Done, c Done", 4));
    assert_eq!(resumed.outcome, r#"{"status":"ok","done":"c"}"#);
    assert!(session.redeem(&token).outcome.contains("approval_expired"));
}

#[test]
fn a_wrong_token_or_a_later_turn_resumes_nothing() {
    assert_eq!(gist(&three_calls(false).0.redeem("wrong")), "a Done, b Error, c Not");
    let (mut session, refused, questions) = three_calls(false);
    session.run_turn("[]");
    assert!(session.redeem(&refused.approval.unwrap().token).outcome.contains("approval_expired"));
    assert_eq!(questions.get(), 2);
}

#[test]
fn a_cancellation_between_two_calls_halts_that_turn_only() {
    let (mut session, answer, questions) = three_calls(true);
    assert_eq!((gist(&answer).as_str(), questions.get()), ("a Done, b Error, c Not", 1));
    questions.set(9);
    assert_eq!(
        gist(&session.run_turn(r#"[{"id": "d", "name": "done", "input": {"message": ""}}]"#)),
        "d Done"
    );
}
