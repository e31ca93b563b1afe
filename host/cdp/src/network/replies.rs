//! Reads what servers send back: the bodies of watched requests, and event streams.
//!
//! Reading a body while its response is paused keeps it from the page until it is whole. So only a body
//! of known length is read that way. Any other goes to the page at once, and is read when it has ended
//! or, if it is a stream of lines, as it comes.
//!
//! Orders that Chrome produces:
//! - A short stream may end before `Network.streamResourceContent` is answered. The call then fails, and
//!   the body can be read whole.
//! - A page may read a stream's first lines and cancel it before that call is answered. The answer still has them.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde::{Deserialize, Serialize};
use serde_json::json;
use tabwarden_primitives::browser::{Event, FrameId, Response};

use super::fetch;
use super::http::{Content, NetworkEvent, header, text_from_base64};
use super::messages::Carrier;
use crate::connection::{CallResult, Connection};
use crate::ownership::Source;
use crate::pending::Pending;
use crate::protocol::{self, BROWSER};
use crate::sessions::{SessionId, Sessions};

/// What `request-answered` itself may hold.
const INLINE_LIMIT: usize = 64 << 10;
/// A longer body is not read.
pub const BODY_LIMIT: usize = 16 << 20;
/// A body that Chrome no longer has is taken to have overflowed its buffer if more bytes than this came in.
const LIKELY_OVERFLOW: usize = 1 << 20;

#[derive(Default)]
pub struct Replies {
    /// The bodies that are on their way to a page, by the id of their load.
    bodies: BTreeMap<String, Body>,
    pending: Pending<Purpose>,
}

/// A response, while Chrome holds it.
pub struct PausedReply {
    pub owner: SessionId,
    pub frame: FrameId,
    /// The load that will tell when the body has ended, if there is one.
    pub load: Option<String>,
    pub is_document: bool,
    pub is_watched: bool,
    pub head: Response,
    pub phrase: String,
}

struct Body {
    frame: FrameId,
    reader: Reader,
    streaming: Streaming,
}

/// Who gets a body, and in what form.
enum Reader {
    Watcher(Watcher),
    /// No request is watched, so the body is reported as messages.
    Messages(Carrier),
}

struct Watcher {
    owner: SessionId,
    head: Response,
}

enum Streaming {
    Off,
    Requested { ending: Option<Ending> },
    On { partial_line: Vec<u8> },
}

/// How a load ended while its lines were being asked for.
enum Ending {
    Finished,
    Failed(BodyState),
}

enum Purpose {
    ReadPaused(Watcher),
    ReadFinished { reader: Reader, transferred: usize },
    StartStreaming { load: String },
}

/// The `state` of a `reply-body` event.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
enum BodyState {
    More,
    Ended,
    TooLarge,
    Abandoned,
    Broke,
}

enum Reading {
    Skip(BodyState),
    WhilePaused,
    AfterLoad(String),
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Chunk {
    request_id: String,
    #[serde(alias = "bufferedData")]
    data: String,
}

impl Replies {
    /// Lets a response go on to the page. A watched one is reported, with its body if the session wants that.
    pub(super) fn read(&mut self, reply: PausedReply, connection: &mut Connection, sessions: &mut Sessions) {
        if !reply.is_watched {
            return fetch::proceed(&reply.head.request, connection);
        }
        let is_following = sessions.follows_replies(reply.owner);
        if is_following {
            sessions.emit(reply.owner, Event::RequestAnswered(reply.head.clone()));
        }
        let reading = way_to_read(&reply, is_following);
        let watcher = Watcher { owner: reply.owner, head: reply.head };
        match reading {
            Reading::Skip(state) => {
                fetch::proceed(&watcher.head.request, connection);
                watcher.report(String::new(), state, sessions);
            }
            Reading::WhilePaused => {
                let params = json!({"requestId": watcher.head.request});
                let call = connection.call(BROWSER, "Fetch.getResponseBody", params);
                self.pending.insert(call, Purpose::ReadPaused(watcher));
            }
            Reading::AfterLoad(load) => {
                fetch::proceed_and_drain(&watcher.head, &reply.phrase, connection);
                let body =
                    Body { frame: reply.frame, reader: Reader::Watcher(watcher), streaming: Streaming::Off };
                self.bodies.insert(load, body);
            }
        }
    }

