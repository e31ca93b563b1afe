//! The names and hashes that a pack's writer and reader share.

use sha2::{Digest, Sha256};

pub const VERSION: u64 = 1;
pub const RECORDS: &str = "records.jsonl";
pub const MANIFEST: &str = "manifest.sha256";
pub const FILES: &str = "files";
/// Stands between the part of a line that is hashed and the hash.
pub const HASH_MEMBER: &str = ",\"hash\":\"";

pub fn sha256(bytes: impl AsRef<[u8]>) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

pub fn chained(previous: &str, line: &[u8]) -> String {
    format!("{:x}", Sha256::new().chain_update(previous).chain_update(line).finalize())
}

/// In the form that `sha256sum --check` reads.
pub fn manifest<'a>(
    records_digest: &str,
    files: impl IntoIterator<Item = (&'a String, &'a String)>,
) -> String {
    let files = files.into_iter().map(|(path, digest)| format!("{digest}  {path}\n"));
    [format!("{records_digest}  {RECORDS}\n")].into_iter().chain(files).collect()
}
