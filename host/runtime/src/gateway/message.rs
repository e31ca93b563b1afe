//! Reads and writes the messages that pass through. What a client wrote never reaches Chrome as it was written.

use std::time::UNIX_EPOCH;

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

/// The largest message that a client may send. Chrome's own limit is higher, and ends the browser.
pub const LARGEST_MESSAGE: usize = 64 << 20;
pub const PARSE_ERROR: i32 = -32700;
pub const INVALID_REQUEST: i32 = -32600;
pub const SERVER_ERROR: i32 = -32000;
pub const NO_SESSION: i32 = -32001;

/// Where an answer goes: the id and the session as the client wrote them.
#[derive(Clone, Default)]
pub struct Address {
    pub id: Option<i64>,
    pub session: Option<String>,
}

#[derive(Clone)]
pub struct Command {
    pub address: Address,
    pub method: String,
    /// Parsed once, so that Chrome and the component cannot read a repeated key differently.
    pub params: Value,
}

pub struct Fault {
    pub address: Address,
    pub code: i32,
    pub message: String,
}

impl Command {
    pub fn read(text: &str) -> Result<Self, Fault> {
        #[derive(Default, Deserialize)]
        #[serde(default, rename_all = "camelCase")]
        struct Envelope<'a> {
            id: Option<i64>,
            session_id: Option<String>,
            method: Option<String>,
            #[serde(borrow)]
            params: Option<&'a RawValue>,
        }
        let fault = |address, code, message: &str| Fault { address, code, message: message.into() };
        let Some(envelope) =
            serde_json::from_str::<Envelope>(text).ok().filter(|_| text.trim_start().starts_with('{'))
        else {
            let id = serde_json::from_str::<Value>(text).ok().and_then(|message| message["id"].as_i64());
            let message = "A message must be one JSON object with an integer `id` and a `method`.";
            return Err(fault(Address { id, session: None }, PARSE_ERROR, message));
        };
        let address = Address { id: envelope.id, session: envelope.session_id.filter(|id| !id.is_empty()) };
        let is_name = |method: &String| {
            method.len() <= 100 && method.chars().all(|c| c.is_ascii_alphanumeric() || c == '.')
        };
        let Some(method) = envelope.method.filter(|method| is_name(method) && address.id.is_some()) else {
            return Err(fault(address, INVALID_REQUEST, "A message needs an integer `id` and a `method`."));
        };
        if text.len() > LARGEST_MESSAGE {
            return Err(fault(address, INVALID_REQUEST, "The message is over 64 MiB. Send less at a time."));
        }
        match tabwarden_cdp::parse(envelope.params.map_or("{}", RawValue::get)) {
            Ok(params @ Value::Object(_)) => Ok(Self { address, method, params }),
            _ => Err(fault(address, INVALID_REQUEST, "`params` must be an object, nested at most 127 deep.")),
        }
    }
}

/// Its id is signed, since the gateway's own calls have negative ones.
pub type FromChrome<'a> = tabwarden_cdp::Message<'a, i32>;

/// The part of an answer that says how the command went.
pub struct Ending {
    pub is_error: bool,
    pub json: String,
}

impl Ending {
    pub fn result(result: &Value) -> Self {
        Self { is_error: false, json: result.to_string() }
    }

    pub fn error(code: i32, message: &str) -> Self {
        Self { is_error: true, json: json!({"code": code, "message": message}).to_string() }
    }

    pub fn text(&self, to: &Address) -> String {
        let id = to.id.map(|id| format!(r#""id":{id},"#)).unwrap_or_default();
        let member = if self.is_error { "error" } else { "result" };
        format!(r#"{{{id}"{member}":{}{}}}"#, self.json, session_member(to.session.as_deref()))
    }
}

fn session_member(session: Option<&str>) -> String {
    session.filter(|id| !id.is_empty()).map(|id| format!(r#","sessionId":{}"#, json!(id))).unwrap_or_default()
}

pub fn call_text(id: i32, session: &str, method: &str, params: &Value) -> String {
    format!(r#"{{"id":{id},"method":"{method}","params":{params}{}}}"#, session_member(Some(session)))
}

pub fn console_error_text(session: Option<&str>, text: &str) -> String {
    let timestamp = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64() * 1e3;
    let entry = json!({"source": "intervention", "level": "error", "text": text, "timestamp": timestamp});
    format!(r#"{{"method":"Log.entryAdded","params":{{"entry":{entry}}}{}}}"#, session_member(session))
}

/// An event of a client's own session, which it knows by no id.
pub fn root_event_text(method: &str, params: Option<&RawValue>) -> String {
    format!(r#"{{"method":"{method}","params":{}}}"#, params.map_or("{}", RawValue::get))
}
