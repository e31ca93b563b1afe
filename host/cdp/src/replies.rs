//! Reads what servers send back: the bodies of watched requests, and event streams.
//!
//! Reading a body at the pause keeps it from the page until it is whole. So only a body of known
//! length is read there. Any other goes to the page at once, and is read when it has ended or, if it
//! is a stream of lines, as it comes.
//!
//! Orders that Chrome produces:
//! - A short stream may end before `Network.streamResourceContent` is answered. The call then fails, and
//!   the body can be read whole.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde::Deserialize;
use serde_json::{Value, json};
use tabwarden_primitives::browser::{Event, ExtensionEvent, FrameId, Header, Response};

use crate::router::{Router, SessionId};
use crate::wire::{self, Reply};

/// What `request-answered` itself may hold.
const INLINE_LIMIT: usize = 64 << 10;
/// A longer body is not read.
pub const BODY_LIMIT: usize = 16 << 20;
const MESSAGE_LIMIT: usize = 256 << 10;

/// By the id of their load.
#[derive(Default)]
pub(crate) struct Bodies(BTreeMap<String, Body>);

struct Body {
    owner: SessionId,
    frame: FrameId,
    /// The watched request that it answers. Without one it is a stream of messages.
    response: Option<Response>,
    url: String,
    stream: Stream,
}

#[derive(PartialEq)]
enum Stream {
    No,
    Asked {
        has_ended: bool,
    },
    /// With the bytes of a line that is not whole yet.
    Flowing(Vec<u8>),
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Data {
    request_id: String,
    #[serde(alias = "bufferedData")]
    data: String,
    event_name: String,
}

/// How a watched answer's body is read.
pub(crate) enum Reading {
    Not,
    TooLarge,
    AtThePause,
    Afterwards,
}

fn header<'a>(headers: &'a [Header], name: &str) -> Option<&'a str> {
    headers.iter().find(|header| header.name.eq_ignore_ascii_case(name)).map(|header| header.value.trim())
}

fn is_stream(kind: &str) -> bool {
    ["event-stream", "ndjson", "jsonl", "json-seq"].iter().any(|stream| kind.contains(stream))
}

pub(crate) fn extension_event(name: &str, json: &Value) -> Event {
    Event::Other(ExtensionEvent { name: name.into(), json: json.to_string() })
}

impl Router {
    /// Whether the session has asked for `follow-replies`, and with it for messages.
    pub(crate) fn follows(&self, session: SessionId) -> (bool, bool) {
        let messages = self.sessions.get(&session).and_then(|session| session.wants_messages);
        (messages.is_some(), messages == Some(true))
    }

    /// `can_wait` if the page's load will tell when the body has ended.
    pub(crate) fn way_to_read(
        &self,
        owner: SessionId,
        response: &Response,
        is_document: bool,
        can_wait: bool,
    ) -> Reading {
        let kind = header(&response.headers, "content-type").unwrap_or_default().to_ascii_lowercase();
        let kind = kind.split(';').next().unwrap_or_default().trim();
        let is_json = kind.ends_with("/json") || kind.ends_with("+json");
        let is_file = ["image/", "audio/", "video/", "font/", "application/pdf", "application/zip"]
            .iter()
            .any(|start| kind.starts_with(start))
            || header(&response.headers, "content-disposition")
                .is_some_and(|how| how.starts_with("attachment"));
        let is_wanted = match (self.follows(owner).0, response.status) {
            (_, ..200 | 204 | 205 | 300..400) => false,
            // A page is read where it is shown.
            (true, _) => !is_file && (is_json || !is_document),
            (false, status) => is_json && status < 300,
        };
        match header(&response.headers, "content-length").and_then(|length| length.parse::<usize>().ok()) {
            _ if !is_wanted => Reading::Not,
            Some(0) => Reading::Not,
            Some(1..=BODY_LIMIT) => Reading::AtThePause,
            Some(_) => Reading::TooLarge,
            None if can_wait => Reading::Afterwards,
            None if is_stream(kind) || !self.follows(owner).0 => Reading::Not,
            None => Reading::AtThePause,
        }
    }

    /// Reports an answer's head to a session that gets the body apart.
    pub(crate) fn begin_answer(&mut self, owner: SessionId, response: &Response) {
        if self.follows(owner).0 {
            self.emit(owner, Event::RequestAnswered(response.clone()));
        }
    }

    pub(crate) fn end_answer(&mut self, owner: SessionId, response: Response, text: String, state: &str) {
        if self.follows(owner).0 {
            self.emit(
                owner,
                extension_event(
                    "reply-body",
                    &json!({"request": response.request, "text": text, "state": state}),
                ),
            );
        } else if self.has_session(owner) {
            self.emit(
                owner,
                Event::RequestAnswered(Response { body: wire::clip(text, INLINE_LIMIT), ..response }),
            );
        }
    }

    /// Takes the reply to `getResponseBody`.
    pub(crate) fn end_with_body(
        &mut self,
        owner: SessionId,
        response: Response,
        reply: Reply,
        otherwise: &str,
    ) {
        match text_of(reply) {
            Some(text) if text.len() <= BODY_LIMIT => self.end_answer(owner, response, text, "ended"),
            Some(_) => self.end_answer(owner, response, String::new(), "too-large"),
            None => self.end_answer(owner, response, String::new(), otherwise),
        }
    }

    pub(crate) fn await_body(&mut self, load: String, owner: SessionId, frame: FrameId, response: Response) {
        let body = Body { owner, frame, response: Some(response), url: String::new(), stream: Stream::No };
        self.bodies.0.insert(load, body);
    }

