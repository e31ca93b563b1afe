//! Turns console calls, uncaught exceptions and Chrome's own log entries into lines of text.

use serde::Deserialize;
use serde_json::Value;
use tabwarden_primitives::browser::{ConsoleMessage, Event};

use crate::network::Tunnels;
use crate::protocol;
use crate::remote_object::{ExceptionDetails, Location, RemoteObject, StackTrace, describe};
use crate::sessions::Sessions;
use crate::targets::OwnedTab;

const TEXT_LIMIT: usize = 4096;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ConsoleCall {
    r#type: String,
    args: Vec<RemoteObject>,
    stack_trace: StackTrace,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Thrown {
    exception_details: ExceptionDetails,
}

#[derive(Deserialize)]
pub struct Logged {
    entry: LogEntry,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct LogEntry {
    source: String,
    level: String,
    text: String,
    url: String,
    line_number: Option<i64>,
}

pub fn on_call(tab: &OwnedTab, call: ConsoleCall, sessions: &mut Sessions) {
    let level = match call.r#type.as_str() {
        "error" | "assert" => "error",
        level @ ("warning" | "info" | "debug") => level,
        "endGroup" | "clear" => return,
        _ => "log",
    };
    let location = call.stack_trace.call_frames.into_iter().next().unwrap_or_default();
    report(tab, level, format_call(&call.args), location, sessions);
}

pub fn on_exception(tab: &OwnedTab, Thrown { exception_details: thrown }: Thrown, sessions: &mut Sessions) {
    let text = match thrown.exception {
        Some(_) if thrown.text.contains("(in promise)") => {
            format!("Uncaught (in promise) {}", thrown.message())
        }
        Some(_) => format!("Uncaught {}", thrown.message()),
        None => thrown.message(),
    };
    // A failed `fetch` is thrown from the preloaded script that wraps it, which has no URL.
    let location = match thrown.stack_trace.call_frames.into_iter().find(|frame| !frame.url.is_empty()) {
        Some(top) if thrown.url.is_empty() => top,
        _ => Location { url: thrown.url, line_number: thrown.line_number },
    };
    report(tab, "error", text, location, sessions);
}

pub fn on_log_entry(tab: &OwnedTab, Logged { entry }: Logged, tunnels: &Tunnels, sessions: &mut Sessions) {
    // A worker's lines come from its own target too.
    if entry.source != "worker" {
        let level = if entry.level == "verbose" { "debug" } else { &entry.level };
        let text = tunnels.with_true_cause(&entry.url, entry.text);
        report(tab, level, text, Location { url: entry.url, line_number: entry.line_number }, sessions);
    }
}

fn report(tab: &OwnedTab, level: &str, text: String, location: Location, sessions: &mut Sessions) {
    let message = ConsoleMessage {
        tab: tab.id.clone(),
        level: level.into(),
        text: protocol::clip(text, TEXT_LIMIT),
        url: protocol::clip(location.url, TEXT_LIMIT),
        line: location.line_number.and_then(|line| u32::try_from(line.saturating_add(1)).ok()).unwrap_or(0),
    };
    sessions.emit(tab.owner, Event::Console(message));
}

/// Fills in the format specifiers of a first string, such as `%s`, then appends the other arguments.
fn format_call(args: &[RemoteObject]) -> String {
    let mut others = args.iter().skip(1);
    let mut text = String::new();
    match args.first() {
        Some(RemoteObject { value: Value::String(pattern), .. }) => {
            let mut letters = pattern.chars().peekable();
            while let Some(letter) = letters.next() {
                let is_slot = letter == '%' && letters.peek().is_some_and(|next| "sdifoOc".contains(*next));
                match if is_slot { others.next() } else { None } {
                    Some(_) if letters.next() == Some('c') => {}
                    Some(argument) => text.push_str(&describe(argument)),
                    None => text.push(letter),
                }
            }
        }
        first => text.extend(first.map(describe)),
    }
    others.fold(text, |text, argument| text + " " + &describe(argument))
}
