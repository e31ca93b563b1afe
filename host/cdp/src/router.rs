//! Owns the parts, and hands each command, event and result to the parts that it concerns.
//! No part knows of the router, and the router makes no call to Chrome itself.

use tabwarden_primitives::browser::{BrowserError, Command, Event, Ticket};

use crate::attach::{self, Arrival, Arrivals, Attached, Detached, Opened, Role, Setup};
use crate::connection::{Addressee, CallResult, Connection};
use crate::contexts::{ContextDestroyed, Contexts};
use crate::downloads::Downloads;
use crate::extensions::{self, Emulation, Invocation, Tracing, screencast};
use crate::frames::{Committed, FrameEvent, Frames};
use crate::navigation::Navigations;
use crate::network::{Interception, Loads, Paused, Replies, Sockets, TunnelFailure, Tunnels};
use crate::ownership::Source;
use crate::pages::Pages;
use crate::plans::{Planned, Plans};
use crate::preloads::{BindingCalled, Preloads};
use crate::protocol::{self, BROWSER, Message, parse};
use crate::sessions::{Job, SessionId, Sessions};
use crate::settings::Settings;
use crate::startup::{self, Refusal, Startup};
use crate::steps::{Step, Steps};
use crate::tabs::Tabs;
use crate::targets::{OwnedTab, Targets};
use crate::{console, tab_commands};

/// Serves sessions on one connection to Chrome. After each call, drain
/// [`take_outgoing`](Self::take_outgoing) and [`take_events`](Self::take_events).
#[derive(Default)]
pub struct Router {
    settings: Settings,
    connection: Connection,
    sessions: Sessions,
    plans: Plans,

    targets: Targets,
    tabs: Tabs,
    frames: Frames,
    contexts: Contexts,

    interception: Interception,
    loads: Loads,
    replies: Replies,
    sockets: Sockets,
    tunnels: Tunnels,

    navigations: Navigations,
    steps: Steps,
    preloads: Preloads,
    downloads: Downloads,
    emulation: Emulation,
    tracing: Tracing,

    startup: Startup,
    arrivals: Arrivals,
    setup: Setup,
}

/// A method would borrow the whole router, and then no other part could change while the view is held.
macro_rules! pages {
    ($router:ident) => {
        Pages {
            tabs: &$router.tabs,
            targets: &$router.targets,
            frames: &$router.frames,
            contexts: &$router.contexts,
        }
    };
}

impl Router {
    /// A router for a fresh connection. Its first messages are ready to send.
    pub fn new(settings: Settings) -> Self {
        let (mut connection, downloads) = (Connection::default(), Downloads::new(&settings));
        Self {
            startup: Startup::new(&settings, &downloads, &mut connection),
            sessions: Sessions::new(&settings),
            interception: Interception::new(&settings),
            setup: Setup::new(&settings),
            connection,
            downloads,
            settings,
            ..Self::default()
        }
    }

    /// The messages to send to Chrome, in order.
    pub fn take_outgoing(&mut self) -> Vec<String> {
        self.connection.take_outgoing()
    }

    /// The events to deliver, in order.
    pub fn take_events(&mut self) -> Vec<(SessionId, Event)> {
        self.sessions.take_events()
    }

    /// Whether a session has joined and has neither left nor failed to connect.
    pub fn has_session(&self, session: SessionId) -> bool {
        self.sessions.contains(session)
    }

    /// Whether Chrome has answered the first calls.
    pub fn has_started(&self) -> bool {
        self.startup.is_done()
    }

    /// Notes how the proxy's latest connection to a host and port went.
    pub fn note_tunnel(&mut self, host: &str, port: u16, outcome: Result<(), TunnelFailure>) {
        self.tunnels.note(host, port, outcome);
    }

    /// Serves a session's `connect`. Joining again announces the session's tabs again.
    pub fn join(&mut self, session: SessionId, ticket: Ticket, reused: bool) {
        if self.sessions.is_connected(session) {
            self.tabs.announce(session, |tab| self.frames.announcements(tab), &mut self.sessions);
        }
        let refusals =
            self.startup.join(Job { session, ticket }, reused, &mut self.connection, &mut self.sessions);
        self.dismiss(refusals);
    }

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

