use serde_json::{Value, json};

use super::registry::HOSTS;

fn select(facts: Value) -> Value {
    serde_json::from_str(&super::select(&facts.to_string()).unwrap()).unwrap()
}

fn found(facts: Value) -> (Value, Value) {
    let selection = select(facts);
    (selection["provider"].clone(), selection["state"].clone())
}

fn report(provider: &str, steps: &[(&str, bool)]) -> Value {
    let steps: Vec<_> = steps.iter().map(|(name, ok)| json!({"name": name, "ok": ok})).collect();
    json!({"provider": provider, "state": "ready", "steps": steps})
}

const PASSED: &[(&str, bool)] = &[("navigate", true), ("proof", true), ("listener", true)];

#[test]
fn callable_tools_reveal_each_provider() {
    for (facts, provider) in [
        (json!({"tools": ["Read", "mcp__claude-in-chrome__navigate"]}), "claude-in-chrome"),
        (json!({"tools": ["mcp__Claude_Browser__navigate"]}), "claude-in-chrome"),
        (json!({"tools": ["mcp__node_repl__js"], "skills": ["browser:control"]}), "codex-browser"),
        (json!({"tools": ["invoke_agent"], "skills": ["browser_agent"]}), "gemini-browser-agent"),
        (json!({"tools": ["cursor-ide-browser-browser_click"]}), "cursor-browser"),
        (json!({"tools": ["open_browser_page", "read_page", "click_element"]}), "vscode-browser"),
        (json!({"tools": ["browser"], "client": "openclaw-bundle-mcp"}), "openclaw-browser"),
        (json!({"skills": ["kimi-webbridge"], "client": "kimi-code"}), "kimi-webbridge"),
        (json!({"tools": ["mcp_tabwarden_browser_click"], "client": "pi"}), "tabwarden"),
    ] {
        assert_eq!(found(facts), (json!(provider), json!("available")));
    }
}

#[test]
fn common_names_and_half_a_signature_reveal_nothing() {
    for facts in [
        json!({"tools": ["browser_navigate", "read_page", "browser"]}),
        json!({"tools": ["mcp__node_repl__js", "invoke_agent"]}),
        json!({"tools": ["mcp__playwrights__search"], "skills": ["browser"]}),
        json!({"tools": ["WebSearch", "FetchURL"], "client": "kimi-code"}),
        json!({"tools": ["bash"], "client": "pi"}),
    ] {
        assert_eq!(found(facts), (Value::Null, json!("unavailable")));
    }
}

#[test]
fn a_browser_that_is_switched_off_needs_its_user() {
    let facts = json!({"client": "gemini-cli-mcp-client", "tools": ["invoke_agent"], "choice": "A"});
    let selection = select(facts);
    assert_eq!(
        [&selection["host"], &selection["state"], &selection["step"]],
        ["gemini", "needs-user-action", "set-up"]
    );
    assert!(selection["text"].as_str().unwrap().contains("browser_agent.enabled"));
}

#[test]
fn only_a_whole_passed_run_of_a_callable_provider_gives_ready() {
    let state =
        |readiness| found(json!({"tools": ["mcp__claude-in-chrome__find"], "readiness": readiness})).1;
    assert_eq!(state(report("claude-in-chrome", PASSED)), "ready");
    assert_eq!(state(report("tabwarden", PASSED)), "available");
    assert_eq!(state(report("", PASSED)), "available");
    assert_eq!(state(report("claude-in-chrome", &[])), "needs-user-action");
    assert_eq!(state(report("claude-in-chrome", &PASSED[..2])), "needs-user-action");
    assert_eq!(
        state(report("claude-in-chrome", &[PASSED, &[("console", false)]].concat())),
        "needs-user-action"
    );
}

#[test]
fn a_proven_provider_wins_and_a_failed_one_gives_way() {
    let tools = ["mcp__claude-in-chrome__find", "mcp__tabwarden__browser_click", "mcp__other__click"];
    let with = |readiness| found(json!({"tools": tools, "readiness": readiness}));
    assert_eq!(with(Value::Null), (json!("claude-in-chrome"), json!("available")));
    assert_eq!(with(report("tabwarden", PASSED)), (json!("tabwarden"), json!("ready")));
    assert_eq!(with(report("other", PASSED)), (json!("other"), json!("ready")));
    assert_eq!(with(report("claude-in-chrome", &[])), (json!("tabwarden"), json!("available")));
}

#[test]
fn every_host_gets_the_same_choice_and_b_alone_installs_nothing() {
    for host in HOSTS {
        let step = |choice: Value, install: Value| {
            select(json!({"client": host.id, "choice": choice, "install": install}))["step"].clone()
        };
        let offer = select(json!({"client": host.id}));
        let options =
            if host.native.is_some() { json!(["A", "B", "C", "D"]) } else { json!(["B", "C", "D"]) };
        assert_eq!((&offer["host"], &offer["options"]), (&json!(host.id), &options));
        assert_eq!(step(json!("B"), Value::Null), "preview-install");
        assert_eq!(step(json!("B"), json!(true)), "install");
        assert_eq!(step(json!("B"), json!(false)), "choose");
        assert_eq!(step(json!("C"), Value::Null), "continue-unverified");
        assert_eq!(step(json!("d"), Value::Null), "deferred");
    }
}

#[test]
fn choosing_a_proves_before_it_uses() {
    let step = |readiness| {
        select(json!({"tools": ["tabwarden"], "choice": "A", "readiness": readiness}))["step"].clone()
    };
    assert_eq!(step(Value::Null), "prove");
    assert_eq!(step(report("tabwarden", PASSED)), "use");
}

#[test]
fn facts_that_cannot_be_used_are_errors() {
    for (facts, cause) in [
        (r#"{"env": {"CODEX_HOME": "/"}}"#, "unknown field `env`"),
        (r#"{"install": true}"#, "choice B"),
        (r#"{"choice": "E"}"#, "unknown variant"),
        ("", "Cannot read"),
    ] {
        let error = super::select(facts).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}
