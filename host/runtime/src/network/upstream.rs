//! The company's proxy: its address, and asking it for a tunnel. The errors are named as Chrome names its own.

use std::io::{self, Read, Write};
use std::net::{IpAddr, TcpStream};
use std::time::Duration;

use percent_encoding::percent_decode_str;
use tabwarden_common::net::basic;
use url::Url;

const CONNECT_LIMIT: Duration = Duration::from_secs(5);
/// Chrome gives its own proxy 30 seconds in all.
const ANSWER_LIMIT: Duration = Duration::from_secs(20);
const LONGEST_HEAD: usize = 64 << 10;

const UNREACHED: &str = "ERR_PROXY_CONNECTION_FAILED";
const NO_LOGIN: &str = "ERR_PROXY_AUTH_REQUESTED";
const NO_TUNNEL: &str = "ERR_TUNNEL_CONNECTION_FAILED";

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Http,
    Socks,
}

pub struct Upstream {
    pub kind: Kind,
    pub(super) host: String,
    port: u16,
    url: Url,
}

impl Upstream {
    /// The error does not quote the address, which may hold a password.
    pub fn parse(written: &str) -> Result<Self, String> {
        let written = written.trim();
        let url = if written.contains("://") { written.to_owned() } else { format!("http://{written}") };
        let read = |url: Url| {
            let (kind, usual_port) = match url.scheme() {
                "http" => (Kind::Http, 80),
                "socks" | "socks5" | "socks5h" => (Kind::Socks, 1080),
                _ => return None,
            };
            let host = url.host_str()?.trim_matches(['[', ']']).to_lowercase();
            let is_bare = url.path().len() <= 1 && url.query().is_none() && url.fragment().is_none();
            is_bare.then(|| Self { kind, host, port: url.port().unwrap_or(usual_port), url })
        };
        Url::parse(&url).ok().and_then(read).ok_or_else(|| {
            "--proxy takes http://HOST:PORT or socks5://HOST:PORT. A log-in goes before the host, as \
             USER:PASSWORD@, with marks such as @, # and / percent-encoded."
                .into()
        })
    }

    /// A connection to the proxy itself.
    pub fn open(&self) -> Result<TcpStream, &'static str> {
        super::direct::connect_directly(&self.host, self.port, CONNECT_LIMIT).map_err(|_| UNREACHED)
    }

    /// The line of an HTTP request that logs in to the proxy, or nothing.
    pub fn login_header(&self) -> String {
        basic(&self.url).map(|login| format!("Proxy-Authorization: {login}\r\n")).unwrap_or_default()
    }

    /// A connection to a host, whose name the proxy resolves.
    pub fn tunnel(&self, host: &str, port: u16) -> Result<TcpStream, &'static str> {
        let stream = self.open()?;
        let ask = || {
            stream.set_read_timeout(Some(ANSWER_LIMIT))?;
            let refusal = match self.kind {
                Kind::Http => self.ask_by_http(&stream, host, port)?,
                Kind::Socks => self.ask_by_socks(&stream, host, port)?,
            };
            stream.set_read_timeout(None).map(|()| refusal)
        };
        ask().unwrap_or(Some(NO_TUNNEL)).map_or(Ok(stream), Err)
    }

    /// Returns the refusal, if there is one.
    fn ask_by_http(&self, mut proxy: &TcpStream, host: &str, port: u16) -> io::Result<Option<&'static str>> {
        let (target, login) = (Self::authority(host, port), self.login_header());
        proxy.write_all(format!("CONNECT {target} HTTP/1.1\r\nHost: {target}\r\n{login}\r\n").as_bytes())?;
        // A byte at a time, since what follows the head is the server's.
        let mut head = Vec::new();
        while !head.ends_with(b"\n\r\n") && !head.ends_with(b"\n\n") && head.len() < LONGEST_HEAD {
            head.extend(read::<1>(proxy)?);
        }
        let mut headers = [httparse::EMPTY_HEADER; 100];
        let mut response = httparse::Response::new(&mut headers);
        response.parse(&head).map_err(io::Error::other)?;
        Ok(match response.code {
            Some(200..300) => None,
            Some(407) => Some(NO_LOGIN),
            _ => Some(NO_TUNNEL),
        })
    }

    /// RFC 1928, with the log-in of RFC 1929.
    fn ask_by_socks(&self, mut proxy: &TcpStream, host: &str, port: u16) -> io::Result<Option<&'static str>> {
        let counted = |bytes: &[u8]| {
            u8::try_from(bytes.len()).map(|length| [&[length], bytes].concat()).map_err(io::Error::other)
        };
        let decoded = |text| counted(&Vec::from_iter(percent_decode_str(text)));
        let has_login = basic(&self.url).is_some();
        proxy.write_all(if has_login { &[5, 2, 0, 2] } else { &[5, 1, 0] })?;
        match read(proxy)? {
            [5, 0] => {}
            [5, 2] if has_login => {
                let (user, password) = (self.url.username(), self.url.password().unwrap_or_default());
                proxy.write_all(&[vec![1], decoded(user)?, decoded(password)?].concat())?;
                if read::<2>(proxy)?[1] != 0 {
                    return Ok(Some(NO_LOGIN));
                }
            }
            [5, _] => return Ok(Some(NO_LOGIN)),
            _ => return Ok(Some(UNREACHED)),
        }
        let address = match host.parse() {
            Ok(IpAddr::V4(address)) => [&[1][..], &address.octets()].concat(),
            Ok(IpAddr::V6(address)) => [&[4][..], &address.octets()].concat(),
            Err(_) => [vec![3], counted(host.as_bytes())?].concat(),
        };
        proxy.write_all(&[&[5, 1, 0][..], &address, &port.to_be_bytes()].concat())?;
        let bound = match read(proxy)? {
            [5, 0, _, 1] => 4,
            [5, 0, _, 4] => 16,
            [5, 0, _, 3] => usize::from(read::<1>(proxy)?[0]),
            _ => return Ok(Some(NO_TUNNEL)),
        };
        proxy.read_exact(&mut vec![0; bound + 2]).map(|()| None)
    }

    pub fn authority(host: &str, port: u16) -> String {
        if host.contains(':') { format!("[{host}]:{port}") } else { format!("{host}:{port}") }
    }
}

fn read<const COUNT: usize>(mut proxy: &TcpStream) -> io::Result<[u8; COUNT]> {
    let mut bytes = [0; COUNT];
    proxy.read_exact(&mut bytes).map(|()| bytes)
}
