//! Packs JPEG pictures into a Motion JPEG AVI file. It decodes none of them.

use crate::browser::recording::FRAMES_PER_SECOND;
const HAS_INDEX: u32 = 0x10;
const KEY_FRAME: u32 = 0x10;

fn words(values: &[u32]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

fn chunk(name: &[u8], parts: &[&[u8]]) -> Vec<u8> {
    let size: usize = parts.iter().map(|part| part.len()).sum();
    let mut chunk = [name, &words(&[size as u32])].concat();
    parts.iter().for_each(|part| chunk.extend_from_slice(part));
    chunk.resize(8 + size.next_multiple_of(2), 0);
    chunk
}

/// Width and height, from the start-of-frame segment.
pub fn jpeg_size(jpeg: &[u8]) -> Option<(u32, u32)> {
    let number = |at: usize| Some(u32::from(u16::from_be_bytes([*jpeg.get(at)?, *jpeg.get(at + 1)?])));
    let mut at = 2;
    while !(0xFFC0..=0xFFC2).contains(&number(at)?) {
        at += 2 + number(at + 2)? as usize;
    }
    Some((number(at + 7)?, number(at + 5)?))
}

/// One picture for each frame. An empty one keeps the picture before it on the screen.
pub fn pack(frames: &[Vec<u8>], (width, height): (u32, u32)) -> Vec<u8> {
    let (mut movie, mut index) = (Vec::new(), Vec::new());
    for frame in frames {
        let flags = if frame.is_empty() { 0 } else { KEY_FRAME };
        index.extend_from_slice(b"00dc");
        index.extend(words(&[flags, 4 + movie.len() as u32, frame.len() as u32]));
        movie.extend(chunk(b"00dc", &[frame]));
    }
    let (total, largest) = (frames.len() as u32, frames.iter().map(Vec::len).max().unwrap_or(0) as u32);
    let main = words(&[
        1_000_000 / FRAMES_PER_SECOND,
        0,
        0,
        HAS_INDEX,
        total,
        0,
        1,
        largest,
        width,
        height,
        0,
        0,
        0,
        0,
    ]);
    let timing =
        words(&[0, 0, 0, 1, FRAMES_PER_SECOND, 0, total, largest, u32::MAX, 0, 0, width | (height << 16)]);
    let (shape, size) = (
        words(&[40, width, height, 1 | (24 << 16)]),
        words(&[width.saturating_mul(height).saturating_mul(3), 0, 0, 0, 0]),
    );
    let stream = chunk(
        b"LIST",
        &[b"strl", &chunk(b"strh", &[b"vidsMJPG", &timing]), &chunk(b"strf", &[&shape, b"MJPG", &size])],
    );
    let header = chunk(b"LIST", &[b"hdrl", &chunk(b"avih", &[&main]), &stream]);
    chunk(b"RIFF", &[b"AVI ", &header, &chunk(b"LIST", &[b"movi", &movie]), &chunk(b"idx1", &[&index])])
}
