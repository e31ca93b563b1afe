//! How one export's imports and result stand in a `tape` record. Of what the guest sends, only the kind
//! is kept: the keys of a password are among it.

use std::mem::take;
use std::ops::Range;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};
use tabwarden_audit::sha256;
use tabwarden_primitives::browser::{Command, Event, Verdict};
use tabwarden_secrets::body_text;
use tabwarden_secrets::edits::apply;
use tabwarden_secrets::json::literals;

use crate::seam::{Import, Reply, Returned};

/// None for an import from which the guest learns nothing.
pub fn name(import: &Import) -> Option<String> {
    let name = match import {
        Import::Submit(command) => command_name(command),
        Import::BrowserExtension { name, .. } | Import::ServiceExtension { name, .. } => name,
        Import::NextEvents { .. } => "next-events",
        Import::Features => "features",
        Import::WriteArtifact { .. } => "write-artifact",
        Import::ResolveUpload { .. } => "resolve-upload",
        Import::Secret { .. } => "secret",
        Import::AskVerifier => "ask-verifier",
        Import::AskRules { .. } => "ask-rules",
        Import::MonotonicClock => "clock",
        Import::WallClock => "wall-clock",
        Import::MarkSecret { .. } | Import::SaveState { .. } | Import::Record { .. } | Import::Log { .. } => {
            return None;
        }
    };
    Some(name.to_owned())
}

fn command_name(command: &Command) -> &'static str {
    match command {
        Command::Connect(_) => "connect",
        Command::Preload(_) => "preload",
        Command::OpenTab => "open-tab",
        Command::CloseTab(_) => "close-tab",
        Command::ShowTab(_) => "show-tab",
        Command::Navigate(_) => "navigate",
        Command::Traverse(_) => "traverse",
        Command::Reload(_) => "reload",
        Command::Input(_) => "input",
        Command::RunScript(_) => "run-script",
        Command::Reveal(_) => "reveal",
        Command::SetFiles(_) => "set-files",
        Command::Screenshot(_) => "screenshot",
        Command::AnswerRequest(answer) => match answer.verdict {
            Verdict::Proceed | Verdict::Watch => "pass-request",
            Verdict::Block => "block-request",
            Verdict::Respond(_) => "respond",
        },
        Command::AnswerDialog(_) => "answer-dialog",
        Command::Interrupt(_) => "interrupt",
    }
}

/// A body becomes the text that the guest makes of it, where the masker can read it.
pub fn event(event: &Event) -> Value {
    let mut event = event.clone();
    match &mut event {
        Event::RequestPaused(request) => {
            let body = take(&mut request.body);
            let mut json = json!(event);
            json["RequestPaused"]["body"] = body_text(&body).into();
            return json;
        }
        Event::Other(other) if other.name == "screencast-frame" => other.json = blanked(&other.json),
        _ => {}
    }
    json!(event)
}

/// Nothing covers the secrets in a PDF, a trace's pictures or a screencast, so only their size is kept.
pub fn blanked(json: &str) -> String {
    let Some(literals) = literals(json) else { return String::new() };
    let pictures = literals.into_iter().filter(|literal| matches!(literal.key, Some("data" | "snapshot")));
    let blank = |range: Range<usize>| {
        let data: String = serde_json::from_str(&json[range.clone()]).ok()?;
        Some((range, format!("\"{}\"", without_pixels(&data))))
    };
    apply(json, pictures.filter_map(|literal| blank(literal.range)).collect())
        .unwrap_or_else(|| json.to_owned())
}

/// A JPEG keeps its header, from which the guest reads its size.
fn without_pixels(base64: &str) -> String {
    const START_OF_SCAN: [u8; 2] = [0xff, 0xda];
    let mut bytes = STANDARD.decode(base64).unwrap_or_default();
    let scan = bytes.windows(2).position(|marker| marker == START_OF_SCAN);
    match scan.filter(|_| bytes.starts_with(&[0xff, 0xd8])) {
        Some(scan) => {
            bytes[scan + START_OF_SCAN.len()..].fill(0);
            STANDARD.encode(bytes)
        }
        None => base64.replace(|c| c != '=', "A"),
    }
}

/// Leaves only the shape and the lengths of what a saved state stores.
pub fn blank_stored(json: &mut Value, is_stored: bool) {
    match json {
        Value::String(text) if is_stored => {
            let blank = |letter: char| {
                if letter.is_alphanumeric() { "A".repeat(letter.len_utf8()) } else { letter.into() }
            };
            *text = text.chars().map(blank).collect();
        }
        Value::Array(items) => items.iter_mut().for_each(|item| blank_stored(item, is_stored)),
        Value::Object(members) => {
            for (key, member) in members.iter_mut().filter(|(key, _)| is_stored || *key != "cookies") {
                blank_stored(
                    member,
                    is_stored || matches!(&**key, "value" | "records" | "opfs" | "credentials"),
                );
            }
        }
        _ => {}
    }
}

/// `file` reads a picture of the pack.
pub fn reply(mut json: Value, file: impl Fn(&str) -> Option<Vec<u8>>) -> Option<Reply> {
    let Some(events) = json.get_mut("events").and_then(Value::as_array_mut) else {
        return serde_json::from_value(json).ok();
    };
    let read = |json: &mut Value| {
        if let Some(outcome) = json.pointer_mut("/Completed/outcome")
            && let Some(path) = outcome["File"].as_str()
        {
            *outcome = json!({"Ok": STANDARD.encode(file(path)?)});
        }
        let body = json.pointer_mut("/RequestPaused/body").map(|body| std::mem::replace(body, json!([])));
        let mut event: Event = serde_json::from_value(json.take()).ok()?;
        if let (Event::RequestPaused(request), Some(Value::String(body))) = (&mut event, body) {
            request.body = body.into_bytes();
        }
        Some(event)
    };
    events.iter_mut().map(read).collect::<Option<_>>().map(Reply::Events)
}

/// What must be the same on replay. An approval's token is not, since 0.1.0 made it of facts before their masking.
pub fn result(returned: &Returned) -> Value {
    let Returned::Answer(answer) = returned else { return json!(returned) };
    let images: Vec<String> = answer.images.iter().map(|image| sha256(&image.base64)).collect();
    let asks = answer.approval.as_ref().map(|approval| &approval.question);
    json!({"text": without_images(&answer.text), "outcome": answer.outcome, "images": images, "asks": asks})
}

/// A turn's text holds its pictures.
fn without_images(text: &str) -> String {
    let Ok(mut blocks @ Value::Array(_)) = serde_json::from_str(text) else { return text.to_owned() };
    digest_pictures(&mut blocks, ["", ""]);
    blocks.to_string()
}

fn digest_pictures(json: &mut Value, [outer, key]: [&str; 2]) {
    match json {
        Value::String(data)
            if matches!([outer, key], ["source" | "inlineData", "data"] | [_, "image_url"]) =>
        {
            *data = sha256(&*data)
        }
        Value::Array(items) => items.iter_mut().for_each(|item| digest_pictures(item, [outer, key])),
        Value::Object(members) => {
            members.iter_mut().for_each(|(inner, member)| digest_pictures(member, [key, inner]))
        }
        _ => {}
    }
}
