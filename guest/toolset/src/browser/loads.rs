//! What a tab has fetched lately.

use std::collections::BTreeMap;

use tabwarden_primitives::browser::{Header, LoadResponse, LoadStart, LoadStep};

use super::log::Log;
use crate::text::split_after;

/// `data:` URLs can run to megabytes.
const URL_LIMIT: usize = 4_096;
/// A development server sends each module by itself.
const SOURCES_KEPT: usize = 5_000;

/// One hop of a load. Times are on the monotonic clock.
pub struct LoadEntry {
    /// The host's.
    pub id: String,
    /// Unique in the session. The model knows the request by it.
    pub number: u32,
    pub request: LoadStart,
    /// Its id while it was paused, if it has a body.
    pub paused_as: Option<String>,
    /// As the server sent it. A host may change it on its way to the page, to have the body read.
    pub cache_control: Option<String>,
    pub started: u64,
    pub response: Option<(u64, LoadResponse)>,
    /// When it ended, with the bytes transferred or the cause of failure.
    pub end: Option<(u64, Result<u32, String>)>,
}

impl LoadEntry {
    pub fn head(&self) -> Option<&LoadResponse> {
        self.response.as_ref().map(|(_, response)| response)
    }

    pub fn status(&self) -> Option<u16> {
        self.head().map(|response| response.status)
    }

    pub fn error(&self) -> Option<&str> {
        self.end.as_ref()?.1.as_ref().err().map(String::as_str)
    }

    pub fn is_stream(&self) -> bool {
        self.head().is_some_and(|response| response.mime_type == "text/event-stream")
    }

    /// Whether a script asked for it as data.
    pub fn is_data(&self) -> bool {
        matches!(self.request.kind.as_str(), "fetch" | "xhr")
    }

    pub fn is_refused(&self) -> bool {
        self.status().is_some_and(|status| status >= 400)
    }

    /// A request that the page or a guard called off has not failed.
    pub fn has_failed(&self) -> bool {
        self.is_refused() || self.error().is_some_and(|cause| !cause.contains("ABORTED"))
    }

    /// The browser asks for the icon by itself.
    pub fn is_for_icon(&self) -> bool {
        self.request.url.ends_with("/favicon.ico")
    }

    pub fn is_redirect(&self) -> bool {
        self.head().is_some_and(|head| {
            (300..400).contains(&head.status) && header(&head.headers, "location").is_some()
        })
    }
}

pub fn header<'a>(headers: &'a [Header], name: &str) -> Option<&'a str> {
    headers.iter().find(|header| header.name.eq_ignore_ascii_case(name)).map(|header| header.value.as_str())
}

/// The load that brought a script or a style sheet.
#[derive(Clone, PartialEq)]
pub struct SourceLoad {
    pub id: String,
    /// From its `SourceMap` header.
    pub map_url: Option<String>,
}

#[derive(Default)]
pub struct Loads {
    pub log: Log<LoadEntry>,
    /// The top document's HTTP status.
    pub status: Option<u16>,
    /// The top document's scripts and style sheets, and its frames', by URL.
    pub sources: BTreeMap<String, SourceLoad>,
    /// What Tabwarden fetches itself, and whether that load is still to come. It is left out.
    pub own_urls: BTreeMap<String, bool>,
    /// The number of the request that brought the top document.
    first_of_document: u32,
    incoming: Option<Incoming>,
}

/// The top frame's latest document request.
#[derive(Default)]
struct Incoming {
    id: String,
    number: u32,
    is_post: bool,
    status: Option<u16>,
}

impl Loads {
    /// Returns the entry that the step belongs to. A new one gets `number`.
    pub fn record(
        &mut self,
        top_frame: &str,
        id: String,
        step: LoadStep,
        number: u32,
        now: u64,
    ) -> Option<&mut LoadEntry> {
        if let LoadStep::Started(request) = step {
            return self.start(top_frame, id, request, number, now);
        }
        let entry = self.log.iter_mut().rfind(|entry| entry.id == id && entry.end.is_none())?;
        match step {
            LoadStep::Responded(mut response) => {
                let shown = response
                    .headers
                    .iter_mut()
                    .find(|header| header.name.eq_ignore_ascii_case("cache-control"));
                if let Some((shown, sent)) = shown.zip(entry.cache_control.take()) {
                    shown.value = sent;
                }
                if let Some(incoming) = self.incoming.as_mut().filter(|incoming| incoming.id == id) {
                    incoming.status = Some(response.status);
                }
                if let Some(source) = self.sources.get_mut(&entry.request.url) {
                    source.map_url = header(&response.headers, "sourcemap").map(str::to_owned);
                }
                entry.response = Some((now, response));
            }
            LoadStep::Finished(bytes) => entry.end = Some((now, Ok(bytes))),
            LoadStep::Failed(cause) => entry.end = Some((now, Err(cause))),
            LoadStep::Started(_) => {}
        }
        Some(entry)
    }

    fn start(
        &mut self,
        top_frame: &str,
        id: String,
        mut request: LoadStart,
        number: u32,
        now: u64,
    ) -> Option<&mut LoadEntry> {
        if request.kind == "fetch"
            && request.method == "GET"
            && self.own_urls.get_mut(&request.url).is_some_and(std::mem::take)
        {
            return None;
        }
        if let Some(hop) = self.log.iter_mut().rfind(|entry| entry.id == id && entry.end.is_none()) {
            hop.end = Some((now, Ok(0)));
        }
        if request.kind == "document" && request.frame.as_deref() == Some(top_frame) {
            self.incoming =
                Some(Incoming { id: id.clone(), number, is_post: request.method != "GET", status: None });
        }
        request.url = split_after(&request.url, URL_LIMIT).0.to_owned();
        if matches!(request.kind.as_str(), "script" | "stylesheet") && self.sources.len() < SOURCES_KEPT {
            self.sources.insert(request.url.clone(), SourceLoad { id: id.clone(), map_url: None });
        }
        self.log.push(LoadEntry {
            id,
            number,
            request,
            paused_as: None,
            cache_control: None,
            started: now,
            response: None,
            end: None,
        });
        self.log.iter_mut().next_back()
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &LoadEntry> {
        self.log.iter()
    }

    pub fn numbered(&self, number: u32) -> Option<&LoadEntry> {
        self.iter().rfind(|load| load.number == number)
    }

    /// Whether it came before the tab's present document.
    pub fn is_earlier(&self, load: &LoadEntry) -> bool {
        load.number < self.first_of_document
    }

    /// The URL that the top frame is loading.
    pub fn incoming_url(&self) -> Option<&str> {
        self.numbered(self.incoming.as_ref()?.number).map(|entry| entry.request.url.as_str())
    }

    /// Notes that the top frame has a new document, and returns whether it came by POST.
    pub fn commit_document(&mut self) -> bool {
        let next_number = self.iter().next_back().map_or(0, |last| last.number + 1);
        let incoming =
            self.incoming.take().unwrap_or(Incoming { number: next_number, ..Incoming::default() });
        (self.status, self.first_of_document) = (incoming.status, incoming.number);
        (self.sources, self.own_urls) = Default::default();
        incoming.is_post
    }
}
