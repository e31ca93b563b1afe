//! Runs the case files that every host shares, and checks what they cannot express.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

use crate::rules::Rule;
use crate::*;

#[test]
fn the_case_files_hold_and_reach_every_rule() {
    let (mut wrong, mut reached) = (Vec::new(), Vec::new());
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/cases")).unwrap() {
        let path = entry.unwrap().path();
        if !path.file_name().unwrap().to_string_lossy().starts_with("policy-") {
            continue;
        }
        let file: Value = serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
        for case in file["cases"].as_array().unwrap() {
            let text = case["policy"].as_str().unwrap();
            let policy = Policy::parse(&validate(text, "").unwrap()).unwrap();
            assert_eq!(policy, Policy::parse(text).unwrap());
            let (question, context) =
                Question::with_context_from_json(&case["question"].to_string()).unwrap();
            let decision = policy.decide_in(&question, &context);
            assert_eq!(
                (decision.allow, decision.reasons.len()),
                (decision.rules.is_empty(), decision.rules.len())
            );
            if json!(decision.rules) != case["rules"] || decision.ask != (case["ask"] == true) {
                wrong.push(format!("{}: {:?}", case["name"], decision.rules));
            }
            reached.extend(decision.rules);
        }
    }
    assert_eq!(wrong, [""; 0]);
    // No question asks about attaching.
    reached
        .extend(Policy::parse("version = 1\nattach = []").unwrap().judge_attach("http://a.test:9222").rules);
    for rule in Rule::ALL {
        assert!(reached.iter().any(|id| id == rule.id()), "no case reaches {}", rule.id());
    }
}

#[test]
fn a_private_host_refusal_names_both_flags() {
    let decision = Policy::default().decide(&Question::Navigate { url: "http://localhost:3000/a".into() });
    assert!(decision.reasons[0].contains("--allow-host localhost:3000"));
    assert!(decision.reasons[0].contains("--allow-private-hosts"));
}

