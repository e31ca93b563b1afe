//! The `client` world: each function is one call of `tabwarden mcp --http`. It keeps nothing.
#![cfg(target_arch = "wasm32")]

mod server;

use bindings::{Answer, Guest, Status};
use serde_json::{Map, Value, json};

#[allow(unsafe_code, clippy::too_many_arguments, reason = "generated bindings")]
mod bindings {
    use super::Component;

    wit_bindgen::generate!({ path: "../../../wit", world: "client" });
    export!(Component);
}

const OUTCOME: &str = "/_meta/tabwarden~1outcome";

struct Component;

impl Guest for Component {
    fn open_session() -> Result<String, String> {
        let result = server::ask("tools/call", json!({ "name": "open_session" }))?;
        let handle = result.pointer(OUTCOME).and_then(|outcome| outcome["session"].as_str());
        handle.map(str::to_owned).ok_or_else(server::is_another)
    }

    fn navigate(session: String, url: String) -> Result<Answer, String> {
        call(session, "browser_navigate", json!({ "url": url }))
    }

    fn snapshot(session: String) -> Result<Answer, String> {
        call(session, "browser_snapshot", json!({}))
    }

    fn find(session: String, query: String) -> Result<Answer, String> {
        call(session, "browser_find", json!({ "query": query }))
    }

    fn click(session: String, target: String) -> Result<Answer, String> {
        call(session, "browser_click", json!({ "selector": target }))
    }

    fn type_text(
        session: String,
        target: String,
        text: String,
        clear: bool,
        submit: bool,
    ) -> Result<Answer, String> {
        call(
            session,
            "browser_type",
            json!({ "selector": target, "text": text, "clear": clear, "submit": submit }),
        )
    }

    fn select(session: String, target: String, values: Vec<String>) -> Result<Answer, String> {
        call(session, "browser_select", json!({ "selector": target, "values": values }))
    }

    fn press_key(session: String, key: String) -> Result<Answer, String> {
        call(session, "browser_press_key", json!({ "key": key }))
    }

    fn verify(session: String, text: Option<String>) -> Result<Answer, String> {
        call(session, "browser_verify", text.map_or(json!({}), |text| json!({ "text": text })))
    }

    fn list_tools() -> Result<String, String> {
        Ok(server::ask("tools/list", json!({}))?["tools"].to_string())
    }

    fn call(session: String, tool: String, arguments: String) -> Result<Answer, String> {
        let arguments: Map<_, _> = serde_json::from_str(&arguments)
            .map_err(|error| format!("The arguments are not a JSON object: {error}. Send {{}} for none."))?;
        call(session, &tool, arguments.into())
    }

    fn close_session(session: String) -> Result<Answer, String> {
        call(session, "close_session", json!({}))
    }
}

fn call(session: String, tool: &str, mut arguments: Value) -> Result<Answer, String> {
    arguments["session"] = session.into();
    let result = server::ask("tools/call", json!({ "name": tool, "arguments": arguments }))?;
    let outcome = result.pointer(OUTCOME).ok_or_else(server::is_another)?;
    let texts = result["content"].as_array().into_iter().flatten().filter_map(|part| part["text"].as_str());
    let status = match outcome["status"].as_str() {
        Some("ok") => Status::Ok,
        Some("refused") => Status::Refused,
        _ => Status::Error,
    };
    Ok(Answer { status, text: texts.collect::<Vec<_>>().join("\n"), outcome: outcome.to_string() })
}
