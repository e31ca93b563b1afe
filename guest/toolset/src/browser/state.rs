//! Applies each event to what is known of the browser. Nothing here waits.

use serde::Deserialize;
use serde_json::json;
use tabwarden_primitives::browser::{
    Command, ConsoleMessage, Dialog, DialogAnswer, Event, FrameInfo, Navigation, NavigationPhase,
    RequestAnswer, Ticket, Verdict,
};
use tabwarden_receipts::ConsoleEntry;

use super::console::{Message, Place, without_our_frames};
use super::downloads::Downloads;
use super::listener::Listener;
use super::method::script_for;
use super::methods::{Medium, Veil};
use super::news::News;
use super::page_tools::PageTools;
use super::recording::Recording;
use super::tabs::Tabs;
use super::tickets::Tickets;
use super::traffic::Traffic;
use crate::env::Env;
use crate::ports::Primitives;

pub(super) const FOLLOW_REPLIES: &str = "follow-replies";

pub struct Browser<L> {
    pub(super) env: Env,
    pub(super) primitives: Primitives,
    pub listener: L,
    pub tabs: Tabs,
    pub tickets: Tickets,
    pub news: News,
    pub downloads: Downloads,
    pub traffic: Traffic,
    pub page_tools: PageTools,
    /// The stack of the console message that comes next.
    next_frames: Vec<Place>,
    pub recording: Option<Recording>,
    /// The frame whose file chooser is open.
    pub file_chooser: Option<FrameInfo>,
    pub connected: bool,
    /// Whether the operator's browser has yet to be given the operator's saved state.
    pub is_new: bool,
    /// Why the browser went away, until the model has been told.
    pub lost: Option<String>,
    /// Whether the host reports messages that come in. None if it cannot.
    pub(super) hears_messages: Option<bool>,
    /// Either of these ends every wait.
    pub deadline: u64,
    pub cancelled: bool,
}

impl<L: Listener> Browser<L> {
    pub(super) fn unconnected(env: Env, primitives: Primitives, listener: L) -> Self {
        let (tabs, tickets, news, downloads, traffic, page_tools, next_frames) = Default::default();
        let (recording, file_chooser, connected, lost, hears_messages, deadline, cancelled) =
            Default::default();
        Self {
            env,
            primitives,
            listener,
            tabs,
            tickets,
            news,
            downloads,
            traffic,
            page_tools,
            next_frames,
            recording,
            file_chooser,
            connected,
            is_new: false,
            lost,
            hears_messages,
            deadline,
            cancelled,
        }
    }

    /// Starts a command whose result is wanted.
    pub(super) fn start(&mut self, command: Command) -> Ticket {
        self.tickets.expect(self.primitives.submit(command))
    }

    /// Stops the tab's script or load.
    pub fn interrupt(&self, tab: &str) {
        self.primitives.submit(Command::Interrupt(tab.to_owned()));
    }

    pub fn now(&self) -> u64 {
        self.env.now()
    }

    /// Calls an extension whose result does not matter.
    pub fn tell_host(&self, name: &'static str, arguments: &serde_json::Value) {
        self.primitives.extension(name, arguments);
    }

    pub fn has_extension(&self, name: &str) -> bool {
        self.primitives.has_extension(name)
    }

    /// A busy socket costs nothing while no write waits for a reply.
    pub fn listen_as_needed(&mut self) {
        let is_wanted = self.listener.wants_messages();
        if self.hears_messages == Some(!is_wanted) {
            self.primitives.extension(FOLLOW_REPLIES, &json!({"messages": is_wanted}));
            self.hears_messages = Some(is_wanted);
        }
    }

    pub fn handle_events(&mut self, timeout_ms: u32) {
        let events = self.primitives.next_events(timeout_ms);
        if !events.is_empty() {
            let now = self.env.now();
            events.into_iter().for_each(|event| self.handle(event, now));
        }
    }

