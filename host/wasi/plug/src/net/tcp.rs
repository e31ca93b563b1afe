//! A TCP connection.

use std::io::{self, ErrorKind, Read};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use url::Host;
use wasip2::io::poll::Pollable;
use wasip2::io::streams::OutputStream;
use wasip2::sockets::instance_network::instance_network;
use wasip2::sockets::ip_name_lookup::resolve_addresses;
use wasip2::sockets::network::{
    ErrorCode, IpAddress, IpAddressFamily, IpSocketAddress, Ipv4SocketAddress, Ipv6SocketAddress,
};
use wasip2::sockets::tcp::TcpSocket;
use wasip2::sockets::tcp_create_socket::create_tcp_socket;

use crate::sandbox::{Deadline, Input, grants, write_all};

const WRITE_TIME: Duration = Duration::from_secs(30);
/// For an address that has others behind it.
const TRIAL_TIME: Duration = Duration::from_secs(2);

/// The streams come first, since they must be dropped before their socket.
pub struct Tcp {
    input: Input,
    output: OutputStream,
    _socket: TcpSocket,
}

impl Tcp {
    pub fn connect(host: &Host<&str>, port: u16, deadline: Deadline) -> io::Result<Self> {
        let mut addresses = match *host {
            Host::Ipv4(address) => vec![address.into()],
            Host::Ipv6(address) => vec![address.into()],
            // It needs no look-up, and so no grant for one.
            Host::Domain("localhost") => vec![Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into()],
            Host::Domain(name) => look_up(name, deadline).map_err(|_| grants::names(name, port))?,
        }
        .into_iter()
        .peekable();
        let mut first_error = None;
        while let Some(address) = addresses.next() {
            let limit = addresses.peek().map_or(deadline, |_| deadline.min(Deadline::after(TRIAL_TIME)));
            match Self::connect_to(SocketAddr::new(address, port), limit) {
                Ok(connection) => return Ok(connection),
                Err(error) => drop(first_error.get_or_insert(error)),
            }
        }
        Err(first_error.unwrap_or_else(|| ErrorKind::AddrNotAvailable.into()))
    }

    fn connect_to(address: SocketAddr, deadline: Deadline) -> io::Result<Self> {
        let failure = |code| match code {
            ErrorCode::AccessDenied => grants::network(address),
            other => io::Error::other(other.name().replace('-', " ")),
        };
        let port = address.port();
        let (family, target) = match address.ip() {
            IpAddr::V4(ip) => (
                IpAddressFamily::Ipv4,
                IpSocketAddress::Ipv4(Ipv4SocketAddress { port, address: ip.octets().into() }),
            ),
            IpAddr::V6(ip) => {
                let target =
                    Ipv6SocketAddress { port, address: ip.segments().into(), flow_info: 0, scope_id: 0 };
                (IpAddressFamily::Ipv6, IpSocketAddress::Ipv6(target))
            }
        };
        let socket = create_tcp_socket(family).map_err(failure)?;
        socket.start_connect(&instance_network(), target).map_err(failure)?;
        loop {
            match socket.finish_connect() {
                Ok((input, output)) => return Ok(Self { input: Input(input), output, _socket: socket }),
                Err(ErrorCode::WouldBlock) => deadline.wait_for(&socket.subscribe())?,
                Err(code) => return Err(failure(code)),
            }
        }
    }

    pub fn readable(&self) -> Pollable {
        self.input.0.subscribe()
    }

    /// With nothing there, it fails with `WouldBlock`.
    pub fn read(&self, buffer: &mut [u8]) -> io::Result<usize> {
        (&self.input).read(buffer)
    }

    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        write_all(&self.output, bytes, Some(Deadline::after(WRITE_TIME)))
    }
}

fn look_up(name: &str, deadline: Deadline) -> Result<Vec<IpAddr>, ErrorCode> {
    let (found, mut addresses) = (resolve_addresses(&instance_network(), name)?, Vec::new());
    loop {
        match found.resolve_next_address() {
            Ok(Some(IpAddress::Ipv4(parts))) => addresses.push(<[u8; 4]>::from(parts).into()),
            Ok(Some(IpAddress::Ipv6(parts))) => addresses.push(<[u16; 8]>::from(parts).into()),
            Ok(None) => return Ok(addresses),
            Err(ErrorCode::WouldBlock) => {
                deadline.wait_for(&found.subscribe()).or(Err(ErrorCode::Timeout))?
            }
            Err(code) => return Err(code),
        }
    }
}
