//! The tools as an ACT tool provider. It translates between ACT's types and the session's.
//! Invariant: the settings are the metadata of the first listing of tools that no call caused. A model can
//! write a call's metadata, so that is never read.
#![cfg(target_arch = "wasm32")]

use std::cell::Cell;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use bindings::act::consent::consent_authority::{self, ConsentRequest, Decision};
use bindings::act::core::types::{Error, LocalizedString, Metadata};
use bindings::act::tools::types::{ContentPart, ListToolsResponse, ToolDefinition, ToolEvent};
use bindings::exports::act::tools::tool_provider::{Guest, ToolResult};
use bindings::tabwarden::parts::tasks;
use serde_json::{Value, json};
use tabwarden_common::Answer;
use tabwarden_common::mcp::OUTCOME_KEY;
use tabwarden_common::seam::{Export, Returned};

#[allow(unsafe_code, reason = "generated bindings")]
mod bindings {
    use super::Component;

    wit_bindgen::generate!({ path: ["../../../wit", "../wit", "wit"], world: "tabwarden:act/act", generate_all });
    export!(Component);
}

/// `capabilities.json` declares it.
const APPROVAL_CLASS: &str = "tabwarden:approve";
/// ACT gives every call one, and passes it on when it lists the tools to check the call's arguments.
const CALL_MARK: &str = "std:request-id";
/// Keys that an MCP client may send, beside those with a colon or a slash.
const CLIENTS_KEYS: [&str; 4] = ["progressToken", "traceparent", "tracestate", "baggage"];
const INVALID: &str = "std:invalid-args";
const INTERNAL: &str = "std:internal";

thread_local! {
    static IS_OPEN: Cell<bool> = const { Cell::new(false) };
}

struct Component;

impl Guest for Component {
    async fn list_tools(metadata: Metadata) -> Result<ListToolsResponse, Error> {
        open(&metadata)?;
        let Returned::Text(Ok(tools)) = invoke(&Export::ListTools { format: "mcp".into() })? else {
            return Err(error(INTERNAL, "The component listed no tools."));
        };
        let tools: Vec<Value> = serde_json::from_str(&tools).map_err(|cause| error(INTERNAL, cause))?;
        Ok(ListToolsResponse { metadata: Vec::new(), tools: tools.iter().map(definition).collect() })
    }

    async fn call_tool(name: String, arguments: Vec<u8>, _: Metadata) -> ToolResult {
        let events = call(name, &arguments).await.and_then(events);
        ToolResult::Immediate(events.unwrap_or_else(|error| vec![ToolEvent::Error(error)]))
    }
}

fn open(metadata: &Metadata) -> Result<(), Error> {
    if !IS_OPEN.get() && metadata.iter().all(|(key, _)| key != CALL_MARK) {
        flags(metadata).and_then(|flags| tasks::open(&flags)).map_err(|fault| error(INVALID, fault))?;
        IS_OPEN.set(true);
    }
    require_open()
}

fn require_open() -> Result<(), Error> {
    let advice = "The client must list the tools before it calls one, since that brings the operator's settings. Reconnect it.";
    if IS_OPEN.get() { Ok(()) } else { Err(error(INVALID, advice)) }
}

/// Each key that is not the host's or the client's is the name of a flag.
fn flags(metadata: &Metadata) -> Result<Vec<String>, String> {
    let mut flags = Vec::new();
    for (key, value) in
        metadata.iter().filter(|(key, _)| !key.contains([':', '/']) && !CLIENTS_KEYS.contains(&key.as_str()))
    {
        let values = match from_cbor(value).ok_or_else(|| format!("The setting {key} cannot be read."))? {
            Value::Array(values) => values,
            value => vec![value],
        };
        for value in values {
            match value.as_str().map_or_else(|| value.to_string(), str::to_owned).as_str() {
                "false" => {}
                "true" => flags.push(format!("--{key}")),
                text => flags.push(format!("--{key}={text}")),
            }
        }
    }
    Ok(flags)
}

async fn call(tool: String, arguments: &[u8]) -> Result<Answer, Error> {
    require_open()?;
    let arguments = if arguments.is_empty() { Some(json!({})) } else { from_cbor(arguments) };
    let arguments = arguments.ok_or_else(|| error(INVALID, "The arguments must be a map with text keys."))?;
    let mut export = Export::Call { tool, arguments: arguments.to_string() };
    loop {
        let Returned::Answer(answer) = invoke(&export)? else {
            return Err(error(INTERNAL, "The component returned no answer."));
        };
        let mut answer = Answer::from_guest(answer);
        match answer.approval.take() {
            Some(approval) if is_approved(&approval.question).await => {
                export = Export::Redeem { token: approval.token };
            }
            _ => return Ok(answer),
        }
    }
}

async fn is_approved(question: &str) -> bool {
    // The host remembers a yes for its key, and an approval must count only once.
    let key = format!("{:016x}", wasip2::random::random::get_random_u64());
    let request = ConsentRequest {
        class: APPROVAL_CLASS.into(),
        key,
        summary: question.into(),
        args: cbor(&json!({})),
    };
    consent_authority::request(request, Vec::new()).await == Decision::Allow
}

fn invoke(export: &Export) -> Result<Returned, Error> {
    let returned = tasks::invoke(&json!(export).to_string()).map_err(|fault| error(INTERNAL, fault))?;
    serde_json::from_str(&returned).map_err(|cause| error(INTERNAL, cause))
}

fn definition(tool: &Value) -> ToolDefinition {
    let text = |key: &str| tool[key].as_str().unwrap_or_default().to_owned();
    let hints = [("std:read-only", "readOnlyHint"), ("std:destructive", "destructiveHint")];
    let hint = |(key, hint): (&str, &str)| Some((key.to_owned(), cbor(tool["annotations"].get(hint)?)));
    ToolDefinition {
        name: text("name"),
        description: LocalizedString::Plain(text("description")),
        parameters_schema: tool["inputSchema"].to_string(),
        metadata: hints.into_iter().filter_map(hint).collect(),
    }
}

fn events(answer: Answer) -> Result<Vec<ToolEvent>, Error> {
    let metadata = vec![(OUTCOME_KEY.to_owned(), cbor(&answer.outcome))];
    if answer.is_error() {
        let kind = format!("tabwarden:{}", answer.outcome["code"].as_str().unwrap_or_default());
        return Err(Error { metadata, ..error(&kind, answer.text) });
    }
    let mut parts =
        vec![ContentPart { data: answer.text.into(), mime_type: Some("text/plain".into()), metadata }];
    for image in answer.images {
        let data = STANDARD.decode(image.base64).map_err(|cause| error(INTERNAL, cause))?;
        parts.push(ContentPart { data, mime_type: Some(image.mime_type), metadata: Vec::new() });
    }
    Ok(parts.into_iter().map(ToolEvent::Content).collect())
}

fn error(kind: &str, message: impl ToString) -> Error {
    Error { kind: kind.into(), message: LocalizedString::Plain(message.to_string()), metadata: Vec::new() }
}

fn from_cbor(bytes: &[u8]) -> Option<Value> {
    ciborium::from_reader(bytes).ok()
}

fn cbor(value: &Value) -> Vec<u8> {
    let mut bytes = Vec::new();
    // JSON always fits CBOR, and writing to memory cannot fail.
    let _ = ciborium::into_writer(value, &mut bytes);
    bytes
}