    fn handle(&mut self, event: Event, now: u64) {
        match event {
            Event::Completed(completion) => {
                completion.outcome.iter().for_each(|reply| self.learn_secrets_in(reply));
                self.traffic.note_completion(completion.ticket, &completion.outcome);
                self.tickets.complete(completion.ticket, completion.outcome);
            }
            Event::TabOpened(info) => {
                self.news.opened_tabs.push(info.tab.clone());
                self.tabs.add(info, now);
            }
            Event::TabChanged(info) => {
                if let Some(tab) = self.tabs.get_mut(&info.tab) {
                    tab.title = info.title;
                    // Navigation events have the truer URL, once there are any: this one runs ahead of them.
                    if tab.documents == 0 {
                        tab.url = info.url;
                    }
                }
            }
            Event::TabClosed(id) => self.forget_tab(&id),
            Event::TabCrashed(id) => self.tabs.note_crash(&id),
            Event::FrameAttached(info) => self.tabs.attach_frame(info),
            Event::FrameDetached(info) => self.tabs.detach_frame(&info),
            Event::Navigation(step) => self.follow_navigation(&step, now),
            Event::RequestPaused(request) => {
                self.traffic.note_paused(&request, &mut self.tabs);
                let verdict = self.listener.request_paused(&request, &self.tabs, now);
                if matches!(verdict, Verdict::Proceed | Verdict::Watch)
                    && let Some(amendment) = self.listener.amendment(&request)
                {
                    self.primitives.extension("amend-request", &amendment);
                }
                self.primitives
                    .submit(Command::AnswerRequest(RequestAnswer { request: request.id, verdict }));
            }
            Event::Load(load) => {
                self.traffic.note_load(load, &mut self.tabs, &mut self.news, &self.primitives, now)
            }
            Event::DialogOpened(dialog) => self.note_dialog(dialog),
            Event::DialogClosed(id) => drop(self.tabs.get_mut(&id).map(|tab| tab.dialog.take())),
            Event::FileChooserOpened(frame) => {
                (self.news.file_chooser, self.file_chooser) = (true, Some(frame))
            }
            Event::Download(mut download) => {
                self.listener.content_arrived(&download.url);
                self.env.vault.hide_in(&mut download.name);
                self.downloads.note(&download);
                self.news.note_download(download);
            }
            Event::Console(message) => self.note_console(message),
            Event::Disconnected(ref cause) => {
                self.lost = std::mem::take(&mut self.connected).then(|| cause.clone());
                self.tabs.remove_all();
                self.listener.traffic(event, &self.tabs, now);
            }
            Event::Cancelled => self.cancelled = true,
            Event::Other(event) if event.name == "screencast-frame" => {
                self.recording.iter_mut().for_each(|recording| recording.note_frame(&event.json, now));
            }
            Event::Other(event) if event.name == "console-frames" => {
                #[derive(Deserialize)]
                struct Stack {
                    frames: Vec<Place>,
                }
                self.next_frames =
                    serde_json::from_str(&event.json).map_or(Vec::new(), |stack: Stack| stack.frames);
            }
            Event::Other(event) if event.name == "request-load" => self.traffic.note_link(&event.json),
            Event::Other(event) if event.name.starts_with("page-tool") => self.page_tools.note(&event),
            Event::Other(ref reply) if reply.name == "reply-body" => {
                self.traffic.note_reply(&reply.json, &self.tabs);
                self.listener.traffic(event, &self.tabs, now);
            }
            Event::RequestAnswered(ref response) => {
                self.traffic.note_answer(response, &mut self.tabs);
                self.listener.traffic(event, &self.tabs, now);
            }
            Event::RequestFailed(_)
            | Event::SocketMessage(_)
            | Event::ConnectionRefused(_)
            | Event::Other(_) => self.listener.traffic(event, &self.tabs, now),
        }
    }

    /// A host tapes every reply of the page script, also one whose call was cancelled before reading it.
    fn learn_secrets_in(&self, reply: &str) {
        let Some(listed) = reply.strip_prefix(r#"{"secrets":"#) else { return };
        let values = Vec::<String>::deserialize(&mut serde_json::Deserializer::from_str(listed));
        values.iter().flatten().for_each(|value| self.env.vault.keep(value));
    }

    pub(super) fn forget_tab(&mut self, id: &str) {
        self.news.opened_tabs.retain(|opened| opened != id);
        self.news.closed_tabs.extend(self.tabs.remove(id).map(|tab| tab.name()));
    }

    fn follow_navigation(&mut self, step: &Navigation, now: u64) {
        let is_drawn = matches!(step.phase, NavigationPhase::Committed | NavigationPhase::ContentLoaded);
        if is_drawn && self.is_recording(&step.tab) {
            let veil = Veil { medium: Medium::Video, on: true, values: self.env.vault.values() };
            self.primitives.submit(Command::RunScript(script_for(&step.tab, &step.frame, None, &veil)));
        }
        let Some(tab) = self.tabs.get(&step.tab) else { return };
        let (is_top, name) = (step.frame == step.tab, tab.name());
        if step.phase == NavigationPhase::Committed {
            self.listener.content_arrived(&step.url);
        }
        let is_other_path = tab.url.split('?').next() != step.url.split('?').next();
        let is_replaced = self.tabs.navigate(step, now);
        if is_top && (is_replaced || (step.phase == NavigationPhase::SameDocument && is_other_path)) {
            self.listener.view_changed(&name, is_replaced);
        }
    }

    pub fn is_recording(&self, tab: &str) -> bool {
        self.recording.as_ref().is_some_and(|recording| recording.tab == tab)
    }

    fn note_console(&mut self, ConsoleMessage { tab, level, text, mut url, line }: ConsoleMessage) {
        let (mut text, mut frames) = (without_our_frames(&text), std::mem::take(&mut self.next_frames));
        let Some(state) = self.tabs.get_mut(&tab) else { return };
        if state.loads.own_urls.keys().any(|own| frames.is_empty() && (*own == url || text.contains(own))) {
            return;
        }
        let urls = frames.iter_mut().map(|frame| &mut frame.url);
        urls.chain([&mut text, &mut url]).for_each(|text| self.env.vault.hide_in(text));
        let entry = ConsoleEntry { level, text, url, line, ..ConsoleEntry::default() };
        let message = Message { entry, frames, tab, document: state.documents };
        self.news.note_console(&message);
        state.console.note(message);
    }

    fn note_dialog(&mut self, mut dialog: Dialog) {
        self.env.vault.hide_in(&mut dialog.message);
        if self.env.config.tools.has_dialog_tool() {
            if let Some(tab) = self.tabs.get_mut(&dialog.tab) {
                tab.dialog = Some(dialog);
            }
            return;
        }
        // Dismissing the question about leaving would undo the navigation that the model asked for.
        let accept = dialog.kind == "beforeunload";
        self.primitives.submit(Command::AnswerDialog(DialogAnswer {
            tab: dialog.tab.clone(),
            accept,
            text: None,
        }));
        self.news.note_dismissed(dialog, accept);
    }
}
