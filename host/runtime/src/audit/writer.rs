//! Puts records and files on disk. It does not know what they hold.
//! Invariant: it replaces nothing, and after one failure it writes nothing more, so a pack has no gaps.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, Weak};
use std::time::{SystemTime, UNIX_EPOCH};

use tabwarden_audit::{Chain, Entry, FILES, MANIFEST, RECORDS, VERSION, sha256};

use crate::{Config, Error, lock};

pub(super) static COMPONENT_DIGEST: LazyLock<String> =
    LazyLock::new(|| sha256(tabwarden_components::TOOLSET));

/// The hosts that flags allow, and whether they allow all private ones.
type Settings = (Vec<String>, bool);

/// The packs of one runtime.
pub(crate) struct Packs {
    folder: PathBuf,
    /// Whether the first pack goes into a numbered folder too.
    numbered: bool,
    settings: Settings,
    writers: Mutex<Vec<Weak<Mutex<Writer>>>>,
}

impl Packs {
    /// Fails now, rather than at the first action, if the folder cannot be written.
    pub fn new(folder: &Path, config: &Config) -> Result<Self, Error> {
        fs::create_dir_all(folder)
            .and_then(|()| tempfile::tempfile_in(folder))
            .map_err(|error| Error::file(folder, format!("cannot write an audit pack here: {error}")))?;
        Ok(Self {
            folder: folder.to_owned(),
            numbered: config.chrome.isolate_sessions,
            settings: (config.allow_hosts.clone(), config.allow_private_hosts),
            writers: Mutex::default(),
        })
    }

    pub(super) fn writer(&self) -> Arc<Mutex<Writer>> {
        let mut writer = Writer::default();
        (writer.folder, writer.numbered, writer.settings) =
            (self.folder.clone(), self.numbered, self.settings.clone());
        let writer = Arc::new(Mutex::new(writer));
        let mut writers = lock(&self.writers);
        writers.retain(|known| known.strong_count() > 0);
        writers.push(Arc::downgrade(&writer));
        writer
    }

    pub fn seal(&self) {
        lock(&self.writers).iter().filter_map(Weak::upgrade).for_each(|writer| lock(&writer).seal());
    }
}

/// One pack. It comes into being with its first record.
#[derive(Default)]
pub(super) struct Writer {
    folder: PathBuf,
    numbered: bool,
    settings: Settings,
    records: Option<File>,
    chain: Chain,
    stopped: Option<String>,
}

impl Writer {
    pub fn append(&mut self, entry: &Entry) -> Result<(), String> {
        self.attempt(|writer| writer.write_record(entry))
    }

    /// Returns once the records would outlast a power cut.
    pub fn sync(&mut self) -> Result<(), String> {
        self.attempt(|writer| writer.records.as_ref().map_or(Ok(()), File::sync_data))
    }

    /// Stores a picture once, however often it comes, and returns its path in the pack.
    pub fn store(&mut self, image: &[u8]) -> Result<String, String> {
        let (path, is_new) = self.chain.add_picture(image);
        self.attempt(|writer| {
            if is_new {
                fs::create_dir_all(writer.folder.join(FILES))?;
                create_private(&writer.folder.join(&path))?.write_all(image)?;
            }
            Ok(())
        })?;
        Ok(path)
    }

    pub fn seal(&mut self) {
        if self.records.is_some() {
            // A failure has been logged, and the pack then reads as cut off.
            let _ = self.append(&Entry::end()).and_then(|()| self.sync()).and_then(|()| {
                self.attempt(|writer| {
                    let text = writer.chain.manifest();
                    let mut file = create_private(&writer.folder.join(MANIFEST))?;
                    file.write_all(text.as_bytes()).and_then(|()| file.sync_data())
                })
            });
        }
        self.stopped.get_or_insert_with(|| "The audit pack is closed, because the session is ending.".into());
    }

    fn attempt(&mut self, write: impl FnOnce(&mut Self) -> io::Result<()>) -> Result<(), String> {
        if self.stopped.is_none()
            && let Err(error) = self.begin().and_then(|()| write(self))
        {
            let cause = format!(
                "The audit pack in {} cannot be written: {error}. No further action will run. \
                 The operator must make room on that disk and start a new session.",
                self.folder.display()
            );
            let _ = writeln!(io::stderr(), "tabwarden: {cause}");
            self.stopped = Some(cause);
        }
        self.stopped.clone().map_or(Ok(()), Err)
    }

    fn begin(&mut self) -> io::Result<()> {
        if self.records.is_some() {
            return Ok(());
        }
        self.records = Some(self.claim()?);
        let (allow_hosts, allow_private_hosts) = &self.settings;
        let release = env!("CARGO_PKG_VERSION");
        self.write_record(&Entry::header(
            VERSION,
            release,
            &COMPONENT_DIGEST,
            allow_hosts,
            *allow_private_hosts,
        ))
    }

    /// Takes the folder itself if it holds no pack, or else the next number in it. Other processes may race for both.
    fn claim(&mut self) -> io::Result<File> {
        if !self.numbered && ![MANIFEST, FILES].iter().any(|name| self.folder.join(name).exists()) {
            match create_private(&self.folder.join(RECORDS)) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                claimed => return claimed,
            }
        }
        let number =
            |entry: fs::DirEntry| entry.file_name().to_str()?.strip_prefix("run-")?.parse::<u32>().ok();
        let last = fs::read_dir(&self.folder)?.flatten().filter_map(number).max();
        let mut next = u64::from(last.unwrap_or(u32::from(!self.numbered)));
        loop {
            next += 1;
            let folder = self.folder.join(format!("run-{next:04}"));
            match fs::create_dir(&folder) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
                made => made?,
            }
            self.folder = folder;
            return create_private(&self.folder.join(RECORDS));
        }
    }

    fn write_record(&mut self, entry: &Entry) -> io::Result<()> {
        let unix_ms = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64;
        let line = self.chain.line(entry, unix_ms);
        self.records.as_ref().ok_or(ErrorKind::NotFound)?.write_all(line.as_bytes())
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.seal();
    }
}

fn create_private(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}
