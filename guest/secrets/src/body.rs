//! Reads a request's body as text, so that compressing a secret does not hide it.

use std::io::Read;

use flate2::read::{DeflateDecoder, MultiGzDecoder, ZlibDecoder};

/// Only so much of a body is searched.
const LIMIT: usize = 2 << 20;

/// The first 2 MiB, unpacked if the body is in one of the formats of `CompressionStream`, whatever its headers say.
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
        // Raw deflate has no header, so only a body that unpacks to its very end counts as one.
        _ if str::from_utf8(body).is_err() => {
            let mut decoder = DeflateDecoder::new(body);
            Some(unpacked(&mut decoder))
                .filter(|_| decoder.total_in() == body.len() as u64)
                .unwrap_or_default()
        }
        _ => Vec::new(),
    };
    String::from_utf8_lossy(if unpacked.is_empty() { &body[..body.len().min(LIMIT)] } else { &unpacked })
        .into_owned()
}
