//! The files, variables, clocks and randomness of the machine or sandbox that a host runs in.

use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A file that is being written.
pub trait NewFile: Write + Send {
    /// Returns once what was written would outlast a power cut.
    fn sync(&mut self) -> io::Result<()>;
}

pub trait System: Send + Sync {
    fn open(&self, file: &Path) -> io::Result<Box<dyn Read>>;

    /// Fails if the file exists. Where there are users, only this one may read it.
    fn create_new(&self, file: &Path) -> io::Result<Box<dyn NewFile>>;

    /// Fails if the folder exists, or its parent does not. `private` keeps other users out.
    fn create_folder(&self, folder: &Path, private: bool) -> io::Result<()>;

    /// Removes a file, or a folder that is empty.
    fn remove(&self, path: &Path) -> io::Result<()>;

    fn names_in(&self, folder: &Path) -> io::Result<Vec<String>>;

    /// The path from the root with no link in it, and whether it is a plain file.
    fn real_path(&self, path: &Path) -> io::Result<(PathBuf, bool)>;

    fn temporary_folder(&self) -> PathBuf;

    /// An environment variable. The error says how to set it.
    fn variable(&self, name: &str) -> Result<String, String>;

    /// The time since 1970.
    fn now(&self) -> Duration;

    /// A time that never goes back.
    fn uptime(&self) -> Duration;

    fn random(&self, bytes: &mut [u8]) -> io::Result<()>;

    /// Writes a line for the operator.
    fn log(&self, message: &str);

    /// Makes a folder and those above it, unless they are there.
    fn create_folders(&self, folder: &Path, private: bool) -> io::Result<()> {
        let create = || match self.create_folder(folder, private) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(()),
            made => made,
        };
        create().or_else(|error| match folder.parent() {
            Some(parent) if error.kind() == ErrorKind::NotFound && parent != Path::new("") => {
                self.create_folders(parent, false).and_then(|()| create())
            }
            _ => Err(error),
        })
    }

    /// 128 random bits in hex.
    fn unguessable(&self) -> io::Result<String> {
        let mut bytes = [0; 16];
        self.random(&mut bytes)?;
        Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
    }
}
