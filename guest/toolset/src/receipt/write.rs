//! Writes the answer: short text for the model, and the same facts as JSON for programs.

use serde::Serialize;
use serde_json::{Map, Value, json};
use tabwarden_primitives::answers::Answer;

use super::news::{DialogNews, DownloadNews, News};
use crate::devtools::redact::readable_url;
use crate::error::{Result, ToolError};
use crate::session::Session;
use crate::sort::Order;
use crate::text::{count, quote, word};
use crate::wire::{Write, WriteResult};

const WRITES_LISTED: usize = 8;

/// `POST /review → 503, rejected`. A URL on `origin` is shortened to its path.
pub fn write_line(write: &Write, origin: &str) -> String {
    let short =
        |url: &str| word(url.strip_prefix(origin).filter(|path| path.starts_with('/')).unwrap_or(url), 150);
    let mut line = format!("{} {} → ", word(&write.method, 12), short(&write.url));
    line.extend(write.status.map(|status| format!("{status}, ")));
    line += write.result.word();
    line.extend(write.cause.as_ref().map(|cause| format!(" ({cause})")));
    line.extend(write.excerpt.as_ref().map(|excerpt| format!(": {}", quote(excerpt, 200))));
    line.extend(write.redirects.last().map(|redirect| format!(", then to {}", short(&redirect.url))));
    line.extend(
        (write.retries > 0)
            .then(|| format!(", after the page retried {}", count(write.retries as usize, "time"))),
    );
    line
}

fn write_sentence(write: &Write, origin: &str) -> String {
    let (lead, advice) = match write.result {
        _ if write.is_socket_message() => ("Sent", ""),
        WriteResult::Accepted => ("Wrote", ""),
        WriteResult::Rejected => ("WRITE FAILED", " It did not succeed, whatever the page says."),
        WriteResult::Unknown => ("WRITE UNCONFIRMED", " It may have landed: check before sending it again."),
        WriteResult::Blocked => ("WRITE BLOCKED", " It was not sent, whatever the page says."),
    };
    let repeat = match write.repeats.filter(|_| write.result != WriteResult::Blocked) {
        Some(earlier) => format!(" Warning: this repeats an earlier write ({}).", earlier.word()),
        None => String::new(),
    };
    format!(
        "{}{lead}: {}.{advice}{repeat}",
        if write.late { "Since the last answer: " } else { "" },
        write_line(write, origin)
    )
}

/// The sentences for the top of the answer, and those that follow the action's own.
fn write_sentences(writes: &[Write], unlisted: usize, origin: &str) -> (Vec<String>, Vec<String>) {
    let mut ordered: Vec<&Write> = writes.iter().collect();
    ordered.order_by_key(|write| (!write.is_failure(), !write.late));
    let (mut top, mut rest) = (Vec::new(), Vec::new());
    let (mut listed, mut left_out) = (0, unlisted);
    for same in ordered.chunk_by(|a, b| a == b) {
        listed += 1;
        if listed > WRITES_LISTED {
            left_out += same.len();
            continue;
        }
        let times = if same.len() > 1 { format!(" ({} times)", same.len()) } else { String::new() };
        if same[0].is_failure() || same[0].late { &mut top } else { &mut rest }
            .push(write_sentence(same[0], origin) + &times);
    }
    rest.extend((left_out > 0).then(|| format!("… and {}.", count(left_out, "more write"))));
    (top, rest)
}

fn download_sentence(download: &DownloadNews) -> String {
    let name = quote(&download.name, 100);
    match (&download.path, download.bytes, &download.error) {
        (Some(path), Some(bytes), _) => format!("Downloaded {name} ({bytes} bytes) to {}.", quote(path, 500)),
        (None, Some(bytes), _) => format!("Downloaded {name} ({bytes} bytes) on the browser's machine."),
        (.., Some(cause)) => format!("The download of {name} failed: {}.", quote(cause, 100)),
        _ => format!("Still downloading {name}."),
    }
}

fn dialog_sentence(dialog: &DialogNews) -> String {
    let article = if dialog.kind == "alert" { "An" } else { "A" };
    let (kind, message) = (word(&dialog.kind, 20), quote(&dialog.message, 300));
    match dialog.state {
        "open" => format!("{article} {kind} dialog is open: {message}. Answer it with browser_dialog."),
        state => format!("{article} {kind} dialog {message} was {state}."),
    }
}

fn put(receipt: &mut Map<String, Value>, key: &str, value: impl Serialize) {
    let value = json!(value);
    if !(value.is_null() || value == 0 || value == false || value.as_array().is_some_and(Vec::is_empty)) {
        receipt.insert(key.to_owned(), value);
    }
}

