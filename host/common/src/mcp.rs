//! The parts of MCP that are Tabwarden's own, whichever code speaks the protocol.
//! Invariant: only an accepted form whose box is ticked is a yes.

use std::fmt::Display;
use std::time::Duration;

use serde_json::{Value, json};

/// Where a result's `_meta` holds the outcome. Not `structuredContent`, which some hosts show in place of the text.
pub const OUTCOME_KEY: &str = "tabwarden/outcome";
/// The name of the question among a stateless client's `inputRequests`.
pub const APPROVAL_KEY: &str = "approval";
pub const PROGRESS_INTERVAL: Duration = Duration::from_secs(1);

/// The parameters of an elicitation. It has a field because some clients accept an empty form without showing it.
pub fn approval_form(question: &str) -> Value {
    let approve = json!({ "type": "boolean", "title": "Allow this once", "default": false });
    let schema = json!({ "type": "object", "properties": { "approve": approve }, "required": ["approve"] });
    json!({ "mode": "form", "message": question, "requestedSchema": schema })
}

pub fn is_yes(result: &Value) -> bool {
    result["action"] == "accept" && result["content"]["approve"] == true
}

/// The same text for the same call, whatever the order of its keys.
pub fn call_identity(tool: &str, arguments: &Value) -> String {
    let mut call = json!([tool, arguments]);
    call.sort_all_objects();
    call.to_string()
}

/// MCP has no null id, so one that could not be read is left out.
pub fn error(id: &Value, code: i32, message: &str) -> Value {
    let error = json!({ "code": code, "message": message });
    match id {
        Value::Null => json!({ "jsonrpc": "2.0", "error": error }),
        _ => json!({ "jsonrpc": "2.0", "id": id, "error": error }),
    }
}

pub fn parse_error(cause: impl Display) -> Value {
    error(&Value::Null, -32700, &format!("Parse error: {cause}. Send each message as one line of JSON."))
}

/// The reply to a line that is no message, if it is owed one.
pub fn complaint_about(line: &str) -> Option<Value> {
    match serde_json::from_str::<Value>(line) {
        Err(error) => Some(parse_error(error)),
        Ok(notification) if notification["method"].is_string() && notification.get("id").is_none() => None,
        Ok(other) => {
            let id = Some(&other["id"]).filter(|id| id.is_string() || id.is_number()).unwrap_or(&Value::Null);
            let text =
                "Invalid request. Send one JSON-RPC 2.0 object a line, with jsonrpc, id, method and params.";
            Some(error(id, -32600, text))
        }
    }
}
