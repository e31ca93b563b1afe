//! Puts records and files on disk. It does not know what they hold.
//! Invariant: it replaces nothing, and after one failure it writes nothing more, so a pack has no gaps.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Weak};

use tabwarden_audit::{Batch, Chain, Entry, FILES, MANIFEST, Masker, RECORDS, SIGNATURE, Signer, VERSION};

use super::sink::{Sink, Unmasked};
use crate::system::NewFile;
use crate::{Config, Error, System, lock, text};

/// The packs of one runtime.
pub struct Packs {
    pub(super) system: &'static dyn System,
    folder: PathBuf,
    /// Whether the first pack goes into a numbered folder too.
    numbered: bool,
    header: Arc<Entry>,
    signer: Option<Arc<Signer>>,
    writers: Mutex<Vec<Weak<Mutex<Writer>>>>,
}

impl Packs {
    /// Fails now, rather than at the first action, if the folder cannot be written.
    /// `component` is the SHA-256 of the toolset.
    pub fn new(
        system: &'static dyn System,
        folder: &Path,
        config: &Config,
        component: &str,
    ) -> Result<Self, Error> {
        let try_writing = || {
            let trial = folder.join(format!(".{}", system.unguessable()?));
            system.create_folders(folder, false)?;
            system.create_new(&trial).map(drop).and_then(|()| system.remove(&trial))
        };
        try_writing()
            .map_err(|error| Error::file(folder, format!("cannot write an audit pack here: {error}")))?;
        let release = env!("CARGO_PKG_VERSION");
        let signer = config.audit_key.as_deref().map(|file| read_key(system, file)).transpose()?;
        let header =
            Entry::header(VERSION, release, component, &config.allow_hosts, config.allow_private_hosts)
                .with_key(signer.as_ref().and_then(Signer::public_key));
        Ok(Self {
            system,
            folder: folder.to_owned(),
            numbered: config.chrome.isolate_sessions,
            header: Arc::new(header),
            signer: signer.map(Arc::new),
            writers: Mutex::default(),
        })
    }

    pub(super) fn writer(&self) -> Arc<Mutex<Writer>> {
        let writer = Arc::new(Mutex::new(Writer {
            system: self.system,
            folder: self.folder.clone(),
            numbered: self.numbered,
            header: self.header.clone(),
            signer: self.signer.clone(),
            records: None,
            idle: Batch::default(),
            chain: Chain::default(),
            stopped: None,
        }));
        let mut writers = lock(&self.writers);
        writers.retain(|known| known.strong_count() > 0);
        writers.push(Arc::downgrade(&writer));
        writer
    }

    pub fn seal(&self) {
        lock(&self.writers).iter().filter_map(Weak::upgrade).for_each(|writer| lock(&writer).seal());
    }
}

fn read_key(system: &dyn System, file: &Path) -> Result<Signer, Error> {
    let pem = text::read_file(system, file).map_err(|error| Error::file(file, error))?;
    let advice = "it is not an Ed25519 private key without a password. `openssl genpkey -algorithm ed25519` makes one.";
    Signer::from_pem(&pem).ok_or_else(|| Error::file(file, advice))
}

/// One pack. It comes into being with its first record.
pub(super) struct Writer {
    system: &'static dyn System,
    folder: PathBuf,
    numbered: bool,
    header: Arc<Entry>,
    signer: Option<Arc<Signer>>,
    records: Option<Box<dyn NewFile>>,
    idle: Batch,
    chain: Chain,
    stopped: Option<String>,
}

impl Sink for Arc<Mutex<Writer>> {
    fn write(&mut self, masker: &mut Masker, record: Unmasked) -> Result<(), String> {
        let entry = masker.entry(&record.kind, record.data, record.style)?;
        if record.is_idle { lock(self).append_later(entry) } else { lock(self).append(&entry) }
    }

