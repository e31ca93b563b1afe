//! Resolves names and opens connections with no proxy between.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, TcpStream, ToSocketAddrs};
use std::time::Duration;

/// Whether a name or address stands for this machine, without resolving it.
pub fn is_local(host: &str) -> bool {
    let name = host.trim_end_matches('.');
    name == "localhost"
        || name.ends_with(".localhost")
        || name.parse::<IpAddr>().is_ok_and(|address| address.is_loopback())
}

pub fn connect_directly(host: &str, port: u16, limit: Duration) -> io::Result<TcpStream> {
    let mut outcome = Err(io::Error::other("the name is unknown"));
    for address in resolve(host) {
        outcome = outcome.or_else(|_| TcpStream::connect_timeout(&(address, port).into(), limit));
    }
    outcome.and_then(|stream| stream.set_nodelay(true).map(|()| stream))
}

pub fn resolve(host: &str) -> Vec<IpAddr> {
    if is_local(host) && host.parse::<IpAddr>().is_err() {
        return vec![Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into()];
    }
    (host, 0).to_socket_addrs().into_iter().flatten().map(|address| address.ip()).collect()
}
