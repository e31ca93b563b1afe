//! What a record holds, before it has its place in the chain.

use serde_json::{Value, json};

/// The content of a record. It is either masked, or one of those below, which hold nothing of a page.
pub struct Entry {
    pub(crate) kind: String,
    pub(crate) data: Value,
}

impl Entry {
    /// The first record. `component` is the digest of the component that runs.
    pub fn header(
        version: u64,
        release: &str,
        component: &str,
        allow_hosts: &[String],
        allow_private_hosts: bool,
    ) -> Self {
        let settings = json!({"allowHosts": allow_hosts, "allowPrivateHosts": allow_private_hosts});
        let data =
            json!({"version": version, "tabwarden": release, "component": component, "settings": settings});
        Self { kind: "pack".into(), data }
    }

    /// Names in a header the public key whose signature the closed pack must have.
    pub fn with_key(mut self, public_key: Option<String>) -> Self {
        if let Some(key) = public_key {
            self.data["key"] = key.into();
        }
        self
    }

    pub fn into_data(self) -> Value {
        self.data
    }

    /// Names a stored screenshot.
    pub fn screenshot(path: &str) -> Self {
        Self { kind: "screenshot".into(), data: json!({"file": path}) }
    }

    /// The last record.
    pub fn end() -> Self {
        Self { kind: "end".into(), data: json!({}) }
    }
}
