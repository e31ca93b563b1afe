//! Writes the answer: short text for the model, and the same facts as JSON for programs.

use std::mem::take;

use serde_json::json;
use tabwarden_receipts::{ConsoleEntry, Dialog, DialogState, FailedRequest, Outcome, Receipt, Status};
use tabwarden_secrets::Masked;
use tabwarden_secrets::names::without_credentials;

use super::reply::Reply;
use super::sentences::{Left, Viewpoint, news_sentences, write_sentences};
use crate::actions::Stage;
use crate::browser::console::is_about_a_load;
use crate::browser::tabs::Tab;
use crate::call::Part;
use crate::error::{Code, Result, ToolError};
use crate::extras::network::failures::{await_reasons, failure_of};
use crate::requests::wording::presentable;
use crate::text::{quote, split_after};

const DIALOGS_LISTED: usize = 3;
const FAILURES_LISTED: usize = 3;
const COPIED_CHARS: usize = 10_000;

pub fn write(stage: &mut Stage, result: &Result<()>) -> Reply {
    let (receipt, left) = take_receipt(stage, result);
    let active = stage.pages.browser.tabs.active();
    let (origin, tab) = (active.map(Tab::origin).unwrap_or_default(), active.map(Tab::name));
    let from = Viewpoint { origin: &origin, tab: tab.as_deref() };
    let (mut lines, later) = write_sentences(&receipt.writes, receipt.unlisted_writes, &from);
    for invalid in &receipt.not_submitted {
        lines.push(format!(
            "NOT SUBMITTED: the browser holds the form back. {}: {}",
            invalid.field,
            quote(&invalid.message, 200)
        ));
    }
    let mut outcome = match result {
        Ok(()) => Outcome::default(),
        Err(refusal @ ToolError::Refused(decision)) => {
            let subject =
                stage.pages.subject.as_ref().map(|subject| format!(" on {subject}")).unwrap_or_default();
            lines.insert(0, format!("Refused{subject} ({}): {refusal}", decision.rules.join(", ")));
            Outcome { status: Status::Refused, rules: Some(decision.rules.clone()), ..Outcome::default() }
        }
        Err(error) => {
            lines.push(format!("Error ({}): {error}", error.code()));
            Outcome::error(&error.code().to_string())
        }
    };
    let (call, vault) = (take(&mut stage.call), &stage.env.vault);
    lines.extend((!call.said.is_empty()).then(|| call.said.join(" ")));
    lines.extend(later);
    let selected = stage.pages.browser.tabs.selected().map(Tab::name);
    lines.extend(news_sentences(&receipt, &left, &origin, selected.is_some()));
    if let Some((visited, selected)) = tab.zip(selected).filter(|(visited, selected)| visited != selected) {
        lines.push(format!("This is {visited}; {selected} stays selected."));
    }
    outcome.receipt =
        Some(receipt).filter(|receipt| stage.settler.watch.is_some() || *receipt != Receipt::default());
    // A failure to record shows at the next action, which it stops.
    let _ = stage.env.record("receipt", || json!(outcome));

    let mut outcome = vault.record(json!(Outcome { data: call.data, ..outcome }));
    call.masked_data.into_iter().for_each(|(key, value)| outcome.insert(key, value));
    let masked = |part| match part {
        Part::Plain(text) => vault.text(text),
        Part::Masked(text) => text,
    };
    let text = Masked::lines(lines.into_iter().map(Part::Plain).chain(call.shown).map(masked));
    Reply { text, outcome, images: call.images, approval: None }
}

