//! Reports what pages and workers send and receive on WebSockets.

use std::collections::BTreeMap;

use tabwarden_primitives::browser::{Event, SocketMessage};

use super::http::{NetworkEvent, Response, header, header_list, text_from_base64};
use super::messages::Carrier;
use super::tunnels::Tunnels;
use crate::ownership::Source;
use crate::protocol::{self, CdpSessionId};
use crate::sessions::Sessions;

/// What `socket-message` may hold.
const TEXT_LIMIT: usize = 4096;
const SUBPROTOCOL_LIMIT: usize = 40;
const TEXT_OPCODE: u8 = 1;
const BINARY_OPCODE: u8 = 2;

/// The open sockets, by target and id. Chrome gives a socket's URL only as it opens.
#[derive(Default)]
pub struct Sockets(BTreeMap<(CdpSessionId, String), Carrier>);

impl Sockets {
    pub fn on_created(&mut self, source: &Source, event: NetworkEvent) {
        let socket = Carrier { socket: event.request_id.clone(), url: event.url, subprotocol: String::new() };
        self.0.insert((source.cdp_session.into(), event.request_id), socket);
    }

    pub fn on_handshake(&mut self, source: &Source, event: NetworkEvent) {
        if let Some(socket) = self.0.get_mut(&(source.cdp_session.into(), event.request_id))
            && let Some(asked) = header(&header_list(event.request.headers), "sec-websocket-protocol")
        {
            // Only the first entry is kept, because pages put tokens after the subprotocol's name.
            let name = asked.split(',').next().unwrap_or_default();
            socket.subprotocol = protocol::clip(name.into(), SUBPROTOCOL_LIMIT);
        }
    }

    pub fn on_sent(&self, source: &Source, event: NetworkEvent, sessions: &mut Sessions) {
        let is_text = event.response.opcode == TEXT_OPCODE;
        let Some((owner, text)) = source.owner.zip(payload(event.response)) else { return };
        let socket = self.get(source, event.request_id);
        if sessions.follows_replies(owner) {
            return sessions.emit_extension(owner, "message-sent", &socket.message(source, text));
        }
        let text = if is_text { protocol::clip(text, TEXT_LIMIT) } else { String::new() };
        sessions
            .emit(owner, Event::SocketMessage(SocketMessage { tab: source.tab_id(), url: socket.url, text }));
    }

    pub fn on_received(&self, source: &Source, event: NetworkEvent, sessions: &mut Sessions) {
        if source.owner.is_some_and(|owner| sessions.follows_messages(owner))
            && let Some(text) = payload(event.response)
        {
            self.get(source, event.request_id).report_received(source, text, sessions);
        }
    }

    /// The error itself is not reported, but the session is told if the proxy refused the connection.
    pub fn on_error(
        &self,
        source: &Source,
        event: NetworkEvent,
        tunnels: &mut Tunnels,
        sessions: &mut Sessions,
    ) {
        if let Some(owner) = source.owner {
            tunnels.true_cause(
                owner,
                &self.get(source, event.request_id).url,
                &event.error_message,
                sessions,
            );
        }
    }

    pub fn on_closed(&mut self, source: &Source, event: NetworkEvent) {
        self.0.remove(&(source.cdp_session.into(), event.request_id));
    }

    pub fn forget_target(&mut self, cdp_session: &str) {
        self.0.retain(|(target, _), _| target != cdp_session);
    }

    /// A socket that opened before we attached has no URL.
    fn get(&self, source: &Source, id: String) -> Carrier {
        let known = self.0.get(&(source.cdp_session.into(), id.clone())).cloned();
        known.unwrap_or_else(|| Carrier { socket: id, ..Carrier::default() })
    }
}

/// The text of a data message. A control message, such as a ping, has none.
fn payload(message: Response) -> Option<String> {
    match message.opcode {
        TEXT_OPCODE => Some(message.payload_data),
        BINARY_OPCODE => Some(text_from_base64(&message.payload_data)),
        _ => None,
    }
}
