//! Reports what tabs load, and tells `interception` and `replies` how each load ends.
//!
//! A load can start on one target and end on another, as a cross-site frame's document or a worker's script does.

use std::collections::BTreeMap;

use serde::Deserialize;
use tabwarden_primitives::browser::{Event, Load, LoadResponse, LoadStart, LoadStep};

use super::history::{EndedLoad, History};
use super::http::{NetworkEvent, Request, Response, header_list};
use super::interception::Interception;
use super::messages::Carrier;
use super::replies::{self, Replies};
use super::tunnels::Tunnels;
use crate::connection::Connection;
use crate::ownership::Source;
use crate::protocol::CdpSessionId;
use crate::sessions::Sessions;
use crate::targets::OwnedTab;

/// Chrome does not end the loads of a document that goes away, so the oldest are forgotten.
const OPEN_LIMIT: usize = 4096;

#[derive(Default)]
pub struct Loads {
    started: u64,
    open: BTreeMap<String, OpenLoad>,
    pub history: History,
}

struct OpenLoad {
    number: u64,
    /// In seconds.
    began: f64,
    /// Chrome gives this only as the load starts.
    url: String,
    /// A shared worker, on which the load of its script ends, has no tab.
    tab: Option<OwnedTab>,
    announcer: CdpSessionId,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ServerSentEvent {
    request_id: String,
    event_name: String,
    data: String,
}

impl Loads {
    pub fn on_started(&mut self, source: &Source, event: NetworkEvent, sessions: &mut Sessions) {
        let Request { url, method, headers, .. } = event.request;
        if url.starts_with("data:") || url.starts_with("blob:") {
            return;
        }
        self.started += 1;
        let tab = source.tab.as_ref();
        self.open.insert(
            event.request_id.clone(),
            OpenLoad {
                number: self.started,
                began: event.timestamp,
                url: url.clone(),
                tab: tab.cloned(),
                announcer: source.cdp_session.into(),
            },
        );
        if self.open.len() > OPEN_LIMIT {
            let newest_forgotten = self.started - OPEN_LIMIT as u64 / 2;
            self.open.retain(|_, load| load.number > newest_forgotten);
        }
        if let Some(redirect) = event.redirect_response {
            report(tab, &event.request_id, responded(redirect), sessions);
        }
        let kind = event.r#type.to_ascii_lowercase();
        let start = LoadStart { frame: event.frame_id, kind, method, url, headers: header_list(headers) };
        report(tab, &event.request_id, LoadStep::Started(start), sessions);
    }

    /// The target that reported the start of this load, if one has.
    pub fn announcer(&self, load: Option<&str>) -> Option<&str> {
        Some(&self.open.get(load?)?.announcer)
    }

    pub fn on_responded(
        &self,
        source: &Source,
        event: NetworkEvent,
        replies: &mut Replies,
        connection: &mut Connection,
        sessions: &mut Sessions,
    ) {
        let Some(load) = self.open.get(&event.request_id) else { return };
        if matches!(event.r#type.as_str(), "Fetch" | "XHR") && replies::is_stream(&event.response.mime_type) {
            replies.on_stream_began(source, &event, &load.url, connection, sessions);
        }
        report(load.tab.as_ref(), &event.request_id, responded(event.response), sessions);
    }

    pub fn on_server_sent_event(&self, source: &Source, event: ServerSentEvent, sessions: &mut Sessions) {
        let url = self.open.get(&event.request_id).map(|load| load.url.clone()).unwrap_or_default();
        let text = format!("event: {}\ndata: {}\n\n", event.event_name, event.data.replace('\n', " "));
        Carrier::stream(url).report_received(source, text, sessions);
    }

    pub fn on_finished(
        &mut self,
        source: &Source,
        event: NetworkEvent,
        replies: &mut Replies,
        connection: &mut Connection,
        sessions: &mut Sessions,
    ) {
        let (id, bytes) = (event.request_id, event.encoded_data_length);
        replies.on_load_finished(source, &id, bytes as usize, connection, sessions);
        if let Some(load) = self.end(source, &id, event.timestamp) {
            report(load.tab.as_ref(), &id, LoadStep::Finished(bytes as u32), sessions);
        }
    }

    pub fn on_failed(
        &mut self,
        source: &Source,
        event: NetworkEvent,
        interception: &mut Interception,
        replies: &mut Replies,
        tunnels: &mut Tunnels,
        sessions: &mut Sessions,
    ) {
        let id = event.request_id;
        let Some((load, owner)) = self.end(source, &id, event.timestamp).zip(source.owner) else { return };
        let cause = tunnels.true_cause(owner, &load.url, &event.error_text, sessions);
        replies.on_load_failed(&id, &cause, sessions);
        interception.on_load_failed(&id, &cause, sessions);
        report(load.tab.as_ref(), &id, LoadStep::Failed(cause), sessions);
    }

    fn end(&mut self, source: &Source, id: &str, timestamp: f64) -> Option<OpenLoad> {
        let load = self.open.remove(id)?;
        if let Some(tab) = &load.tab {
            let ms = 1_000.0 * (timestamp - load.began);
            self.history
                .note(&tab.id, EndedLoad { id: id.into(), cdp_session: source.cdp_session.into(), ms });
        }
        Some(load)
    }
}

fn responded(Response { status, mime_type, protocol, headers, .. }: Response) -> LoadStep {
    LoadStep::Responded(LoadResponse { status, mime_type, protocol, headers: header_list(headers) })
}

fn report(tab: Option<&OwnedTab>, id: &str, step: LoadStep, sessions: &mut Sessions) {
    if let Some(tab) = tab {
        sessions.emit(tab.owner, Event::Load(Load { tab: tab.id.clone(), id: id.into(), step }));
    }
}