    /// A page has the head of a stream of lines. Asks for the lines as they come.
    pub(super) fn on_stream_began(
        &mut self,
        source: &Source,
        event: &NetworkEvent,
        url: &str,
        connection: &mut Connection,
        sessions: &Sessions,
    ) {
        if !source.owner.is_some_and(|owner| sessions.follows_replies(owner)) {
            return;
        }
        let load = event.request_id.clone();
        let body = self.bodies.entry(load.clone()).or_insert_with(|| Body {
            frame: event.frame_id.clone().unwrap_or_default(),
            reader: Reader::Messages(Carrier::stream(url.into())),
            streaming: Streaming::Off,
        });
        body.streaming = Streaming::Requested { ending: None };
        let call =
            connection.call(source.cdp_session, "Network.streamResourceContent", json!({"requestId": load}));
        self.pending.insert(call, Purpose::StartStreaming { load });
    }

    pub fn on_chunk(&mut self, source: &Source, chunk: Chunk, sessions: &mut Sessions) {
        let Some(Body { reader, streaming: Streaming::On { partial_line: bytes }, .. }) =
            self.bodies.get_mut(&chunk.request_id)
        else {
            return;
        };
        bytes.extend(BASE64.decode(chunk.data).unwrap_or_default());
        let whole = bytes.iter().rposition(|byte| *byte == b'\n').map_or(0, |at| at + 1);
        let lines = String::from_utf8_lossy(&bytes[..whole]).into_owned();
        bytes.drain(..if bytes.len() > BODY_LIMIT { bytes.len() } else { whole });
        match reader {
            _ if lines.is_empty() => {}
            Reader::Watcher(watcher) => watcher.report(lines, BodyState::More, sessions),
            Reader::Messages(stream) => stream.report_received(source, lines, sessions),
        }
    }

    pub(super) fn on_load_finished(
        &mut self,
        source: &Source,
        load: &str,
        transferred: usize,
        connection: &mut Connection,
        sessions: &mut Sessions,
    ) {
        if let Some(Body { streaming: Streaming::Requested { ending }, .. }) = self.bodies.get_mut(load) {
            *ending = Some(Ending::Finished);
            return;
        }
        let Some(Body { reader, streaming, .. }) = self.bodies.remove(load) else { return };
        let Streaming::On { partial_line } = streaming else {
            let call =
                connection.call(source.cdp_session, "Network.getResponseBody", json!({"requestId": load}));
            return self.pending.insert(call, Purpose::ReadFinished { reader, transferred });
        };
        let rest = String::from_utf8_lossy(&partial_line).into_owned();
        match reader {
            Reader::Watcher(watcher) => watcher.report(rest, BodyState::Ended, sessions),
            Reader::Messages(_) if rest.is_empty() => {}
            Reader::Messages(stream) => stream.report_received(source, rest, sessions),
        }
    }

    pub fn on_result(
        &mut self,
        source: &Source,
        result: &CallResult,
        connection: &mut Connection,
        sessions: &mut Sessions,
    ) {
        let Some(purpose) = self.pending.take(result) else { return };
        match purpose {
            Purpose::ReadPaused(watcher) => {
                fetch::proceed(&watcher.head.request, connection);
                watcher.report_whole(body_text(result), BodyState::Broke, sessions);
            }
            Purpose::ReadFinished { reader: Reader::Watcher(watcher), transferred } => {
                let if_missing =
                    if transferred > LIKELY_OVERFLOW { BodyState::TooLarge } else { BodyState::Abandoned };
                watcher.report_whole(body_text(result), if_missing, sessions);
            }
            Purpose::ReadFinished { reader: Reader::Messages(stream), .. } => {
                stream.report_received(source, body_text(result).unwrap_or_default(), sessions);
            }
            Purpose::StartStreaming { load } => {
                let Some(body) = self.bodies.get_mut(&load) else { return };
                let now =
                    if result.is_ok() { Streaming::On { partial_line: Vec::new() } } else { Streaming::Off };
                let before = std::mem::replace(&mut body.streaming, now);
                if let Ok(buffered) = result.read::<Chunk>() {
                    self.on_chunk(source, Chunk { request_id: load.clone(), ..buffered }, sessions);
                }
                let Streaming::Requested { ending: Some(ending) } = before else { return };
                match ending {
                    Ending::Finished => self.on_load_finished(source, &load, 0, connection, sessions),
                    Ending::Failed(state) => self.give_up(state, |id, _| id == load, sessions),
                }
            }
        }
    }

