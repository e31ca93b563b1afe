//! How a command gets a session from the flags that commands share.

use anyhow::Result;
use sha2::{Digest, Sha256};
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

/// Each `--NAME=VALUE`, with a short digest in place of what may be a password or a token.
pub fn shown_flags(flags: &[String]) -> Vec<String> {
    let shown = |flag: &String| {
        let (name, value) = flag.split_once('=').unwrap_or((flag, ""));
        let is_address = matches!(name, "--proxy" | "--attach" | "--chrome-arg");
        if name == "--attach-header" || is_address && value.contains(['@', '?']) {
            // Enough to tell that two differ, and too little to test a guess with.
            format!("{name}=•••{}", &format!("{:x}", Sha256::digest(value))[..3])
        } else {
            flag.clone()
        }
    };
    flags.iter().map(shown).collect()
}
