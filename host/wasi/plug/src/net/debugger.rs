//! Opens a WebSocket to Chrome's debugging address. It knows nothing of the messages.

use std::io;
use std::time::Duration;

use tabwarden_common::net::{self, ALLOW_TIME, Trust, is_loopback, not_chrome, refused};
use tungstenite::client::{IntoClientRequest, client_with_config};
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Error, HandshakeError, WebSocket};

use super::stream::Stream;
use crate::sandbox::Deadline;

const MESSAGE_LIMIT: Option<usize> = Some(512 << 20);

pub type Socket = WebSocket<Stream>;

pub struct Debugger {
    pub address: net::Debugger,
    pub trust: Trust,
}

impl Debugger {
    pub fn is_at(&self, address: &str) -> bool {
        net::Debugger::new(address, &[]).is_ok_and(|other| other.url == self.address.url)
    }

    pub fn connect(&self, limit: Duration) -> io::Result<Socket> {
        let deadline = Deadline::after(limit);
        // A sandbox is granted only the operator's host.
        let socket = self.address.socket(false, |url| Stream::connect(url, &self.trust, deadline))?;
        let mut request = socket.url.as_str().into_client_request().map_err(|_| not_chrome())?;
        request.headers_mut().extend(socket.headers);
        let config = WebSocketConfig::default().max_message_size(MESSAGE_LIMIT).max_frame_size(MESSAGE_LIMIT);
        let mut stream = Stream::connect(&socket.url, &self.trust, deadline)?;
        if is_loopback(&socket.url) {
            stream.deadline = Some(Deadline::after(ALLOW_TIME));
        }
        let (mut socket, _) =
            client_with_config(request, stream, Some(config)).map_err(|error| match error {
                HandshakeError::Failure(Error::Io(error)) => error,
                HandshakeError::Failure(Error::Http(response)) => refused(response.status().as_u16()),
                _ => not_chrome(),
            })?;
        socket.get_mut().deadline = None;
        Ok(socket)
    }
}