    /// The page has the head of an answer. If that begins a stream, its lines are asked for.
    pub(crate) fn on_body_began(
        &mut self,
        link: &str,
        load: &str,
        url: String,
        frame: FrameId,
        mime_type: &str,
    ) {
        let Some(owner) =
            self.link_owner(link).filter(|owner| self.follows(*owner).0 && is_stream(mime_type))
        else {
            return;
        };
        let unwatched = Body { owner, frame, response: None, url, stream: Stream::No };
        self.bodies.0.entry(load.into()).or_insert(unwatched).stream = Stream::Asked { has_ended: false };
        let (load, on) = (load.to_owned(), link.to_owned());
        self.call(link, "Network.streamResourceContent", json!({"requestId": load}), move |router, reply| {
            let Some(body) = router.bodies.0.get_mut(&load) else { return };
            let has_ended = body.stream == Stream::Asked { has_ended: true };
            body.stream = if reply.is_ok() { Stream::Flowing(Vec::new()) } else { Stream::No };
            if let Ok(buffered) = wire::read::<Data>(reply) {
                router.on_data(&on, Data { request_id: load.clone(), ..buffered });
            }
            if has_ended {
                router.on_body_ended(&on, &load, 0);
            }
        });
    }

    pub(crate) fn on_data(&mut self, link: &str, data: Data) {
        let Some(Body { owner, response, url, stream: Stream::Flowing(pending), .. }) =
            self.bodies.0.get_mut(&data.request_id)
        else {
            return;
        };
        pending.extend(BASE64.decode(data.data).unwrap_or_default());
        let whole = pending.iter().rposition(|byte| *byte == b'\n').map_or(0, |at| at + 1);
        let lines = String::from_utf8_lossy(&pending[..whole]).into_owned();
        pending.drain(..if pending.len() > BODY_LIMIT { pending.len() } else { whole });
        match (*owner, response.clone(), url.clone()) {
            _ if lines.is_empty() => {}
            (owner, Some(response), _) => self.end_answer(owner, response, lines, "more"),
            (_, None, url) => self.report_message(link, "", &url, "", lines),
        }
    }

    pub(crate) fn on_event_source_message(&mut self, link: &str, data: Data) {
        let url = self.traffic.url_of(&data.request_id);
        self.report_message(
            link,
            "",
            &url,
            "",
            format!("event: {}\ndata: {}\n\n", data.event_name, data.data.replace('\n', " ")),
        );
    }

    /// Reports what came in on a socket or, with `socket` empty, on a stream.
    pub(crate) fn report_message(
        &mut self,
        link: &str,
        socket: &str,
        url: &str,
        protocol: &str,
        text: String,
    ) {
        if let Some(owner) = self.link_owner(link).filter(|owner| self.follows(*owner).1) {
            self.emit(
                owner,
                extension_event("message-received", &self.message(link, socket, url, protocol, text)),
            );
        }
    }

    pub(crate) fn message(&self, link: &str, socket: &str, url: &str, protocol: &str, text: String) -> Value {
        json!({"tab": self.tab_of(link), "socket": socket, "url": url, "protocol": protocol, "text": wire::clip(text, MESSAGE_LIMIT)})
    }

    pub(crate) fn on_body_ended(&mut self, link: &str, load: &str, bytes: usize) {
        if let Some(Body { stream: Stream::Asked { has_ended }, .. }) = self.bodies.0.get_mut(load) {
            *has_ended = true;
            return;
        }
        let Some(Body { owner, response, url, stream, .. }) = self.bodies.0.remove(load) else { return };
        if let Stream::Flowing(rest) = stream {
            let rest = String::from_utf8_lossy(&rest).into_owned();
            return match response {
                Some(response) => self.end_answer(owner, response, rest, "ended"),
                None if rest.is_empty() => {}
                None => self.report_message(link, "", &url, "", rest),
            };
        }
        let on = link.to_owned();
        self.call(link, "Network.getResponseBody", json!({"requestId": load}), move |router, reply| {
            match response {
                // Chrome drops a body that is too long for its buffer.
                Some(response) => router.end_with_body(
                    owner,
                    response,
                    reply,
                    if bytes > 1 << 20 { "too-large" } else { "abandoned" },
                ),
                None => router.report_message(&on, "", &url, "", text_of(reply).unwrap_or_default()),
            }
        });
    }

    /// Ends the bodies that will never be whole.
    pub(crate) fn drop_bodies(
        &mut self,
        state: &str,
        which: impl Fn(&str, &FrameId, Option<&Response>) -> bool,
    ) {
        let dropped: Vec<_> = self
            .bodies
            .0
            .extract_if(.., |load, body| which(load, &body.frame, body.response.as_ref()))
            .collect();
        for (_, body) in dropped {
            body.response
                .into_iter()
                .for_each(|response| self.end_answer(body.owner, response, String::new(), state));
        }
    }
}

fn text_of(reply: Reply) -> Option<String> {
    #[derive(Default, Deserialize)]
    #[serde(default, rename_all = "camelCase")]
    struct Content {
        body: String,
        base64_encoded: bool,
    }
    let Content { body, base64_encoded } = wire::read(reply).ok()?;
    Some(if base64_encoded { decoded(&body) } else { body })
}

pub(crate) fn decoded(base64: &str) -> String {
    String::from_utf8_lossy(&BASE64.decode(base64).unwrap_or_default()).into_owned()
}
