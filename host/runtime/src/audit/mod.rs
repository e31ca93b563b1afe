//! Audit packs: written as a session goes, then checked, read and replayed. `docs/audit.md` has the format.
//! Invariant: whatever a session saw reaches a pack through the masker.

mod mask;
mod pack;
mod recorder;
mod replay;
mod spot;
mod stand_in;
mod tape;
mod typed;
mod writer;

use sha2::{Digest, Sha256};

pub use pack::{Pack, Record};
pub(crate) use recorder::Recorder;
pub use replay::Replay;
pub(crate) use writer::Packs;

const VERSION: u64 = 1;
const RECORDS: &str = "records.jsonl";
const MANIFEST: &str = "manifest.sha256";
const FILES: &str = "files";
/// Stands between the part of a line that is hashed and the hash.
const HASH_MEMBER: &str = ",\"hash\":\"";

fn sha256(bytes: impl AsRef<[u8]>) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

fn chained(previous: &str, line: &[u8]) -> String {
    format!("{:x}", Sha256::new().chain_update(previous).chain_update(line).finalize())
}

fn component_digest() -> &'static str {
    static DIGEST: std::sync::LazyLock<String> =
        std::sync::LazyLock::new(|| sha256(tabwarden_components::TOOLSET));
    &DIGEST
}

/// In the form that `sha256sum --check` reads.
fn manifest<'a>(records_digest: &str, files: impl IntoIterator<Item = (&'a String, &'a String)>) -> String {
    let files = files.into_iter().map(|(path, digest)| format!("{digest}  {path}\n"));
    [format!("{records_digest}  {RECORDS}\n")].into_iter().chain(files).collect()
}
