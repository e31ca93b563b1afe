//! Turns entries into lines, each with a hash of itself and of all before it.

use std::collections::BTreeMap;
use std::mem::take;

use serde_json::json;
use sha2::{Digest, Sha256};

use crate::entry::Entry;

pub const VERSION: u64 = 1;
pub const RECORDS: &str = "records.jsonl";
pub const MANIFEST: &str = "manifest.sha256";
pub const FILES: &str = "files";
/// Stands between the part of a line that is hashed and the hash.
pub(crate) const HASH_MEMBER: &str = ",\"hash\":\"";

pub fn sha256(bytes: impl AsRef<[u8]>) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

pub(crate) fn chained(previous: &str, line: &[u8]) -> String {
    format!("{:x}", Sha256::new().chain_update(previous).chain_update(line).finalize())
}

pub fn picture_path(image: &[u8]) -> String {
    path_by_digest(image, &sha256(image))
}

fn path_by_digest(image: &[u8], digest: &str) -> String {
    format!("{FILES}/{}.{}", &digest[..20], if image.starts_with(b"\x89PNG") { "png" } else { "jpg" })
}

/// In the form that `sha256sum --check` reads.
pub fn manifest<'a>(
    records_digest: &str,
    files: impl IntoIterator<Item = (&'a String, &'a String)>,
) -> String {
    let files = files.into_iter().map(|(path, digest)| format!("{digest}  {path}\n"));
    [format!("{records_digest}  {RECORDS}\n")].into_iter().chain(files).collect()
}

/// The records and files of one pack so far.
#[derive(Default)]
pub struct Chain {
    count: u64,
    head: String,
    digest: Sha256,
    /// Digests by path: of every file, and of those that no record has listed yet.
    files: BTreeMap<String, String>,
    unlisted: BTreeMap<String, String>,
}

impl Chain {
    /// The next line, with its ending. `unix_ms` is the time of writing.
    pub fn line(&mut self, Entry { kind, data }: &Entry, unix_ms: u64) -> String {
        self.count += 1;
        let mut line =
            format!(r#"{{"seq":{},"at":{unix_ms},"kind":{},"data":{data}"#, self.count, json!(kind));
        if !self.unlisted.is_empty() {
            line += &format!(r#","files":{}"#, json!(take(&mut self.unlisted)));
        }
        self.head = chained(&self.head, line.as_bytes());
        line.extend([HASH_MEMBER, &self.head, "\"}\n"]);
        self.digest.update(&line);
        line
    }

    /// A picture's path in the pack, and whether the picture is new and so has to be stored.
    pub fn add_picture(&mut self, image: &[u8]) -> (String, bool) {
        let digest = sha256(image);
        let path = path_by_digest(image, &digest);
        let is_new = self.files.insert(path.clone(), digest.clone()).is_none();
        self.unlisted.extend(is_new.then(|| (path.clone(), digest)));
        (path, is_new)
    }

    /// The manifest of a pack that ends here.
    pub fn manifest(&self) -> String {
        manifest(&format!("{:x}", self.digest.clone().finalize()), &self.files)
    }
}
