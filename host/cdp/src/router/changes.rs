//! Changes that concern several parts. The order in which the parts are told is the order of the events.

use tabwarden_primitives::browser::BrowserError;

use super::Router;
use crate::attach::{Arrival, Attached, Opened, Role};
use crate::connection::{Addressee, CallResult};
use crate::frames::Committed;
use crate::network::{self, Paused};
use crate::protocol;
use crate::sessions::SessionId;
use crate::startup::{self, Refusal};
use crate::targets::OwnedTab;

impl Router {
    /// Ends a session, as must be done for each when the connection closes. Its pending commands fail and it
    /// is told `cause`. Its tabs close if the browser or their context is the host's, and otherwise stay.
    pub fn leave(&mut self, session: SessionId, cause: &str) {
        self.interception.forget_session(session, &mut self.connection);
        self.startup.forget_session(session);
        self.preloads.forget_session(session);
        self.downloads.forget_session(session);
        let browser_context = self.sessions.remove(session, cause);
        for (tab, cdp_session) in self.tabs.of_session(session) {
            if browser_context.is_none() {
                self.setup.give_up_tab(&tab, &cdp_session, &mut self.connection);
            }
            self.forget_target(&cdp_session);
        }
        if let Some(browser_context) = browser_context {
            self.targets.forget_browser_context(&browser_context);
            startup::dispose_browser_context(&browser_context, &mut self.connection);
        } else if !self.settings.launched {
            self.frames.disown(session);
        }
    }

    pub(super) fn dismiss(&mut self, refusals: Vec<Refusal>) {
        refusals.into_iter().for_each(|refusal| self.leave(refusal.session, &refusal.cause));
    }

    /// Every part is offered the result. Only the part that made the call acts on it.
    pub(super) fn on_result(&mut self, result: &CallResult) {
        let source = self.source(&result.cdp_session);
        let Self { connection, sessions, .. } = self;
        if let Some(name) = self.startup.user_agent(result) {
            (self.steps.is_mac, self.setup.is_headless) =
                (name.contains("Macintosh"), name.contains("Headless"));
        }
        self.plans.on_result(result, connection, sessions);
        self.steps.on_result(result, pages!(self), connection, sessions);
        self.frames.on_result(result, sessions);
        self.navigations.on_result(result, &self.frames, &mut self.tunnels, sessions);
        self.console.on_result(result, sessions);
        self.interception.on_result(result, &mut self.documents, &mut self.replies, connection, sessions);
        self.replies.on_result(&source, result, connection, sessions);
        self.tracing.on_result(result, sessions);
        if let Some(ready) = self.setup.on_result(result, connection) {
            self.navigations.on_tab_ready(&ready, &self.tabs, &mut self.frames, connection, sessions);
        }
        let refusals = self.startup.on_result(result, &self.downloads, connection, sessions);
        self.dismiss(refusals);
        if let Some(Opened { job, tab, arrivals }) =
            self.arrivals.on_result(result, &self.frames, &self.sessions)
        {
            arrivals.into_iter().for_each(|arrival| self.on_arrival(arrival));
            self.interception.take_held().into_iter().for_each(|paused| self.hand_on(paused));
            self.sessions.complete(job, tab.and_then(|tab| self.tabs.cdp_session(job, &tab).map(|_| tab)));
        }
        if let Some((job, cdp_session)) = self.tabs.take_closing(result) {
            // A hung tab takes a while to detach, and is of no use meanwhile.
            if result.is_ok() {
                self.forget_target(&cdp_session);
            }
            self.sessions.complete(job, result.json().map(|_| String::new()));
        }
        self.overtakers.on_result(result).into_iter().for_each(|paused| self.hand_on(paused));
        self.advance_steps();
    }

    pub(super) fn on_paused(&mut self, paused: Paused) {
        let Self { interception, documents, replies, tunnels, connection, sessions, .. } = self;
        if paused.is_response() {
            interception.on_response(paused, documents, replies, tunnels, connection, sessions);
        } else if self.inspections.causes(&paused) {
            network::block(&paused.request_id, connection);
        } else if !self.settings.accompanied {
            // Our own input is judged before it is sent. Only other programs' scripts are heard of afterwards.
            self.hand_on(paused);
        } else if let Some(paused) = self.overtakers.admit(paused, pages!(self), &self.loads, connection) {
            self.hand_on(paused);
        }
    }

