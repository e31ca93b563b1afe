//! The state of one connection to Chrome, and the dispatch of commands and messages to their modules.

use std::collections::BTreeMap;
use std::mem;

use serde::de::DeserializeOwned;
use serde_json::json;
use tabwarden_primitives::browser::{BrowserError, Command, Completion, Event, TabId, Ticket};

use crate::connection::{BROWSER, Connection, Link};
use crate::downloads::Transfer;
use crate::extensions::Trace;
use crate::frames::Frames;
use crate::interception::Interception;
use crate::network::Traffic;
use crate::order::Step;
use crate::replies::Bodies;
use crate::sessions::{Session, Startup};
use crate::tabs::Tab;
use crate::targets::{Arrivals, Target};
use crate::tunnels::Tunnels;
use crate::wire::{self, Message};

/// Names a session. The caller chooses it.
pub type SessionId = u64;

/// What kind of Chrome is at the other end.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// The host started it: a session's tabs end with the session.
    pub launched: bool,
    /// No person sees it, so tabs get a viewport of 1280 by 720 at scale 1.
    pub fixed_viewport: bool,
    /// Tabs that no session opened go to the oldest session.
    pub share_tabs: bool,
    /// Each session gets a browser context of its own, which ends with it.
    pub isolate_sessions: bool,
    /// A folder on Chrome's machine for downloads, named there by their ids. With none, Chrome's own choice stands.
    pub download_dir: Option<String>,
}

/// One submitted command.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Job {
    pub session: SessionId,
    pub ticket: Ticket,
}

/// Serves sessions on one connection to Chrome. After each call, drain
/// [`take_outgoing`](Self::take_outgoing) and [`take_events`](Self::take_events).
#[derive(Default)]
pub struct Router {
    pub(crate) settings: Settings,
    pub(crate) connection: Connection,
    pub(crate) startup: Startup,
    pub(crate) sessions: BTreeMap<SessionId, Session>,
    pub(crate) targets: BTreeMap<Link, Target>,
    pub(crate) arrivals: Arrivals,
    pub(crate) tabs: BTreeMap<TabId, Tab>,
    pub(crate) frames: Frames,
    pub(crate) interception: Interception,
    pub(crate) bodies: Bodies,
    pub(crate) traffic: Traffic,
    pub(crate) tunnels: Tunnels,
    pub(crate) transfers: BTreeMap<String, Transfer>,
    pub(crate) trace: Option<Trace>,
    events: Vec<(SessionId, Event)>,
}

impl Router {
    /// A router for a fresh connection. Its first messages are ready to send.
    pub fn new(settings: Settings) -> Self {
        let mut router = Self { settings, ..Self::default() };
        router.start();
        router
    }

    /// The messages to send to Chrome, in order.
    pub fn take_outgoing(&mut self) -> Vec<String> {
        mem::take(&mut self.connection.outgoing)
    }

    /// The events to deliver, in order.
    pub fn take_events(&mut self) -> Vec<(SessionId, Event)> {
        mem::take(&mut self.events)
    }

    /// Starts a command. `connect` is the caller's to handle, with [`join`](Self::join).
    pub fn submit(&mut self, session: SessionId, ticket: Ticket, command: Command) {
        let job = Job { session, ticket };
        if self.admit(job)
            && let Err(error) = self.dispatch(job, command)
        {
            self.complete(job, Err(error));
        }
    }

    /// Starts one of the extensions that [`features`](crate::features) lists.
    pub fn extension(&mut self, session: SessionId, ticket: Ticket, name: &str, json: &str) {
        let job = Job { session, ticket };
        if self.admit(job)
            && let Err(error) = self.extend(job, name, json)
        {
            self.complete(job, Err(error));
        }
    }

    /// Takes one message from Chrome.
    pub fn receive(&mut self, message: &str) {
        let Ok(message) = serde_json::from_str::<Message>(message) else { return };
        match (message.id, message.method) {
            (Some(id), _) => {
                let result = message.result.map_or("{}", |result| result.get());
                self.on_reply(id, message.error.map_or(Ok(result), |error| Err(wire::error(error.get()))));
            }
            (None, Some(method)) => {
                let params = message.params.map_or("{}", |params| params.get());
                self.on_event(message.session_id.unwrap_or(BROWSER), method, params);
            }
            (None, None) => {}
        }
    }

    fn admit(&mut self, job: Job) -> bool {
        if let Some(session) = self.sessions.get_mut(&job.session).filter(|session| session.connected) {
            session.tickets.insert(job.ticket, None);
            return true;
        }
        let outcome = Err(BrowserError::Disconnected("No browser is connected.".into()));
        self.emit(job.session, Event::Completed(Completion { ticket: job.ticket, outcome }));
        false
    }

