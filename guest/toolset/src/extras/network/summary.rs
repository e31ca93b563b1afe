//! One request in a line.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::actions::Stage;
use crate::browser::loads::LoadEntry;
use crate::error::{Result, tolerate};
use crate::text::word;
use crate::vault::Vault;

/// How long loads took by the network's clock, by their ids. The events of a busy page come late.
#[derive(Default, Deserialize)]
pub struct Times {
    ms: BTreeMap<String, u64>,
}

pub fn own_times(stage: &mut Stage, tab: &str) -> Result<Times> {
    let json = tolerate(stage.pages.browser.extension("load-times", &json!({"tab": tab})))?;
    Ok(json.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default())
}

impl Times {
    /// None while it is in flight.
    pub fn of(&self, load: &LoadEntry) -> Option<u64> {
        let seen = load.end.as_ref()?.0.saturating_sub(load.started);
        // The hops of a redirect share their id, and the host has timed the last.
        Some(self.ms.get(&load.id).copied().filter(|_| !load.is_redirect()).unwrap_or(seen))
    }
}

#[derive(Serialize)]
pub struct Summary {
    id: u32,
    method: String,
    pub url: String,
    kind: String,
    status: Option<u16>,
    mime_type: Option<String>,
    ms: Option<u64>,
    bytes: Option<u32>,
    error: Option<String>,
}

impl Summary {
    pub fn of(load: &LoadEntry, times: &Times, vault: &Vault) -> Self {
        Self {
            id: load.number,
            method: load.request.method.clone(),
            url: vault.url(&load.request.url),
            kind: load.request.kind.clone(),
            status: load.status(),
            mime_type: load.head().map(|response| response.mime_type.clone()).filter(|mime| !mime.is_empty()),
            ms: times.of(load),
            bytes: load.end.as_ref().and_then(|(_, result)| result.clone().ok()),
            error: load.error().map(str::to_owned),
        }
    }

    pub fn line(&self) -> String {
        let facts = [
            self.status.map(|status| status.to_string()),
            self.mime_type.as_ref().map(|mime| word(mime, 60)),
            self.error.as_ref().map(|cause| format!("failed ({})", word(cause, 80))),
            Some(self.ms.map_or("pending".to_owned(), |ms| format!("{ms} ms"))),
        ];
        let facts: Vec<String> = facts.into_iter().flatten().collect();
        format!("{} {} → {}", word(&self.method, 12), word(&self.url, 300), facts.join(", "))
    }

    pub fn numbered_line(&self) -> String {
        format!("{} (id {})", self.line(), self.id)
    }
}
