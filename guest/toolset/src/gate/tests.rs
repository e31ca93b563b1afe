//! Which effects the gate lets through, given their element's facts. No browser is involved.

use serde_json::{Value, json};
use tabwarden_policy::{Decision, Element, Policy};
use tabwarden_primitives::browser::{Dialog, MouseButton};

use super::effect::{Click, Effect, Stroke};
use super::keys::Chord;
use super::questions::questions;
use crate::browser::element::Point;
use crate::reading::Found;
use crate::reading::aim::Aim;
use crate::testing::element;

const POLICY: &str = "version = 1\nguards = \"all\"\n[captions]\npayment = [\"Release funds\"]";

/// The effect, the kind of element, and the rules that refuse it.
const CASES: &[(&str, &str, &str)] = &[
    ("click", "save", ""),
    ("click", "pay", "submit.payment"),
    ("middle-click", "field", "sensitive-input.paste"),
    ("hold", "pay", "submit.payment"),
    ("release", "pay", "submit.payment"),
    ("release", "field", ""),
    ("drop", "field", "sensitive-input.paste"),
    ("hover", "pay", ""),
    ("key Enter", "pay", "submit.payment"),
    ("key Tab", "pay", ""),
    ("key a", "password", "sensitive-input.password"),
    ("key ctrl+v", "field", "sensitive-input.paste"),
    ("key-up Space", "pay", "submit.payment"),
    ("key-up Enter", "pay", ""),
    ("text go on", "pay", "submit.payment"),
    ("text 4242 4242 4242 4242", "field", "sensitive-input.card-number"),
    ("text tulip", "password", "sensitive-input.password"),
    ("secret NONE", "password", "secret.unknown"),
    ("choose Release funds", "select", "submit.payment"),
    ("choose Pay by card", "select", ""),
    ("accept confirm Pay $49 now?", "page", "submit.payment"),
    ("accept prompt Pay $49 now?", "page", "submit.payment"),
    ("dismiss prompt Pay $49 now?", "page", ""),
    ("accept alert You paid $49.", "page", ""),
    ("reply prompt Password", "page", "sensitive-input.password"),
];

fn facts(kind: &str) -> Element {
    let mut facts: Value = match kind {
        "save" => json!({"tag": "button", "names": ["Save"]}),
        "pay" => json!({"tag": "button", "names": ["Place order"]}),
        "field" => json!({"tag": "input", "field": {"type": "text", "labels": ["Note"]}}),
        "password" => json!({"tag": "input", "field": {"type": "password"}}),
        "select" => json!({"tag": "select", "field": {"type": "select"}}),
        _ => json!({}),
    };
    (facts["url"], facts["top"]) = ("https://shop.example/".into(), true.into());
    serde_json::from_value(facts).unwrap()
}

fn effect(written: &str) -> Effect {
    let target =
        Found { element: element(1), role: String::new(), name: String::new(), visible: true, point: None };
    let (tab, point) = (String::from("tab"), Point::default());
    let aim = Aim { point, hit: element(1), scrolled: false };
    let key =
        |key, stroke| Effect::Key { focused: target.clone(), chord: Chord::parse(key, 0).unwrap(), stroke };
    match written.split_once(' ').unwrap_or((written, "")) {
        ("click", _) => Effect::Click { target, aim, click: Click::default() },
        ("middle-click", _) => {
            Effect::Click { target, aim, click: Click { button: MouseButton::Middle, ..Click::default() } }
        }
        ("hold", _) => Effect::Hold { target, point },
        (verb @ ("release" | "drop"), _) => {
            Effect::Release { tab, point, under: Some(target), is_drop: verb == "drop" }
        }
        ("hover", _) => Effect::Move { tab, point, target: Some(target), is_held: false },
        ("key", name) => key(name, Stroke::Whole),
        ("key-up", name) => key(name, Stroke::Up),
        ("text", text) => Effect::Text { field: target, text: text.into(), replaces: false },
        ("secret", name) => Effect::Secret { field: target, name: name.into(), letter: None, time: 0 },
        ("choose", label) => Effect::Choose { select: target, options: vec![(0, label.into())] },
        (verb, rest) => {
            let (kind, message) = rest.split_once(' ').unwrap();
            let dialog = Dialog { tab, kind: kind.into(), message: message.into() };
            Effect::Answer {
                dialog,
                accept: verb != "dismiss",
                text: (verb == "reply").then(|| "tulip".into()),
            }
        }
    }
}

#[test]
fn each_effect_meets_its_rules() {
    let policy = Policy::parse(POLICY).unwrap();
    for (written, kind, rules) in CASES {
        let asked = questions(&effect(written), &facts(kind), &[]);
        let decision =
            asked.iter().map(|question| policy.decide(question)).fold(Decision::allow(), Decision::and);
        assert_eq!(decision.rules.join(" "), *rules, "{written} on {kind}");
    }
}
