//! Reads a pack's lines back one at a time, and checks their chain.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::batch;
use crate::chain::{HASH_MEMBER, chained};

/// One line of a pack, or one record of a line that is a batch.
#[derive(Debug, Deserialize)]
#[non_exhaustive]
pub struct Record {
    /// The line's number. It counts from 1.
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

/// What the lines so far have shown.
#[derive(Debug, Default)]
pub struct Reading {
    /// What was changed, removed, added or moved.
    pub faults: Vec<String>,
    /// The digests of the files that the records list, by path.
    pub files: BTreeMap<String, String>,
    /// The last record's hash.
    pub head: String,
    /// The last record's `seq`.
    pub last: u64,
    /// How many whole lines were read.
    pub lines: usize,
    digest: Sha256,
    follows_damage: bool,
}

impl Reading {
    /// Takes the next line with its ending, and returns the records in it.
    pub fn line(&mut self, line: &[u8]) -> Vec<Record> {
        self.digest.update(line);
        // A last line with no ending was cut off as it was written.
        if !line.ends_with(b"\n") {
            return Vec::new();
        }
        self.lines += 1;
        let (number, expected) = (self.lines, self.last.saturating_add(1));
        let parts = str::from_utf8(line).ok().and_then(|line| line.rsplit_once(HASH_MEMBER));
        let (Some((hashed, rest)), Ok(mut record)) = (parts, serde_json::from_slice::<Record>(line)) else {
            self.faults.push(format!("line {number} is not a record"));
            self.follows_damage = true;
            return Vec::new();
        };
        let seq = record.seq;
        let is_true = seq == expected && rest == format!("{}\"}}\n", chained(&self.head, hashed.as_bytes()));
        if !is_true && !self.follows_damage {
            self.faults.push(match seq == expected {
                true => format!("record {seq} was changed"),
                false => {
                    format!("record {expected} is missing or out of order: line {number} holds record {seq}")
                }
            });
        }
        (self.last, self.follows_damage) = (seq, false);
        self.files.append(&mut record.files);
        self.head.clone_from(&record.hash);
        if record.kind != batch::KIND {
            return vec![record];
        }
        let members = batch::unpack(&record.data).unwrap_or_else(|| {
            self.faults.push(format!("record {seq} cannot be unpacked"));
            Vec::new()
        });
        let alone = |batch::Member { at, kind, data }| Record {
            seq,
            at,
            kind,
            data,
            files: BTreeMap::new(),
            hash: String::new(),
        };
        members.into_iter().map(alone).collect()
    }

    /// The SHA-256 of all that was read.
    pub fn digest(&self) -> String {
        format!("{:x}", self.digest.clone().finalize())
    }
}