#[test]
fn a_fault_in_a_policy_has_its_line_and_advice() {
    for (text, message) in [
        ("version = 1\n\ngaurds = []", "line 3: unknown key `gaurds`; did you mean `guards`?"),
        (
            "version = 1\nask = [\n\"submit.paymnet\"]",
            "line 3: unknown rule `submit.paymnet`; did you mean `submit.payment`?",
        ),
        ("version = 1\n[captions]\nread_only = true", "line 3: `read_only` belongs at the top"),
        ("version = 1\nask = \"url.private-host\"", "line 2: `url.private-host` cannot be lifted"),
        ("version = 1\ndeny_hosts = [\"a.example/path\"]", "line 2: \"a.example/path\" is not a host"),
        ("version = 1\n[secrets.A]\norigins = \"a.example\"", "line 2: give the secret `A` exactly one"),
        (
            "version = 1\n[[requests]]\nurl = \"/rpc\"\ntreat_as = \"read\"",
            "line 3: `url` must match the whole URL",
        ),
        (
            "version = 1\n[[requests]]\ntreat_as = \"raed\"",
            "line 3: unknown treatment `raed`; did you mean `read`?",
        ),
        (
            "version = 1\n[[requests]]\ndecide = \"refuze\"",
            "line 3: unknown decision `refuze`; did you mean `refuse`?",
        ),
        (
            "version = 1\n[[requests]]\ndecide = \"deny\"",
            "line 3: unknown decision `deny`; use one of allow, ask, refuse",
        ),
        (
            "version = 1\n[[requests]]\nmethod = \"PSOT\"",
            "line 3: unknown method `PSOT`; did you mean `POST`?",
        ),
        ("version = 1\n\n[[requests]]\nmethod = \"POST\"", "line 3: this entry does nothing"),
        (
            "version = 1\n[[requests]]\nurl = \"https://a.example\"",
            "line 3: `url` must match the whole URL; write \"https://a.example/*\"",
        ),
        (
            "version = 1\n[[requests]]\nurl = \"htps://a.example/x\"",
            "line 3: `url` must match the whole URL; write \"https://a.example/x\"",
        ),
        ("version = 1\n[[requests]]\nurl = \"*/a/{slug}\"", "line 3: `{slug}` is no wildcard"),
        (
            "version = 1\n[[requests]]\nmethod = \"WS\"\ndecide = \"refuse\"",
            "line 4: a WebSocket's messages cannot be stopped",
        ),
        ("version = 1\n[[requests]]\nfields = [\"a\"]\ndecide = \"refuse\"", "line 3: `fields` lists all"),
        (
            "version = 1\n[[exceptions]]\npaths = [\"login\"]\norigins = \"a.example\"",
            "line 3: a path starts with `/`; write \"/login\"",
        ),
        (
            "version = 1\n[[private]]\nshare_width = []",
            "line 3: unknown key `share_width`; did you mean `share_with`?",
        ),
        ("version = 1\n[[private]]\nshare_with = []", "line 2: this table needs `origins`"),
        ("version = 1\nmax_writes = -1", "line 2: expected a whole number"),
        ("version = 1\nguards = [", "line 2: this is not valid TOML"),
        ("# version = 1", "line 1: the policy must state its format"),
        ("version = 2", "line 1: this Tabwarden reads only"),
        ("guards = \"all\"", "line 1: the policy must state its format"),
    ] {
        let error = Policy::parse(text).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn a_policy_reads_the_same_however_it_was_saved() {
    let plain = Policy::parse("version = 1\nguards = [\"sensitive-input\"]\ndeny_hosts = [\"a.example\"]");
    let saved = Policy::parse(
        "\u{feff}Version = 1\r\nGUARDS = \"Sensitive_Input\"\r\ndeny-hosts = [\" A.Example. \"]\r\n",
    );
    assert_eq!(plain.unwrap(), saved.unwrap());
}

#[test]
fn overrides_replace_guards_and_add_hosts() {
    let policy = "version = 1\nguards = \"all\"\nallow_hosts = [\"localhost:1\"]";
    let effective = validate(policy, r#"{"guards": ["submit"], "allow_hosts": ["[::1]:2"]}"#).unwrap();
    let effective: Value = serde_json::from_str(&effective).unwrap();
    assert_eq!(effective["guards"], json!(["submit"]));
    assert_eq!(effective["allow_hosts"], json!(["localhost:1", "[::1]:2"]));
}

#[test]
fn an_unreadable_question_is_an_error() {
    for text in ["", "[]", "{}", "{\"url\": 1}", "{\"action\": \"clik\", \"url\": \"https://a.example/\"}"] {
        assert!(Question::from_json(text).is_err(), "{text}");
    }
}

#[test]
fn a_key_that_was_meant_as_another_is_an_error_at_any_level() {
    let click = |element| json!({"action": "click", "element": element});
    for (question, written, meant) in [
        (click(json!({"tag": "button", "text": "Pay"})), "element.text", "names"),
        (click(json!({"name": "Pay"})), "element.name", "names"),
        (click(json!({"Names": ["Pay"]})), "element.Names", "names"),
        (click(json!({"from": {}})), "element.from", "form"),
        (click(json!({"tag": "input", "type": "password"})), "element.type", "submits` or `field"),
        (click(json!({"field": {"maxLength": 4}})), "element.field.maxLength", "max_length"),
        (click(json!({"form": {"fields": [{}, {"label": "CVC"}]}})), "element.form.fields.label", "labels"),
        (click(json!({"form": {"buttons": [{"text": "Pay"}]}})), "element.form.buttons.text", "names"),
        (json!({"action": "request", "url": "https://a.example/", "mehtod": "POST"}), "mehtod", "method"),
        (json!({"action": "request", "data": "a=1"}), "data", "body"),
        (json!({"action": "request", "cause": {"label": "Pay"}}), "cause.label", "names"),
        (
            json!({"action": "connect", "host": "a.example", "port": 80, "address": "::1"}),
            "address",
            "addresses",
        ),
        (json!({"acton": "request", "url": "https://a.example/"}), "acton", "action"),
    ] {
        let error = Question::from_json(&question.to_string()).unwrap_err().to_string();
        assert!(error.ends_with(&format!("no key `{written}`; did you mean `{meant}`?")), "{error}");
    }
}

#[test]
fn facts_from_a_later_release_are_ignored() {
    let today = Question::Click { element: Element { names: vec!["Pay".into()], ..Element::default() } };
    let mut later = json!(today);
    later["element"]["text"] = json!("Pay");
    later["element"]["name"] = json!("pay");
    let brief = json!({"id": 7, "action": "click", "element": {"names": ["Pay"], "colour": "red"}});
    for question in [later, brief] {
        assert_eq!(Question::from_json(&question.to_string()).unwrap(), today);
    }
}

#[test]
fn traffic_is_a_write_unless_known_otherwise() {
    let persisted = |name| json!({"operationName": name, "extensions": {"persistedQuery": {}}}).to_string();
    let query = |document| json!({"query": document}).to_string();
    for (url, body, expected) in [
        ("https://a.example/review", String::new(), Traffic::Write),
        ("https://a.example/events", String::new(), Traffic::Write),
        ("https://a.example/saved", query("red shoes"), Traffic::Write),
        ("https://a.example/gql", query("{ a(b: \"} mutation {\") }"), Traffic::Read),
        ("https://a.example/gql", query("query A { a } # b\nmutation B { b }"), Traffic::Write),
        ("https://a.example/gql", format!("[{},{}]", query("{ a }"), persisted("GetCart")), Traffic::Read),
        ("https://a.example/gql", format!("[{},{}]", query("{ a }"), persisted("AddToCart")), Traffic::Write),
        ("https://a.example/gql", persisted("SaveQuery"), Traffic::Write),
        ("https://www.google-analytics.com/g/collect?v=2", String::new(), Traffic::Background),
        ("https://a.example/cdn-cgi/rum", String::new(), Traffic::Background),
        ("https://a.example/api/v2/analytics/events", String::new(), Traffic::Background),
        ("https://a.example/api/settings/analytics", String::new(), Traffic::Write),
        ("https://a.example/drinks/rum", String::new(), Traffic::Write),
        ("https://a.example/forum", String::new(), Traffic::Write),
    ] {
        let request = Request { method: "POST".into(), url: url.into(), body, ..Request::default() };
        assert_eq!(classify_request(&request), expected, "{url} {}", request.body);
    }
}

#[test]
fn card_numbers_come_with_their_places() {
    let text = "é 4111-1111-1111-1111, 5555 5555 5555 4444.";
    let found: Vec<_> = card_numbers(text).into_iter().map(|card| (&text[card.range], card.digits)).collect();
    let expected = [("4111-1111-1111-1111", "4111111111111111"), ("5555 5555 5555 4444", "5555555555554444")];
    assert_eq!(found, expected.map(|(written, digits)| (written, digits.to_owned())));
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_card_is_found_in_any_spacing_and_digits(
        gaps in prop::collection::vec("[ \u{a0}\u{200b}\t-]{0,3}", 16),
        zero in prop::sample::select(vec![0x30, 0x660, 0x966, 0xff10, 0x1d7ce]),
    ) {
        let digits = "4012888888881881".chars().map(|c| char::from_u32(zero + c.to_digit(10).unwrap()).unwrap());
        let text: String = digits.zip(&gaps).map(|(digit, gap)| format!("{digit}{gap}")).collect();
        prop_assert_eq!(&card_numbers(&text)[0].digits, "4012888888881881");
    }

    #[test]
    fn no_text_breaks_a_decision(text in "(\\PC|pay |cancel |4111|[{}\"\\\\=&%]){0,30}", caret in (0..40_usize, 0..40_usize)) {
        let field = json!({"name": text, "labels": [text], "autocomplete": text, "value": text, "selection": caret});
        let form = json!({"fields": [field], "buttons": [{"names": [text], "name": text}], "action": text});
        let element = json!({"names": [text], "field": field, "form": form});
        let rule = "[[requests]]\nurl = \"*/{id}?a={any}*\"\nbody = \"a=*\"\ndecide = \"refuse\"";
        let policy = Policy::parse(&format!("version = 1\nguards = \"strict\"\n{rule}")).unwrap();
        for action in ["click", "type", "request"] {
            let question = json!({
                "action": action, "element": element, "cause": element, "text": text, "body": text,
                "method": "POST", "url": format!("https://a.example/{text}"), "content_type": "application/graphql",
            });
            let decision = policy.decide(&serde_json::from_value(question).unwrap());
            prop_assert_eq!(decision.allow, decision.rules.is_empty());
        }
    }
}
