//! The operating system, through Rust's standard library.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use crate::system::{NewFile, System};

pub struct Native;

impl NewFile for File {
    fn sync(&mut self) -> io::Result<()> {
        self.sync_data()
    }
}

impl System for Native {
    fn open(&self, file: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(File::open(file)?))
    }

    fn create_new(&self, file: &Path) -> io::Result<Box<dyn NewFile>> {
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        Ok(Box::new(options.write(true).create_new(true).open(file)?))
    }

    #[cfg(unix)]
    fn create_folder(&self, folder: &Path, private: bool) -> io::Result<()> {
        use std::os::unix::fs::DirBuilderExt;
        fs::DirBuilder::new().mode(if private { 0o700 } else { 0o777 }).create(folder)
    }

    /// A new folder has its parent's rights, and a user's own folders are private.
    #[cfg(not(unix))]
    fn create_folder(&self, folder: &Path, _private: bool) -> io::Result<()> {
        fs::create_dir(folder)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        if path.is_dir() { fs::remove_dir(path) } else { fs::remove_file(path) }
    }

    fn names_in(&self, folder: &Path) -> io::Result<Vec<String>> {
        Ok(fs::read_dir(folder)?.flatten().filter_map(|entry| entry.file_name().into_string().ok()).collect())
    }

    fn real_path(&self, path: &Path) -> io::Result<(PathBuf, bool)> {
        // Chrome and people know no verbatim paths of Windows.
        Ok((dunce::canonicalize(path)?, path.is_file()))
    }

    fn temporary_folder(&self) -> PathBuf {
        std::env::temp_dir()
    }

    fn variable(&self, name: &str) -> Result<String, String> {
        std::env::var(name).map_err(|_| format!("{name} is not set"))
    }

    fn now(&self) -> Duration {
        SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
    }

    fn uptime(&self) -> Duration {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed()
    }

    fn random(&self, bytes: &mut [u8]) -> io::Result<()> {
        getrandom::fill(bytes)
            .map_err(|error| io::Error::other(format!("the system gave no random bytes: {error}")))
    }

    fn log(&self, message: &str) {
        let _ = writeln!(io::stderr(), "tabwarden: {message}");
    }
}
