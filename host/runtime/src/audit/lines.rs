//! Reads `records.jsonl` a line at a time, so that a pack of any length needs little memory.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use tabwarden_audit::{RECORDS, Reading, Record};

pub(super) struct Lines {
    file: BufReader<File>,
    pub reading: Reading,
}

impl Lines {
    pub fn open(folder: &Path) -> io::Result<Self> {
        Ok(Self { file: BufReader::new(File::open(folder.join(RECORDS))?), reading: Reading::default() })
    }

    /// The records of the next line, or none at the end of the file.
    pub fn read(&mut self) -> io::Result<Option<Vec<Record>>> {
        let mut line = Vec::new();
        Ok((self.file.read_until(b'\n', &mut line)? > 0).then(|| self.reading.line(&line)))
    }
}
