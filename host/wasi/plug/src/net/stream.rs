//! A connection to a URL's host, with TLS if its scheme asks for it.

use std::io::{self, ErrorKind, Read, Write};

use tabwarden_common::net::Trust;
use url::Url;
use wasip2::io::poll::Pollable;

use super::tcp::Tcp;
use super::tls::Tls;
use crate::sandbox::Deadline;

pub struct Stream {
    tcp: Tcp,
    tls: Option<Tls>,
    /// How long reading may block. With none, it fails with `WouldBlock`.
    pub deadline: Option<Deadline>,
}

impl Stream {
    pub fn connect(url: &Url, trust: &Trust, deadline: Deadline) -> io::Result<Self> {
        let (host, port) = url.host().zip(url.port_or_known_default()).ok_or(ErrorKind::InvalidInput)?;
        let tcp = Tcp::connect(&host, port, deadline)?;
        let is_secure = matches!(url.scheme(), "https" | "wss");
        let tls = is_secure.then(|| Tls::handshake(&tcp, &host.to_string(), trust, deadline)).transpose()?;
        Ok(Self { tcp, tls, deadline: Some(deadline) })
    }

    /// Wait for it only after reading has failed with `WouldBlock`.
    pub fn readable(&self) -> Pollable {
        self.tcp.readable()
    }
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let read = match &mut self.tls {
                Some(tls) => tls.read(&self.tcp, buffer),
                None => self.tcp.read(buffer),
            };
            match (read, self.deadline) {
                (Err(error), Some(deadline)) if error.kind() == ErrorKind::WouldBlock => {
                    deadline.wait_for(&self.readable())?;
                }
                (read, _) => return read,
            }
        }
    }
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match &mut self.tls {
            Some(tls) => tls.write(&self.tcp, bytes)?,
            None => self.tcp.write(bytes)?,
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
