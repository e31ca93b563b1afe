//! The SOCKS5 proxy through which a launched Chrome makes every connection.
//! Invariant: a name is resolved once, and only after the check has allowed it, and only checked
//! addresses are connected to. Behind a company's proxy, that proxy resolves the name, and only the name is checked.

mod client_cert;
mod plain_http;
mod socks;

use std::io::{self, ErrorKind, Read, Write};
use std::net::{IpAddr, Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use client_cert::{Front, Secured};
use socks::Parsed;
use tabwarden_cdp::TunnelFailure;

use crate::network::{Kind, Network, Upstream, is_local, resolve};

/// A name that is never resolved, nor passed to a company's proxy.
pub const NOWHERE: &str = "tabwarden.invalid";
const HANDSHAKE_LIMIT: Duration = Duration::from_secs(10);
/// For an address with others behind it, and for the last. Chrome gives its proxy 30 seconds in all.
const CONNECT_LIMITS: [Duration; 2] = [Duration::from_secs(2), Duration::from_secs(15)];
const ADDRESS_LIMIT: usize = 6;

/// Judges a launched Chrome's connection by host (an IPv6 address has no brackets), port and addresses.
/// It is asked with no addresses before a name is resolved, and again with them. The error is the
/// policy's decision as JSON.
pub type ConnectionCheck = Arc<dyn Fn(&str, u16, &[IpAddr]) -> Result<(), String> + Send + Sync>;

/// A page that reached the debugging port could drive the browser, even where private hosts are allowed.
pub(crate) fn keep_from(own_port: Arc<OnceLock<u16>>, check: ConnectionCheck) -> ConnectionCheck {
    Arc::new(move |host, port, addresses| {
        let is_here = is_local(host)
            || addresses
                .iter()
                .map(|address| address.to_canonical())
                .any(|address| address.is_loopback() || address.is_unspecified());
        if is_here && own_port.get() == Some(&port) {
            let reason = "That is the browser's own debugging port.";
            return Err(
                serde_json::json!({ "allow": false, "rules": ["url.private-host"], "reasons": [reason] })
                    .to_string(),
            );
        }
        check(host, port, addresses)
    })
}

type Report = dyn Fn(&str, u16, Result<(), TunnelFailure>) + Send + Sync;

/// Stops accepting connections when dropped.
pub struct Proxy {
    address: SocketAddr,
    /// Behind an HTTP proxy, Chrome brings `http:` URLs here, so that they are known for what they are.
    plain_address: Option<SocketAddr>,
    shared: Arc<Shared>,
}

struct Shared {
    check: ConnectionCheck,
    network: Network,
    front: Option<Front>,
    report: Box<Report>,
    stopped: AtomicBool,
}

/// How the bytes of a connection reach its server.
enum Way<'a> {
    Tunnel(TcpStream),
    PlainHttp(TcpStream, &'a Upstream),
    WithCertificate(Box<Secured>, &'a Front),
}

impl Proxy {
    /// `report` hears how each connection went, before the client does.
    pub fn start(
        check: ConnectionCheck,
        network: Network,
        report: impl Fn(&str, u16, Result<(), TunnelFailure>) + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let front = (!network.identities.is_empty()).then(Front::new).transpose()?;
        let shared =
            Arc::new(Shared { check, network, front, report: Box::new(report), stopped: false.into() });
        let plain_address = shared.network.has_http_proxy().then(|| listen(&shared, true)).transpose()?;
        Ok(Self { address: listen(&shared, false)?, plain_address, shared })
    }

    /// The value of Chrome's `--proxy-server`.
    pub fn rules(&self) -> String {
        match self.plain_address {
            Some(plain) => format!("http=socks5://{plain};socks=socks5://{}", self.address),
            None => format!("socks5://{}", self.address),
        }
    }

    /// The key that Chrome must trust, if there are client certificates.
    pub fn key_digest(&self) -> Option<&str> {
        self.shared.front.as_ref().map(|front| front.digest.as_str())
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.shared.stopped.store(true, Ordering::SeqCst);
        // Wakes the listeners.
        for address in self.plain_address.iter().chain([&self.address]) {
            let _ = TcpStream::connect_timeout(address, CONNECT_LIMITS[0]);
        }
    }
}

fn listen(shared: &Arc<Shared>, is_plain: bool) -> io::Result<SocketAddr> {
    let (listener, shared) = (TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?, Arc::clone(shared));
    let address = listener.local_addr()?;
    thread::Builder::new().spawn(move || {
        for client in listener.incoming().take_while(|_| !shared.stopped.load(Ordering::SeqCst)) {
            let shared = Arc::clone(&shared);
            let serving = client
                .and_then(|client| thread::Builder::new().spawn(move || shared.serve(client, is_plain)));
            if serving.is_err() {
                // Out of files or threads: let some connections end.
                thread::sleep(Duration::from_millis(20));
            }
        }
    })?;
    Ok(address)
}

impl Shared {
    fn serve(&self, mut client: TcpStream, is_plain: bool) -> io::Result<()> {
        client.set_nodelay(true)?;
        client.set_read_timeout(Some(HANDSHAKE_LIMIT))?;
        read(&mut client, socks::greeting)?;
        client.write_all(&socks::WELCOME)?;
        let (host, port) = read(&mut client, socks::request)?;
        let way = self.find_way(&host, port, is_plain);
        (self.report)(&host, port, way.as_ref().map(drop).map_err(Clone::clone));
        let Ok(way) = way else { return client.write_all(&socks::NOT_CONNECTED) };
        client.set_read_timeout(None)?;
        client.write_all(&socks::CONNECTED)?;
        match way {
            Way::Tunnel(server) => both_ways(&client, &server, || relay(&client, &server)),
            Way::PlainHttp(proxy, upstream) => both_ways(&client, &proxy, || {
                let authority = Upstream::authority(&host, port);
                let _ = plain_http::forward(&client, &proxy, &authority, &upstream.login_header());
            }),
            Way::WithCertificate(server, front) => server.relay(client, front),
        }
    }

    fn find_way(&self, host: &str, port: u16, is_plain: bool) -> Result<Way<'_>, TunnelFailure> {
        if host == NOWHERE {
            return Err(TunnelFailure::Failed("ERR_NAME_NOT_RESOLVED"));
        }
        let server = match self.network.upstream_for(host, port) {
            None => open(host, port, &self.check, resolve)?,
            Some(upstream) => {
                (self.check)(host, port, &[]).map_err(TunnelFailure::Refused)?;
                if is_plain && upstream.kind == Kind::Http {
                    return Ok(Way::PlainHttp(upstream.open().map_err(TunnelFailure::Failed)?, upstream));
                }
                upstream.tunnel(host, port).map_err(TunnelFailure::Failed)?
            }
        };
        let _ = server.set_nodelay(true);
        let identity = self.network.identities.iter().find(|known| known.host == host && known.port == port);
        match identity.zip(self.front.as_ref()) {
            Some((identity, front)) => {
                let secured = Secured::open(server, identity).map_err(TunnelFailure::Failed)?;
                Ok(Way::WithCertificate(Box::new(secured), front))
            }
            None => Ok(Way::Tunnel(server)),
        }
    }
}

/// `send` carries the client's bytes to the server, until it has no more.
fn both_ways(client: &TcpStream, server: &TcpStream, send: impl FnOnce()) -> io::Result<()> {
    thread::scope(|scope| {
        thread::Builder::new().spawn_scoped(scope, || {
            relay(server, client);
            let _ = client.shutdown(Shutdown::Write);
        })?;
        send();
        // Chrome never closes half a connection, so there is no one left to answer.
        server.shutdown(Shutdown::Both)
    })
}

/// Copies until either side ends. `io::copy` would take a pipe, two more files, for each direction.
fn relay(mut from: &TcpStream, mut to: &TcpStream) {
    let mut buffer = vec![0; 64 << 10];
    loop {
        match from.read(&mut buffer) {
            Ok(count @ 1..) if to.write_all(&buffer[..count]).is_ok() => {}
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            _ => return,
        }
    }
}

/// Reads one message and not a byte more.
fn read<T>(client: &mut TcpStream, parse: fn(&[u8]) -> Parsed<T>) -> io::Result<T> {
    let (mut buffer, mut filled) = ([0; socks::LONGEST], 0);
    loop {
        match parse(&buffer[..filled]) {
            Parsed::Whole(message) => return Ok(message),
            Parsed::Needs(all) if filled < all && all <= buffer.len() => {
                client.read_exact(&mut buffer[filled..all])?;
                filled = all;
            }
            _ => return Err(ErrorKind::InvalidData.into()),
        }
    }
}

fn open(
    host: &str,
    port: u16,
    check: &ConnectionCheck,
    resolve: impl FnOnce(&str) -> Vec<IpAddr>,
) -> Result<TcpStream, TunnelFailure> {
    check(host, port, &[]).map_err(TunnelFailure::Refused)?;
    let mut addresses = resolve(host);
    if addresses.is_empty() {
        return Err(TunnelFailure::Failed("ERR_NAME_NOT_RESOLVED"));
    }
    check(host, port, &addresses).map_err(TunnelFailure::Refused)?;
    addresses = interleave(&addresses);
    let mut first_error = None;
    for (index, address) in addresses.iter().enumerate() {
        let limit = CONNECT_LIMITS[usize::from(index + 1 == addresses.len())];
        match TcpStream::connect_timeout(&SocketAddr::new(*address, port), limit) {
            Ok(server) => return Ok(server),
            Err(error) => _ = first_error.get_or_insert(error.kind()),
        }
    }
    Err(TunnelFailure::Failed(match first_error {
        Some(ErrorKind::ConnectionRefused) => "ERR_CONNECTION_REFUSED",
        Some(ErrorKind::TimedOut) => "ERR_CONNECTION_TIMED_OUT",
        Some(ErrorKind::HostUnreachable | ErrorKind::NetworkUnreachable) => "ERR_ADDRESS_UNREACHABLE",
        _ => "ERR_CONNECTION_FAILED",
    }))
}

/// IPv4 and IPv6 by turns, so that a broken family costs one wait.
fn interleave(addresses: &[IpAddr]) -> Vec<IpAddr> {
    let (v4, v6): (Vec<IpAddr>, Vec<IpAddr>) = addresses.iter().partition(|address| address.is_ipv4());
    let pairs = (0..addresses.len()).flat_map(|index| [v4.get(index), v6.get(index)]);
    pairs.flatten().copied().take(ADDRESS_LIMIT).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const LOOPBACK: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

    fn refusing(when: fn(&[IpAddr]) -> bool) -> ConnectionCheck {
        Arc::new(move |_, _, addresses| if when(addresses) { Err("no".into()) } else { Ok(()) })
    }

    #[test]
    fn a_refused_name_is_never_resolved() {
        let opened = open("a.test", 1, &refusing(|_| true), |_| panic!("resolved"));
        assert_eq!(opened.err(), Some(TunnelFailure::Refused("no".into())));
    }

    #[test]
    fn a_name_is_judged_by_its_addresses_and_each_is_tried() {
        let server = TcpListener::bind((LOOPBACK, 0)).unwrap();
        server.set_nonblocking(true).unwrap();
        let port = server.local_addr().unwrap().port();
        let opened =
            open("a.test", port, &refusing(|addresses| addresses.contains(&LOOPBACK)), |_| vec![LOOPBACK]);
        assert_eq!(opened.err(), Some(TunnelFailure::Refused("no".into())));
        assert!(server.accept().is_err());

        let opened = open("a.test", port, &refusing(|_| false), |_| vec![[127, 0, 0, 2].into(), LOOPBACK]);
        assert_eq!(opened.unwrap().peer_addr().unwrap().ip(), LOOPBACK);
    }

    #[test]
    fn an_unknown_name_has_its_own_cause() {
        let opened = open("a.test", 1, &refusing(|_| false), |_| Vec::new());
        assert_eq!(opened.err(), Some(TunnelFailure::Failed("ERR_NAME_NOT_RESOLVED")));
    }
}
