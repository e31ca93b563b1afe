//! Reads a pack's lines back, and checks their chain.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use crate::chain::{HASH_MEMBER, chained};

/// One line of a pack.
#[derive(Debug, Deserialize)]
#[non_exhaustive]
pub struct Record {
    /// Counts from 1.
    pub seq: u64,
    /// Milliseconds since 1970.
    pub at: u64,
    /// An open set, such as `call`, `decision` or `receipt`.
    pub kind: String,
    /// What the kind calls for.
    pub data: Value,
    #[serde(default)]
    files: BTreeMap<String, String>,
    hash: String,
}

/// What could be read.
#[derive(Default)]
pub struct Reading {
    pub records: Vec<Record>,
    /// What was changed, removed, added or moved.
    pub faults: Vec<String>,
    /// The digests of the files that the records list, by path.
    pub files: BTreeMap<String, String>,
    /// The last record's hash.
    pub head: String,
}

impl Reading {
    pub fn of(bytes: &[u8]) -> Self {
        let mut read = Self::default();
        // A last line with no ending was cut off as it was written.
        let lines = bytes.split_inclusive(|byte| *byte == b'\n').filter(|line| line.ends_with(b"\n"));
        let (mut expected, mut follows_damage) = (1, false);
        for (line, number) in lines.zip(1..) {
            let parts = str::from_utf8(line).ok().and_then(|line| line.rsplit_once(HASH_MEMBER));
            let (Some((hashed, rest)), Ok(record)) = (parts, serde_json::from_slice::<Record>(line)) else {
                read.faults.push(format!("line {number} is not a record"));
                follows_damage = true;
                continue;
            };
            let seq = record.seq;
            let is_true = rest == format!("{}\"}}\n", chained(&read.head, hashed.as_bytes()));
            if !is_true && !follows_damage {
                read.faults.push(match seq == expected {
                    true => format!("record {seq} was changed"),
                    false => format!(
                        "record {expected} is missing or out of order: line {number} holds record {seq}"
                    ),
                });
            }
            (expected, follows_damage) = (seq.saturating_add(1), false);
            read.files.extend(record.files.clone());
            read.head.clone_from(&record.hash);
            read.records.push(record);
        }
        read
    }
}
