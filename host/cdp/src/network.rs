//! Reports what tabs load and what they send on WebSockets. It holds nothing back; `interception` does that.
//!
//! A load can start on one target and end on another, as a cross-site frame's document or a worker's script does.

use std::collections::BTreeMap;

use serde::Deserialize;
use tabwarden_primitives::browser::{
    Event, FrameId, Header, Load, LoadResponse, LoadStart, LoadStep, SocketMessage,
};

use crate::connection::Link;
use crate::replies::{decoded, extension_event};
use crate::router::Router;
use crate::wire;

const TEXT_LIMIT: usize = 4096;
/// Chrome does not end the loads of a document that goes away, so the oldest are forgotten.
const OPEN_LOAD_LIMIT: usize = 4096;
const TEXT_OPCODE: u8 = 1;
const BINARY_OPCODE: u8 = 2;

type Headers = serde_json::Map<String, serde_json::Value>;

/// The URLs of open loads and sockets, which Chrome gives only as they start.
#[derive(Default)]
pub(crate) struct Traffic {
    started: u64,
    loads: BTreeMap<String, (u64, String)>,
    /// Each socket's URL and the subprotocol that it asked for.
    sockets: BTreeMap<(Link, String), (String, String)>,
}

impl Traffic {
    pub fn url_of(&self, load: &str) -> String {
        self.loads.get(load).map(|(_, url)| url.clone()).unwrap_or_default()
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Request {
    pub url: String,
    pub method: String,
    pub headers: Headers,
    pub post_data_entries: Vec<BodyPart>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct BodyPart {
    pub bytes: String,
}

/// A response, or a WebSocket message, which Chrome also calls `response`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Response {
    status: u16,
    mime_type: String,
    protocol: String,
    headers: Headers,
    opcode: u8,
    payload_data: String,
}

/// The fields of the `Network` domain's events.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct NetworkEvent {
    request_id: String,
    frame_id: Option<FrameId>,
    r#type: String,
    url: String,
    request: Request,
    redirect_response: Option<Response>,
    response: Response,
    encoded_data_length: f64,
    error_text: String,
    error_message: String,
}

/// Chrome joins the values of a repeated header with line breaks.
pub(crate) fn header_list(headers: Headers) -> Vec<Header> {
    let mut list = Vec::new();
    for (name, values) in headers {
        let values = values.as_str().unwrap_or_default().split('\n');
        list.extend(values.map(|value| Header { name: name.clone(), value: value.into() }));
    }
    list
}

impl Response {
    /// A data frame's payload. What is not text in a binary one is replaced.
    fn payload(self) -> Option<String> {
        match self.opcode {
            TEXT_OPCODE => Some(self.payload_data),
            BINARY_OPCODE => Some(decoded(&self.payload_data)),
            _ => None,
        }
    }
}

fn responded(Response { status, mime_type, protocol, headers, .. }: Response) -> LoadStep {
    LoadStep::Responded(LoadResponse { status, mime_type, protocol, headers: header_list(headers) })
}

impl Router {
    pub(crate) fn on_load_started(&mut self, link: &str, event: NetworkEvent) {
        let Request { url, method, headers, .. } = event.request;
        if url.starts_with("data:") || url.starts_with("blob:") {
            return;
        }
        let traffic = &mut self.traffic;
        traffic.started += 1;
        traffic.loads.insert(event.request_id.clone(), (traffic.started, url.clone()));
        if traffic.loads.len() > OPEN_LOAD_LIMIT {
            let oldest_kept = traffic.started - OPEN_LOAD_LIMIT as u64 / 2;
            traffic.loads.retain(|_, (number, _)| *number > oldest_kept);
        }
        if let Some(redirect) = event.redirect_response {
            self.report_load(link, &event.request_id, responded(redirect));
        }
        let (frame, kind, headers) =
            (event.frame_id, event.r#type.to_ascii_lowercase(), header_list(headers));
        self.report_load(
            link,
            &event.request_id,
            LoadStep::Started(LoadStart { frame, kind, method, url, headers }),
        );
    }

    pub(crate) fn on_load_responded(&mut self, link: &str, event: NetworkEvent) {
        if self.traffic.loads.contains_key(&event.request_id) {
            if matches!(event.r#type.as_str(), "Fetch" | "XHR") {
                let (url, frame) =
                    (self.traffic.url_of(&event.request_id), event.frame_id.unwrap_or_default());
                self.on_body_began(link, &event.request_id, url, frame, &event.response.mime_type);
            }
            self.report_load(link, &event.request_id, responded(event.response));
        }
    }

    pub(crate) fn on_load_finished(&mut self, link: &str, event: NetworkEvent) {
        self.on_body_ended(link, &event.request_id, event.encoded_data_length as usize);
        if self.traffic.loads.remove(&event.request_id).is_some() {
            self.report_load(link, &event.request_id, LoadStep::Finished(event.encoded_data_length as u32));
        }
    }

    pub(crate) fn on_load_failed(&mut self, link: &str, event: NetworkEvent) {
        let Some((_, url)) = self.traffic.loads.remove(&event.request_id) else { return };
        let Some(owner) = self.link_owner(link) else { return };
        let cause = self.true_cause(owner, &url, &event.error_text);
        self.on_abandoned(&event.request_id, &cause);
        self.report_load(link, &event.request_id, LoadStep::Failed(cause));
    }

    fn report_load(&mut self, link: &str, id: &str, step: LoadStep) {
        if let Some(tab) = self.tab_of(link) {
            self.emit_for(&tab.clone(), Event::Load(Load { tab, id: id.into(), step }));
        }
    }

    pub(crate) fn on_socket_created(&mut self, link: &str, event: NetworkEvent) {
        self.traffic.sockets.insert((link.into(), event.request_id), (event.url, String::new()));
    }

    pub(crate) fn on_socket_handshake(&mut self, link: &str, event: NetworkEvent) {
        let mut headers = header_list(event.request.headers).into_iter();
        let asked = headers.find(|header| header.name.eq_ignore_ascii_case("sec-websocket-protocol"));
        if let Some(((_, protocol), asked)) =
            self.traffic.sockets.get_mut(&(link.into(), event.request_id)).zip(asked)
        {
            // Pages also put tokens there, after the protocol's name.
            *protocol = wire::clip(asked.value.split(',').next().unwrap_or_default().into(), 40);
        }
    }

    fn socket(&self, link: &str, id: &str) -> (String, String) {
        self.traffic.sockets.get(&(link.into(), id.into())).cloned().unwrap_or_default()
    }

    pub(crate) fn on_socket_sent(&mut self, link: &str, event: NetworkEvent) {
        let is_text = event.response.opcode == TEXT_OPCODE;
        let Some((owner, text)) = self.link_owner(link).zip(event.response.payload()) else { return };
        let (url, protocol) = self.socket(link, &event.request_id);
        if self.follows(owner).0 {
            let message = self.message(link, &event.request_id, &url, &protocol, text);
            return self.emit(owner, extension_event("message-sent", &message));
        }
        let text = if is_text { wire::clip(text, TEXT_LIMIT) } else { String::new() };
        self.emit(owner, Event::SocketMessage(SocketMessage { tab: self.tab_of(link), url, text }));
    }

    pub(crate) fn on_socket_received(&mut self, link: &str, event: NetworkEvent) {
        if self.link_owner(link).is_some_and(|owner| self.follows(owner).1)
            && let Some(text) = event.response.payload()
        {
            let (url, protocol) = self.socket(link, &event.request_id);
            self.report_message(link, &event.request_id, &url, &protocol, text);
        }
    }

    pub(crate) fn on_socket_error(&mut self, link: &str, event: NetworkEvent) {
        if let Some(owner) = self.link_owner(link) {
            self.true_cause(owner, &self.socket(link, &event.request_id).0, &event.error_message);
        }
    }

    pub(crate) fn on_socket_closed(&mut self, link: &str, event: NetworkEvent) {
        self.traffic.sockets.remove(&(link.into(), event.request_id));
    }

    pub(crate) fn forget_traffic(&mut self, link: &str) {
        self.traffic.sockets.retain(|(on, _), _| on != link);
    }
}
