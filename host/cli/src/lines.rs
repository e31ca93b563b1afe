//! Lines on stdin and stdout.

use std::io::{self, ErrorKind, Write};

use tabwarden_common::text::TextLines;

pub fn read() -> impl Iterator<Item = io::Result<String>> {
    TextLines::new(io::stdin().lock())
}

/// Answers each line that is not blank. `answer` gets the line, or why it is not text.
/// Returns whether it came to the end, which it does not once the reader has left.
pub fn answer(
    lines: impl Iterator<Item = io::Result<String>>,
    mut answer: impl FnMut(Result<&str, String>) -> String,
) -> io::Result<bool> {
    for line in lines {
        let reply = match line {
            Ok(line) if line.trim().is_empty() => continue,
            Ok(line) => answer(Ok(&line)),
            Err(error) if error.kind() == ErrorKind::InvalidData => answer(Err(error.to_string())),
            Err(error) => return Err(error),
        };
        if !print(reply)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Writes one line, and returns whether anyone still reads. A reader that left, as `head` does, is no error.
pub fn print(mut line: String) -> io::Result<bool> {
    line.push('\n');
    let mut stdout = io::stdout().lock();
    match stdout.write_all(line.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(false),
        written => written.map(|()| true),
    }
}

/// As `println!`, which would panic once the reader has left.
macro_rules! say {
    ($($words:tt)*) => { drop($crate::lines::print(format!($($words)*))) };
}
pub(crate) use say;