    /// Starts a command. `connect` is the caller's to handle, with [`join`](Self::join).
    pub fn submit(&mut self, session: SessionId, ticket: Ticket, command: Command) {
        self.start(Job { session, ticket }, |router, job| router.on_command(job, command));
    }

    /// Starts one of the extensions that [`features`](crate::features) lists.
    pub fn extension(&mut self, session: SessionId, ticket: Ticket, name: &str, json: &str) {
        self.start(Job { session, ticket }, |router, job| router.on_extension(job, name, json));
    }

    /// Takes one message from Chrome.
    pub fn receive(&mut self, message: &str) {
        let Ok(message) = serde_json::from_str::<Message>(message) else { return };
        if let Some(id) = message.id {
            let json = message.result.map_or("{}", |result| result.get());
            let json = message.error.map_or(Ok(json), |error| Err(protocol::error(error.get())));
            if let Some(result) = self.connection.accept(id, json) {
                self.on_result(&result);
            }
        } else if let Some(method) = message.method {
            let source = self.source(message.session_id.unwrap_or(BROWSER));
            // An event that cannot be read is dropped. For a paused request, that means it never leaves.
            let _ = self.on_event(&source, method, message.params.map_or("{}", |params| params.get()));
        }
    }
}

/// Commands.
impl Router {
    fn start(&mut self, job: Job, dispatch: impl FnOnce(&mut Self, Job) -> Result<(), BrowserError>) {
        if self.sessions.admit(job)
            && let Err(error) = dispatch(self, job)
        {
            self.sessions.complete(job, Err(error));
        }
        self.advance_steps();
    }

    fn on_command(&mut self, job: Job, command: Command) -> Result<(), BrowserError> {
        let Self { connection, sessions, tabs, targets, frames, .. } = self;
        match command {
            Command::Connect(_) => return Err(BrowserError::Unsupported("A router cannot connect.".into())),
            Command::Preload(preload) => self.preloads.add(job, preload, tabs, targets, connection, sessions),
            Command::OpenTab => self.arrivals.open_tab(job, connection, sessions),
            Command::CloseTab(tab) => tabs.close(job, &tab, connection)?,
            Command::Navigate(to) => self.navigations.start(job, to, tabs, frames, connection)?,
            Command::AnswerRequest(answer) => self.interception.answer(job, answer, connection, sessions),
            Command::ShowTab(tab) => self.run(job, tab_commands::show(job, &tab, &self.tabs)),
            Command::Traverse(by) => self.run(job, tab_commands::traverse(job, by, &self.tabs)),
            Command::Reload(tab) => self.run(job, tab_commands::reload(job, &tab, &self.tabs)),
            Command::AnswerDialog(answer) => {
                self.run(job, tab_commands::answer_dialog(job, answer, &self.tabs))
            }
            Command::Input(input) => self.enqueue(job, input.into())?,
            Command::RunScript(script) => self.enqueue(job, script.into())?,
            Command::Reveal(reveal) => self.enqueue(job, reveal.into())?,
            Command::SetFiles(choice) => self.enqueue(job, choice.into())?,
            Command::Screenshot(capture) => self.enqueue(job, capture.into())?,
            Command::Interrupt(tab) => {
                let stop_loading = tab_commands::stop_loading(job, &tab, tabs)?;
                self.plans.run(job, Ok(stop_loading), connection, sessions);
                tab_commands::stop_scripts(&tab, targets, connection);
                self.steps.stop_waiting_for_input(&tab);
            }
        }
        Ok(())
    }

    fn on_extension(&mut self, job: Job, name: &str, json: &str) -> Result<(), BrowserError> {
        let Self { emulation, tracing, plans, connection, sessions, settings, .. } = self;
        let browser_context = sessions.browser_context(job.session).map(str::to_owned);
        let invocation = Invocation { job, json, pages: pages!(self), settings, browser_context };
        extensions::start(name, &invocation, emulation, tracing, plans, connection, sessions)
    }

