//! What all parts of a session share. None of it can reach the browser.

use std::rc::Rc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};
use tabwarden_secrets::Masked;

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

    /// Stores a file and returns its path.
    pub fn write_artifact(
        &self,
        name: &'static str,
        content: &Masked<Vec<u8>>,
    ) -> std::result::Result<String, String> {
        if !self.config.base64_artifacts {
            return self.outlet.write_artifact(name, content);
        }
        self.outlet.service("write-artifact", &json!({"name": name, "base64": STANDARD.encode(&**content)}))
    }

    /// Writes to the audit pack, if there is one.
    pub fn record(&self, kind: &'static str, content: impl FnOnce() -> Value) -> Result<()> {
        if !self.config.audit {
            return Ok(());
        }
        self.outlet.record(kind, &self.vault.record(content())).map_err(ToolError::NotRecorded)
    }
}