impl Session {
    pub(crate) fn answer(&mut self, result: Result<()>) -> Answer {
        let mut writes = self.wire.take_unreported();
        for write in &mut writes {
            // Before any cut, which could leave half a secret.
            let urls = write.redirects.iter_mut().map(|redirect| &mut redirect.url);
            urls.chain([&mut write.url]).for_each(|url| *url = readable_url(&self.masker, url));
            write.excerpt.iter_mut().for_each(|excerpt| self.masker.mask(excerpt));
        }
        let mut news = std::mem::take(&mut self.news);
        let origin = self
            .tabs
            .active()
            .and_then(|tab| url::Url::parse(&tab.url).ok())
            .map(|url| url.origin().ascii_serialization());
        let (mut lines, accepted) =
            write_sentences(&writes, news.unlisted_writes, &origin.unwrap_or_default());
        let mut outcome = Map::new();
        match &result {
            Ok(()) => put(&mut outcome, "status", "ok"),
            Err(refusal @ ToolError::Refused(decision)) => {
                outcome
                    .extend([("status".into(), json!("refused")), ("rules".into(), json!(decision.rules))]);
                let subject =
                    self.call.subject.as_ref().map(|subject| format!(" on {subject}")).unwrap_or_default();
                lines.insert(0, format!("Refused{subject} ({}): {refusal}", decision.rules.join(", ")));
            }
            Err(error) => {
                outcome.extend([("status".into(), json!("error")), ("code".into(), json!(error.code()))]);
                lines.push(format!("Error ({}): {error}", error.code()));
            }
        }
        if result.as_ref().is_err_and(|error| error.code() == "connection_lost") {
            self.link.lost = None;
        }
        let said = std::mem::take(&mut self.call.said);
        lines.extend((!said.is_empty()).then(|| said.join(" ")));
        lines.extend(accepted);

        // The browser logs each failed request; for a write the receipt has said it better.
        let before = news.console_errors.len();
        news.console_errors.retain(|entry| {
            !(entry.text.starts_with("Failed to load resource")
                && (writes.iter().any(|write| write.url == entry.url)
                    || news.blocked.iter().any(|blocked| blocked.url == entry.url)))
        });
        news.console_error_count -= before - news.console_errors.len();
        let mut receipt = Map::from_iter([("writes".to_owned(), json!(writes))]);
        put(&mut receipt, "navigation", self.call.navigation.take());
        self.tell_news(news, &result, &mut lines, &mut receipt);
        if self.call.is_acting() || receipt.len() > 1 || !writes.is_empty() {
            outcome.insert("receipt".into(), receipt.into());
        }

        let mut outcome = Value::from(outcome);
        if let Some(receipt) = outcome.get_mut("receipt") {
            self.masker.mask_json(receipt);
        }
        let _ = self.record("receipt", || outcome.clone());
        std::mem::take(&mut self.call.data).into_iter().for_each(|(key, value)| outcome[key] = value);
        lines.iter_mut().for_each(|line| self.masker.mask(line));
        lines.append(&mut self.call.shown);
        Answer {
            text: lines.join("\n"),
            outcome: outcome.to_string(),
            images: std::mem::take(&mut self.call.images),
            approval: None,
        }
    }

    fn tell_news(
        &self,
        mut news: News,
        result: &Result<()>,
        lines: &mut Vec<String>,
        receipt: &mut Map<String, Value>,
    ) {
        lines.extend(news.restarted.then(|| "The browser had gone away, so this is a new one.".to_owned()));
        for blocked in &news.blocked {
            lines.push(format!(
                "Blocked {} ({}).",
                word(&self.masker.masked(&blocked.url), 150),
                blocked.rules.join(", ")
            ));
        }
        lines.extend(
            (news.blocked_count > news.blocked.len())
                .then(|| format!("… and {} more blocked.", news.blocked_count - news.blocked.len())),
        );
        if !matches!(result, Err(ToolError::DialogOpen { .. })) {
            let open = self.tabs.iter().filter_map(|tab| tab.dialog.as_ref());
            news.dialogs.extend(open.take(3).map(|dialog| DialogNews {
                kind: dialog.kind.clone(),
                message: dialog.message.clone(),
                state: "open",
            }));
        }
        lines.extend(news.dialogs.iter().map(dialog_sentence));
        lines.extend(
            news.file_chooser
                .then(|| "A file chooser opened. Give it files with the upload tool.".to_owned()),
        );
        lines.extend(news.downloads.iter().map(download_sentence));

        let opened: Vec<_> = news
            .opened_tabs
            .iter()
            .filter_map(|id| self.tabs.get(id))
            .map(|tab| self.tabs.summary(tab))
            .collect();
        lines.extend(
            opened
                .iter()
                .take(5)
                .map(|tab| format!("A new tab opened: {}. Select it to use it.", tab.line())),
        );
        lines.extend((opened.len() > 5).then(|| format!("… and {}.", count(opened.len() - 5, "more tab"))));
        if !news.closed_tabs.is_empty() {
            let advice = if self.tabs.active().is_none() {
                " No tab is selected now: select or open one."
            } else {
                ""
            };
            lines.push(format!(
                "{} closed.{advice}",
                news.closed_tabs[..news.closed_tabs.len().min(10)].join(", ")
            ));
        }
        lines.extend(news.console_errors.iter().map(|entry| format!("Console {}", entry.line(200))));
        let more_errors = news.console_error_count - news.console_errors.len();
        lines.extend(
            (more_errors > 0).then(|| format!("… and {}.", count(more_errors, "more console error"))),
        );
        if !news.transient.is_empty() {
            let texts: Vec<String> = news.transient.iter().map(|text| quote(text, 120)).collect();
            lines.push(format!("Transient text, gone again and proof of nothing: {}.", texts.join(", ")));
        }

        put(receipt, "blocked", &news.blocked);
        put(receipt, "dialogs", &news.dialogs);
        put(receipt, "file_chooser", news.file_chooser);
        put(receipt, "downloads", &news.downloads);
        put(receipt, "opened_tabs", &opened);
        put(receipt, "closed_tabs", &news.closed_tabs);
        put(receipt, "console_errors", &news.console_errors);
        put(receipt, "transient", &news.transient);
        put(receipt, "background_requests", if self.call.is_acting() { news.background } else { 0 });
    }
}
