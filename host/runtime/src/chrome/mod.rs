//! Chrome for sessions to share: launched or attached, with one driver for each session.
//! All that it knows of the protocol is how messages travel; their meaning is in `tabwarden-cdp`.

mod address;
mod attach;
mod downloads;
mod driver;
mod find;
mod launch;
pub(crate) mod lighthouse;
mod link;
mod profile;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tabwarden_primitives::browser::BrowserError;

pub use driver::ChromeDriver;
pub use find::{chrome_downloads, downloaded_chrome, find_chrome};
use link::Link;

/// Judges a launched Chrome's connection by host (an IPv6 address has no brackets), port and addresses.
/// It is asked with no addresses before a name is resolved, and again with them. The error is the
/// policy's decision as JSON.
pub type ConnectionCheck = Arc<dyn Fn(&str, u16, &[IpAddr]) -> Result<(), String> + Send + Sync>;

/// Which Chrome to use, and how.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ChromeOptions {
    /// The program to launch. With none, see [`find_chrome`].
    pub executable: Option<PathBuf>,
    /// Launch with a window that a person can see.
    pub headed: bool,
    /// A profile folder to keep. With none, each launch gets a fresh one that is removed afterwards.
    pub profile: Option<PathBuf>,
    /// A running Chrome's `http(s)://` or `ws(s)://` debugging address, to use in place of launching.
    pub attach: Option<String>,
    /// Let a session use an attached Chrome's other tabs, and not only those that it opened.
    pub share_tabs: bool,
    /// Give each session its own cookies and storage, which end with it.
    pub isolate_sessions: bool,
    /// More flags for a launched Chrome.
    pub extra_args: Vec<String>,
}

/// A Chrome that starts when a session first connects, and again if it has died. Clones share it, and it
/// shuts down once they and their drivers are all dropped.
#[derive(Clone)]
pub struct Chrome(Arc<Shared>);

struct Shared {
    options: ChromeOptions,
    check: ConnectionCheck,
    links: Mutex<BTreeMap<Source, Arc<Link>>>,
    sessions: AtomicU64,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    Launch,
    Attach(address::Address),
}

impl Chrome {
    /// Starts nothing. `check` judges every connection that a launched Chrome makes.
    pub fn new(options: ChromeOptions, check: ConnectionCheck) -> Self {
        Self(Arc::new(Shared { options, check, links: Mutex::default(), sessions: AtomicU64::new(0) }))
    }

    /// A driver for one session, which saves downloads in `download_dir` and makes that folder if need be.
    pub fn driver(&self, download_dir: PathBuf) -> ChromeDriver {
        ChromeDriver::new(self.clone(), self.0.sessions.fetch_add(1, Ordering::Relaxed), download_dir)
    }

    /// Ends a launched Chrome and removes its temporary profile. An attached one is left as it is.
    pub fn shutdown(&self) {
        self.0.shutdown();
    }

    /// The open link to `source` and `true`, or a new one and `false`.
    fn link(&self, source: &Source) -> Result<(Arc<Link>, bool), BrowserError> {
        let mut links = lock(&self.0.links);
        links.retain(|_, link| link.is_open());
        if let Some(link) = links.get(source) {
            return Ok((Arc::clone(link), true));
        }
        let link = match source {
            Source::Launch => launch::launch(&self.0.options, &self.0.check)?,
            Source::Attach(address) => attach::attach(address.clone(), &self.0.options),
        };
        links.insert(source.clone(), Arc::clone(&link));
        Ok((link, false))
    }
}

impl Shared {
    fn shutdown(&self) {
        let links = std::mem::take(&mut *lock(&self.links));
        for link in links.into_values() {
            link.close("The browser was shut down.");
        }
    }
}

impl Drop for Shared {
    fn drop(&mut self) {
        self.shutdown();
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
