//! A launched Chrome whose connection also carries other programs' messages.

use std::path::PathBuf;
use std::sync::Arc;

use tabwarden_primitives::browser::BrowserError;

use super::transport::Transport;
use super::transports::Transports;
use super::{ChromeDriver, ChromeOptions, launch};
use crate::proxy::ConnectionCheck;

/// It is never started again, since the clients' sessions would be gone.
#[derive(Clone)]
pub struct SharedChrome {
    transport: Arc<Transport>,
    transports: Arc<Transports>,
}

impl SharedChrome {
    pub fn launch(options: &ChromeOptions, check: ConnectionCheck) -> Result<Self, String> {
        let transport = launch::launch(options, &check, true).map_err(|error| match error {
            BrowserError::BrowserMissing(cause) | BrowserError::LaunchFailed(cause) => cause,
            other => format!("{other:?}"),
        })?;
        Ok(Self { transports: Arc::new(Transports::only(transport.clone(), check)), transport })
    }

    pub fn driver(&self, download_dir: PathBuf) -> ChromeDriver {
        ChromeDriver::new(self.transports.clone(), 0, download_dir)
    }

    /// `take` sees each message of Chrome's first, and says whether it has dealt with it.
    pub fn listen(&self, take: impl Fn(&str) -> bool + Send + Sync + 'static) {
        self.transport.tap(Box::new(take));
    }

    pub fn send(&self, message: String) {
        self.transport.send(message);
    }

    /// Fails, with the cause, once Chrome has ended.
    pub fn check(&self) -> Result<(), String> {
        self.transport.with_router(|_| ())
    }

    pub fn wait(&self) -> String {
        self.transport.await_close()
    }

    pub fn close(&self) {
        self.transports.close_all();
    }
}
