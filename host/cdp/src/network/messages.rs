//! Reports the messages of WebSockets and event streams to the sessions that follow them.

use serde_json::{Value, json};

use crate::ownership::Source;
use crate::protocol;
use crate::sessions::Sessions;

const TEXT_LIMIT: usize = 256 << 10;

/// The WebSocket or event stream that carries a message.
#[derive(Clone, Default)]
pub struct Carrier {
    /// Empty for an event stream.
    pub socket: String,
    pub url: String,
    /// The subprotocol that a WebSocket asked for.
    pub subprotocol: String,
}

impl Carrier {
    pub fn stream(url: String) -> Self {
        Self { url, ..Self::default() }
    }

    pub fn message(&self, source: &Source, text: String) -> Value {
        json!({
            "tab": source.tab_id(), "socket": self.socket, "url": self.url, "protocol": self.subprotocol,
            "text": protocol::clip(text, TEXT_LIMIT),
        })
    }

    pub fn report_received(&self, source: &Source, text: String, sessions: &mut Sessions) {
        if let Some(owner) = source.owner.filter(|owner| sessions.follows_messages(*owner)) {
            sessions.emit_extension(owner, "message-received", &self.message(source, text));
        }
    }
}
