//! Chrome for sessions to share: launched or attached, with one driver for each session.
//! All that it knows of the protocol is how messages travel; their meaning is in `tabwarden-cdp`.

mod address;
mod attach;
mod downloads;
mod driver;
mod find;
mod flags;
mod launch;
pub(crate) mod lighthouse;
mod long_bodies;
mod process;
mod profile;
mod served;
mod shared;
#[cfg(test)]
#[cfg(unix)]
mod tests;
mod transport;
mod transports;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

pub use address::check_options;
pub use driver::ChromeDriver;
pub use find::{chrome_downloads, current_download, downloaded_chrome, find_chrome};
pub use shared::SharedChrome;
use tabwarden_common::ChromeOptions;
use transports::Transports;

use crate::proxy::ConnectionCheck;

/// A Chrome that starts when a session first connects, and again if it has died. Clones share it, and it
/// shuts down once they and their drivers are all dropped.
#[derive(Clone)]
pub struct Chrome {
    transports: Arc<Transports>,
    next_session: Arc<AtomicU64>,
}

impl Chrome {
    /// Starts nothing. `check` judges every connection that a launched Chrome makes.
    pub fn new(options: ChromeOptions, check: ConnectionCheck) -> Self {
        Self { transports: Arc::new(Transports::new(options, check)), next_session: Arc::default() }
    }

    /// A driver for one session, which saves downloads in `download_dir` and makes that folder if need be.
    pub fn driver(&self, download_dir: PathBuf) -> ChromeDriver {
        ChromeDriver::new(
            self.transports.clone(),
            self.next_session.fetch_add(1, Ordering::Relaxed),
            download_dir,
        )
    }

    /// Ends a launched Chrome and removes its temporary profile. An attached one is left as it is.
    pub fn shutdown(&self) {
        self.transports.close_all();
    }
}
