//! Chrome's debugging address, with what opens it. Invariant: credentials go only to the host that they were given for.

use std::io::{self, ErrorKind, Read, Write};
use std::time::Duration;

use serde_json::Value;
use ureq_proto::http::header::AUTHORIZATION;
use url::{Host, Url};

use super::http::{Header, basic, get};

/// A person's own Chrome holds the handshake until they press Allow.
pub const ALLOW_TIME: Duration = Duration::from_secs(120);

#[derive(Clone, Debug, PartialEq)]
pub struct Debugger {
    /// Without a user and password, which are among the headers.
    pub url: Url,
    pub headers: Vec<Header>,
}

impl Debugger {
    /// Each header is `NAME: VALUE`. The errors quote neither, since both may hold a token.
    pub fn new(address: &str, headers: &[String]) -> Result<Self, &'static str> {
        let url = Url::parse(address.trim())
            .ok()
            .filter(|url| matches!(url.scheme(), "http" | "https" | "ws" | "wss"));
        let mut url = url
            .ok_or("That is no debugging address. Give one like http://127.0.0.1:9222 or wss://HOST/PATH.")?;
        let parse = |text: &String| -> Option<Header> {
            let (name, value) = text.split_once(':')?;
            Some((name.trim().parse().ok()?, value.trim().parse().ok()?))
        };
        let headers: Option<Vec<_>> = headers.iter().map(parse).collect();
        let mut headers =
            headers.ok_or("--attach-header takes 'NAME: VALUE', such as 'Authorization: Bearer TOKEN'.")?;
        if headers.iter().all(|(name, _)| name != AUTHORIZATION) {
            headers.extend(basic(&url).and_then(|login| Some((AUTHORIZATION, login.parse().ok()?))));
        }
        let _ = (url.set_password(None), url.set_username(""));
        Ok(Self { url, headers })
    }

    /// The host and port alone, since the rest may hold a token.
    pub fn shown(&self) -> String {
        let port = self.url.port_or_known_default().unwrap_or(0);
        format!("{}:{port}", self.url.host_str().unwrap_or_default())
    }

    /// The browser's WebSocket. It is on another host only if the browser says so and `may_move`.
    pub fn socket<Stream: Read + Write>(
        &self,
        may_move: bool,
        connect: impl FnOnce(&Url) -> io::Result<Stream>,
    ) -> io::Result<Self> {
        if self.url.scheme().starts_with("ws") {
            return Ok(self.clone());
        }
        let mut url = self.url.clone();
        let base = self.url.path().trim_end_matches('/').trim_end_matches("/json/version");
        url.set_path(&format!("{base}/json/version"));
        let (status, body) = get(connect(&url)?, &url, &self.headers)?;
        url.set_scheme(&self.url.scheme().replace("http", "ws")).map_err(|()| not_chrome())?;
        match status {
            200 => {}
            // Chrome's own switch for remote debugging serves only the socket.
            404 => {
                url.set_path(&format!("{base}/devtools/browser"));
                return Ok(Self { url, ..self.clone() });
            }
            _ => return Err(refused(status)),
        }
        let version: Value = serde_json::from_str(&body).unwrap_or_default();
        let named = version["webSocketDebuggerUrl"].as_str().and_then(|named| Url::parse(named).ok());
        let named = named.filter(|named| named.scheme().starts_with("ws")).ok_or_else(not_chrome)?;
        // Behind a tunnel or in a container, Chrome does not know the name by which it is reached.
        let is_inside =
            matches!(named.host_str(), Some("0.0.0.0" | "[::]")) || is_loopback(&named) && !is_loopback(&url);
        if may_move && !is_inside && named.host() != url.host() {
            return Self::new(named.as_str(), &[]).map_err(|_| not_chrome());
        }
        if may_move && !is_inside && named.scheme() == url.scheme() {
            let _ = url.set_port(named.port());
        }
        url.set_path(named.path());
        url.set_query(named.query());
        let is_new = |(name, _): &(_, _)| named.query_pairs().all(|(known, _)| known != *name);
        for (name, value) in self.url.query_pairs().filter(is_new) {
            url.query_pairs_mut().append_pair(&name, &value);
        }
        Ok(Self { url, ..self.clone() })
    }
}

pub fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    }
}

pub fn not_chrome() -> io::Error {
    io::Error::other("what answers there is not Chrome's debugger")
}

pub fn refused(status: u16) -> io::Error {
    match status {
        401 | 403 => io::Error::new(
            ErrorKind::PermissionDenied,
            format!(
                "it answered {status}. In a person's own Chrome, they must press Allow. \
                 To a hosted one, the operator can send a token with --attach-header 'NAME: VALUE'"
            ),
        ),
        _ => io::Error::other(format!("it answered {status}, so it is not Chrome's debugger")),
    }
}
