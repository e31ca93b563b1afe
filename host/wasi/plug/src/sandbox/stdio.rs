//! Lines on the standard streams.

use std::io::{self, ErrorKind};

use tabwarden_common::text::TextLines;
use wasip2::cli::{stderr, stdin, stdout};
use wasip2::io::poll::Pollable;

use super::streams::{Input, write_all};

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
    lines: TextLines<&'static Input>,
    has_begun: bool,
}

impl Default for Lines {
    fn default() -> Self {
        let input = Box::leak(Box::new(Input(stdin::get_stdin())));
        Self { input, lines: TextLines::new(input), has_begun: false }
    }
}

impl Lines {
    pub fn readable(&self) -> Pollable {
        self.input.0.subscribe()
    }

    /// The next line, or none at the end. If neither has come yet, the error is what to wait for.
    pub fn look(&mut self) -> Result<Option<io::Result<String>>, Vec<Pollable>> {
        // The decoder looks for a byte order mark only once, so it must not look too early.
        self.has_begun = self.has_begun || self.readable().ready();
        if !self.has_begun {
            return Err(vec![self.readable()]);
        }
        match self.lines.find(|line| !line.as_ref().is_ok_and(|line| line.trim().is_empty())) {
            Some(Err(error)) if error.kind() == ErrorKind::WouldBlock => Err(vec![self.readable()]),
            line => Ok(line),
        }
    }
}
