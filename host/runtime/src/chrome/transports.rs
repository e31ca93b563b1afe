//! The open transports, one for each browser that sessions use. Dropping it closes them.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use tabwarden_primitives::browser::BrowserError;

use super::address::Address;
use super::transport::Transport;
use super::{ChromeOptions, attach, launch};
use crate::lock;
use crate::proxy::ConnectionCheck;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    Launch,
    Attach(Address),
}

pub struct Transports {
    options: ChromeOptions,
    check: ConnectionCheck,
    /// Whether a browser that has ended may be started again.
    may_open: bool,
    open: Mutex<BTreeMap<Source, Arc<Transport>>>,
}

impl Transports {
    pub fn new(options: ChromeOptions, check: ConnectionCheck) -> Self {
        Self { options, check, may_open: true, open: Mutex::default() }
    }

    /// With this launched browser, and never another.
    pub fn only(launched: Arc<Transport>, check: ConnectionCheck) -> Self {
        let open = Mutex::new([(Source::Launch, launched)].into());
        Self { options: ChromeOptions::default(), check, may_open: false, open }
    }

    /// The address that the operator gave to attach to.
    pub fn configured_address(&self) -> Option<&str> {
        self.options.attach.as_deref()
    }

    /// That one, and those that the policy lists.
    pub fn operators_addresses(&self) -> Vec<&str> {
        self.options.attach.iter().chain(&self.options.attachable).map(String::as_str).collect()
    }

    /// The open transport to `source` and `true`, or a new one and `false`.
    pub fn get_or_open(&self, source: &Source) -> Result<(Arc<Transport>, bool), BrowserError> {
        let mut open = lock(&self.open);
        open.retain(|_, transport| transport.is_open());
        if let Some(transport) = open.get(source) {
            return Ok((Arc::clone(transport), true));
        }
        let transport = match source {
            _ if !self.may_open => return Err(BrowserError::Disconnected("The browser has ended.".into())),
            Source::Launch => launch::launch(&self.options, &self.check, false)?,
            Source::Attach(address) => attach::attach(address, &self.options)?,
        };
        open.insert(source.clone(), Arc::clone(&transport));
        Ok((transport, false))
    }

    pub fn close_all(&self) {
        let open = std::mem::take(&mut *lock(&self.open));
        for transport in open.into_values() {
            transport.close("The browser was shut down.");
        }
    }
}

impl Drop for Transports {
    fn drop(&mut self) {
        self.close_all();
    }
}
