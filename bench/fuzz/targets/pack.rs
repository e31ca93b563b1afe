//! Any bytes as an audit pack's records: they are read, and pass only if their chain of hashes holds.

#![no_main]

use libfuzzer_sys::fuzz_target;
use tabwarden_audit::{Reading, sha256};

fuzz_target!(|bytes: &[u8]| {
    let read = Reading::of(bytes);
    if read.faults.is_empty() {
        let text = String::from_utf8_lossy(bytes);
        let hashed = text.split('\n').take(read.records.len()).map(|line| line.rsplit_once(",\"hash\":\""));
        let head = hashed.fold(String::new(), |head, parts| sha256(head + parts.unwrap().0));
        assert_eq!(head, read.head);
    }
});
