//! Turns console calls, uncaught exceptions and Chrome's own log entries into lines of text.
//! Chrome previews one level of a logged object. The rest is read from the page a moment later.

use std::collections::{BTreeMap, VecDeque};

use serde::Deserialize;
use serde_json::{Value, json};
use tabwarden_primitives::browser::{ConsoleMessage, Event, TabId};

use crate::connection::{CallResult, Connection};
use crate::network::Tunnels;
use crate::protocol::{self, CallId};
use crate::remote_object::{
    ExceptionDetails, Location, Members, RemoteObject, StackTrace, describe, evaluated,
};
use crate::sessions::{SessionId, Sessions};
use crate::targets::OwnedTab;

const TEXT_LIMIT: usize = 4096;
/// A page that logs faster than it can be asked gets previews only.
const MOST_WAITING: usize = 100;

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

/// Each tab's messages, from the first whose objects are still being read. They leave in order.
#[derive(Default)]
pub struct Console {
    queues: BTreeMap<TabId, VecDeque<Line>>,
}

struct Line {
    owner: SessionId,
    level: String,
    location: Location,
    content: Content,
}

enum Content {
    Text(String),
    Reading { call: CallId, args: Vec<RemoteObject> },
}

impl Console {
    pub fn on_call(
        &mut self,
        tab: &OwnedTab,
        cdp_session: &str,
        call: ConsoleCall,
        connection: &mut Connection,
        sessions: &mut Sessions,
    ) {
        let level = match call.r#type.as_str() {
            "error" | "assert" => "error",
            level @ ("warning" | "info" | "debug") => level,
            "endGroup" | "clear" => return,
            _ => "log",
        };
        let location = call.stack_trace.call_frames.into_iter().next().unwrap_or_default();
        let ids = Vec::from_iter(call.args.iter().filter_map(RemoteObject::id_if_abridged));
        let has_room = self.queues.get(&tab.id).is_none_or(|queue| queue.len() < MOST_WAITING);
        let content = match ids.first().filter(|_| has_room) {
            Some(first) => {
                let objects = Vec::from_iter(ids.iter().map(|id| json!({"objectId": id})));
                let params = json!({
                    "objectId": first, "functionDeclaration": include_str!("members.js"),
                    "arguments": objects, "returnByValue": true, "silent": true,
                });
                Content::Reading {
                    call: connection.call(cdp_session, "Runtime.callFunctionOn", params),
                    args: call.args,
                }
            }
            None => Content::Text(format_call(&call.args)),
        };
        self.report(tab, level, content, location, sessions);
    }

    pub fn on_exception(
        &mut self,
        tab: &OwnedTab,
        Thrown { exception_details: thrown }: Thrown,
        sessions: &mut Sessions,
    ) {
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
        self.report(tab, "error", Content::Text(text), location, sessions);
    }

    pub fn on_log_entry(
        &mut self,
        tab: &OwnedTab,
        Logged { entry }: Logged,
        tunnels: &Tunnels,
        sessions: &mut Sessions,
    ) {
        // A worker's lines come from its own target too.
        if entry.source != "worker" {
            let level = if entry.level == "verbose" { "debug" } else { &entry.level };
            let text = tunnels.with_true_cause(&entry.url, entry.text);
            self.report(
                tab,
                level,
                Content::Text(text),
                Location { url: entry.url, line_number: entry.line_number },
                sessions,
            );
        }
    }

    /// If the objects could not be read, the message has Chrome's preview of them.
    pub fn on_result(&mut self, result: &CallResult, sessions: &mut Sessions) {
        for line in self.queues.values_mut().flatten() {
            if let Content::Reading { call, args } = &mut line.content
                && *call == result.id
            {
                let read = evaluated(result.json().map(str::to_owned)).ok();
                let read: Vec<Members> =
                    read.and_then(|read| serde_json::from_value(read.value).ok()).unwrap_or_default();
                let abridged = args.iter_mut().filter(|object| object.id_if_abridged().is_some());
                abridged.zip(read).for_each(|(object, members)| object.fill_in(members));
                line.content = Content::Text(format_call(args));
                return self.emit_ready(sessions);
            }
        }
    }

    /// A tab with a dialog answers nothing, and its messages should not wait for that.
    pub fn stop_waiting(&mut self, tab: &str, sessions: &mut Sessions) {
        self.queues.remove(tab).into_iter().flatten().for_each(|line| line.emit(tab, sessions));
    }

    fn report(
        &mut self,
        tab: &OwnedTab,
        level: &str,
        content: Content,
        location: Location,
        sessions: &mut Sessions,
    ) {
        let queue = self.queues.entry(tab.id.clone()).or_default();
        queue.push_back(Line { owner: tab.owner, level: level.into(), location, content });
        if queue.len() > 2 * MOST_WAITING {
            self.stop_waiting(&tab.id, sessions);
        }
        self.emit_ready(sessions);
    }

    fn emit_ready(&mut self, sessions: &mut Sessions) {
        self.queues.retain(|tab, queue| {
            while let Some(line) = queue.pop_front_if(|line| matches!(line.content, Content::Text(_))) {
                line.emit(tab, sessions);
            }
            !queue.is_empty()
        });
    }
}

impl Line {
    fn emit(self, tab: &str, sessions: &mut Sessions) {
        let text = match self.content {
            Content::Text(text) => text,
            Content::Reading { args, .. } => format_call(&args),
        };
        let Location { url, line_number } = self.location;
        let message = ConsoleMessage {
            tab: tab.into(),
            level: self.level,
            text: protocol::clip(text, TEXT_LIMIT),
            url: protocol::clip(url, TEXT_LIMIT),
            line: line_number.and_then(|line| u32::try_from(line.saturating_add(1)).ok()).unwrap_or(0),
        };
        sessions.emit(self.owner, Event::Console(message));
    }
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
