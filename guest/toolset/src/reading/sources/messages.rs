//! Console messages with their positions taken back to the sources, and their lines in an answer.

use tabwarden_receipts::ConsoleEntry;

use super::finder::{Finder, Sources};
use super::map::Origin;
use super::stack::{is_frame, parse_frame};
use crate::browser::console::Message;
use crate::browser::{Browser, Listener};
use crate::text::{count, quote, word};

/// For all the messages of one answer.
const MAPPING_MS: u64 = 3_000;
const CAUSE: &str = "Caused by: ";

pub fn locate_messages<L: Listener>(
    sources: &mut Sources,
    browser: &mut Browser<L>,
    messages: Vec<Message>,
) -> Vec<ConsoleEntry> {
    if messages.is_empty() {
        return Vec::new();
    }
    let until = browser.now() + MAPPING_MS;
    let mut located = Vec::new();
    for mut message in messages {
        message.entry.earlier =
            browser.tabs.get(&message.tab).is_some_and(|tab| tab.documents != message.document);
        // An earlier page's script is gone, and one of the same URL may have changed since.
        let tab = if message.entry.earlier { String::new() } else { message.tab.clone() };
        locate(&mut Finder { sources, browser, tab: &tab, until }, &mut message);
        located.push(message.entry);
    }
    located
}

fn locate<L: Listener>(finder: &mut Finder<L>, Message { entry, frames, .. }: &mut Message) {
    let lines = Vec::from_iter(entry.text.split('\n'));
    let (mut text, mut first_own) = (Vec::new(), None);
    for run in lines.chunk_by(|a, b| is_frame(a) == is_frame(b)) {
        let origins = Vec::from_iter(
            run.iter().filter_map(|line| parse_frame(line)).map(|place| finder.origin_of(&place)),
        );
        let own = Vec::from_iter(origins.iter().filter(|origin| !origin.is_library));
        first_own = first_own.or(own
            .first()
            .copied()
            .cloned()
            .filter(|_| !text.iter().any(|line: &String| line.starts_with(CAUSE))));
        if own.is_empty() {
            text.extend(run.iter().map(|line| (*line).to_owned()));
            continue;
        }
        text.extend(own.iter().map(|origin| frame_line(origin)));
        let in_libraries = origins.len() - own.len();
        text.extend(
            (in_libraries > 0).then(|| format!("    at {} in libraries", count(in_libraries, "place"))),
        );
    }
    entry.text = text.join("\n");
    let mut callers = frames.iter().map(|place| finder.origin_of(place));
    if let Some(origin) = first_own.or_else(|| callers.find(|origin| !origin.is_library)) {
        entry.file = Some(origin.file).filter(|file| *file != origin.url);
        entry.function = Some(origin.within).filter(|function| !function.is_empty());
        (entry.url, entry.line) = (origin.url, origin.line);
    }
}

fn frame_line(Origin { within: function, file, line, column, .. }: &Origin) -> String {
    match function.as_str() {
        "" => format!("    at {file}:{line}:{column}"),
        _ => format!("    at {function} ({file}:{line}:{column})"),
    }
}

/// The message with its stack.
pub fn whole_line(entry: &ConsoleEntry) -> String {
    line(entry, quote(&entry.text, 1_500), "")
}

/// The message and its causes, each with one place instead of its stack.
pub fn brief_line(entry: &ConsoleEntry) -> String {
    let words =
        |part: &str| quote(&Vec::from_iter(part.split('\n').filter(|line| !is_frame(line))).join("\n"), 200);
    let mut parts = entry.text.split("\nCaused by: ");
    let own = words(parts.next().unwrap_or_default());
    let cause = |part: &str| {
        let place = part.split('\n').find_map(parse_frame);
        let place = place.map(|place| format!(" at {}", Origin::unmapped(&place)));
        format!(", caused by {}{}", words(part), place.unwrap_or_default())
    };
    line(entry, own, &String::from_iter(parts.take(3).map(cause)))
}

fn line(entry: &ConsoleEntry, text: String, causes: &str) -> String {
    let file = word(entry.file.as_ref().unwrap_or(&entry.url), 200);
    let function =
        entry.function.as_ref().map(|function| format!(" in {}", word(function, 80))).unwrap_or_default();
    let source = match entry.line {
        // Where a plain message came from seldom matters, and the outcome has it.
        _ if file.is_empty() || matches!(entry.level.as_str(), "log" | "info" | "debug") => String::new(),
        0 => format!(" at {file}"),
        line => format!(" at {file}:{line}{function}"),
    };
    let earlier = if entry.earlier { " on an earlier page" } else { "" };
    let times = if entry.repeats > 0 { format!(" ({} times)", entry.repeats + 1) } else { String::new() };
    format!("{}{earlier} {text}{source}{causes}{times}", word(&entry.level, 12))
}
