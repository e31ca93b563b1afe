//! wasmtime's bindings for the `toolset` world, and the one place where their types meet those of
//! `tabwarden-primitives`. Both come from the same WIT, so serde carries one into the other.

use std::mem::take;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tabwarden_primitives::browser as plain;

macro_rules! bindings {
    ($wit:tt) => {
        wasmtime::component::bindgen!({
            path: $wit,
            world: "toolset",
            imports: { default: trappable },
            additional_derives: [serde::Serialize, serde::Deserialize],
        });
    };
}
include!(concat!(env!("OUT_DIR"), "/bindings.rs"));

use tabwarden::core::primitives as wit;

pub(crate) fn convert<T: DeserializeOwned>(value: impl Serialize) -> wasmtime::Result<T> {
    Ok(serde_json::from_value(serde_json::to_value(value)?)?)
}

// Bodies are moved past serde, which would make a JSON value of each byte.

pub(crate) fn command_from_guest(mut command: wit::Command) -> wasmtime::Result<plain::Command> {
    let body = match &mut command {
        wit::Command::AnswerRequest(wit::RequestAnswer {
            verdict: wit::Verdict::Respond(canned), ..
        }) => take(&mut canned.body),
        _ => Vec::new(),
    };
    let mut command = convert(command)?;
    if let plain::Command::AnswerRequest(answer) = &mut command
        && let plain::Verdict::Respond(canned) = &mut answer.verdict
    {
        canned.body = body;
    }
    Ok(command)
}

pub(crate) fn event_for_guest(event: plain::Event) -> wasmtime::Result<wit::Event> {
    match event {
        plain::Event::Completed(plain::Completion { ticket, outcome: Ok(text) }) => {
            Ok(wit::Event::Completed(wit::Completion { ticket, outcome: Ok(text) }))
        }
        plain::Event::RequestPaused(mut request) => {
            let body = take(&mut request.body);
            Ok(wit::Event::RequestPaused(wit::PausedRequest { body, ..convert(request)? }))
        }
        event => convert(event),
    }
}
