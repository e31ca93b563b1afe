//! Chrome puts a paused request's whole body into its message, twice. This keeps only what the policy reads,
//! without ever holding the rest.

use std::io::{self, BufRead, ErrorKind, Read};

use sha2::{Digest, Sha256};

/// A message of this length is worth shortening.
pub const LONG: usize = 8 << 20;
/// Of each part of a body, in base 64. It is more than the component reads, which so knows that there is more.
const KEPT: usize = 4 << 20;
const PIECE: u64 = 64 << 10;

pub fn is_paused_request(start: &[u8]) -> bool {
    start.starts_with(br#"{"method":"Fetch.requestPaused""#)
}

/// Reads one message, up to a zero byte or the end. A digest takes the place of what is cut from a
/// body, so that two bodies which differ still do.
pub fn shorten(mut source: impl BufRead) -> io::Result<Vec<u8>> {
    let (mut message, mut byte) = (Vec::new(), [0]);
    while source.read(&mut byte)? == 1 && byte != [0] {
        message.extend(byte);
        if byte == [b'"'] {
            copy_string(&mut source, &mut message)?;
        }
    }
    Ok(message)
}

/// `message` ends with the string's opening quote.
fn copy_string(source: &mut impl BufRead, message: &mut Vec<u8>) -> io::Result<()> {
    let (is_copy, is_part) = (message.ends_with(br#""postData":""#), message.ends_with(br#""bytes":""#));
    let mut room = if is_copy {
        0
    } else if is_part {
        KEPT
    } else {
        usize::MAX
    };
    let (mut piece, mut rest, mut is_escaped) = (Vec::new(), None::<Sha256>, false);
    loop {
        piece.clear();
        if source.by_ref().take(PIECE).read_until(b'"', &mut piece)? == 0 {
            return Err(ErrorKind::UnexpectedEof.into());
        }
        let text = piece.strip_suffix(b"\"").unwrap_or(&piece);
        let backslashes = text.iter().rev().take_while(|byte| **byte == b'\\').count();
        is_escaped = (backslashes % 2 == 1) != (is_escaped && backslashes == text.len());
        let has_quote = text.len() < piece.len();
        let is_end = has_quote && !is_escaped;
        is_escaped &= !has_quote;
        let (kept, cut) = if is_end { text } else { &piece }.split_at(room.min(if is_end {
            text.len()
        } else {
            piece.len()
        }));
        message.extend(kept);
        room -= kept.len();
        if is_part && !cut.is_empty() {
            rest.get_or_insert_default().update(cut);
        }
        if is_end {
            message.extend(rest.map(|rest| format!("{:x}", rest.finalize())).unwrap_or_default().bytes());
            message.push(b'"');
            return Ok(());
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn shortened(body: &str, part: &str) -> Value {
        let message =
            json!({"url": "a\\\"b\\", "postData": body, "entries": [{"bytes": part}, {"bytes": "YQ=="}]});
        let mut source = io::Cursor::new(format!("{message}\0next"));
        let short = serde_json::from_slice(&shorten(&mut source).unwrap()).unwrap();
        assert_eq!(io::read_to_string(source).unwrap(), "next");
        short
    }

    #[test]
    fn escapes_are_followed_from_one_piece_to_the_next() {
        for pad in PIECE - 4..PIECE + 2 {
            for end in ["\\", "\"", "\\\"", "\\\\\"x"] {
                let short = shortened(&("x".repeat(pad as usize) + end), "Yg==");
                let entries = json!([{"bytes": "Yg=="}, {"bytes": "YQ=="}]);
                assert_eq!(short, json!({"url": "a\\\"b\\", "postData": "", "entries": entries}));
            }
        }
    }

    #[test]
    fn long_parts_that_differ_only_at_their_ends_still_differ() {
        let [one, other] = ["AAAA", "AAAB"].map(|end| shortened("", &("A".repeat(KEPT + 8) + end)));
        assert_eq!(one["entries"][0]["bytes"].as_str().unwrap().len(), KEPT + 64);
        assert_ne!(one, other);
    }
}
