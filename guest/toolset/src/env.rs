//! What all parts of a session share. None of it can reach the browser.

use std::rc::Rc;

use serde_json::Value;

use crate::config::Config;
use crate::error::{Result, ToolError};
use crate::ports::{Outlet, Time};
use crate::vault::Vault;

#[derive(Clone)]
pub struct Env {
    pub config: Rc<Config>,
    pub time: Time,
    pub outlet: Outlet,
    pub vault: Rc<Vault>,
}

impl Env {
    pub fn new(config: Config, time: Time, outlet: Outlet) -> Self {
        let vault = Rc::new(Vault::new(outlet.clone(), config.audit));
        Self { config: Rc::new(config), time, outlet, vault }
    }

    pub fn now(&self) -> u64 {
        self.time.monotonic_ms()
    }

    /// Writes to the audit pack, if there is one.
    pub fn record(&self, kind: &'static str, content: impl FnOnce() -> Value) -> Result<()> {
        if !self.config.audit {
            return Ok(());
        }
        self.outlet.record(kind, &self.vault.record(content())).map_err(ToolError::NotRecorded)
    }
}
