//! Lists what the selected tab has fetched. It shows no header and no body.

use serde::Serialize;

use crate::actions::Stage;
use crate::browser::logs::LoadEntry;
use crate::error::{Result, ToolError};
use crate::reading::render::DEFAULT_BUDGET;
use crate::text::{count, word};
use crate::vault::Vault;

#[derive(Serialize)]
struct Summary {
    method: String,
    url: String,
    kind: String,
    status: Option<u16>,
    mime_type: Option<String>,
    /// None while it is in flight.
    ms: Option<u64>,
    bytes: Option<u32>,
    error: Option<String>,
}

impl Summary {
    fn of(load: &LoadEntry, vault: &Vault) -> Self {
        let (response, end) = (load.response.as_ref().map(|(_, response)| response), load.end.as_ref());
        Self {
            method: load.request.method.clone(),
            url: vault.url(&load.request.url),
            kind: load.request.kind.clone(),
            status: response.map(|response| response.status),
            mime_type: response.map(|response| response.mime_type.clone()).filter(|mime| !mime.is_empty()),
            ms: end.map(|(at, _)| at.saturating_sub(load.started)),
            bytes: end.and_then(|(_, result)| result.clone().ok()),
            error: end.and_then(|(_, result)| result.clone().err()),
        }
    }

    fn line(&self) -> String {
        let facts = [
            self.status.map(|status| status.to_string()),
            self.mime_type.as_ref().map(|mime| word(mime, 60)),
            self.error.as_ref().map(|cause| format!("failed ({})", word(cause, 80))),
            Some(self.ms.map_or("pending".to_owned(), |ms| format!("{ms} ms"))),
        ];
        let facts: Vec<String> = facts.into_iter().flatten().collect();
        format!("{} {} → {}", word(&self.method, 12), word(&self.url, 300), facts.join(", "))
    }
}

/// Shows the requests since the last reading; if they are too many, the newest.
pub fn read_network(stage: &mut Stage) -> Result<()> {
    let tab = stage.pages.browser.active_tab()?;
    let state = stage.pages.browser.tabs.get_mut(&tab).ok_or(ToolError::NoActiveTab)?;
    let (unread, dropped) = state.logs.loads.take_unread();
    let all: Vec<Summary> = unread.map(|load| Summary::of(load, &stage.env.vault)).collect();
    let mut room = DEFAULT_BUDGET - 500;
    let fits = |line: &String| room.checked_sub(line.len() + 1).inspect(|left| room = *left).is_some();
    let mut lines: Vec<String> = all.iter().rev().map(Summary::line).take_while(fits).collect();
    let unlisted = all.len() - lines.len();
    stage.call.report("requests", &all[unlisted..]);
    let left_out = dropped + unlisted;
    lines.extend((left_out > 0).then(|| format!("… {} left out", count(left_out, "earlier request"))));
    lines.reverse();
    stage.call.show(if lines.is_empty() { "No new requests.".to_owned() } else { lines.join("\n") });
    Ok(())
}