    fn dispatch(&mut self, job: Job, command: Command) -> Result<(), BrowserError> {
        match command {
            Command::Connect(_) => return Err(BrowserError::Unsupported("A router cannot connect.".into())),
            Command::Preload(preload) => self.preload(job, preload),
            Command::OpenTab => self.open_tab(job),
            Command::CloseTab(tab) => self.close_tab(job, tab)?,
            Command::ShowTab(tab) => {
                let link = self.tab_link(job, &tab)?;
                self.finish_with(job, &link, "Page.bringToFront", json!({}));
            }
            Command::Navigate(destination) => self.navigate(job, destination)?,
            Command::Traverse(traversal) => self.traverse(job, &traversal)?,
            Command::Reload(tab) => {
                let link = self.tab_link(job, &tab)?;
                self.finish_with(job, &link, "Page.reload", json!({}));
            }
            Command::Input(input) => self.enqueue(job, Step::Input(input))?,
            Command::RunScript(script) => self.enqueue(job, Step::Script(script))?,
            Command::Reveal(reveal) => self.enqueue(job, Step::Reveal(reveal))?,
            Command::SetFiles(choice) => self.enqueue(job, Step::Files(choice))?,
            Command::Screenshot(capture) => self.enqueue(job, Step::Capture(capture))?,
            Command::AnswerRequest(answer) => self.answer_request(job, answer),
            Command::AnswerDialog(answer) => self.answer_dialog(job, answer)?,
            Command::Interrupt(tab) => self.interrupt(job, &tab)?,
        }
        Ok(())
    }

    fn on_event(&mut self, link: &str, method: &str, params: &str) {
        let event = Incoming { router: self, link, params };
        match method {
            "Target.attachedToTarget" => event.to(Self::on_attached),
            "Target.detachedFromTarget" => event.to(Self::on_detached),
            "Inspector.targetCrashed" => self.on_crashed(link),
            "Inspector.targetReloadedAfterCrash" => self.on_revived(link),
            "Fetch.requestPaused" if link == BROWSER => event.to(Self::on_paused),
            "Fetch.authRequired" if link == BROWSER => event.to(Self::on_challenge),
            "Browser.downloadWillBegin" => event.to(Self::on_download_began),
            "Browser.downloadProgress" => event.to(Self::on_download_progress),
            "Page.frameAttached" => event.to(Self::on_frame_attached),
            "Page.frameDetached" => event.to(Self::on_frame_detached),
            "Page.frameRequestedNavigation" => event.to(Self::on_navigation_requested),
            "Page.frameStartedLoading" => event.to(Self::on_loading_started),
            "Page.frameNavigated" => event.to(Self::on_committed),
            "Page.navigatedWithinDocument" => event.to(Self::on_same_document),
            "Page.lifecycleEvent" => event.to(Self::on_lifecycle),
            "Page.frameStoppedLoading" => event.to(Self::on_loading_stopped),
            "Page.javascriptDialogOpening" => event.to(Self::on_dialog_opened),
            "Page.javascriptDialogClosed" => self.on_dialog_closed(link),
            "Page.fileChooserOpened" => event.to(Self::on_file_chooser),
            "Page.screencastFrame" => event.to(Self::on_screencast_frame),
            "Runtime.executionContextCreated" => event.to(Self::on_context_created),
            "Runtime.executionContextDestroyed" => event.to(Self::on_context_destroyed),
            "Runtime.executionContextsCleared" => self.clear_contexts(link),
            "Runtime.bindingCalled" => event.to(Self::on_title),
            "Runtime.consoleAPICalled" => event.to(Self::on_console_call),
            "Runtime.exceptionThrown" => event.to(Self::on_exception),
            "Log.entryAdded" => event.to(Self::on_log_entry),
            "Network.requestWillBeSent" => event.to(Self::on_load_started),
            "Network.responseReceived" => event.to(Self::on_load_responded),
            "Network.loadingFinished" => event.to(Self::on_load_finished),
            "Network.loadingFailed" => event.to(Self::on_load_failed),
            "Network.dataReceived" => event.to(Self::on_data),
            "Network.eventSourceMessageReceived" => event.to(Self::on_event_source_message),
            "Network.webSocketWillSendHandshakeRequest" => event.to(Self::on_socket_handshake),
            "Network.webSocketFrameReceived" => event.to(Self::on_socket_received),
            "Network.webSocketCreated" => event.to(Self::on_socket_created),
            "Network.webSocketFrameSent" => event.to(Self::on_socket_sent),
            "Network.webSocketFrameError" => event.to(Self::on_socket_error),
            "Network.webSocketClosed" => event.to(Self::on_socket_closed),
            "Tracing.tracingComplete" => event.to(Self::on_trace_complete),
            _ => {}
        }
    }

    pub(crate) fn emit(&mut self, session: SessionId, event: Event) {
        self.events.push((session, event));
    }

    /// A session that has left hears nothing more, not even of its tabs closing.
    pub(crate) fn emit_for(&mut self, tab: &str, event: Event) {
        if let Some(tab) = self.tabs.get(tab).filter(|tab| self.sessions.contains_key(&tab.owner)) {
            self.events.push((tab.owner, event));
        }
    }

    /// Completes a command, unless it has been completed already.
    pub(crate) fn complete(&mut self, job: Job, outcome: Result<String, BrowserError>) {
        let session = self.sessions.get_mut(&job.session);
        let Some(frame) = session.and_then(|session| session.tickets.remove(&job.ticket)) else { return };
        self.emit(job.session, Event::Completed(Completion { ticket: job.ticket, outcome }));
        if let Some(frame) = frame {
            self.release(&frame, job);
        }
    }
}

struct Incoming<'a> {
    router: &'a mut Router,
    link: &'a str,
    params: &'a str,
}

impl Incoming<'_> {
    /// An event that cannot be read is dropped. For a paused request, that means it never leaves.
    fn to<T: DeserializeOwned>(self, handler: fn(&mut Router, &str, T)) {
        if let Ok(params) = wire::parse(self.params) {
            handler(self.router, self.link, params);
        }
    }
}
