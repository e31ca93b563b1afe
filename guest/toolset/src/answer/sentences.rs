//! The words of an answer for the facts of its receipt.

use tabwarden_receipts::{
    By, Cause, ConsoleEntry, Dialog, DialogState, Download, Receipt, Write, WriteResult, shape,
};

use crate::browser::console::is_about_a_load;
use crate::browser::tabs::tab_line;
use crate::extras::network::failures::failure_line;
use crate::reading::sources::brief_line;
use crate::requests::wording::write_line;
use crate::text::{count, quote, word};

const FAILURES_LISTED: usize = 20;
const OTHERS_LISTED: usize = 8;
const TABS_LISTED: usize = 5;
const PAGES_OWN_LISTED: usize = 3;

/// Where the reader is.
pub struct Viewpoint<'a> {
    pub origin: &'a str,
    pub tab: Option<&'a str>,
}

fn write_sentence(write: &Write, from: &Viewpoint) -> String {
    let (lead, advice) = match (write.result, write.cause_code) {
        _ if write.by == By::Page => ("The page's own", ""),
        _ if write.is_only_sent() => ("Sent", ""),
        (WriteResult::Accepted, _) => ("Wrote", ""),
        (WriteResult::Rejected, Some(Cause::LoginRequired)) => ("WRITE FAILED", " Log in, then do it again."),
        (WriteResult::Rejected, Some(Cause::PageError)) => ("WRITE FAILED", " It did not succeed."),
        (WriteResult::Rejected, Some(Cause::BatchError)) => {
            ("WRITE FAILED", " Its other parts may have landed.")
        }
        (WriteResult::Rejected, _) => ("WRITE FAILED", " It did not succeed, whatever the page says."),
        (WriteResult::Unknown, _) => {
            ("WRITE UNCONFIRMED", " It may have landed: check before sending it again.")
        }
        (WriteResult::Blocked, _) => ("WRITE BLOCKED", " It was not sent, whatever the page says."),
    };
    let repeat = match write.repeats.filter(|_| write.result != WriteResult::Blocked) {
        Some(earlier) => format!(" Warning: this repeats an earlier write ({}).", earlier.word()),
        None => String::new(),
    };
    let since = if write.late && write.by == By::Action { "Since the last answer: " } else { "" };
    let tab = write.tab_id.as_deref().filter(|tab| Some(*tab) != from.tab).map(|tab| format!(" in {tab}"));
    format!("{since}{lead}{}: {}.{advice}{repeat}", tab.unwrap_or_default(), write_line(write, from.origin))
}

/// One sentence for each kind of write, up to `most`, and one that counts the rest.
fn listed<'a>(
    writes: impl Iterator<Item = &'a Write>,
    most: usize,
    noun: &str,
    from: &Viewpoint,
) -> Vec<String> {
    let mut kinds: Vec<(u64, String, usize)> = Vec::new();
    for write in writes {
        let sentence = write_sentence(write, from);
        let kind = shape(&sentence) ^ u64::from(write.status.unwrap_or(0));
        match kinds.iter_mut().find(|(known, ..)| *known == kind) {
            Some((.., times)) => *times += 1,
            None => kinds.push((kind, sentence, 1)),
        }
    }
    let left_out: usize = kinds.iter().skip(most).map(|(.., times)| times).sum();
    let line = |(_, sentence, times): (_, String, usize)| match times {
        1 => sentence,
        _ => format!("{sentence} ({times} times)"),
    };
    let rest = (left_out > 0).then(|| format!("… and {}.", count(left_out, noun)));
    kinds.into_iter().take(most).map(line).chain(rest).collect()
}

/// The sentences for the top of the answer, and those that follow the action's own.
pub fn write_sentences(writes: &[Write], unlisted: usize, from: &Viewpoint) -> (Vec<String>, Vec<String>) {
    let (own, mut pages): (Vec<&Write>, Vec<&Write>) =
        writes.iter().partition(|write| write.by == By::Action);
    pages.sort_by_key(|write| write.result == WriteResult::Accepted);
    let others = |late| own.iter().copied().filter(move |write| !write.is_failure() && write.late == late);
    let mut top = listed(
        own.iter().copied().filter(|write| write.is_failure()),
        FAILURES_LISTED,
        "more failed write",
        from,
    );
    top.extend(listed(others(true), OTHERS_LISTED, "more write", from));
    let mut rest = listed(others(false), OTHERS_LISTED, "more write", from);
    rest.extend((unlisted > 0).then(|| format!("… and {}.", count(unlisted, "more write"))));
    // What the page stored by itself asks for no decision, so one of those stands for all.
    let troubled = pages.iter().filter(|write| write.result != WriteResult::Accepted).count();
    rest.extend(listed(pages.into_iter(), troubled.clamp(1, PAGES_OWN_LISTED), "more write", from));
    (top, rest)
}

