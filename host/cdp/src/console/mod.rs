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
const NAME_LIMIT: usize = 200;
const MOST_FRAMES: usize = 12;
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
    /// The innermost first.
    frames: Vec<Location>,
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
        let content = self.read(tab, cdp_session, call.args, connection);
        self.report(tab, level, content, call.stack_trace.call_frames, sessions);
    }

    pub fn on_exception(
        &mut self,
        tab: &OwnedTab,
        cdp_session: &str,
        Thrown { exception_details: thrown }: Thrown,
        connection: &mut Connection,
        sessions: &mut Sessions,
    ) {
        let lead = if thrown.text.contains("(in promise)") { "Uncaught (in promise)" } else { "Uncaught" };
        let content = match thrown.exception {
            Some(exception) => {
                let mut first = RemoteObject::default();
                first.value = lead.into();
                self.read(tab, cdp_session, vec![first, exception], connection)
            }
            None => Content::Text(thrown.text),
        };
        // A failed `fetch` is thrown from the preloaded script that wraps it, which has no URL.
        let mut frames = thrown.stack_trace.call_frames;
        frames.retain(|frame| !frame.url.is_empty());
        if frames.is_empty() {
            let (line_number, column_number) = (thrown.line_number, thrown.column_number);
            frames.push(Location { url: thrown.url, line_number, column_number, ..Location::default() });
        }
        self.report(tab, "error", content, frames, sessions);
    }

    fn read(
        &self,
        tab: &OwnedTab,
        cdp_session: &str,
        args: Vec<RemoteObject>,
        connection: &mut Connection,
    ) -> Content {
        let ids = Vec::from_iter(args.iter().filter_map(RemoteObject::id_if_abridged));
        let has_room = self.queues.get(&tab.id).is_none_or(|queue| queue.len() < MOST_WAITING);
        let Some(first) = ids.first().filter(|_| has_room) else { return Content::Text(format_call(&args)) };
        let objects = Vec::from_iter(ids.iter().map(|id| json!({"objectId": id})));
        let params = json!({
            "objectId": first, "functionDeclaration": include_str!("members.js"),
            "arguments": objects, "returnByValue": true, "silent": true,
        });
        Content::Reading { call: connection.call(cdp_session, "Runtime.callFunctionOn", params), args }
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
                vec![Location { url: entry.url, line_number: entry.line_number, ..Location::default() }],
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
        frames: Vec<Location>,
        sessions: &mut Sessions,
    ) {
        let queue = self.queues.entry(tab.id.clone()).or_default();
        queue.push_back(Line { owner: tab.owner, level: level.into(), frames, content });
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
        let placed =
            self.frames.iter().filter(|frame| frame.column_number.is_some() && !frame.url.is_empty());
        let frames = Vec::from_iter(placed.take(MOST_FRAMES).map(frame_json));
        let is_trouble = matches!(self.level.as_str(), "error" | "warning");
        if is_trouble && !frames.is_empty() && sessions.follows_replies(self.owner) {
            sessions.emit_extension(self.owner, "console-frames", &json!({"frames": frames}));
        }
        let Location { url, line_number, .. } = self.frames.into_iter().next().unwrap_or_default();
        let message = ConsoleMessage {
            tab: tab.into(),
            level: self.level,
            text: protocol::clip(text, TEXT_LIMIT),
            url: protocol::clip(url, TEXT_LIMIT),
            line: from_one(line_number),
        };
        sessions.emit(self.owner, Event::Console(message));
    }
}

fn from_one(number: Option<i64>) -> u32 {
    number.and_then(|number| u32::try_from(number.saturating_add(1)).ok()).unwrap_or(0)
}

fn frame_json(frame: &Location) -> Value {
    json!({
        "function": protocol::clip(frame.function_name.clone(), NAME_LIMIT),
        "url": protocol::clip(frame.url.clone(), TEXT_LIMIT),
        "line": from_one(frame.line_number), "column": from_one(frame.column_number),
    })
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
