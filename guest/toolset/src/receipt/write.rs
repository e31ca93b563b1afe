//! Writes the answer: short text for the model, and the same facts as JSON for programs.

use serde_json::json;
use tabwarden_primitives::answers::Answer;
use tabwarden_receipts::{Dialog, DialogState, Outcome, Receipt, Status, Write};

use super::news::News;
use super::sentences::{EXCERPT_LIMIT, Viewpoint, dialog_sentence, download_sentence, write_sentences};
use crate::browser::logs::console_line;
use crate::browser::tabs::tab_line;
use crate::devtools::redact::readable_url;
use crate::error::{Result, ToolError};
use crate::session::Session;
use crate::text::{count, quote, split_after, word};

impl Session {
    /// The write without secrets. They go before any cut, which could leave half of one.
    pub(crate) fn presentable(&self, mut write: Write) -> Write {
        let urls = write.redirects.iter_mut().map(|redirect| &mut redirect.url);
        urls.chain([&mut write.url]).for_each(|url| *url = readable_url(&self.masker, url));
        write.excerpt = write
            .excerpt
            .map(|excerpt| split_after(&self.masker.masked(&excerpt), EXCERPT_LIMIT).0.to_owned());
        write
    }

    pub(crate) fn answer(&mut self, result: Result<()>) -> Answer {
        let (writes, unlisted_writes) = self.requests.ledger.take_report();
        if self.call.cancelled {
            self.requests.ledger.report_was_lost();
        }
        let writes: Vec<Write> = writes.into_iter().map(|write| self.presentable(write)).collect();
        let mut news = std::mem::take(&mut self.news);
        let active = self.tabs.active();
        let origin = active
            .and_then(|tab| url::Url::parse(&tab.url).ok())
            .map(|url| url.origin().ascii_serialization());
        let (origin, tab) = (origin.unwrap_or_default(), active.map(|tab| tab.name()));
        let (mut lines, later) =
            write_sentences(&writes, unlisted_writes, &Viewpoint { origin: &origin, tab: tab.as_deref() });
        for invalid in &news.not_submitted {
            lines.push(format!(
                "NOT SUBMITTED: the browser holds the form back. {}: {}",
                invalid.field,
                quote(&invalid.message, 200)
            ));
        }
        let mut outcome = match &result {
            Ok(()) => Outcome::default(),
            Err(refusal @ ToolError::Refused(decision)) => {
                let subject =
                    self.call.subject.as_ref().map(|subject| format!(" on {subject}")).unwrap_or_default();
                lines.insert(0, format!("Refused{subject} ({}): {refusal}", decision.rules.join(", ")));
                Outcome { status: Status::Refused, rules: Some(decision.rules.clone()), ..Outcome::default() }
            }
            Err(error) => {
                lines.push(format!("Error ({}): {error}", error.code()));
                Outcome::error(error.code())
            }
        };
        if result.as_ref().is_err_and(|error| error.code() == "connection_lost") {
            self.link.lost = None;
        }
        let said = std::mem::take(&mut self.call.said);
        lines.extend((!said.is_empty()).then(|| said.join(" ")));
        lines.extend(later);

        // The browser logs each failed request; for a write the receipt has said it better.
        let before = news.console_errors.len();
        news.console_errors.retain(|entry| {
            !(entry.text.starts_with("Failed to load resource")
                && (writes.iter().any(|write| write.url == entry.url)
                    || news.blocked.iter().any(|blocked| blocked.url == entry.url)))
        });
        news.console_error_count -= before - news.console_errors.len();
        let background = self.requests.ledger.take_background();
        let receipt = Receipt {
            writes,
            unlisted_writes,
            navigation: self.call.navigation.take(),
            background_requests: if self.call.is_acting() { background } else { 0 },
            ..self.tell_news(news, &result, &mut lines)
        };
        outcome.receipt =
            Some(receipt).filter(|receipt| self.call.is_acting() || *receipt != Receipt::default());

        let mut outcome = json!(outcome);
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

    fn tell_news(&self, mut news: News, result: &Result<()>, lines: &mut Vec<String>) -> Receipt {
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
            news.dialogs.extend(open.take(3).map(|dialog| Dialog {
                kind: dialog.kind.clone(),
                message: dialog.message.clone(),
                state: DialogState::Open,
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
                .map(|tab| format!("A new tab opened: {}. Select it to use it.", tab_line(tab))),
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
        lines.extend(news.console_errors.iter().map(|entry| format!("Console {}", console_line(entry, 200))));
        let more_errors = news.console_error_count - news.console_errors.len();
        lines.extend(
            (more_errors > 0).then(|| format!("… and {}.", count(more_errors, "more console error"))),
        );
        if !news.transient.is_empty() {
            let texts: Vec<String> = news.transient.iter().map(|text| quote(text, 120)).collect();
            lines.push(format!("Transient text, gone again and proof of nothing: {}.", texts.join(", ")));
        }

        Receipt {
            not_submitted: news.not_submitted,
            blocked: news.blocked,
            dialogs: news.dialogs,
            file_chooser: news.file_chooser,
            downloads: news.downloads,
            opened_tabs: opened,
            closed_tabs: news.closed_tabs,
            console_errors: news.console_errors,
            transient: news.transient,
            ..Receipt::default()
        }
    }
}
