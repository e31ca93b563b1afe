//! Reads a pack and checks it. A pack may come from anyone, so no path in it leads outside it.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde_json::Value;
use tabwarden_audit::{
    FILES, MANIFEST, RECORDS, Reading, Record, SIGNATURE, VERSION, is_signed, manifest, sha256,
};

use super::key::PublicKey;
use super::lines::Lines;
use crate::Error;

/// The record of one session, as far as it can be read.
#[derive(Debug)]
#[non_exhaustive]
pub struct Pack {
    /// Where it lies.
    pub folder: PathBuf,
    /// The readable records, in the order of the file: all of them, or those that [`Pack::sift`] kept.
    pub records: Vec<Record>,
    /// What was changed, removed, added or moved.
    pub faults: Vec<String>,
    /// Whether the session closed the pack. One that is still running, or was killed, has not.
    pub sealed: bool,
    header: Value,
    signer: Option<PublicKey>,
    reading: Reading,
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
        Self::sift(folder, Some)
    }

    /// Checks a pack as [`open`](Self::open) does, and holds only the records that `keep` returns.
    pub fn sift(folder: &Path, mut keep: impl FnMut(Record) -> Option<Record>) -> Result<Self, Error> {
        let (records, faults, sealed, header, signer, reading) = Default::default();
        let mut pack = Self { folder: folder.to_owned(), records, faults, sealed, header, signer, reading };
        let read = |name| unless_missing(folder, name, fs::read(folder.join(name)));
        // The manifest first: a session may close the pack between the readings.
        let (listed, signature) = (read(MANIFEST)?, read(SIGNATURE)?);
        let Some(mut lines) = unless_missing(folder, RECORDS, Lines::open(folder))? else {
            pack.faults.push(format!("{RECORDS} is missing"));
            return Ok(pack);
        };
        while let Some(records) = lines.read().map_err(|error| Error::file(folder.join(RECORDS), error))? {
            for record in records {
                if lines.reading.lines == 1 {
                    pack.header.clone_from(&record.data);
                }
                pack.sealed = record.kind == "end";
                pack.records.extend(keep(record));
            }
        }
        pack.faults = std::mem::take(&mut lines.reading.faults);
        pack.reading = lines.reading;
        if let Some(version) = pack.header["version"].as_u64().filter(|version| *version > VERSION) {
            let fault = format!("the pack has format version {version}. Open it with a later Tabwarden.");
            return Err(Error::file(folder, fault));
        }
        pack.check_files();
        pack.check_manifest(listed.as_deref());
        if let Some(listed) = listed {
            pack.check_signature(&listed, signature);
        }
        Ok(pack)
    }

    /// The last record's hash, which stands for every record and file before it.
    pub fn head(&self) -> &str {
        &self.reading.head
    }

    /// How many lines the pack has.
    pub fn length(&self) -> usize {
        self.reading.lines
    }

    /// The data of the first record, which names the release and the component.
    pub fn header(&self) -> &Value {
        &self.header
    }

    /// The key that signed the pack, if it has a true signature and no fault.
    pub fn signer(&self) -> Option<&PublicKey> {
        self.signer.as_ref().filter(|_| self.faults.is_empty())
    }

    /// A picture that a record names, if it is there and unchanged.
    pub fn file(&self, path: &str) -> Option<Vec<u8>> {
        let digest = self.reading.files.get(path)?;
        let name = path.strip_prefix(FILES)?.strip_prefix('/')?;
        let file = self.folder.join(FILES).join(name);
        let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '.')
            && file.symlink_metadata().is_ok_and(|metadata| metadata.is_file());
        is_plain.then(|| fs::read(file).ok())?.filter(|bytes| sha256(bytes) == *digest)
    }

    fn check_files(&mut self) {
        for path in self.reading.files.keys() {
            if self.file(path).is_none() {
                let fate = if self.folder.join(path).exists() { "was changed" } else { "is missing" };
                self.faults.push(format!("{} {fate}", path.escape_debug()));
            }
        }
        // A session that was killed may have stored a picture and not yet its record.
        for entry in fs::read_dir(self.folder.join(FILES)).into_iter().flatten().flatten() {
            let path = format!("{FILES}/{}", entry.file_name().to_string_lossy());
            if self.sealed && !self.reading.files.contains_key(&path) {
                self.faults.push(format!("{} was added", path.escape_debug()));
            }
        }
    }

    fn check_manifest(&mut self, listed: Option<&[u8]>) {
        let fault = match listed {
            None if self.sealed => format!("{MANIFEST} is missing"),
            Some(_) if !self.sealed => {
                format!("the records after {} were cut off", self.reading.last)
            }
            Some(listed) if listed != manifest(&self.reading.digest(), &self.reading.files).as_bytes() => {
                format!("{MANIFEST} does not match the pack")
            }
            _ => return,
        };
        self.faults.push(fault);
    }

    fn check_signature(&mut self, listed: &[u8], signature: Option<Vec<u8>>) {
        let fate = match (self.header["key"].as_str(), signature) {
            (None, None) => return,
            (Some(key), Some(signature)) if is_signed(listed, &signature, key) => {
                self.signer = Some(PublicKey(key.to_owned()));
                return;
            }
            (Some(_), None) => "is missing",
            _ => "does not match: the pack was changed after it was signed",
        };
        self.faults.push(format!("{SIGNATURE} {fate}"));
    }
}

fn unless_missing<T>(folder: &Path, name: &str, result: std::io::Result<T>) -> Result<Option<T>, Error> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some).map_err(|error| Error::file(folder.join(name), error)),
    }
}
