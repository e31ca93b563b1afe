//! JSON-RPC over stdin and stdout. Unlike rmcp's own transport, it answers a line that is not JSON,
//! and it lets the requests that were read finish when stdin ends, unless nobody is left to read their answers.

use std::collections::HashSet;
use std::io::{self, ErrorKind};
use std::thread;
use std::time::Duration;

use rmcp::RoleServer;
use rmcp::model::{
    ClientJsonRpcMessage, ClientNotification, JsonRpcMessage, RequestId, ServerJsonRpcMessage,
};
use rmcp::transport::Transport;
use serde_json::json;
use tabwarden_common::mcp::{complaint_about, parse_error};
use tabwarden_common::text::TextLines;
use tabwarden_runtime::internal::is_stdout_closed;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep};

use crate::lines;

/// How long the requests that were read may go on after stdin has ended.
const LAST_ANSWERS: Duration = Duration::from_secs(45);
const LOOK_AGAIN: Duration = Duration::from_millis(10);

pub struct Stdio {
    incoming: mpsc::Receiver<ClientJsonRpcMessage>,
    unanswered: Vec<RequestId>,
    /// The server's own requests, which a client that has left cannot answer.
    asked: HashSet<RequestId>,
    give_up: Option<Instant>,
}

impl Stdio {
    pub fn new() -> io::Result<Self> {
        let (sender, incoming) = mpsc::channel(64);
        thread::Builder::new().name("tabwarden-stdin".into()).spawn(move || read(&sender))?;
        Ok(Self { incoming, unanswered: Vec::new(), asked: HashSet::new(), give_up: None })
    }

    /// Returns early, with a cancellation, if the client has left altogether.
    async fn await_last_answers(&mut self) -> Option<ClientJsonRpcMessage> {
        let give_up = *self.give_up.get_or_insert(Instant::now() + LAST_ANSWERS);
        while !self.unanswered.is_empty() && !is_stdout_closed() {
            if !self.asked.is_empty() || Instant::now() >= give_up {
                return None;
            }
            sleep(LOOK_AGAIN).await;
        }
        self.cancel_one()
    }

    /// The newest first, so that none starts in the place of one that is cancelled.
    fn cancel_one(&self) -> Option<ClientJsonRpcMessage> {
        let params = json!({"requestId": self.unanswered.last()?});
        serde_json::from_value(
            json!({"jsonrpc": "2.0", "method": "notifications/cancelled", "params": params}),
        )
        .ok()
    }

    fn note_incoming(&mut self, message: &ClientJsonRpcMessage) {
        match message {
            JsonRpcMessage::Request(request) => self.unanswered.push(request.id.clone()),
            JsonRpcMessage::Notification(note) => {
                if let ClientNotification::CancelledNotification(cancelled) = &note.notification {
                    self.unanswered.retain(|id| Some(id) != cancelled.params.request_id.as_ref());
                }
            }
            JsonRpcMessage::Response(response) => drop(self.asked.remove(&response.id)),
            JsonRpcMessage::Error(error) => self.asked.retain(|id| Some(id) != error.id.as_ref()),
        }
    }
}

impl Transport<RoleServer> for Stdio {
    type Error = io::Error;

    fn send(
        &mut self,
        message: ServerJsonRpcMessage,
    ) -> impl Future<Output = io::Result<()>> + Send + 'static {
        match &message {
            JsonRpcMessage::Request(request) => drop(self.asked.insert(request.id.clone())),
            JsonRpcMessage::Response(response) => self.unanswered.retain(|id| *id != response.id),
            JsonRpcMessage::Error(error) => self.unanswered.retain(|id| Some(id) != error.id.as_ref()),
            JsonRpcMessage::Notification(_) => {}
        }
        // Written at once, so that answers keep their order. There is no other client to keep waiting.
        let written = serde_json::to_string(&message).map_err(io::Error::from).and_then(lines::print);
        std::future::ready(written.map(drop))
    }

    /// rmcp drops this future to send, and calls it anew.
    async fn receive(&mut self) -> Option<ClientJsonRpcMessage> {
        let message = match self.incoming.recv().await {
            Some(ClientJsonRpcMessage::Request(_)) if is_stdout_closed() => self.cancel_one(),
            Some(message) => Some(message),
            None => self.await_last_answers().await,
        };
        message.inspect(|message| self.note_incoming(message))
    }

    async fn close(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn read(sender: &mpsc::Sender<ClientJsonRpcMessage>) {
    for line in TextLines::new(io::stdin().lock()) {
        let message = match line {
            Ok(line) if line.trim().is_empty() => continue,
            Ok(line) => serde_json::from_str(&line).map_err(|_| complaint_about(&line)),
            Err(error) if error.kind() == ErrorKind::InvalidData => Err(Some(parse_error(error))),
            Err(_) => return,
        };
        match message {
            Ok(message) => drop(sender.blocking_send(message)),
            Err(Some(complaint)) => drop(lines::print(complaint.to_string())),
            Err(None) => {}
        }
    }
}