    pub(super) fn on_load_failed(&mut self, load: &str, reason: &str, sessions: &mut Sessions) {
        let state = if reason.contains("ABORTED") { BodyState::Abandoned } else { BodyState::Broke };
        self.fail(state, |id, _| id == load, sessions);
    }

    pub(super) fn on_body_broke(&mut self, request: &str, sessions: &mut Sessions) {
        let answers =
            |body: &Body| matches!(&body.reader, Reader::Watcher(watcher) if watcher.head.request == request);
        self.fail(BodyState::Broke, |_, body| answers(body), sessions);
    }

    /// A document that is gone will never finish reading its bodies.
    pub fn forget_document(&mut self, frame: &str, sessions: &mut Sessions) {
        self.give_up(BodyState::Abandoned, |_, body| body.frame == frame, sessions);
    }

    /// A stream whose lines are being asked for is given up only once they are in.
    fn fail(&mut self, state: BodyState, which: impl Fn(&str, &Body) -> bool, sessions: &mut Sessions) {
        match self.bodies.iter_mut().find(|(load, body)| which(load, body)) {
            Some((_, Body { streaming: Streaming::Requested { ending }, .. })) => {
                ending.get_or_insert(Ending::Failed(state));
            }
            _ => self.give_up(state, which, sessions),
        }
    }

    fn give_up(&mut self, state: BodyState, which: impl Fn(&str, &Body) -> bool, sessions: &mut Sessions) {
        for (_, body) in self.bodies.extract_if(.., |load, body| which(load, body)) {
            if let Reader::Watcher(watcher) = body.reader {
                watcher.report(String::new(), state, sessions);
            }
        }
    }
}

impl Watcher {
    /// A session that follows replies has had the head already. Any other gets the head and body together.
    fn report(&self, text: String, state: BodyState, sessions: &mut Sessions) {
        if sessions.follows_replies(self.owner) {
            let json = json!({"request": self.head.request, "text": text, "state": state});
            sessions.emit_extension(self.owner, "reply-body", &json);
        } else {
            let response = Response { body: protocol::clip(text, INLINE_LIMIT), ..self.head.clone() };
            sessions.emit(self.owner, Event::RequestAnswered(response));
        }
    }

    fn report_whole(&self, text: Option<String>, if_missing: BodyState, sessions: &mut Sessions) {
        match text {
            Some(text) if text.len() <= BODY_LIMIT => self.report(text, BodyState::Ended, sessions),
            Some(_) => self.report(String::new(), BodyState::TooLarge, sessions),
            None => self.report(String::new(), if_missing, sessions),
        }
    }
}

pub fn is_stream(mime_type: &str) -> bool {
    ["event-stream", "ndjson", "jsonl", "json-seq"].iter().any(|stream| mime_type.contains(stream))
}

fn way_to_read(reply: &PausedReply, is_following: bool) -> Reading {
    const FILE_TYPES: [&str; 6] =
        ["image/", "audio/", "video/", "font/", "application/pdf", "application/zip"];
    let value = |name| header(&reply.head.headers, name).unwrap_or_default().trim();
    let mime_type = value("content-type").split(';').next().unwrap_or_default().trim().to_ascii_lowercase();
    let is_json = mime_type.ends_with("/json") || mime_type.ends_with("+json");
    let is_file = FILE_TYPES.iter().any(|start| mime_type.starts_with(start))
        || value("content-disposition").starts_with("attachment");
    let is_wanted = match reply.head.status {
        ..200 | 204 | 205 | 300..400 => false,
        // The session reads an HTML document in the tab that shows it.
        _ if is_following => !is_file && (is_json || !reply.is_document),
        status => is_json && status < 300,
    };
    match (value("content-length").parse::<usize>().ok(), &reply.load) {
        _ if !is_wanted => Reading::Skip(BodyState::Ended),
        (Some(0), _) => Reading::Skip(BodyState::Ended),
        (Some(1..=BODY_LIMIT), _) => Reading::WhilePaused,
        (Some(_), _) => Reading::Skip(BodyState::TooLarge),
        (None, Some(load)) => Reading::AfterLoad(load.clone()),
        (None, None) if is_stream(&mime_type) || !is_following => Reading::Skip(BodyState::Ended),
        (None, None) => Reading::WhilePaused,
    }
}

/// Reads the result of `getResponseBody`.
fn body_text(result: &CallResult) -> Option<String> {
    let Content { body, base64_encoded } = result.read().ok()?;
    Some(if base64_encoded { text_from_base64(&body) } else { body })
}
