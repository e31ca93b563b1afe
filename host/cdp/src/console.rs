//! Turns console calls, uncaught exceptions and Chrome's own complaints into lines of text.

use serde::Deserialize;
use serde_json::Value;
use tabwarden_primitives::browser::{ConsoleMessage, Event};

use crate::contexts::RemoteObject;
use crate::router::Router;
use crate::wire;

const TEXT_LIMIT: usize = 4096;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Preview {
    overflow: bool,
    properties: Vec<Property>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Property {
    name: String,
    value: String,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Stack {
    call_frames: Vec<Source>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Source {
    url: String,
    /// Counts from 0.
    line_number: Option<i64>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct ConsoleCall {
    r#type: String,
    args: Vec<RemoteObject>,
    stack_trace: Stack,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Exception {
    text: String,
    exception: Option<RemoteObject>,
    url: String,
    line_number: Option<i64>,
    stack_trace: Stack,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Thrown {
    exception_details: Exception,
}

#[derive(Deserialize)]
pub(crate) struct Logged {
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

impl Exception {
    pub fn message(&self) -> String {
        wire::clip(self.exception.as_ref().map_or_else(|| self.text.clone(), describe), TEXT_LIMIT)
    }
}

impl Router {
    pub(crate) fn on_console_call(&mut self, link: &str, call: ConsoleCall) {
        let level = match call.r#type.as_str() {
            "error" | "assert" => "error",
            level @ ("warning" | "info" | "debug") => level,
            "endGroup" | "clear" => return,
            _ => "log",
        };
        let source = call.stack_trace.call_frames.into_iter().next().unwrap_or_default();
        self.report_line(link, level, format_call(&call.args), source);
    }

    pub(crate) fn on_exception(&mut self, link: &str, Thrown { exception_details: thrown }: Thrown) {
        let text = match thrown.exception {
            Some(_) if thrown.text.contains("(in promise)") => {
                format!("Uncaught (in promise) {}", thrown.message())
            }
            Some(_) => format!("Uncaught {}", thrown.message()),
            None => thrown.message(),
        };
        // A failed `fetch` is thrown from the preloaded script that wraps it, which has no URL.
        let source = match thrown.stack_trace.call_frames.into_iter().find(|frame| !frame.url.is_empty()) {
            Some(top) if thrown.url.is_empty() => top,
            _ => Source { url: thrown.url, line_number: thrown.line_number },
        };
        self.report_line(link, "error", text, source);
    }

    pub(crate) fn on_log_entry(&mut self, link: &str, Logged { entry }: Logged) {
        // A worker's lines come from its own target too.
        if entry.source != "worker" {
            let level = if entry.level == "verbose" { "debug" } else { &entry.level };
            let text = self.with_true_cause(&entry.url, entry.text);
            self.report_line(link, level, text, Source { url: entry.url, line_number: entry.line_number });
        }
    }

    fn report_line(&mut self, link: &str, level: &str, text: String, source: Source) {
        let Some(tab) = self.tab_of(link) else { return };
        let line =
            source.line_number.and_then(|line| u32::try_from(line.saturating_add(1)).ok()).unwrap_or(0);
        let (level, text, url) =
            (level.into(), wire::clip(text, TEXT_LIMIT), wire::clip(source.url, TEXT_LIMIT));
        self.emit_for(&tab.clone(), Event::Console(ConsoleMessage { tab, level, text, url, line }));
    }
}

/// Fills in the `%s` and its kin of a first string, then adds the other arguments.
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

fn describe(object: &RemoteObject) -> String {
    let is_array = object.subtype == "array";
    if let Some(preview) = object.preview.as_ref().filter(|_| is_array || object.subtype.is_empty()) {
        let item = |Property { name, value }: &Property| {
            if is_array { value.clone() } else { format!("{name}: {value}") }
        };
        let items = preview.properties.iter().map(item).chain(preview.overflow.then(|| "…".into()));
        let items = items.collect::<Vec<_>>().join(", ");
        return if is_array { format!("[{items}]") } else { format!("{{{items}}}") };
    }
    match (&object.value, &object.description) {
        (Value::String(text), _) | (_, Some(text)) => text.clone(),
        _ if object.r#type == "undefined" => "undefined".into(),
        (value, None) => value.to_string(),
    }
}
