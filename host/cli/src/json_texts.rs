//! Joins the lines of pretty-printed JSON. Only a line that ends by opening a bracket begins one, so that
//! a program which sends a broken line and waits is still answered.

use std::io::{self, ErrorKind};
use std::iter;

const LIMIT: usize = 64 << 20;

pub fn json_texts(
    lines: impl Iterator<Item = io::Result<String>>,
) -> impl Iterator<Item = io::Result<String>> {
    let mut lines = lines.peekable();
    iter::from_fn(move || {
        let mut text = match lines.next()? {
            Ok(line) if line.trim_end().ends_with(['{', '[']) => line,
            other => return Some(other),
        };
        let mut open = brackets_opened(&text);
        // Nothing inside a pretty-printed object begins at the margin with a brace, but the next object does.
        while open > 0
            && let Some(Ok(line)) =
                lines.next_if(|line| line.as_ref().is_ok_and(|line| !line.starts_with('{')))
        {
            open += brackets_opened(&line);
            if text.len() <= LIMIT {
                text.extend(["\n", &line]);
            }
        }
        let too_long = || io::Error::new(ErrorKind::InvalidData, "it is over 64 MiB");
        Some(if text.len() > LIMIT { Err(too_long()) } else { Ok(text) })
    })
}

/// How many more brackets a line opens than it closes. No JSON string goes on to the next line.
fn brackets_opened(line: &str) -> isize {
    let (mut open, mut in_string, mut bytes) = (0, false, line.bytes());
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => in_string = !in_string,
            b'\\' => drop(bytes.next()),
            b'{' | b'[' if !in_string => open += 1,
            b'}' | b']' if !in_string => open -= 1,
            _ => {}
        }
    }
    open
}
