//! Sessions joining and leaving, and the set-up of the browser that they wait for.
//!
//! Order at start: `Fetch.enable`, then `Target.setAutoAttach`. Chrome announces every existing target
//! before it answers the second. A launched Chrome's first tab may come before or after that answer.

use std::collections::BTreeMap;
use std::mem;

use serde::Deserialize;
use serde_json::json;
use tabwarden_primitives::browser::{BrowserError, Completion, Event, FrameId, Preload, Ticket};

use crate::connection::BROWSER;
use crate::router::{Job, Router, SessionId};
use crate::wire;

#[derive(Default)]
pub(crate) struct Session {
    pub connected: bool,
    /// Its own browser context, if sessions are isolated.
    pub context: Option<String>,
    pub preloads: Vec<Preload>,
    /// Set once it has asked for `follow-replies`.
    pub wants_messages: Option<bool>,
    /// Commands not yet completed, each with the frame whose turn it takes.
    pub tickets: BTreeMap<Ticket, Option<FrameId>>,
    /// `connect` commands that wait, each with its answer.
    joining: Vec<(Ticket, String)>,
}

#[derive(Default)]
pub(crate) struct Startup {
    outcome: Option<Result<(), BrowserError>>,
    pub saw_tab: bool,
}

impl Router {
    /// Serves a session's `connect`. Joining again announces the session's tabs again.
    pub fn join(&mut self, session: SessionId, ticket: Ticket, reused: bool) {
        let mode = if self.settings.launched { "launch" } else { "attach" };
        let answer = json!({"mode": mode, "reused": reused});
        let is_new = !self.has_session(session);
        let entry = self.sessions.entry(session).or_default();
        entry.tickets.insert(ticket, None);
        entry.joining.push((ticket, answer.to_string()));
        if entry.connected {
            self.announce_tabs(session);
        } else if is_new && self.settings.isolate_sessions {
            self.create_context(session);
        }
        self.finish_joins();
    }

    /// Ends a session, as must be done for each when the connection closes. Its pending commands fail and it
    /// is told `cause`. Its tabs close if the browser or their context is the host's, and otherwise stay.
    pub fn leave(&mut self, session: SessionId, cause: &str) {
        self.block_requests_of(session);
        let context = self.dismiss(session, cause).and_then(|session| session.context);
        let tabs = self.tabs.iter().filter(|(_, tab)| tab.owner == session);
        for (tab, link) in tabs.map(|(id, tab)| (id.clone(), tab.link.clone())).collect::<Vec<_>>() {
            match (&context, self.settings.launched) {
                (Some(_), _) => {}
                (None, true) => _ = self.send(BROWSER, "Target.closeTarget", json!({"targetId": tab})),
                (None, false) => {
                    _ = self.send(BROWSER, "Target.detachFromTarget", json!({"sessionId": link}))
                }
            }
            self.forget_target(&link);
        }
        if let Some(context) = &context {
            self.arrivals.forget_context(context);
            self.send(BROWSER, "Target.disposeBrowserContext", json!({"browserContextId": context}));
        } else if !self.settings.launched {
            self.frames.disown(session);
        }
        self.transfers.retain(|_, transfer| transfer.owner != session);
    }

    /// Whether a session has joined and has neither left nor failed to connect.
    pub fn has_session(&self, session: SessionId) -> bool {
        self.sessions.contains_key(&session)
    }

    /// Whether Chrome has answered the first calls.
    pub fn has_started(&self) -> bool {
        self.startup.outcome.is_some() && !self.first_tab_is_due()
    }

    fn first_tab_is_due(&self) -> bool {
        self.settings.launched && !self.settings.isolate_sessions && !self.startup.saw_tab
    }

    fn dismiss(&mut self, id: SessionId, cause: &str) -> Option<Session> {
        let mut session = self.sessions.remove(&id)?;
        for ticket in mem::take(&mut session.tickets).into_keys() {
            let error = match session.connected {
                true => BrowserError::Disconnected(cause.into()),
                false => self.connect_error(cause.into()),
            };
            self.emit(id, Event::Completed(Completion { ticket, outcome: Err(error) }));
        }
        if session.connected {
            self.emit(id, Event::Disconnected(cause.into()));
        }
        Some(session)
    }

    pub(crate) fn start(&mut self) {
        let kinds = ["page", "service_worker", "shared_worker"].map(|kind| json!({"type": kind}));
        let attach =
            json!({"autoAttach": true, "waitForDebuggerOnStart": true, "flatten": true, "filter": kinds});
        let calls =
            vec![("Fetch.enable", json!({"handleAuthRequests": true})), ("Target.setAutoAttach", attach)];
        self.call_all(BROWSER, calls, |router, replies| {
            router.startup.outcome = Some(replies.into_iter().try_for_each(|reply| reply.map(drop)));
            router.finish_joins();
        });
        if !self.settings.isolate_sessions {
            self.route_downloads(None);
        }
    }

    fn create_context(&mut self, id: SessionId) {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Created {
            browser_context_id: String,
        }
        let params = json!({"disposeOnDetach": true});
        self.call(BROWSER, "Target.createBrowserContext", params, move |router, reply| {
            let context = match wire::read::<Created>(reply) {
                Ok(created) => created.browser_context_id,
                Err(error) => return router.refuse_join(id, &error),
            };
            match router.sessions.get_mut(&id).filter(|session| session.context.is_none()) {
                Some(session) => {
                    session.context = Some(context.clone());
                    router.route_downloads(Some(&context));
                    router.finish_joins();
                }
                None => {
                    _ = router.send(
                        BROWSER,
                        "Target.disposeBrowserContext",
                        json!({"browserContextId": context}),
                    )
                }
            }
        });
    }

    pub(crate) fn finish_joins(&mut self) {
        let Some(outcome) = self.startup.outcome.clone() else { return };
        let isolated = self.settings.isolate_sessions;
        let first_tab_is_due = self.first_tab_is_due();
        let waiting = self.sessions.iter().filter(|(_, session)| !session.joining.is_empty());
        for id in waiting.map(|(id, _)| *id).collect::<Vec<_>>() {
            if let Err(error) = &outcome {
                self.refuse_join(id, error);
            } else if let Some(session) = self.sessions.get_mut(&id)
                && !first_tab_is_due
                && (!isolated || session.context.is_some())
            {
                session.connected = true;
                for (ticket, answer) in mem::take(&mut session.joining) {
                    self.complete(Job { session: id, ticket }, Ok(answer));
                }
            }
        }
    }

    fn refuse_join(&mut self, id: SessionId, error: &BrowserError) {
        // An address that the model chose may hold something else than Chrome, whose words are not passed on.
        let detail = match error {
            BrowserError::Other(text) | BrowserError::Unsupported(text) if self.settings.launched => text,
            _ => "",
        };
        let cause =
            format!("The browser refused to be driven. Use a recent Chrome's browser endpoint. {detail}");
        self.leave(id, cause.trim_end());
    }

    fn connect_error(&self, cause: String) -> BrowserError {
        if self.settings.launched {
            BrowserError::LaunchFailed(cause)
        } else {
            BrowserError::AttachFailed(cause)
        }
    }

    /// The session that gets what no session opened, if the operator shares that.
    pub(crate) fn heir(&self) -> Option<SessionId> {
        self.sessions.keys().next().copied().filter(|_| self.settings.share_tabs)
    }

    pub(crate) fn context_owner(&self, context: &str) -> Option<SessionId> {
        self.sessions
            .iter()
            .find(|(_, session)| session.context.as_deref() == Some(context))
            .map(|(id, _)| *id)
    }
}