    fn run(&mut self, job: Job, plan: Planned) {
        self.plans.run(job, plan, &mut self.connection, &mut self.sessions);
    }

    fn enqueue(&mut self, job: Job, step: Step) -> Result<(), BrowserError> {
        self.steps.enqueue(job, step, pages!(self))
    }

    fn advance_steps(&mut self) {
        self.steps.advance(pages!(self), &mut self.connection, &mut self.sessions);
    }
}

/// Results and events.
impl Router {
    fn source<'a>(&self, cdp_session: &'a str) -> Source<'a> {
        Source::of(cdp_session, &self.targets, &self.frames, &self.sessions)
    }

    /// Every part is offered the result. Only the part that made the call acts on it.
    fn on_result(&mut self, result: &CallResult) {
        let source = self.source(&result.cdp_session);
        let Self { connection, sessions, .. } = self;
        self.plans.on_result(result, connection, sessions);
        self.steps.on_result(result, pages!(self), connection, sessions);
        self.frames.on_result(result, sessions);
        self.navigations.on_result(result, &self.frames, &mut self.tunnels, sessions);
        self.interception.on_result(result, connection, sessions);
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
            self.interception.take_held().into_iter().for_each(|paused| self.on_paused(paused));
            self.sessions.complete(job, tab.and_then(|tab| self.tabs.cdp_session(job, &tab).map(|_| tab)));
        }
        if let Some((job, cdp_session)) = self.tabs.take_closing(result) {
            // A hung tab takes a while to detach, and is of no use meanwhile.
            if result.is_ok() {
                self.forget_target(&cdp_session);
            }
            self.sessions.complete(job, result.json().map(|_| String::new()));
        }
        self.advance_steps();
    }

    fn on_event(&mut self, source: &Source, method: &str, json: &str) -> Result<(), BrowserError> {
        match method.split_once('.') {
            Some(("Target" | "Inspector", _)) => self.on_target_event(source.cdp_session, method, json),
            Some(("Fetch", _)) if source.cdp_session == BROWSER => self.on_fetch_event(method, json),
            Some(("Network", _)) => self.on_network_event(source, method, json),
            Some(("Page", _)) => self.on_page_event(source, method, json),
            _ => self.on_other_event(source, method, json),
        }
    }

    fn on_target_event(&mut self, cdp_session: &str, method: &str, json: &str) -> Result<(), BrowserError> {
        match method {
            "Target.attachedToTarget" => self.on_attached(cdp_session, parse(json)?),
            "Target.detachedFromTarget" => {
                let Detached { cdp_session } = parse(json)?;
                self.arrivals.on_detached(&cdp_session);
                self.forget_target(&cdp_session);
            }
            "Inspector.targetCrashed" if self.targets.get(cdp_session).is_some() => {
                self.on_crashed(cdp_session)
            }
            "Inspector.targetReloadedAfterCrash" => {
                if let Some(tab) = self.targets.page(cdp_session) {
                    self.tabs.on_recovered(&tab);
                }
                attach::resume(cdp_session, &mut self.connection);
            }
            _ => {}
        }
        Ok(())
    }

    fn on_fetch_event(&mut self, method: &str, json: &str) -> Result<(), BrowserError> {
        let Self { interception, targets, frames, connection, sessions, .. } = self;
        match method {
            "Fetch.requestPaused" => self.on_paused(parse(json)?),
            "Fetch.authRequired" => {
                interception.on_challenge(parse(json)?, targets, frames, connection, sessions)
            }
            _ => {}
        }
        Ok(())
    }

    fn on_network_event(&mut self, source: &Source, method: &str, json: &str) -> Result<(), BrowserError> {
        let Self { interception, loads, replies, sockets, tunnels, connection, sessions, .. } = self;
        match method {
            "Network.requestWillBeSent" => loads.on_started(source, parse(json)?, sessions),
            "Network.responseReceived" => {
                loads.on_responded(source, parse(json)?, replies, connection, sessions)
            }
            "Network.loadingFinished" => {
                loads.on_finished(source, parse(json)?, replies, connection, sessions)
            }
            "Network.loadingFailed" => {
                loads.on_failed(source, parse(json)?, interception, replies, tunnels, sessions)
            }
            "Network.eventSourceMessageReceived" => {
                loads.on_server_sent_event(source, parse(json)?, sessions)
            }
            "Network.dataReceived" => replies.on_chunk(source, parse(json)?, sessions),
            "Network.webSocketCreated" => sockets.on_created(source, parse(json)?),
            "Network.webSocketWillSendHandshakeRequest" => sockets.on_handshake(source, parse(json)?),
            "Network.webSocketFrameSent" => sockets.on_sent(source, parse(json)?, sessions),
            "Network.webSocketFrameReceived" => sockets.on_received(source, parse(json)?, sessions),
            "Network.webSocketFrameError" => sockets.on_error(source, parse(json)?, tunnels, sessions),
            "Network.webSocketClosed" => sockets.on_closed(source, parse(json)?),
            _ => {}
        }
        Ok(())
    }

    fn on_page_event(&mut self, source: &Source, method: &str, json: &str) -> Result<(), BrowserError> {
        let Self { tabs, frames, steps, connection, sessions, .. } = self;
        match (method, &source.tab) {
            ("Page.frameAttached", Some(tab)) => frames.on_attached(tab, parse(json)?, sessions),
            ("Page.frameDetached", _) => {
                let event: FrameEvent = parse(json)?;
                if !event.is_swap() && !tabs.contains(&event.frame_id) {
                    self.forget_frame(&event.frame_id);
                }
            }
            ("Page.frameRequestedNavigation", _) => match parse::<FrameEvent>(json)? {
                event if event.opens_tab() => self.arrivals.expect_tab_from(source.tab_id()),
                event => frames.on_navigation_requested(event, sessions),
            },
            ("Page.frameStartedLoading", _) => frames.on_loading_started(parse(json)?, sessions),
            ("Page.frameNavigated", Some(tab)) => self.on_committed(tab, source.cdp_session, parse(json)?),
            ("Page.navigatedWithinDocument", _) => frames.on_same_document(parse(json)?, tabs, sessions),
            ("Page.lifecycleEvent", _) => frames.on_lifecycle(parse(json)?, sessions),
            ("Page.frameStoppedLoading", _) => frames.on_loading_stopped(parse(json)?, sessions),
            ("Page.javascriptDialogOpening", Some(tab)) => {
                tabs.on_dialog_opened(&tab.id, parse(json)?, sessions)
            }
            ("Page.javascriptDialogClosed", Some(tab)) => tabs.on_dialog_closed(&tab.id, sessions),
            ("Page.fileChooserOpened", _) => {
                steps.on_file_chooser(source.cdp_session, parse(json)?, frames, sessions)
            }
            ("Page.screencastFrame", _) => screencast::on_frame(source, parse(json)?, connection, sessions),
            _ => {}
        }
        Ok(())
    }

    fn on_other_event(&mut self, source: &Source, method: &str, json: &str) -> Result<(), BrowserError> {
        let Self { contexts, downloads, tunnels, plans, connection, sessions, .. } = self;
        let cdp_session = source.cdp_session;
        match (method, &source.tab) {
            ("Runtime.executionContextCreated", Some(_)) => contexts.on_created(cdp_session, parse(json)?),
            ("Runtime.executionContextDestroyed", _) => {
                let ContextDestroyed { unique_id } = parse(json)?;
                contexts.remove(cdp_session, &unique_id);
                self.fail_calls(&protocol::gone("The document"), |call| {
                    call.context.as_ref() == Some(&unique_id)
                });
            }
            ("Runtime.executionContextsCleared", _) => {
                contexts.forget_target(cdp_session);
                let ran_there = |call: &Addressee| call.cdp_session == cdp_session && call.context.is_some();
                self.fail_calls(&protocol::gone("The document"), ran_there);
            }
            ("Runtime.bindingCalled", Some(tab)) => {
                self.tabs.update(&tab.id, None, parse::<BindingCalled>(json)?.title(), sessions);
            }
            ("Runtime.consoleAPICalled", Some(tab)) => console::on_call(tab, parse(json)?, sessions),
            ("Runtime.exceptionThrown", Some(tab)) => console::on_exception(tab, parse(json)?, sessions),
            ("Log.entryAdded", Some(tab)) => console::on_log_entry(tab, parse(json)?, tunnels, sessions),
            ("Browser.downloadWillBegin", _) => downloads.on_began(parse(json)?, &self.frames, sessions),
            ("Browser.downloadProgress", _) => downloads.on_progress(parse(json)?, sessions),
            ("Tracing.tracingComplete", _) => {
                self.tracing.on_complete(cdp_session, parse(json)?, plans, connection, sessions);
            }
            _ => {}
        }
        Ok(())
    }
}

