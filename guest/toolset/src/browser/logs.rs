//! A tab's recent console messages and network loads, in bounded buffers that count what they drop.

use std::collections::VecDeque;

use tabwarden_primitives::browser::{LoadResponse, LoadStart, LoadStep};
use tabwarden_receipts::ConsoleEntry;

use crate::text::{quote, split_after, word};

const CAPACITY: usize = 1_000;
/// `data:` URLs can run to megabytes.
const URL_LIMIT: usize = 4_096;

pub struct Log<T> {
    entries: VecDeque<T>,
    dropped: usize,
    /// How many entries, dropped ones included, the model has been given.
    read: usize,
}

impl<T> Default for Log<T> {
    fn default() -> Self {
        Self { entries: VecDeque::new(), dropped: 0, read: 0 }
    }
}

impl<T> Log<T> {
    pub fn push(&mut self, entry: T) {
        if self.entries.len() == CAPACITY {
            self.entries.pop_front();
            self.dropped += 1;
        }
        self.entries.push_back(entry);
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> {
        self.entries.iter()
    }

    /// The entries since the last read, and how many more were dropped unread.
    pub fn take_unread(&mut self) -> (impl Iterator<Item = &T>, usize) {
        let read = std::mem::replace(&mut self.read, self.dropped + self.entries.len());
        (self.entries.iter().skip(read.saturating_sub(self.dropped)), self.dropped.saturating_sub(read))
    }
}

pub fn console_line(entry: &ConsoleEntry, limit: usize) -> String {
    let source = match (entry.url.as_str(), entry.line) {
        ("", _) => String::new(),
        // Where a plain message came from seldom matters, and the outcome has it.
        _ if matches!(entry.level.as_str(), "log" | "info" | "debug") => String::new(),
        (url, 0) => format!(" at {}", word(url, 200)),
        (url, line) => format!(" at {}:{line}", word(url, 200)),
    };
    format!("{} {}{source}", word(&entry.level, 12), quote(&entry.text, limit))
}

/// One hop of a load. Times are on the monotonic clock.
pub struct LoadEntry {
    id: String,
    pub request: LoadStart,
    pub started: u64,
    pub response: Option<(u64, LoadResponse)>,
    /// When it ended, with the bytes transferred or the cause of failure.
    pub end: Option<(u64, Result<u32, String>)>,
}

impl LoadEntry {
    pub fn is_stream(&self) -> bool {
        self.response.as_ref().is_some_and(|(_, response)| response.mime_type == "text/event-stream")
    }
}

#[derive(Default)]
pub struct TabLogs {
    pub console: Log<ConsoleEntry>,
    pub loads: Log<LoadEntry>,
    /// The top document's HTTP status.
    pub status: Option<u16>,
    /// The top frame's latest document request: its id, whether it is a POST, and its status.
    incoming: Option<(String, bool, Option<u16>)>,
}

impl TabLogs {
    pub fn record(&mut self, top_frame: &str, id: String, step: LoadStep, now: u64) {
        if let LoadStep::Responded(response) = &step
            && let Some((_, _, status)) = self.incoming.as_mut().filter(|(incoming, ..)| *incoming == id)
        {
            *status = Some(response.status);
        }
        let open = self.loads.entries.iter_mut().rev().find(|entry| entry.id == id && entry.end.is_none());
        match (step, open) {
            (LoadStep::Started(mut request), redirected) => {
                if let Some(hop) = redirected {
                    hop.end = Some((now, Ok(0)));
                }
                if request.kind == "document" && request.frame.as_deref() == Some(top_frame) {
                    self.incoming = Some((id.clone(), request.method != "GET", None));
                }
                request.url = split_after(&request.url, URL_LIMIT).0.to_owned();
                self.loads.push(LoadEntry { id, request, started: now, response: None, end: None });
            }
            (LoadStep::Responded(response), Some(entry)) => entry.response = Some((now, response)),
            (LoadStep::Finished(bytes), Some(entry)) => entry.end = Some((now, Ok(bytes))),
            (LoadStep::Failed(cause), Some(entry)) => entry.end = Some((now, Err(cause))),
            (_, None) => {}
        }
    }

    /// The URL that the top frame is loading.
    pub fn incoming_url(&self) -> Option<&str> {
        let (id, ..) = self.incoming.as_ref()?;
        self.loads.iter().rfind(|entry| entry.id == *id).map(|entry| entry.request.url.as_str())
    }

    /// Notes that the top frame has a new document, and returns whether it came by POST.
    pub fn commit_document(&mut self) -> bool {
        let (_, posted, status) = self.incoming.take().unwrap_or_default();
        self.status = status;
        posted
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_log_says_how_much_it_dropped_unread() {
        let mut log = Log::default();
        log.push(0);
        assert_eq!(log.take_unread().0.count(), 1);
        (1..=CAPACITY + 5).for_each(|entry| log.push(entry));
        let (mut unread, dropped) = log.take_unread();
        assert_eq!((unread.next(), dropped), (Some(&6), 5));
    }
}
