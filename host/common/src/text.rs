//! Reads text as editors and shells write it: UTF-8, or UTF-16 with a byte order mark, with LF or CRLF.
//! It does not know what the text means.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::path::Path;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::System;

/// Room for a model's whole history with its screenshots.
const LINE_LIMIT: usize = 64 << 20;
const TOO_LONG: &str = "the line is over 64 MiB";
const NOT_TEXT: &str = "the text is neither UTF-8 nor UTF-16 with a byte order mark";

/// The lines of a stream, without their endings. A line that is not text, or is over 64 MiB, is an
/// [`InvalidData`](ErrorKind::InvalidData) error, and the next line can still be read. After
/// [`WouldBlock`](ErrorKind::WouldBlock), the same line goes on.
pub struct TextLines<R> {
    reader: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    line: Vec<u8>,
}

impl<R: Read> TextLines<R> {
    /// Reads nothing yet.
    pub fn new(reader: R) -> Self {
        // Passing UTF-8 through keeps a bad byte an error; decoding would replace it in silence.
        let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(reader);
        Self { reader: BufReader::new(decoded), line: Vec::new() }
    }

    fn read_line(&mut self) -> io::Result<Option<String>> {
        let room = LINE_LIMIT - self.line.len();
        self.reader.by_ref().take(room as u64).read_until(b'\n', &mut self.line)?;
        if self.line.len() == LINE_LIMIT && !self.line.ends_with(b"\n") {
            self.reader.skip_until(b'\n')?;
            self.line = Vec::new();
            return Err(io::Error::new(ErrorKind::InvalidData, TOO_LONG));
        }
        let bytes = std::mem::take(&mut self.line);
        if bytes.is_empty() {
            return Ok(None);
        }
        // A NUL is valid UTF-8, but only a file of another kind has one.
        let line = String::from_utf8(bytes).ok().filter(|line| !line.contains('\0'));
        let line = line.ok_or_else(|| io::Error::new(ErrorKind::InvalidData, NOT_TEXT))?;
        // Files that were joined with `cat` each bring their own mark.
        Ok(Some(line.trim_start_matches('\u{FEFF}').trim_end_matches(['\r', '\n']).to_owned()))
    }
}

impl<R: Read> Iterator for TextLines<R> {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read_line().transpose()
    }
}

/// A whole file, with LF between its lines and none after the last.
pub fn read_file(system: &dyn System, path: &Path) -> io::Result<String> {
    Ok(TextLines::new(system.open(path)?).collect::<io::Result<Vec<_>>>()?.join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(bytes: impl Read) -> Vec<Result<String, String>> {
        TextLines::new(bytes).map(|line| line.map_err(|error| error.to_string())).collect()
    }

    #[test]
    fn every_encoding_gives_the_same_lines() {
        // 上 and ਊ hold the byte of a newline.
        let text = "\u{FEFF}a上ਊ\r\n\nb😀";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), &text.as_bytes()[3..], &little, &big] {
            assert_eq!(lines(bytes), ["a上ਊ", "", "b😀"].map(|line| Ok(line.into())));
        }
    }

    #[test]
    fn a_line_in_another_encoding_is_an_error_and_the_next_is_read() {
        for bytes in [&b"caf\xE9\nb\n"[..], b"\xEF\xBB\xBFcaf\xE9\nb", b"\0a\0\nb", b"\xFF\xFE\0\0\n\0b\0"] {
            assert_eq!(lines(bytes), [Err(NOT_TEXT.into()), Ok("b".into())]);
        }
    }

    #[test]
    fn an_endless_line_is_refused_and_not_kept() {
        let stream = io::repeat(b'a').take(LINE_LIMIT as u64 + 9).chain(&b"\nb"[..]);
        assert_eq!(lines(stream), [Err(TOO_LONG.into()), Ok("b".into())]);
    }
}