/// Changes that concern several parts. The order in which the parts are told is the order of the events.
impl Router {
    fn dismiss(&mut self, refusals: Vec<Refusal>) {
        refusals.into_iter().for_each(|refusal| self.leave(refusal.session, &refusal.cause));
    }

    fn on_paused(&mut self, paused: Paused) {
        let Self { interception, replies, tunnels, targets, frames, connection, sessions, .. } = self;
        if paused.is_response() {
            interception.on_response(paused, replies, tunnels, connection, sessions);
        } else {
            interception.on_request(
                paused,
                self.arrivals.has_undecided_tab(),
                targets,
                frames,
                connection,
                sessions,
            );
        }
    }

    fn on_attached(&mut self, parent: &str, attached: Attached) {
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

    fn on_committed(&mut self, tab: &OwnedTab, cdp_session: &str, committed: Committed) {
        let frame = committed.frame_id().clone();
        self.frames.add_child(tab, &frame, committed.parent_id(), &mut self.sessions);
        self.forget_child_frames(&frame);
        let Self { tabs, frames, connection, sessions, .. } = self;
        self.replies.forget_document(&frame, sessions);
        frames.on_committed(tab, cdp_session, committed, tabs, connection, sessions);
        self.steps.stop_waiting_for_input(&frame);
        self.advance_steps();
    }

    fn on_crashed(&mut self, cdp_session: &str) {
        self.contexts.forget_target(cdp_session);
        self.sockets.forget_target(cdp_session);
        if let Some(tab) = self.targets.page(cdp_session) {
            self.tabs.on_crashed(&tab, &mut self.sessions);
            self.forget_child_frames(&tab);
        }
        self.fail_calls(&protocol::crashed(), |call| call.cdp_session == cdp_session);
    }

    /// Also forgets the targets below this one, since Chrome does not report that they are gone.
    fn forget_target(&mut self, cdp_session: &str) {
        let tab = self.targets.page(cdp_session);
        self.targets.remove(cdp_session);
        self.contexts.forget_target(cdp_session);
        self.sockets.forget_target(cdp_session);
        if let Some(tab) = &tab {
            self.tabs.remove(tab, &mut self.sessions);
            self.navigations.forget_tab(tab, &mut self.sessions);
            self.steps.forget_tab(tab);
            self.emulation.forget_tab(tab);
            self.forget_frame(tab);
        }
        self.targets.children(cdp_session).iter().for_each(|child| self.forget_target(child));
        self.tracing.forget_target(cdp_session, &mut self.sessions);
        let error = protocol::gone(if tab.is_some() { "The tab" } else { "The document" });
        self.fail_calls(&error, |call| call.cdp_session == cdp_session);
    }

    fn forget_frame(&mut self, frame: &str) {
        self.forget_child_frames(frame);
        if self.frames.remove(frame, &self.tabs, &mut self.sessions) {
            self.replies.forget_document(frame, &mut self.sessions);
            self.steps.forget_frame(frame, &mut self.sessions);
        }
    }

    fn forget_child_frames(&mut self, frame: &str) {
        self.frames.children(frame).iter().for_each(|child| self.forget_frame(child));
    }

    fn fail_calls(&mut self, error: &BrowserError, which: impl Fn(&Addressee) -> bool) {
        self.connection.abandon(error, which).iter().for_each(|result| self.on_result(result));
    }
}
