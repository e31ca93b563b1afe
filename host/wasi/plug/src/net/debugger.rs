//! Opens a WebSocket to Chrome's debugging address. It knows nothing of the messages.

use std::io::{self, ErrorKind};

use serde_json::Value;
use tungstenite::client::{IntoClientRequest, client_with_config};
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Error, HandshakeError, WebSocket};
use url::Url;

use super::http::{Header, get};
use super::stream::Stream;
use super::trust::Trust;
use crate::sandbox::Deadline;

const MESSAGE_LIMIT: Option<usize> = Some(512 << 20);

pub type Socket = WebSocket<Stream>;

pub struct Debugger {
    url: Url,
    headers: Vec<Header>,
    trust: Trust,
}

impl Debugger {
    pub fn new(address: &str, headers: Vec<Header>, trust: Trust) -> Result<Self, String> {
        let url = Url::parse(address.trim())
            .ok()
            .filter(|url| matches!(url.scheme(), "http" | "https" | "ws" | "wss"));
        let url = url
            .ok_or("--attach takes a debugging address, such as http://127.0.0.1:9222 or wss://HOST/PATH.")?;
        Ok(Self { url, headers, trust })
    }

    pub fn is_at(&self, address: &str) -> bool {
        Url::parse(address.trim()).is_ok_and(|url| url == self.url)
    }

    /// The host and port alone, since the rest may hold a token.
    pub fn shown(&self) -> String {
        format!(
            "{}:{}",
            self.url.host_str().unwrap_or_default(),
            self.url.port_or_known_default().unwrap_or(0)
        )
    }

    pub fn connect(&self, deadline: Deadline) -> io::Result<Socket> {
        let url =
            if self.url.scheme().starts_with("http") { self.discover(deadline)? } else { self.url.clone() };
        let mut request = url.as_str().into_client_request().map_err(|_| not_chrome())?;
        request.headers_mut().extend(self.headers.iter().cloned());
        let config = WebSocketConfig::default().max_message_size(MESSAGE_LIMIT).max_frame_size(MESSAGE_LIMIT);
        let stream = Stream::connect(&url, &self.trust, deadline)?;
        let (mut socket, _) =
            client_with_config(request, stream, Some(config)).map_err(|error| match error {
                HandshakeError::Failure(Error::Io(error)) => error,
                HandshakeError::Failure(Error::Http(response)) => refused(response.status().as_u16()),
                _ => not_chrome(),
            })?;
        socket.get_mut().deadline = None;
        Ok(socket)
    }

    /// The host stays the operator's: the headers are meant for it, and behind a tunnel Chrome does not know its name.
    fn discover(&self, deadline: Deadline) -> io::Result<Url> {
        let mut url = self.url.clone();
        let base = self.url.path().trim_end_matches('/').trim_end_matches("/json/version");
        url.set_path(&format!("{base}/json/version"));
        let (status, body) = get(&url, &self.headers, &self.trust, deadline)?;
        if status != 200 {
            return Err(refused(status));
        }
        let version: Value = serde_json::from_str(&body).unwrap_or_default();
        let named = version["webSocketDebuggerUrl"].as_str().and_then(|named| Url::parse(named).ok());
        let named = named.ok_or_else(not_chrome)?;
        url.set_scheme(&self.url.scheme().replace("http", "ws")).map_err(|()| not_chrome())?;
        url.set_path(named.path());
        url.set_query(named.query().or(self.url.query()));
        Ok(url)
    }
}

fn not_chrome() -> io::Error {
    io::Error::other("what answers there is not Chrome's debugger")
}

fn refused(status: u16) -> io::Error {
    match status {
        401 | 403 => io::Error::new(
            ErrorKind::PermissionDenied,
            format!("it answered {status}. The operator can send a token with --attach-header 'NAME: VALUE'"),
        ),
        _ => io::Error::other(format!("it answered {status}")),
    }
}
