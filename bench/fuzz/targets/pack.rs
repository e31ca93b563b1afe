//! Any bytes as an audit pack's records: they are read, and pass only if their chain of hashes holds.

#![no_main]

use libfuzzer_sys::fuzz_target;
use tabwarden_audit::{Reading, sha256};

fuzz_target!(|bytes: &[u8]| {
    let mut read = Reading::default();
    bytes.split_inclusive(|&byte| byte == b'\n').for_each(|line| drop(read.line(line)));
    if read.faults.is_empty() {
        let text = String::from_utf8_lossy(bytes);
        let hashed = text.split('\n').take(read.lines).map(|line| line.rsplit_once(",\"hash\":\""));
        let head = hashed.fold(String::new(), |head, parts| sha256(head + parts.unwrap().0));
        assert_eq!(head, read.head);
    }
});