    pub(super) fn hand_on(&mut self, paused: Paused) {
        let Self { interception, arrivals, targets, frames, connection, sessions, .. } = self;
        interception.on_request(paused, arrivals.has_undecided_tab(), targets, frames, connection, sessions);
    }

    pub(super) fn on_attached(&mut self, parent: &str, attached: Attached) {
        let is_tab = attached.is_tab(parent);
        let Self { arrivals, targets, frames, sessions, .. } = self;
        if let Some(arrival) = arrivals.on_attached(parent, attached, targets, frames, sessions) {
            self.on_arrival(arrival);
        }
        if is_tab {
            let refusals = self.startup.on_tab_seen(&mut self.sessions);
            self.dismiss(refusals);
        }
    }

    fn on_arrival(&mut self, arrival: Arrival) {
        let Self { setup, frames, connection, sessions, .. } = self;
        let Some(target) = arrival.target() else { return setup.let_go(arrival, connection) };
        self.targets.insert(arrival.cdp_session.clone(), target);
        match &arrival.role {
            Role::Tab { tab, info, is_blank } => {
                self.tabs.add(tab.owner, arrival.cdp_session.clone(), info.clone(), sessions);
                frames.add_top(tab);
                if *is_blank {
                    self.navigations.hold(&tab.id);
                }
            }
            Role::Frame { tab, parent } => frames.add_child(tab, &arrival.target_id, Some(parent), sessions),
            Role::Worker { .. } | Role::Foreign => {}
        }
        setup.prepare(&arrival, &self.preloads, &self.emulation, frames, connection);
    }

    pub(super) fn on_committed(&mut self, tab: &OwnedTab, cdp_session: &str, committed: Committed) {
        let frame = committed.frame_id().clone();
        self.frames.add_child(tab, &frame, committed.parent_id(), &mut self.sessions);
        self.forget_child_frames(&frame);
        let Self { tabs, frames, connection, sessions, .. } = self;
        self.replies.forget_document(&frame, sessions);
        frames.on_committed(tab, cdp_session, committed, tabs, connection, sessions);
        self.steps.stop_waiting_for_input(&frame);
        self.advance_steps();
    }

    pub(super) fn on_crashed(&mut self, cdp_session: &str) {
        self.contexts.forget_target(cdp_session);
        self.sockets.forget_target(cdp_session);
        if let Some(tab) = self.targets.page(cdp_session) {
            self.tabs.on_crashed(&tab, &mut self.sessions);
            self.forget_child_frames(&tab);
        }
        self.fail_calls(&protocol::crashed(), |call| call.cdp_session == cdp_session);
    }

    /// Also forgets the targets below this one, since Chrome does not report that they are gone.
    pub(super) fn forget_target(&mut self, cdp_session: &str) {
        let tab = self.targets.page(cdp_session);
        self.targets.remove(cdp_session);
        self.contexts.forget_target(cdp_session);
        self.sockets.forget_target(cdp_session);
        if let Some(tab) = &tab {
            self.tabs.remove(tab, &mut self.sessions);
            self.navigations.forget_tab(tab, &mut self.sessions);
            self.steps.forget_tab(tab);
            self.emulation.forget_tab(tab);
            self.documents.forget_tab(tab);
            self.loads.history.forget_tab(tab);
            self.forget_frame(tab);
        }
        self.targets.children(cdp_session).iter().for_each(|child| self.forget_target(child));
        self.tracing.forget_target(cdp_session, &mut self.sessions);
        let error = protocol::gone(if tab.is_some() { "The tab" } else { "The document" });
        self.fail_calls(&error, |call| call.cdp_session == cdp_session);
    }

    pub(super) fn forget_frame(&mut self, frame: &str) {
        self.forget_child_frames(frame);
        if self.frames.remove(frame, &self.tabs, &mut self.sessions) {
            self.replies.forget_document(frame, &mut self.sessions);
            self.steps.forget_frame(frame, &mut self.sessions);
        }
    }

    fn forget_child_frames(&mut self, frame: &str) {
        self.frames.children(frame).iter().for_each(|child| self.forget_frame(child));
    }

    pub(super) fn fail_calls(&mut self, error: &BrowserError, which: impl Fn(&Addressee) -> bool) {
        self.connection.abandon(error, which).iter().for_each(|result| self.on_result(result));
    }
}
