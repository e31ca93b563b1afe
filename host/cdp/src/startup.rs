//! Sets up the browser, and holds each session's `connect` until the browser is ready for that session.
//!
//! Order at start: `Fetch.enable`, then `Target.setAutoAttach`. Chrome announces every existing target
//! before it answers the second. A launched Chrome's first tab may come before or after that answer.

use std::collections::BTreeMap;
use std::mem;

use serde::Deserialize;
use serde_json::json;
use tabwarden_primitives::browser::{BrowserError, Ticket};

use crate::connection::{CallResult, Connection};
use crate::downloads::Downloads;
use crate::pending::{Pending, PendingBatches, all_succeeded};
use crate::protocol::BROWSER;
use crate::sessions::{Job, SessionId, Sessions};
use crate::settings::Settings;

#[derive(Default)]
pub struct Startup {
    settings: Settings,
    version: Pending<()>,
    first_calls: PendingBatches<()>,
    /// How the first calls ended, once they have.
    outcome: Option<Result<(), BrowserError>>,
    has_seen_tab: bool,
    new_browser_contexts: Pending<SessionId>,
    /// The `connect` commands that wait, each with the text that it will complete with.
    waiting: BTreeMap<SessionId, Vec<(Ticket, String)>>,
}

/// A session that cannot connect, and so must leave.
pub struct Refusal {
    pub session: SessionId,
    pub cause: String,
}

impl Startup {
    /// Sends the first calls.
    pub fn new(settings: &Settings, downloads: &Downloads, connection: &mut Connection) -> Self {
        let kinds = ["page", "service_worker", "shared_worker"].map(|kind| json!({"type": kind}));
        let attach =
            json!({"autoAttach": true, "waitForDebuggerOnStart": true, "flatten": true, "filter": kinds});
        let calls = vec![
            ("Fetch.enable", json!({"handleAuthRequests": !settings.accompanied})),
            ("Target.setAutoAttach", attach),
        ];
        let mut startup = Self { settings: settings.clone(), ..Self::default() };
        // Its answer comes before any target is announced.
        if !settings.launched {
            startup.version.insert(connection.call(BROWSER, "Browser.getVersion", json!({})), ());
        }
        startup.first_calls.insert(connection.call_all(BROWSER, calls), ());
        if !settings.isolate_sessions && !settings.accompanied {
            downloads.enable(None, connection);
        }
        startup
    }

    /// What an attached browser calls itself, if this result says.
    pub fn user_agent(&mut self, result: &CallResult) -> Option<String> {
        self.version.take(result)?;
        Some(result.read::<serde_json::Value>().ok()?["userAgent"].as_str()?.to_owned())
    }

    pub fn is_done(&self) -> bool {
        self.outcome.is_some() && !self.awaits_first_tab()
    }

    fn awaits_first_tab(&self) -> bool {
        let Settings { launched, isolate_sessions, accompanied, .. } = self.settings;
        launched && !isolate_sessions && !accompanied && !self.has_seen_tab
    }

    pub fn join(
        &mut self,
        job: Job,
        reused: bool,
        connection: &mut Connection,
        sessions: &mut Sessions,
    ) -> Vec<Refusal> {
        if self.settings.isolate_sessions && !sessions.contains(job.session) {
            let call =
                connection.call(BROWSER, "Target.createBrowserContext", json!({"disposeOnDetach": true}));
            self.new_browser_contexts.insert(call, job.session);
        }
        sessions.admit_connect(job);
        let mode = if self.settings.launched { "launch" } else { "attach" };
        let answer = json!({"mode": mode, "reused": reused}).to_string();
        self.waiting.entry(job.session).or_default().push((job.ticket, answer));
        self.finish_joins(sessions)
    }

    pub fn on_tab_seen(&mut self, sessions: &mut Sessions) -> Vec<Refusal> {
        self.has_seen_tab = true;
        self.finish_joins(sessions)
    }

    pub fn on_result(
        &mut self,
        result: &CallResult,
        downloads: &Downloads,
        connection: &mut Connection,
        sessions: &mut Sessions,
    ) -> Vec<Refusal> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Created {
            browser_context_id: String,
        }
        if let Some(((), results)) = self.first_calls.take(result) {
            self.outcome = Some(all_succeeded(results));
            return self.finish_joins(sessions);
        }
        let Some(session) = self.new_browser_contexts.take(result) else { return Vec::new() };
        let browser_context = match result.read::<Created>() {
            Ok(created) => created.browser_context_id,
            Err(error) => return vec![self.refusal(session, &error)],
        };
        if !sessions.contains(session) || sessions.browser_context(session).is_some() {
            // The session that asked for it has left, and may have joined again since.
            dispose_browser_context(&browser_context, connection);
            return Vec::new();
        }
        downloads.enable(Some(&browser_context), connection);
        sessions.set_browser_context(session, browser_context);
        self.finish_joins(sessions)
    }

    pub fn forget_session(&mut self, session: SessionId) {
        self.waiting.remove(&session);
    }

    fn finish_joins(&mut self, sessions: &mut Sessions) -> Vec<Refusal> {
        if let Some(Err(error)) = &self.outcome {
            return self.waiting.keys().map(|session| self.refusal(*session, error)).collect();
        }
        if self.is_done() {
            for (session, connects) in mem::take(&mut self.waiting) {
                if self.settings.isolate_sessions && sessions.browser_context(session).is_none() {
                    self.waiting.insert(session, connects);
                    continue;
                }
                for (ticket, answer) in connects {
                    sessions.complete_connect(Job { session, ticket }, answer);
                }
            }
        }
        Vec::new()
    }

    fn refusal(&self, session: SessionId, error: &BrowserError) -> Refusal {
        // An address that the model chose may not be Chrome's, so only a launched browser is quoted.
        let detail = match error {
            BrowserError::Other(text) | BrowserError::Unsupported(text) if self.settings.launched => text,
            _ => "",
        };
        let cause =
            format!("The browser refused to be driven. Use a recent Chrome's browser endpoint. {detail}");
        Refusal { session, cause: cause.trim_end().into() }
    }
}

/// This also closes the context's tabs.
pub fn dispose_browser_context(id: &str, connection: &mut Connection) {
    connection.send(BROWSER, "Target.disposeBrowserContext", json!({"browserContextId": id}));
}
