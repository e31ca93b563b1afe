//! Reads a request's body as text, so that compressing a secret does not hide it.

use std::io::Read;

use flate2::read::{DeflateDecoder, MultiGzDecoder, ZlibDecoder};

/// Only so much of a body is searched.
const LIMIT: usize = 2 << 20;

/// The first 2 MiB, unpacked if the body is in one of the formats of `CompressionStream`, whatever its headers say.
pub fn body_text(body: &[u8]) -> String {
    read_body(body).0
}

/// As [`body_text`], and whether that is all of it.
pub fn read_body(body: &[u8]) -> (String, bool) {
    let unpacked = |decoder: &mut dyn Read| {
        let mut bytes = Vec::new();
        // What came before a fault is still worth searching.
        let is_sound = decoder.take(LIMIT as u64).read_to_end(&mut bytes).is_ok();
        (bytes, is_sound)
    };
    let (unpacked, is_sound) = match body {
        [0x1f, 0x8b, ..] => unpacked(&mut MultiGzDecoder::new(body)),
        [0x78, 0x01 | 0x9c | 0xda, ..] => unpacked(&mut ZlibDecoder::new(body)),
        // Raw deflate has no header, so only a body that unpacks to its very end counts as one.
        _ if str::from_utf8(body).is_err() => {
            let mut decoder = DeflateDecoder::new(body);
            Some(unpacked(&mut decoder))
                .filter(|_| decoder.total_in() == body.len() as u64)
                .unwrap_or_default()
        }
        _ => Default::default(),
    };
    let bytes = if unpacked.is_empty() { &body[..body.len().min(LIMIT)] } else { &unpacked };
    (String::from_utf8_lossy(bytes).into_owned(), bytes.len() < LIMIT && (is_sound || unpacked.is_empty()))
}
