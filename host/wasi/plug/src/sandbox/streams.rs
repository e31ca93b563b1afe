//! WASI's streams and timers, in the terms of `std::io`.

use std::io::{self, ErrorKind, Read};
use std::time::Duration;

use wasip2::clocks::monotonic_clock;
use wasip2::io::poll::{Pollable, poll};
use wasip2::io::streams::{InputStream, OutputStream, StreamError};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Deadline(u64);

impl Deadline {
    pub fn after(time: Duration) -> Self {
        Self(monotonic_clock::now() + time.as_nanos() as u64)
    }

    pub fn has_passed(self) -> bool {
        monotonic_clock::now() >= self.0
    }

    pub fn timer(self) -> Pollable {
        monotonic_clock::subscribe_instant(self.0)
    }

    pub fn wait_for(self, event: &Pollable) -> io::Result<()> {
        if poll(&[event, &self.timer()]).contains(&0) { Ok(()) } else { Err(ErrorKind::TimedOut.into()) }
    }
}

/// Reading never blocks: with nothing there, it fails with `WouldBlock`.
pub struct Input(pub InputStream);

impl Read for &Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.0.read(buffer.len() as u64) {
            Ok(bytes) if bytes.is_empty() && !buffer.is_empty() => Err(ErrorKind::WouldBlock.into()),
            Ok(bytes) => bytes.as_slice().read(buffer),
            Err(StreamError::Closed) => Ok(0),
            Err(error) => Err(failure(error)),
        }
    }
}

/// Returns once all is written. With no deadline, the reader may take as long as it likes.
pub fn write_all(stream: &OutputStream, mut bytes: &[u8], deadline: Option<Deadline>) -> io::Result<()> {
    let room = || loop {
        match (stream.check_write().map_err(failure)?, deadline) {
            (0, Some(deadline)) => deadline.wait_for(&stream.subscribe())?,
            (0, None) => stream.subscribe().block(),
            (room, _) => return io::Result::Ok(usize::try_from(room).unwrap_or(usize::MAX)),
        }
    };
    while !bytes.is_empty() {
        let (now, later) = bytes.split_at(room()?.min(bytes.len()));
        stream.write(now).map_err(failure)?;
        bytes = later;
    }
    stream.flush().map_err(failure)?;
    room().map(drop)
}

fn failure(error: StreamError) -> io::Error {
    match error {
        StreamError::Closed => ErrorKind::BrokenPipe.into(),
        StreamError::LastOperationFailed(cause) => io::Error::other(cause.to_debug_string()),
    }
}
