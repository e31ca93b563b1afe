//! The operator's network: the company's proxy, its authorities, and client certificates.
//! It knows no policy. Whoever connects through it has had the destination judged.

mod bypass;
mod chrome_args;
mod direct;
mod identity;
mod upstream;

use std::io::{self, ErrorKind};
use std::net::TcpStream;
use std::sync::Arc;
use std::time::Duration;

use bypass::Bypass;
pub use chrome_args::is_about_proxies;
use direct::connect_directly;
pub use direct::{is_local, resolve};
pub use identity::{Identity, provider};
use rustls::pki_types::ServerName;
use rustls::{ClientConnection, StreamOwned};
use tabwarden_common::net::{Trust, is_loopback, tls_error};
use tabwarden_common::{Error, Native};
use tungstenite::stream::MaybeTlsStream;
pub use upstream::{Kind, Upstream};
use url::Url;

use crate::ChromeOptions;

pub type Stream = MaybeTlsStream<TcpStream>;

#[derive(Default)]
pub struct Network {
    upstream: Option<Upstream>,
    bypass: Bypass,
    pub trust: Trust,
    pub identities: Vec<Identity>,
}

impl Network {
    pub fn load(options: &ChromeOptions) -> Result<Self, Error> {
        let given = chrome_args::read(&options.extra_args).map_err(Error::Invalid)?;
        let upstream = options.proxy.as_ref().or(given.proxy.as_ref()).map(|url| Upstream::parse(url));
        let bypass = Bypass::parse(options.proxy_bypass.iter().chain(&given.bypass));
        let trust = Trust::read(&Native, &options.ca_certs)?;
        let identities = options.client_certs.iter().map(|given| Identity::read(given, &trust));
        Ok(Self {
            upstream: upstream.transpose().map_err(Error::Invalid)?,
            bypass: bypass.map_err(Error::Invalid)?,
            identities: identities.collect::<Result<_, _>>()?,
            trust,
        })
    }

    pub fn has_http_proxy(&self) -> bool {
        self.upstream.as_ref().is_some_and(|upstream| upstream.kind == Kind::Http)
    }

    /// The proxy that leads to a host, if any. One on another machine cannot reach this one's loopback.
    pub fn upstream_for(&self, host: &str, port: u16) -> Option<&Upstream> {
        let is_in_reach = |upstream: &&Upstream| is_local(&upstream.host) || !is_local(host);
        self.upstream.as_ref().filter(is_in_reach).filter(|_| !self.bypass.covers(host, port))
    }

    /// A connection of the host's own, such as that to a debugger. Each step may take `limit`.
    pub fn connect(&self, url: &Url, limit: Duration) -> io::Result<Stream> {
        let (host, port) = url.host_str().zip(url.port_or_known_default()).ok_or(ErrorKind::InvalidInput)?;
        let host = host.trim_matches(['[', ']']);
        let stream = match self.upstream_for(host, port).filter(|_| !is_loopback(url)) {
            Some(upstream) => upstream.tunnel(host, port).map_err(|error| {
                io::Error::other(format!("the proxy gave no connection ({error}), so check --proxy"))
            })?,
            None => connect_directly(host, port, limit)?,
        };
        stream.set_read_timeout(Some(limit))?;
        stream.set_write_timeout(Some(3 * limit))?;
        if !matches!(url.scheme(), "https" | "wss") {
            return Ok(Stream::Plain(stream));
        }
        let config = self.trust.client(provider(), &Native).map_err(tls_error)?.with_no_client_auth();
        let name = ServerName::try_from(host.to_owned()).map_err(|_| ErrorKind::InvalidInput)?;
        let connection = ClientConnection::new(Arc::new(config), name).map_err(tls_error)?;
        let mut secured = StreamOwned::new(connection, stream);
        while secured.conn.is_handshaking() {
            let done = secured.conn.complete_io(&mut secured.sock);
            done.map_err(|error| error.downcast().map_or_else(|other| other, tls_error))?;
        }
        Ok(Stream::Rustls(secured))
    }
}
