//! Approval and cancellation. `done` is the one tool that needs no browser.

use serde_json::{Value, json};
use tabwarden_primitives::answers::Answer;

use super::Session;
use crate::testing::Scripted;

fn open(asks_about: &[usize]) -> (Session, Scripted) {
    let host = Scripted::default();
    host.0.borrow_mut().asks_about = asks_about.to_vec();
    (Session::open(Box::new(host.clone()), r#"{"tools": "direct", "rules": true}"#, None).unwrap(), host)
}

/// A rule asks about the second call and its repetition, unless the caller cancels first.
fn three_calls(cancels: bool) -> (Session, Answer, Scripted) {
    let (mut session, host) = open(&[2, 3]);
    host.0.borrow_mut().cancels_after = cancels.then_some(1);
    let blocks = ["a", "b", "c"].map(|id| json!({"id": id, "name": "done", "input": {"message": id}}));
    let answer = session.run_turn(&json!(blocks).to_string());
    (session, answer, host)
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
    let (mut session, refused, host) = three_calls(false);
    assert_eq!(gist(&refused), "a Done, b Refused, c Not");
    let token = refused.approval.unwrap().token;
    let resumed = session.redeem(&token);
    assert_eq!((gist(&resumed).as_str(), host.0.borrow().questions), ("a Done, b Done, c Done", 4));
    let calls = ["a", "b", "c"].map(|id| json!({"id": id, "outcome": {"status": "ok", "done": id}}));
    assert_eq!(resumed.outcome, json!({"status": "ok", "done": "c", "calls": calls}).to_string());
    assert!(session.redeem(&token).outcome.contains("approval_expired"));
}

#[test]
fn a_wrong_token_or_a_later_turn_resumes_nothing() {
    assert_eq!(gist(&three_calls(false).0.redeem("wrong")), "a Done, b Error, c Not");
    let (mut session, refused, host) = three_calls(false);
    session.run_turn("[]");
    assert!(session.redeem(&refused.approval.unwrap().token).outcome.contains("approval_expired"));
    assert_eq!(host.0.borrow().questions, 2);
}

#[test]
fn a_cancellation_between_two_calls_halts_that_turn_only() {
    let (mut session, answer, host) = three_calls(true);
    assert_eq!((gist(&answer).as_str(), host.0.borrow().questions), ("a Done, b Error, c Not", 1));
    host.0.borrow_mut().questions = 9;
    assert_eq!(
        gist(&session.run_turn(r#"[{"id": "d", "name": "done", "input": {"message": ""}}]"#)),
        "d Done"
    );
}

#[test]
fn a_cancellation_that_waits_as_a_call_begins_stops_that_call() {
    let (mut session, host) = open(&[]);
    host.0.borrow_mut().cancels_after = Some(0);
    assert!(session.call("done", r#"{"message": ""}"#).outcome.contains("cancelled"));
    host.0.borrow_mut().cancels_after = Some(0);
    assert_eq!(
        gist(&session.run_turn(r#"[{"id": "a", "name": "done", "input": {"message": ""}}]"#)),
        "a Error"
    );
}

#[test]
fn only_a_kept_token_outlasts_another_call_and_it_works_once() {
    let (mut session, _) = open(&[1, 3]);
    let token = session.call("done", r#"{"message": "a"}"#).approval.unwrap().token;
    session.call("done", r#"{"message": "b"}"#);
    assert!(session.redeem(&token).outcome.contains("approval_expired"));
    assert_eq!(session.redeem(&format!("kept:{token}")).outcome, r#"{"status":"ok","done":"a"}"#);
    assert!(session.redeem(&format!("kept:{token}")).outcome.contains("approval_expired"));
}