fn download_sentence(download: &Download) -> String {
    let name = quote(&download.name, 100);
    match (&download.path, download.bytes, &download.error) {
        (Some(path), Some(bytes), _) => format!("Downloaded {name} ({bytes} bytes) to {}.", quote(path, 500)),
        (None, Some(bytes), _) => format!("Downloaded {name} ({bytes} bytes) on the browser's machine."),
        (.., Some(cause)) => format!("The download of {name} failed: {}.", quote(cause, 100)),
        _ => format!("Still downloading {name}."),
    }
}

fn dialog_sentence(dialog: &Dialog) -> String {
    let article = if dialog.kind == "alert" { "An" } else { "A" };
    let (kind, message) = (word(&dialog.kind, 20), quote(&dialog.message, 300));
    match dialog.state {
        DialogState::Open => {
            format!("{article} {kind} dialog is open: {message}. Answer it with browser_dialog.")
        }
        DialogState::Accepted => format!("{article} {kind} dialog {message} was accepted."),
        DialogState::Dismissed => format!("{article} {kind} dialog {message} was dismissed."),
    }
}

/// What a receipt has no member for.
pub struct Left {
    /// How many more there were than it lists.
    pub blocked: usize,
    pub console_errors: usize,
    pub was_restarted: bool,
    pub returned_to: Option<String>,
}

/// The sentences for all of a receipt but its writes.
pub fn news_sentences(receipt: &Receipt, left: &Left, origin: &str, has_tab: bool) -> Vec<String> {
    let more = |number: usize, noun| (number > 0).then(|| format!("… and {}.", count(number, noun)));
    let mut lines = Vec::from_iter(
        left.was_restarted.then(|| "The browser had gone away, so this is a new one.".to_owned()),
    );
    lines.extend(
        receipt
            .blocked
            .iter()
            .map(|blocked| format!("Blocked {} ({}).", word(&blocked.url, 150), blocked.rules.join(", "))),
    );
    lines.extend((left.blocked > 0).then(|| format!("… and {} more blocked.", left.blocked)));
    lines.extend(receipt.dialogs.iter().map(dialog_sentence));
    lines.extend(
        receipt.file_chooser.then(|| "A file chooser opened. Give it files with the upload tool.".to_owned()),
    );
    lines.extend(receipt.downloads.iter().map(download_sentence));
    lines.extend(
        receipt.copied.iter().map(|text| format!("Copied to the clipboard: {}.", quote(text, 1_000))),
    );
    let opened = receipt.opened_tabs.iter().take(TABS_LISTED);
    lines.extend(opened.map(|tab| format!("A new tab opened: {}. Select it to use it.", tab_line(tab))));
    lines.extend(more(receipt.opened_tabs.len().saturating_sub(TABS_LISTED), "more tab"));
    if let closed @ [_, ..] = &receipt.closed_tabs[..receipt.closed_tabs.len().min(2 * TABS_LISTED)] {
        let advice = match &left.returned_to {
            Some(opener) => format!(" Back in {opener}, which opened it."),
            None if has_tab => String::new(),
            None => " No tab is selected now: select or open one.".to_owned(),
        };
        lines.push(format!("{} closed.{advice}", closed.join(", ")));
    }
    let failed = &receipt.failed_requests;
    lines.extend(failed.iter().map(|failure| format!("Request failed: {}.", failure_line(failure, origin))));
    let is_news = |entry: &&ConsoleEntry| {
        !(is_about_a_load(entry) && failed.iter().any(|failure| failure.url == entry.url))
    };
    lines.extend(
        receipt.console_errors.iter().filter(is_news).map(|entry| format!("Console {}", brief_line(entry))),
    );
    lines.extend(more(left.console_errors, "more console error"));
    if !receipt.transient.is_empty() {
        let texts: Vec<String> = receipt.transient.iter().map(|text| quote(text, 120)).collect();
        lines.push(format!("Transient text, gone again and proof of nothing: {}.", texts.join(", ")));
    }
    lines
}
