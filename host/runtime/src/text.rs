//! Reads text as editors and shells write it: UTF-8 or UTF-16, with or without a byte order mark,
//! with LF or CRLF. It does not know what the text means.

use std::io::{self, BufRead, Read};

/// Room for a model's whole history with its screenshots.
const LINE_LIMIT: usize = 64 << 20;

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16Little,
    Utf16Big,
}

/// The lines of a stream, without their endings. A line that is not text, or is over 64 MiB, is an
/// [`InvalidData`](io::ErrorKind::InvalidData) error, and the next line can still be read.
pub struct TextLines<R> {
    reader: R,
    encoding: Option<Encoding>,
}

impl<R: BufRead> TextLines<R> {
    /// Reads nothing yet. The first bytes decide the encoding.
    pub fn new(reader: R) -> Self {
        Self { reader, encoding: None }
    }

    /// The next line's bytes, with its ending.
    fn read_line(&mut self) -> io::Result<(Encoding, Vec<u8>)> {
        let mut line = Vec::new();
        self.reader.by_ref().take(LINE_LIMIT as u64).read_until(b'\n', &mut line)?;
        if line.len() == LINE_LIMIT && !line.ends_with(b"\n") {
            self.reader.skip_until(b'\n')?;
            if let Some(Encoding::Utf16Little) = self.encoding {
                self.reader.skip_until(0)?;
            }
            return Err(io::Error::new(io::ErrorKind::InvalidData, "the line is over 64 MiB"));
        }
        let encoding = *self.encoding.get_or_insert(match line[..] {
            [0xFF, 0xFE, ..] | [1..0x80, 0, ..] => Encoding::Utf16Little,
            [0xFE, 0xFF, ..] | [0, 1..0x80, ..] => Encoding::Utf16Big,
            _ => Encoding::Utf8,
        });
        let ending: &[u8] = match encoding {
            Encoding::Utf8 => return Ok((encoding, line)),
            Encoding::Utf16Little => b"\n\0",
            Encoding::Utf16Big => b"\0\n",
        };
        // The byte of a newline is also half of many other characters.
        while line.len() % 2 == 1 || !line.ends_with(ending) {
            let Some(&byte) = self.reader.fill_buf()?.first() else { break };
            self.reader.consume(1);
            line.push(byte);
        }
        Ok((encoding, line))
    }
}

impl<R: BufRead> Iterator for TextLines<R> {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        match self.read_line() {
            Ok((_, bytes)) if bytes.is_empty() => None,
            Ok((encoding, bytes)) => Some(decode(encoding, bytes).ok_or_else(|| {
                io::Error::new(io::ErrorKind::InvalidData, "the text is neither UTF-8 nor UTF-16")
            })),
            Err(error) => Some(Err(error)),
        }
    }
}

fn decode(encoding: Encoding, bytes: Vec<u8>) -> Option<String> {
    let utf16 = |unit: fn([u8; 2]) -> u16| match bytes.as_chunks::<2>() {
        (pairs, []) => char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok).collect(),
        _ => None,
    };
    let line: String = match encoding {
        Encoding::Utf8 => String::from_utf8(bytes).ok(),
        Encoding::Utf16Little => utf16(u16::from_le_bytes),
        Encoding::Utf16Big => utf16(u16::from_be_bytes),
    }?;
    Some(line.trim_start_matches('\u{FEFF}').trim_end_matches(['\r', '\n']).to_owned())
}

/// A whole file, with LF between its lines and none after the last.
pub(crate) fn read_file(path: &std::path::Path) -> io::Result<String> {
    let lines = TextLines::new(io::BufReader::new(std::fs::File::open(path)?));
    Ok(lines.collect::<io::Result<Vec<_>>>()?.join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_lines() {
        // 上 and ਊ hold the byte of a newline.
        for text in ["\u{FEFF}a上ਊ\r\n\r\nb😀", "a上ਊ\n\nb😀\n"] {
            let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [text.as_bytes(), &little, &big] {
                let lines: Vec<_> = TextLines::new(bytes).map(Result::unwrap).collect();
                assert_eq!(lines, ["a上ਊ", "", "b😀"]);
            }
        }
    }

    #[test]
    fn a_broken_line_does_not_take_the_next_with_it() {
        let lines: Vec<_> = TextLines::new(&b"a\xFF\nb\n"[..]).map(Result::ok).collect();
        assert_eq!(lines, [None, Some("b".into())]);
    }

    #[test]
    fn an_endless_line_is_refused_and_not_kept() {
        let stream = io::repeat(b'a').take(LINE_LIMIT as u64 + 9).chain(&b"\nb"[..]);
        let lines =
            TextLines::new(io::BufReader::new(stream)).map(|line| line.map_err(|error| error.to_string()));
        assert_eq!(Vec::from_iter(lines), [Err("the line is over 64 MiB".into()), Ok("b".into())]);
    }
}
