//! Reads a pack and checks it. A pack may come from anyone, so no path in it leads outside it.

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use tabwarden_audit::{FILES, MANIFEST, RECORDS, Reading, Record, VERSION, manifest, sha256};

use crate::Error;

/// The record of one session, as far as it can be read.
#[derive(Debug)]
#[non_exhaustive]
pub struct Pack {
    /// Where it lies.
    pub folder: PathBuf,
    /// Every readable record, in the order of the file.
    pub records: Vec<Record>,
    /// What was changed, removed, added or moved.
    pub faults: Vec<String>,
    /// Whether the session closed the pack. One that is still running, or was killed, has not.
    pub sealed: bool,
    files: BTreeMap<String, String>,
    head: String,
}

impl Pack {
    /// The folders at and below this one that hold a pack, the earlier runs of a folder first.
    pub fn find(folder: &Path) -> Result<Vec<PathBuf>, Error> {
        let entries = fs::read_dir(folder).map_err(|error| Error::file(folder, error))?;
        let is_folder = |entry: &fs::DirEntry| entry.file_type().is_ok_and(|kind| kind.is_dir());
        let mut inner: Vec<PathBuf> = entries.flatten().filter(is_folder).map(|entry| entry.path()).collect();
        inner.sort();
        let is_pack = [RECORDS, MANIFEST].iter().any(|name| folder.join(name).exists());
        let mut found = Vec::from_iter(is_pack.then(|| folder.to_owned()));
        for folder in inner {
            found.extend(Self::find(&folder)?);
        }
        Ok(found)
    }

    /// Reads and checks a pack. Damage is no error: it is listed in [`faults`](Self::faults).
    pub fn open(folder: &Path) -> Result<Self, Error> {
        let mut pack = Self {
            folder: folder.to_owned(),
            records: Vec::new(),
            faults: Vec::new(),
            sealed: false,
            files: BTreeMap::new(),
            head: String::new(),
        };
        let read = |name| match fs::read(folder.join(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            read => read.map(Some).map_err(|error| Error::file(folder.join(name), error)),
        };
        // The manifest first: a session may close the pack between the two readings.
        let (listed, Some(records)) = (read(MANIFEST)?, read(RECORDS)?) else {
            pack.faults.push(format!("{RECORDS} is missing"));
            return Ok(pack);
        };
        Reading { records: pack.records, faults: pack.faults, files: pack.files, head: pack.head } =
            Reading::of(&records);
        let version = pack.records.first().and_then(|header| header.data["version"].as_u64());
        if let Some(version) = version.filter(|version| *version > VERSION) {
            let fault = format!("the pack has format version {version}. Open it with a later Tabwarden.");
            return Err(Error::file(folder, fault));
        }
        pack.sealed = pack.records.last().is_some_and(|last| last.kind == "end");
        pack.check_files();
        pack.check_manifest(listed, &records);
        Ok(pack)
    }

    /// The last record's hash, which stands for every record and file before it.
    pub fn head(&self) -> &str {
        &self.head
    }

    /// A picture that a record names, if it is there and unchanged.
    pub fn file(&self, path: &str) -> Option<Vec<u8>> {
        let digest = self.files.get(path)?;
        let name = path.strip_prefix(FILES)?.strip_prefix('/')?;
        let file = self.folder.join(FILES).join(name);
        let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '.')
            && file.symlink_metadata().is_ok_and(|metadata| metadata.is_file());
        is_plain.then(|| fs::read(file).ok())?.filter(|bytes| sha256(bytes) == *digest)
    }

    fn check_files(&mut self) {
        for path in self.files.keys() {
            if self.file(path).is_none() {
                let fate = if self.folder.join(path).exists() { "was changed" } else { "is missing" };
                self.faults.push(format!("{} {fate}", path.escape_debug()));
            }
        }
        // A session that was killed may have stored a picture and not yet its record.
        for entry in fs::read_dir(self.folder.join(FILES)).into_iter().flatten().flatten() {
            let path = format!("{FILES}/{}", entry.file_name().to_string_lossy());
            if self.sealed && !self.files.contains_key(&path) {
                self.faults.push(format!("{} was added", path.escape_debug()));
            }
        }
    }

    fn check_manifest(&mut self, listed: Option<Vec<u8>>, records: &[u8]) {
        let fault = match listed {
            None if self.sealed => format!("{MANIFEST} is missing"),
            Some(_) if !self.sealed => {
                format!("the records after {} were cut off", self.records.last().map_or(0, |last| last.seq))
            }
            Some(listed) if listed != manifest(&sha256(records), &self.files).as_bytes() => {
                format!("{MANIFEST} does not match the pack")
            }
            _ => return,
        };
        self.faults.push(fault);
    }
}
