//! TLS inside the component, since a host need not offer `wasi:tls`. This target has no system clock, so
//! rustls is built without `std`, where it offers only its unbuffered interface.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read};
use std::sync::Arc;

use rustls::client::UnbufferedClientConnection;
use rustls::pki_types::ServerName;
use rustls::unbuffered::{ConnectionState, UnbufferedStatus};
use tabwarden_common::net::{Trust, tls_error};

use super::tcp::Tcp;
use crate::sandbox::{Deadline, Sandbox};

/// A record of the greatest length, with room to spare for its header and for a key update.
const RECORD_ROOM: usize = 18 << 10;
const PLAIN_PART: usize = 16 << 10;

pub struct Tls {
    connection: UnbufferedClientConnection,
    received: Vec<u8>,
    decrypted: VecDeque<u8>,
}

/// Where the connection stands once nothing is left to do.
#[derive(PartialEq)]
enum Rest {
    Handshaking,
    Open,
    Closed,
}

impl Tls {
    pub fn handshake(tcp: &Tcp, host: &str, trust: &Trust, deadline: Deadline) -> io::Result<Self> {
        let client = trust.client(Arc::new(rustls_rustcrypto::provider()), &Sandbox);
        let config = client.map_err(tls_error)?.with_no_client_auth();
        let name =
            ServerName::try_from(host.trim_matches(['[', ']'])).map_err(|_| ErrorKind::InvalidInput)?;
        let connection =
            UnbufferedClientConnection::new(Arc::new(config), name.to_owned()).map_err(tls_error)?;
        let mut tls = Self { connection, received: Vec::new(), decrypted: VecDeque::new() };
        while tls.advance(tcp, &[])? == Rest::Handshaking {
            deadline.wait_for(&tcp.readable())?;
            match tls.receive(tcp) {
                Ok(0) => return Err(ErrorKind::UnexpectedEof.into()),
                Err(error) if error.kind() != ErrorKind::WouldBlock => return Err(error),
                _ => {}
            }
        }
        Ok(tls)
    }

    /// With nothing there, it fails with `WouldBlock`.
    pub fn read(&mut self, tcp: &Tcp, buffer: &mut [u8]) -> io::Result<usize> {
        while self.advance(tcp, &[])? != Rest::Closed && self.decrypted.is_empty() && self.receive(tcp)? > 0 {
        }
        self.decrypted.read(buffer)
    }

    pub fn write(&mut self, tcp: &Tcp, bytes: &[u8]) -> io::Result<()> {
        if self.advance(tcp, bytes)? == Rest::Open { Ok(()) } else { Err(ErrorKind::BrokenPipe.into()) }
    }

    fn receive(&mut self, tcp: &Tcp) -> io::Result<usize> {
        let mut buffer = [0; RECORD_ROOM];
        let count = tcp.read(&mut buffer)?;
        self.received.extend(&buffer[..count]);
        Ok(count)
    }

    /// Works through what has been received, and sends `plain` if the connection is then open.
    fn advance(&mut self, tcp: &Tcp, plain: &[u8]) -> io::Result<Rest> {
        let (mut outgoing, mut record) = (Vec::new(), [0; RECORD_ROOM]);
        loop {
            let UnbufferedStatus { mut discard, state } =
                self.connection.process_tls_records(&mut self.received);
            let mut rest = None;
            match state.map_err(tls_error)? {
                ConnectionState::ReadTraffic(mut traffic) => {
                    while let Some(data) = traffic.next_record().transpose().map_err(tls_error)? {
                        discard += data.discard;
                        self.decrypted.extend(data.payload);
                    }
                }
                ConnectionState::EncodeTlsData(mut data) => {
                    let length = data.encode(&mut record).map_err(|_| ErrorKind::OutOfMemory)?;
                    outgoing.extend(&record[..length]);
                }
                ConnectionState::TransmitTlsData(data) => data.done(),
                ConnectionState::BlockedHandshake => rest = Some(Rest::Handshaking),
                ConnectionState::WriteTraffic(mut traffic) => {
                    for part in plain.chunks(PLAIN_PART) {
                        let length =
                            traffic.encrypt(part, &mut record).map_err(|_| ErrorKind::OutOfMemory)?;
                        outgoing.extend(&record[..length]);
                    }
                    rest = Some(Rest::Open);
                }
                _ => rest = Some(Rest::Closed),
            }
            self.received.drain(..discard);
            match rest {
                Some(rest) if outgoing.is_empty() => return Ok(rest),
                Some(rest) => return tcp.write(&outgoing).map(|()| rest),
                None => {}
            }
        }
    }
}
