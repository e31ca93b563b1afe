//! The requests that failed, each with its server's reason.

use tabwarden_receipts::{FailedRequest, reason_in};

use super::contents;
use crate::actions::Stage;
use crate::browser::loads::LoadEntry;
use crate::error::Result;
use crate::text::{quote, split_after, word};

/// A page that does not read a refusal's body leaves it to the browser, which takes a moment.
const BODY_MS: u64 = 300;
const REASON_CHARS: usize = 300;

/// Waits briefly for the bodies of the refusals since the last answer.
pub fn await_reasons(stage: &mut Stage) -> Result<()> {
    if stage.pages.browser.news.refusals.is_empty() {
        return Ok(());
    }
    let waited = stage.pages.browser.wait_for(BODY_MS, |browser| {
        let mut loads = browser.news.refusals.iter().filter_map(|refusal| {
            browser.tabs.get(&refusal.tab).filter(|tab| tab.is_readable())?.loads.numbered(refusal.number)
        });
        !loads.any(|load| browser.traffic.expects_body(load))
    });
    waited.map(drop)
}

pub fn failure_of(stage: &Stage, load: &LoadEntry) -> FailedRequest {
    let reason = match load.is_refused() {
        true => contents::received(stage, load).text().and_then(reason_in),
        false => load.error().map(str::to_owned),
    };
    FailedRequest {
        id: load.number,
        method: load.request.method.clone(),
        url: stage.env.vault.url(&load.request.url),
        status: load.status(),
        reason: reason.map(|reason| split_after(&reason, REASON_CHARS).0.to_owned()),
        ..FailedRequest::default()
    }
}

/// `GET /api/stats → 400 "range must be 1d or 7d" (id 12)`. A URL on `origin` is shown as its path.
pub fn failure_line(failure: &FailedRequest, origin: &str) -> String {
    let url = failure.url.strip_prefix(origin).filter(|path| path.starts_with('/')).unwrap_or(&failure.url);
    let status = failure.status.map_or("no answer".to_owned(), |status| status.to_string());
    let reason = failure.reason.as_ref().map(|reason| format!(" {}", quote(reason, REASON_CHARS)));
    let times = if failure.repeats > 0 { format!(", {} times", failure.repeats + 1) } else { String::new() };
    let (method, url) = (word(&failure.method, 12), word(url, 200));
    format!("{method} {url} → {status}{} (id {}{times})", reason.unwrap_or_default(), failure.id)
}
