//! What sessions share: the policy, the compiled toolset and Chrome.

use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock, Weak, mpsc};
use std::thread;

use futures_channel::oneshot;
use serde_json::{Value, json};
use tabwarden_common::Native;
use tabwarden_common::artifacts::Artifacts;
use tabwarden_common::audit::{Packs, Recorder};
use tabwarden_common::services::Services;

use crate::chrome::check_options;
use crate::instance::{self, COMPONENT_DIGEST, Instance, Linked};
use crate::live::Live;
use crate::local_files::LocalFiles;
use crate::proxy::ConnectionCheck;
use crate::seam::Seam;
use crate::signal::Signal;
use crate::worker::Worker;
use crate::{Chrome, Config, Driver, Error, Host, Policy, Session, lock};

/// Makes sessions. Clones share one Chrome, which ends when the last clone and session are dropped.
#[derive(Clone)]
pub struct Runtime(Arc<Shared>);

struct Shared {
    config: Config,
    policy: Arc<Policy>,
    chrome: Chrome,
    files: Arc<LocalFiles>,
    packs: Option<Packs>,
    folders: Mutex<Vec<Weak<Artifacts>>>,
}

/// Compiles the toolset once for the process, or waits for the thread that is doing so.
pub(crate) fn toolset() -> Result<Linked, Error> {
    static LINKED: OnceLock<Result<Linked, Error>> = OnceLock::new();
    LINKED.get_or_init(|| instance::link(tabwarden_components::TOOLSET)).clone()
}

impl Runtime {
    /// Validates the policy. The toolset compiles in the background, and Chrome starts on first use.
    pub fn new(mut config: Config) -> Result<Self, Error> {
        // If this thread cannot start, the first session compiles instead.
        let _ = thread::Builder::new().name("tabwarden-compile".into()).spawn(toolset);
        let policy = Arc::new(Policy::load(&config)?);
        check_options(&config)?;
        config.chrome.attachable.clone_from(&policy.effective.places.attach);
        let files = Arc::new(LocalFiles::new(&config.file_folders)?);
        let packs = config
            .audit
            .as_deref()
            .map(|folder| Packs::new(&Native, folder, &config, &COMPONENT_DIGEST))
            .transpose()?;
        let chrome = Chrome::new(config.chrome.clone(), policy.connection_check());
        Ok(Self(Arc::new(Shared { config, policy, chrome, files, packs, folders: Mutex::default() })))
    }

    /// The policy that its sessions work under.
    pub fn policy(&self) -> &Policy {
        &self.0.policy
    }

    /// Starts a session in Chrome, without waiting for anything.
    pub fn session(&self) -> Result<Session, Error> {
        self.start(|folder| Box::new(self.0.chrome.driver(folder.to_owned())), Value::Null)
    }

    /// Starts a session on another browser driver.
    pub fn session_with(&self, driver: impl Driver + 'static) -> Result<Session, Error> {
        self.start(|_| Box::new(driver), Value::Null)
    }

    /// Starts a session whose calls are the commands of other programs.
    pub(crate) fn session_for_clients<D: Driver + 'static>(
        &self,
        driver: impl FnOnce(&Path) -> D,
        wants_receipts: bool,
    ) -> Result<Session, Error> {
        self.start(|folder| Box::new(driver(folder)), json!({"clients": true, "receipts": wants_receipts}))
    }

    pub(crate) fn connection_check(&self) -> ConnectionCheck {
        self.0.policy.connection_check()
    }

    /// The imports of one session in Chrome, for [`add_to_linker`](crate::add_to_linker).
    /// Keep the runtime for as long as the host is in use.
    pub fn host(&self) -> Result<Host, Error> {
        if self.0.packs.is_some() {
            return Err(Error::Invalid(
                "An audit pack needs the calls too. Use a session, or no audit.".into(),
            ));
        }
        self.new_host(Arc::default(), |folder| Box::new(self.0.chrome.driver(folder.to_owned())), Value::Null)
    }

    /// Closes the audit packs, ends a launched Chrome now and removes its temporary profile and any
    /// empty artifact folder, as before exiting on a signal.
    pub fn shutdown(&self) {
        self.0.packs.iter().for_each(Packs::seal);
        self.0.shutdown();
    }

    fn start(&self, driver: impl FnOnce(&Path) -> Box<dyn Driver>, more: Value) -> Result<Session, Error> {
        let signal = Arc::<Signal>::default();
        let host = self.new_host(signal.clone(), driver, more)?;
        let (jobs, queue) = mpsc::channel();
        let (end, ended) = oneshot::channel();
        let (limits, approver, theirs) =
            (self.0.config.limits, self.0.config.approver.clone(), signal.clone());
        let work = move || {
            let instance = toolset().map(|linked| Instance::new(linked, limits, host));
            Worker::new(instance, theirs, limits, approver).serve(&queue);
            let _ = end.send(());
        };
        let spawned = thread::Builder::new().name("tabwarden-session".into()).spawn(work);
        spawned.map_err(|error| Error::Component(format!("its thread did not start: {error}")))?;
        Ok(Session { jobs, signal, ended: Some(ended), _runtime: self.0.clone() })
    }

    /// `more` has further keys for `session.open`.
    fn new_host(
        &self,
        signal: Arc<Signal>,
        driver: impl FnOnce(&Path) -> Box<dyn Driver>,
        more: Value,
    ) -> Result<Host, Error> {
        let Shared { config, policy, packs, .. } = &*self.0;
        let artifacts = self.0.new_folder()?;
        let driver = driver(artifacts.folder());
        let services = Services::new(&Native, &policy.effective.places, artifacts, config);
        let live =
            Live::new(driver, services, policy.clone(), config.chrome.clone(), self.0.files.clone(), signal);
        let mut seam: Box<dyn Seam> = Box::new(live);
        if let Some(packs) = packs {
            seam = Box::new(Recorder::new(seam, packs)?);
        }
        Ok(Host::new(seam, policy.effective.session_config(config, more)))
    }
}

impl Shared {
    fn shutdown(&self) {
        self.chrome.shutdown();
        lock(&self.folders).iter().filter_map(Weak::upgrade).for_each(|folder| folder.remove_if_empty());
    }

    fn new_folder(&self) -> Result<Arc<Artifacts>, Error> {
        let folder = Artifacts::new(&Native, self.config.artifacts.as_deref())
            .map(Arc::new)
            .map_err(|error| Error::Component(error.to_string()))?;
        let mut folders = lock(&self.folders);
        folders.retain(|folder| folder.strong_count() > 0);
        folders.push(Arc::downgrade(&folder));
        Ok(folder)
    }
}

impl Drop for Shared {
    fn drop(&mut self) {
        self.shutdown();
    }
}
