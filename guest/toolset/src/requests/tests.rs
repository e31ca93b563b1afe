//! What becomes of paused requests. No browser is involved.

use std::rc::Rc;

use tabwarden_policy::Policy;
use tabwarden_primitives::browser::{PausedRequest, Verdict};
use tabwarden_receipts::{Answer, Input, Ledger};

use super::{Requests, Route, Sender};
use crate::checkpoint::Checkpoint;
use crate::config::Config;
use crate::judge::Judge;
use crate::testing::Scripted;

const ASK: &str = "read_only = true\nask = \"read-only\"";

/// A name, a policy, and steps. A step is a request with the verdict that it must get, or else a word.
const CASES: &[(&str, &str, &[&str])] = &[
    ("only writes are watched", "", &["GET /a = pass", "POST /a x=1 = watch"]),
    ("read-only", "read_only = true", &["GET /a = pass", "POST /a x=1 = block"]),
    ("a card", "guards = \"all\"", &["POST /a cc=4242424242424242 = block"]),
    (
        "a blind retry",
        "guards = \"all\"",
        &["POST /a x=1 = watch", "fail", "POST /a x=1 = block", "POST /a x=2 = watch"],
    ),
    ("a retry with no guard", "", &["POST /a x=1 = watch", "fail", "POST /a x=1 = watch"]),
    (
        "a route sees only what is allowed",
        "read_only = true",
        &["route", "GET /a = respond", "POST /a x=1 = block"],
    ),
    ("a reload that would post", "", &["revisit", "POST! /a x=1 = respond", "POST! /a x=1 = watch"]),
    (
        "a reload that is approved",
        "",
        &["revisit", "POST! /a x=1 = respond", "approve", "revisit", "POST! /a x=1 = watch"],
    ),
    ("a reload that only reads", "", &["revisit", "GET! /a = watch"]),
    (
        "an approval is used once",
        ASK,
        &["POST /a x=1 = block", "approve", "POST /a x=1 = watch", "POST /a x=1 = block"],
    ),
    ("it is for one body", ASK, &["POST /a x=1 = block", "approve", "POST /a x=9 = block"]),
    (
        "and for one amount of one token",
        ASK,
        &[
            "POST /a token=A&n=0.000100000000001 = block",
            "approve",
            "POST /a token=B&n=0.000100000000001 = block",
            "POST /a token=A&n=0.999900000000001 = block",
        ],
    ),
    ("it is for one query", ASK, &["POST /a?to=1 = block", "approve", "POST /a?to=2 = block"]),
    ("it outlasts a nonce", ASK, &["POST /a x=1&csrf=p = block", "approve", "POST /a x=1&csrf=q = watch"]),
    ("a decision that cannot be recorded", "", &["break-pack", "GET /a = block"]),
];

/// `METHOD PATH BODY`, with `!` after the method for a document.
fn paused(id: usize, written: &str) -> PausedRequest {
    let words: Vec<&str> = written.split(' ').collect();
    PausedRequest {
        id: id.to_string(),
        tab: Some("tab".into()),
        frame: Some("tab".into()),
        kind: if words[0].ends_with('!') { "document" } else { "fetch" }.into(),
        method: words[0].trim_end_matches('!').into(),
        url: format!("https://shop.example{}", words[1]),
        headers: Vec::new(),
        body: words.get(2).map_or(Vec::new(), |body| body.as_bytes().to_vec()),
        redirected_from: None,
    }
}

#[test]
fn each_request_gets_its_verdict() {
    for (name, policy, steps) in CASES {
        let host = Scripted::default();
        let env = host.env(Config { audit: true, ..Config::default() });
        let judge = Rc::new(Judge::new(
            Policy::parse(&format!("version = 1\n{policy}")).unwrap(),
            env.clone(),
            Default::default(),
        ));
        let mut requests = Requests::new(env, judge.clone(), Checkpoint::default(), Ledger::default());
        for (nth, step) in steps.iter().enumerate() {
            match step.split_once(" = ").unwrap_or((step, "")) {
                ("fail", _) => requests.ledger.note_answer(
                    &(nth - 1).to_string(),
                    &Answer { status: 503, ..Answer::default() },
                    0,
                ),
                ("route", _) => requests
                    .routes
                    .push(Route { pattern: "/a".into(), response: Some(super::route::no_content()) }),
                ("revisit", _) => requests.revisiting = Some("tab-1".into()),
                ("approve", _) => {
                    requests.check_refusal().unwrap_err();
                    requests.refusals.begin_call();
                    judge.grant(vec![judge.grant(Vec::new()).unwrap().0]);
                }
                ("break-pack", _) => host.0.borrow_mut().cannot_record = true,
                (request, wanted) => {
                    requests.ledger.begin_input(
                        Input { tab: "tab-1".into(), element: nth.to_string(), ..Input::default() },
                        0,
                    );
                    let sender = Sender { name: "tab-1".into(), url: "https://shop.example/".into() };
                    let verdict = match requests.answer(&paused(nth, request), Some(sender), 0) {
                        Verdict::Proceed => "pass",
                        Verdict::Watch => "watch",
                        Verdict::Block => "block",
                        Verdict::Respond(_) => "respond",
                    };
                    assert_eq!(verdict, wanted, "{name}: step {nth}");
                }
            }
        }
    }
}
