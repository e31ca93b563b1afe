//! Carries one client's messages over a WebSocket. It knows nothing of what they say.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::http::StatusCode;
use axum::response::Response;
use futures_util::{SinkExt, StreamExt};
use tabwarden_runtime::internal::{Client, Gateway, LARGEST_MESSAGE};
use tokio::sync::mpsc;

/// A longer message is not even read, and ends the connection.
const LARGEST_READ: usize = 2 * LARGEST_MESSAGE;
/// A client that has left this much unread is disconnected, so that it cannot use up the memory.
const LARGEST_BACKLOG: usize = 512 << 20;

pub struct Connection {
    pub client: Arc<Client>,
    messages: mpsc::UnboundedReceiver<Option<String>>,
    backlog: Arc<AtomicUsize>,
}

impl Connection {
    pub async fn open(gateway: Gateway, page: Option<String>) -> Result<Self, (StatusCode, String)> {
        let ((sender, messages), backlog) = (mpsc::unbounded_channel(), Arc::<AtomicUsize>::default());
        let unread = backlog.clone();
        let sink = move |message: Option<String>| {
            let is_kept = |text: &String| unread.fetch_add(text.len(), Ordering::Relaxed) < LARGEST_BACKLOG;
            drop(sender.send(message.filter(is_kept)));
        };
        let client =
            tokio::task::spawn_blocking(move || gateway.connect(page.as_deref(), Box::new(sink))).await;
        let client = client
            .unwrap_or_else(|error| Err(error.to_string()))
            .map_err(|cause| (StatusCode::NOT_FOUND, cause))?;
        Ok(Self { client: client.into(), messages, backlog })
    }

    /// None once the client is to be disconnected.
    pub async fn next(&mut self) -> Option<String> {
        self.messages.recv().await?.inspect(|text| _ = self.backlog.fetch_sub(text.len(), Ordering::Relaxed))
    }
}

pub async fn upgrade(
    gateway: Gateway,
    page: Option<String>,
    upgrade: WebSocketUpgrade,
) -> Result<Response, (StatusCode, String)> {
    let connection = Connection::open(gateway, page).await?;
    Ok(upgrade
        .max_message_size(LARGEST_READ)
        .max_frame_size(LARGEST_READ)
        .on_upgrade(|socket| carry(socket, connection)))
}

/// Reads and writes side by side, since a client may do only one of them for a while.
async fn carry(socket: WebSocket, mut connection: Connection) {
    let ((mut writer, mut reader), client) = (socket.split(), connection.client.clone());
    let reading = async {
        loop {
            match reader.next().await? {
                Ok(Message::Text(text)) => client.send(&text),
                Ok(Message::Binary(bytes)) => client.send(&String::from_utf8_lossy(&bytes)),
                Ok(_) => {}
                Err(_) => {
                    return Some(CloseFrame {
                        code: close_code::SIZE,
                        reason: "The message is too large or is not text.".into(),
                    });
                }
            }
        }
    };
    let writing = async {
        while let Some(text) = connection.next().await {
            writer.send(text.into()).await.ok()?;
        }
        None
    };
    let reason = tokio::select! { reason = reading => reason, reason = writing => reason };
    let _ = writer.send(Message::Close(reason)).await;
}