/// The console's errors at their sources, and the refused requests with their reasons.
fn take_troubles(stage: &mut Stage) -> (Vec<ConsoleEntry>, Vec<FailedRequest>) {
    let browser = &mut stage.pages.browser;
    if let Some(tab) = browser.tabs.active().filter(|_| stage.call.wants_snapshot) {
        browser.news.forget_troubles_before(&tab.id, tab.documents);
    }
    // Without its reason, a refusal is still told.
    let _ = await_reasons(stage);
    let messages = take(&mut stage.pages.browser.news.console_errors);
    let mut errors = stage.pages.locate(messages);
    errors.sort_by_key(|entry| entry.earlier);
    let failed = take(&mut stage.pages.browser.news.refusals).into_iter().filter_map(|refusal| {
        let load = stage.pages.browser.tabs.get(&refusal.tab)?.loads.numbered(refusal.number)?;
        Some(FailedRequest { repeats: refusal.repeats, ..failure_of(stage, load) })
    });
    (errors, failed.collect())
}

/// Takes all that has happened since the last answer out of the parts that saw it.
fn take_receipt(stage: &mut Stage, result: &Result<()>) -> (Receipt, Left) {
    let (mut console_errors, mut failed_requests) = take_troubles(stage);
    let (browser, vault) = (&mut stage.pages.browser, &stage.env.vault);
    browser.lost.take_if(|_| result.as_ref().is_err_and(|error| error.code() == Code::ConnectionLost));
    let (ledger, refusals) = (&mut browser.listener.ledger, &mut browser.listener.refusals);
    let ((writes, unlisted_writes), background) = (ledger.take_report(), ledger.take_background());
    if browser.cancelled {
        ledger.report_was_lost();
    }
    let (mut news, mut blocked) = (take(&mut browser.news), take(&mut refusals.blocked));
    // What came in while source maps were read waits for the next answer.
    (browser.news.console_errors, browser.news.refusals) =
        (take(&mut news.console_errors), take(&mut news.refusals));
    blocked.iter_mut().for_each(|blocked| vault.hide_in(&mut blocked.url));
    let left = Left {
        blocked: take(&mut refusals.blocked_count) - blocked.len(),
        console_errors: news.unlisted_errors,
        was_restarted: news.restarted && browser.connected,
        returned_to: news.returned_to,
    };
    // The browser logs each failed request; for a write or a blocked one the receipt has said it better.
    let is_told = |url: &str| {
        writes.iter().any(|write| *vault.text(&write.url) == url)
            || blocked.iter().any(|blocked| blocked.url == url)
    };
    failed_requests.retain(|failed| {
        !writes.iter().any(|write| write.method == failed.method && vault.url(&write.url) == failed.url)
    });
    failed_requests.truncate(FAILURES_LISTED);
    console_errors.retain(|entry| !(is_about_a_load(entry) && is_told(&entry.url)));
    if !matches!(result, Err(ToolError::DialogOpen { .. })) {
        let open = browser.tabs.iter().filter_map(|tab| tab.dialog.clone()).take(DIALOGS_LISTED);
        news.dialogs.extend(open.map(|dialog| Dialog {
            kind: dialog.kind,
            message: dialog.message,
            state: DialogState::Open,
        }));
    }
    let urls = blocked.iter_mut().map(|blocked| &mut blocked.url);
    urls.chain(console_errors.iter_mut().map(|entry| &mut entry.url))
        .for_each(|url| *url = without_credentials(url));
    let mut opened_tabs = browser.tab_summaries();
    opened_tabs.retain(|summary| {
        browser.tabs.named(&summary.tab_id).is_ok_and(|tab| news.opened_tabs.contains(&tab.id))
    });
    let receipt = Receipt {
        writes: writes.into_iter().map(|write| presentable(vault, write)).collect(),
        unlisted_writes,
        not_submitted: take(&mut stage.settler.not_submitted),
        navigation: stage.call.navigation.take(),
        blocked,
        dialogs: news.dialogs,
        file_chooser: news.file_chooser,
        downloads: news.downloads,
        opened_tabs,
        closed_tabs: news.closed_tabs,
        console_errors,
        failed_requests,
        transient: take(&mut stage.settler.transient),
        copied: stage
            .settler
            .copied
            .take()
            .map(|text| split_after(&vault.text(text), COPIED_CHARS).0.to_owned()),
        background_requests: if stage.settler.watch.is_some() { background } else { 0 },
    };
    (receipt, left)
}
