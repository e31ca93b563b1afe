//! The open links, one for each browser that sessions use. Dropping it closes them.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use tabwarden_primitives::browser::BrowserError;

use super::address::Address;
use super::link::Link;
use super::{ChromeOptions, attach, launch};
use crate::lock;
use crate::proxy::ConnectionCheck;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    Launch,
    Attach(Address),
}

pub struct Links {
    options: ChromeOptions,
    check: ConnectionCheck,
    open: Mutex<BTreeMap<Source, Arc<Link>>>,
}

impl Links {
    pub fn new(options: ChromeOptions, check: ConnectionCheck) -> Self {
        Self { options, check, open: Mutex::default() }
    }

    /// The address that the operator gave to attach to.
    pub fn configured_address(&self) -> Option<&str> {
        self.options.attach.as_deref()
    }

    /// The open link to `source` and `true`, or a new one and `false`.
    pub fn get_or_open(&self, source: &Source) -> Result<(Arc<Link>, bool), BrowserError> {
        let mut open = lock(&self.open);
        open.retain(|_, link| link.is_open());
        if let Some(link) = open.get(source) {
            return Ok((Arc::clone(link), true));
        }
        let link = match source {
            Source::Launch => launch::launch(&self.options, &self.check)?,
            Source::Attach(address) => attach::attach(address.clone(), &self.options),
        };
        open.insert(source.clone(), Arc::clone(&link));
        Ok((link, false))
    }

    pub fn close_all(&self) {
        let open = std::mem::take(&mut *lock(&self.open));
        for link in open.into_values() {
            link.close("The browser was shut down.");
        }
    }
}

impl Drop for Links {
    fn drop(&mut self) {
        self.close_all();
    }
}
