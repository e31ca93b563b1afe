//! Reads a request's body as text, so that compressing a secret does not hide it.

use std::io::Read;

use flate2::read::{MultiGzDecoder, ZlibDecoder};

/// Only so much of a body is searched.
const LIMIT: usize = 2 << 20;

/// The first 2 MiB, unpacked if the body is in the gzip or the zlib format, whatever its headers say.
pub fn body_text(body: &[u8]) -> String {
    let unpacked = |decoder: &mut dyn Read| {
        let mut bytes = Vec::new();
        // What came before a fault is still worth searching.
        let _ = decoder.take(LIMIT as u64).read_to_end(&mut bytes);
        bytes
    };
    let unpacked = match body {
        [0x1f, 0x8b, ..] => unpacked(&mut MultiGzDecoder::new(body)),
        [0x78, 0x01 | 0x9c | 0xda, ..] => unpacked(&mut ZlibDecoder::new(body)),
        _ => Vec::new(),
    };
    String::from_utf8_lossy(if unpacked.is_empty() { &body[..body.len().min(LIMIT)] } else { &unpacked })
        .into_owned()
}
