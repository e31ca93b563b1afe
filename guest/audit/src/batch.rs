//! Packs many small records into one. A page that polls repeats itself, so they compress well.

use std::io::{Read, Write};
use std::mem::take;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::entry::Entry;

pub(crate) const KIND: &str = "batch";
/// Fewer stay as they are, for people who read the file.
const FEWEST: usize = 24;
const FULL_BYTES: usize = 1 << 20;
const LONGEST_WAIT_MS: u64 = 10_000;

/// A record inside a batch.
#[derive(Deserialize)]
pub(crate) struct Member {
    pub at: u64,
    pub kind: String,
    pub data: Value,
}

/// Entries that wait to be written, each with its time.
#[derive(Default)]
pub struct Batch {
    entries: Vec<(Entry, u64)>,
    lines: String,
}

impl Batch {
    /// Returns whether it is time to write the batch.
    pub fn add(&mut self, entry: Entry, unix_ms: u64) -> bool {
        self.lines +=
            &format!("{{\"at\":{unix_ms},\"kind\":{},\"data\":{}}}\n", json!(entry.kind), entry.data);
        self.entries.push((entry, unix_ms));
        self.lines.len() >= FULL_BYTES || unix_ms.saturating_sub(self.entries[0].1) >= LONGEST_WAIT_MS
    }

    /// Empties the batch, and returns what to write.
    pub fn take(&mut self) -> Vec<(Entry, u64)> {
        let Self { entries, lines } = take(self);
        if entries.len() < FEWEST || lines.len() > 2 * FULL_BYTES {
            return entries;
        }
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        let Ok(packed) = encoder.write_all(lines.as_bytes()).and_then(|()| encoder.finish()) else {
            return entries;
        };
        vec![(Entry { kind: KIND.into(), data: json!({"gzip": STANDARD.encode(packed)}) }, entries[0].1)]
    }
}

/// None if the data is not that of a batch.
pub(crate) fn unpack(data: &Value) -> Option<Vec<Member>> {
    let (packed, mut lines) = (STANDARD.decode(data["gzip"].as_str()?).ok()?, String::new());
    GzDecoder::new(&packed[..]).take(2 * FULL_BYTES as u64).read_to_string(&mut lines).ok()?;
    let is_traffic = |member: &Member| matches!(&*member.kind, "tape" | "decision" | "write");
    lines.lines().map(|line| serde_json::from_str(line).ok().filter(is_traffic)).collect()
}
