//! Lines on the standard streams.

use std::io::{self, Cursor, ErrorKind, Read};

use tabwarden_common::text::TextLines;
use wasip2::cli::{stderr, stdin, stdout};
use wasip2::io::poll::Pollable;

use super::streams::{Input, write_all};

const MARK_BYTES: u64 = 3;

/// Writes one line, and returns whether anyone still reads.
pub fn print(line: &str) -> bool {
    write_all(&stdout::get_stdout(), format!("{line}\n").as_bytes(), None).is_ok()
}

pub fn print_error(line: &str) {
    let _ = write_all(&stderr::get_stderr(), format!("{line}\n").as_bytes(), None);
}

/// The lines of standard input that are not blank.
pub struct Lines {
    input: &'static Input,
    /// What came before there were enough bytes to look for a byte order mark, which the decoder does only once.
    start: Vec<u8>,
    lines: Option<TextLines<Box<dyn Read>>>,
}

impl Default for Lines {
    fn default() -> Self {
        Self { input: Box::leak(Box::new(Input(stdin::get_stdin()))), start: Vec::new(), lines: None }
    }
}

impl Lines {
    pub fn readable(&self) -> Pollable {
        self.input.0.subscribe()
    }

    /// The next line, or none at the end. If neither has come yet, the error is what to wait for.
    pub fn look(&mut self) -> Result<Option<io::Result<String>>, Vec<Pollable>> {
        let lines = match &mut self.lines {
            Some(lines) => lines,
            None => {
                let lacking = MARK_BYTES - self.start.len() as u64;
                let read = self.input.take(lacking).read_to_end(&mut self.start);
                if read.is_err_and(|error| error.kind() == ErrorKind::WouldBlock) {
                    return Err(vec![self.readable()]);
                }
                self.lines.insert(TextLines::new(Box::new(Cursor::new(self.start.clone()).chain(self.input))))
            }
        };
        match lines.find(|line| !line.as_ref().is_ok_and(|line| line.trim().is_empty())) {
            Some(Err(error)) if error.kind() == ErrorKind::WouldBlock => Err(vec![self.readable()]),
            line => Ok(line),
        }
    }
}
