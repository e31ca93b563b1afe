//! Lists what the selected tab has fetched. It shows no header and no body.

use serde::Serialize;
use serde_json::json;

use super::redact;
use crate::browser::logs::LoadEntry;
use crate::error::{Result, ToolError};
use crate::mask::Masker;
use crate::session::Session;
use crate::snapshot::render::DEFAULT_BUDGET;
use crate::text::{count, word};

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
    fn of(load: &LoadEntry, masker: &Masker) -> Self {
        let (response, end) = (load.response.as_ref().map(|(_, response)| response), load.end.as_ref());
        Self {
            method: load.request.method.clone(),
            url: redact::readable_url(masker, &load.request.url),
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

impl Session {
    /// Shows the requests since the last reading; if they are too many, the newest.
    pub(crate) fn read_network(&mut self) -> Result<()> {
        let tab = self.active_tab()?;
        let state = self.tabs.get_mut(&tab).ok_or(ToolError::NoActiveTab)?;
        let (unread, dropped) = state.logs.loads.take_unread();
        let all: Vec<Summary> = unread.map(|load| Summary::of(load, &self.masker)).collect();
        let mut room = DEFAULT_BUDGET - 500;
        let fits = |line: &String| room.checked_sub(line.len() + 1).inspect(|left| room = *left).is_some();
        let mut lines: Vec<String> = all.iter().rev().map(Summary::line).take_while(fits).collect();
        let unlisted = all.len() - lines.len();
        self.report("requests", json!(all[unlisted..]));
        let left_out = dropped + unlisted;
        lines.extend((left_out > 0).then(|| format!("… {} left out", count(left_out, "earlier request"))));
        lines.reverse();
        self.show(if lines.is_empty() { "No new requests.".to_owned() } else { lines.join("\n") });
        Ok(())
    }
}
