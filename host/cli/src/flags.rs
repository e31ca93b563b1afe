//! How a command gets a session from the flags that commands share.

use anyhow::Result;
pub use tabwarden_common::flags::Flags;
use tabwarden_runtime::{Config, Runtime, Session};

use crate::signals;

pub trait Open {
    /// An open session under these flags.
    fn session(&self) -> Result<Opened>;
}

impl Open for Flags {
    fn session(&self) -> Result<Opened> {
        Opened::new(self.config())
    }
}

/// A command's one session. Its Chrome is cleaned up when it is dropped, and on SIGTERM, SIGINT or SIGHUP.
pub struct Opened {
    session: Session,
    runtime: Runtime,
}

impl Opened {
    pub fn new(config: Config) -> Result<Self> {
        let runtime = Runtime::new(config)?;
        let ending = runtime.clone();
        signals::on_signal(move || ending.shutdown())?;
        let session = runtime.session()?;
        session.ready().wait()?;
        Ok(Self { session, runtime })
    }
}

impl std::ops::Deref for Opened {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl Drop for Opened {
    fn drop(&mut self) {
        self.session.close().wait();
        self.runtime.shutdown();
    }
}