    fn store(&mut self, image: &[u8]) -> Result<String, String> {
        lock(self).store(image)
    }

    fn show(&mut self, image: &[u8]) -> Result<(), String> {
        let file = self.store(image)?;
        lock(self).append(&Entry::screenshot(&file))
    }

    fn sync(&mut self) -> Result<(), String> {
        lock(self).sync()
    }
}

impl Writer {
    fn append(&mut self, entry: &Entry) -> Result<(), String> {
        self.attempt(|writer| writer.write_idle().and_then(|()| writer.write_record(entry, writer.now())))
    }

    fn append_later(&mut self, entry: Entry) -> Result<(), String> {
        self.attempt(|writer| if writer.idle.add(entry, writer.now()) { writer.write_idle() } else { Ok(()) })
    }

    fn sync(&mut self) -> Result<(), String> {
        self.attempt(|writer| writer.records.as_mut().map_or(Ok(()), |records| records.sync()))
    }

    /// Stores a picture once, however often it comes, and returns its path in the pack.
    fn store(&mut self, image: &[u8]) -> Result<String, String> {
        let (path, is_new) = self.chain.add_picture(image);
        self.attempt(|writer| {
            if is_new {
                writer.system.create_folders(&writer.folder.join(FILES), false)?;
                writer.system.create_new(&writer.folder.join(&path))?.write_all(image)?;
            }
            Ok(())
        })?;
        Ok(path)
    }

    fn seal(&mut self) {
        if self.records.is_some() {
            // A failure has been logged, and the pack then reads as cut off.
            let _ = self.append(&Entry::end()).and_then(|()| self.sync()).and_then(|()| {
                self.attempt(|writer| {
                    let text = writer.chain.manifest();
                    if let Some(signer) = &writer.signer {
                        writer.write_file(SIGNATURE, &signer.sign(text.as_bytes()))?;
                    }
                    writer.write_file(MANIFEST, text.as_bytes())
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
            self.system.log(&cause);
            self.stopped = Some(cause);
        }
        self.stopped.clone().map_or(Ok(()), Err)
    }

    fn begin(&mut self) -> io::Result<()> {
        if self.records.is_some() {
            return Ok(());
        }
        self.records = Some(self.claim()?);
        self.write_record(&self.header.clone(), self.now())
    }

    /// Takes the folder itself if it holds no pack, or else the next number in it. Other processes may race for both.
    fn claim(&mut self) -> io::Result<Box<dyn NewFile>> {
        let names = self.system.names_in(&self.folder)?;
        if !self.numbered && !names.iter().any(|name| name == MANIFEST || name == FILES) {
            match self.system.create_new(&self.folder.join(RECORDS)) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                claimed => return claimed,
            }
        }
        let last = names.iter().filter_map(|name| name.strip_prefix("run-")?.parse::<u32>().ok()).max();
        let mut next = u64::from(last.unwrap_or(u32::from(!self.numbered)));
        loop {
            next += 1;
            let folder = self.folder.join(format!("run-{next:04}"));
            match self.system.create_folder(&folder, false) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
                made => made?,
            }
            self.folder = folder;
            return self.system.create_new(&self.folder.join(RECORDS));
        }
    }

    fn now(&self) -> u64 {
        self.system.now().as_millis() as u64
    }

    fn write_file(&self, name: &str, content: &[u8]) -> io::Result<()> {
        let mut file = self.system.create_new(&self.folder.join(name))?;
        file.write_all(content).and_then(|()| file.sync())
    }

    fn write_idle(&mut self) -> io::Result<()> {
        self.idle.take().iter().try_for_each(|(entry, at)| self.write_record(entry, *at))
    }

    fn write_record(&mut self, entry: &Entry, unix_ms: u64) -> io::Result<()> {
        let line = self.chain.line(entry, unix_ms);
        self.records.as_mut().ok_or(ErrorKind::NotFound)?.write_all(line.as_bytes())
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.seal();
    }
}
