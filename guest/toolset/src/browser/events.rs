//! Applies each browser event to the session. Nothing here waits, so a paused request is answered at once.

use tabwarden_primitives::browser::{Command, Dialog, DialogAnswer, Event, Navigation, NavigationPhase};
use tabwarden_receipts::ConsoleEntry;

use super::tabs::Frame;
use crate::session::Session;

impl Session {
    pub(crate) fn handle_events(&mut self, timeout_ms: u32) {
        let events = self.host.next_events(timeout_ms);
        if !events.is_empty() {
            let now = self.now();
            events.into_iter().for_each(|event| self.handle(event, now));
        }
    }

    fn handle(&mut self, event: Event, now: u64) {
        match event {
            Event::Completed(completion) => self.link.complete(completion.ticket, completion.outcome),
            Event::TabOpened(info) => {
                self.news.opened_tabs.push(info.tab.clone());
                self.tabs.add(info, now);
            }
            Event::TabChanged(info) => {
                if let Some(tab) = self.tabs.get_mut(&info.tab) {
                    tab.title = info.title;
                    // Once navigation events come they have the truer URL: this one runs ahead of them.
                    if tab.documents == 0 {
                        tab.url = info.url;
                    }
                }
            }
            Event::TabClosed(id) => self.forget_tab(&id),
            Event::TabCrashed(id) => {
                self.refs.forget(|document| document.tab == id);
                if let Some(tab) = self.tabs.get_mut(&id) {
                    tab.crashed = true;
                    tab.frames = [(id, Frame::default())].into();
                }
            }
            Event::FrameAttached(info) => {
                if let Some(tab) = self.tabs.get_mut(&info.tab) {
                    tab.frames.entry(info.frame).or_default().parent = info.parent;
                }
            }
            Event::FrameDetached(info) => {
                self.refs.forget(|document| document.frame == info.frame);
                if let Some(tab) = self.tabs.get_mut(&info.tab) {
                    tab.frames.remove(&info.frame);
                }
            }
            Event::Navigation(step) => self.follow_navigation(&step, now),
            Event::RequestPaused(request) => self.judge_request(request, now),
            Event::RequestAnswered(response) => self.note_response(response, now),
            Event::RequestFailed(failure) => {
                self.requests.ledger.note_failure(&failure.request, &crate::text::word(&failure.reason, 60));
            }
            Event::SocketMessage(message) => self.note_socket_message(message, now),
            Event::ConnectionRefused(refused) => self.note_refused_connection(&refused),
            Event::Load(load) => {
                if let Some(tab) = self.tabs.get_mut(&load.tab) {
                    tab.logs.record(&load.tab, load.id, load.step, now);
                }
            }
            Event::DialogOpened(dialog) => self.note_dialog(dialog),
            Event::DialogClosed(id) => {
                if let Some(tab) = self.tabs.get_mut(&id) {
                    tab.dialog = None;
                }
            }
            Event::FileChooserOpened(frame) => {
                self.news.file_chooser = true;
                self.inputs.file_chooser = Some(frame);
            }
            Event::Download(download) => {
                self.devtools.downloads.note(&download);
                self.note_download(download);
            }
            Event::Console(mut message) => {
                self.masker.mask(&mut message.text);
                self.masker.mask(&mut message.url);
                if let Some(tab) = self.tabs.get_mut(&message.tab) {
                    let entry = ConsoleEntry {
                        level: message.level,
                        text: message.text,
                        url: message.url,
                        line: message.line,
                    };
                    self.news.note_console(&entry);
                    tab.logs.console.push(entry);
                }
            }
            Event::Disconnected(cause) => {
                self.link.lost = std::mem::take(&mut self.link.connected).then_some(cause);
                self.tabs.remove_all();
                self.refs.forget(|_| true);
                self.requests.ledger.lose_browser();
            }
            Event::Cancelled => (self.call.cancelled, self.turns.cancelled) = (true, true),
            Event::Other(event) => {
                self.note_screencast_frame(&event, now);
                self.note_reply_event(&event, now);
            }
        }
    }

    pub(super) fn forget_tab(&mut self, id: &str) {
        self.refs.forget(|document| document.tab == id);
        self.news.opened_tabs.retain(|opened| opened != id);
        if let Some(tab) = self.tabs.remove(id) {
            self.news.closed_tabs.push(tab.name());
        }
    }

    fn follow_navigation(&mut self, step: &Navigation, now: u64) {
        self.veil_new_document(step);
        let Some(tab) = self.tabs.get_mut(&step.tab) else { return };
        let (is_top, name) = (step.frame == step.tab, tab.name());
        let view = |url: &str| url.split('?').next().map(str::to_owned);
        if is_top && step.phase == NavigationPhase::SameDocument && view(&tab.url) != view(&step.url) {
            self.requests.ledger.route_changed(&name);
        }
        if !tab.navigate(step, now) {
            return;
        }
        self.refs.forget(|document| document.frame == step.frame || (is_top && document.tab == step.tab));
        if is_top {
            self.requests.cause.take_if(|_| self.requests.ledger.has_input(&name));
            self.requests.ledger.document_replaced(&name);
        }
    }

    fn note_dialog(&mut self, mut dialog: Dialog) {
        self.masker.mask(&mut dialog.message);
        if self.config.tools.has_dialog_tool() {
            if let Some(tab) = self.tabs.get_mut(&dialog.tab) {
                tab.dialog = Some(dialog);
            }
            return;
        }
        // Dismissing the question about leaving would undo the navigation that the model asked for.
        let accept = dialog.kind == "beforeunload";
        self.host.submit(Command::AnswerDialog(DialogAnswer { tab: dialog.tab.clone(), accept, text: None }));
        self.news.note_dismissed(dialog, accept);
    }
}
