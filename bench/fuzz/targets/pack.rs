//! Any bytes as an audit pack's records: the pack opens, and passes only if its chain of hashes holds.

#![no_main]

use std::path::Path;
use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;

// Including the modules spares the fuzzer a build of wasmtime.
#[path = "../../../host/runtime/src/audit/format.rs"]
mod format;
#[allow(dead_code)]
#[path = "../../../host/runtime/src/audit/pack.rs"]
mod pack;

struct Error;

impl Error {
    fn file(_: impl AsRef<Path>, _: impl ToString) -> Self {
        Self
    }
}

static FOLDER: LazyLock<tempfile::TempDir> = LazyLock::new(|| tempfile::tempdir().unwrap());

fuzz_target!(|bytes: &[u8]| {
    std::fs::write(FOLDER.path().join(format::RECORDS), bytes).unwrap();
    if let Some(pack) = pack::Pack::open(FOLDER.path()).ok().filter(|pack| pack.faults.is_empty()) {
        let text = String::from_utf8_lossy(bytes);
        let hashed =
            text.split('\n').take(pack.records.len()).map(|line| line.rsplit_once(format::HASH_MEMBER));
        let head =
            hashed.fold(String::new(), |head, parts| format::chained(&head, parts.unwrap().0.as_bytes()));
        assert_eq!(head, pack.head());
    }
});
