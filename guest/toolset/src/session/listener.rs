//! Ties the browser's events to the judging of requests, so that neither needs to know the other.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};
use tabwarden_policy::Additions;
use tabwarden_primitives::browser::{Event, Header, PausedRequest, SocketMessage, Verdict};
use tabwarden_receipts::Message;

use crate::browser::Listener;
use crate::browser::tabs::{Tab, Tabs};
use crate::requests::{Prompt, Requests, Sender, replies};
use crate::text::word;

impl Listener for Requests {
    fn request_paused(&mut self, request: &PausedRequest, tabs: &Tabs, now: u64) -> Verdict {
        let tab = request.tab.as_deref().and_then(|tab| tabs.get(tab));
        self.answer(request, tab.map(|tab| Sender { name: tab.name(), url: tab.url.clone() }), now)
    }

    fn amendment(&self, request: &PausedRequest) -> Option<Value> {
        let (added, vault) = (self.judge.policy.additions(&request.url), &self.env.vault);
        if added == Additions::default() {
            return None;
        }
        let mut headers = request.headers.clone();
        for (name, value) in added.headers {
            headers.retain(|own| !own.name.eq_ignore_ascii_case(name));
            let value = vault.fill(value).filter(|value| !value.contains(char::is_control));
            headers.extend(value.map(|value| Header { name: name.to_owned(), value }));
        }
        let login = added.login.and_then(|(user, password)| {
            let (user, password) = (vault.fill(user)?, vault.fill(password)?);
            // A page may show the header that Chrome makes of them.
            vault.keep_derived(STANDARD.encode(format!("{user}:{password}")));
            Some(json!({"username": user, "password": password}))
        });
        Some(
            json!({"request": request.id, "headers": (headers != request.headers).then_some(headers), "login": login}),
        )
    }

    fn traffic(&mut self, event: Event, tabs: &Tabs, now: u64) {
        let name_of = |id: String| tabs.get(&id).map(Tab::name);
        match event {
            Event::RequestAnswered(response) => replies::note_response(self, response, now),
            Event::RequestFailed(failure) => {
                self.ledger.note_failure(&failure.request, &word(&failure.reason, 60))
            }
            Event::SocketMessage(SocketMessage { tab, url, text }) => {
                let message = Message {
                    tab: tab.and_then(name_of),
                    socket: url.clone(),
                    url,
                    text,
                    ..Message::default()
                };
                replies::note_message_sent(self, &message, now);
            }
            Event::ConnectionRefused(refused) => {
                self.note_refused_connection(&refused, tabs.iter().filter_map(|tab| tab.loads.incoming_url()))
            }
            Event::Other(event) => replies::note_extension_event(self, &event, name_of, now),
            Event::Disconnected(_) => self.ledger.lose_browser(),
            _ => {}
        }
    }

    fn view_changed(&mut self, tab: &str, is_new_document: bool) {
        if is_new_document {
            self.revisiting.take_if(|revisiting| revisiting == tab);
            if self.ledger.has_input(tab) {
                self.prompt = Prompt::default();
            }
            self.prompt.lifted.clear();
            self.scripts.forget(tab);
            self.ledger.document_replaced(tab);
        } else {
            self.ledger.route_changed(tab);
        }
    }

    fn content_arrived(&mut self, url: &str) {
        self.judge.note_read(url, false);
    }

    fn connected(&mut self, bodies_follow: bool) {
        self.bodies_follow = bodies_follow;
    }

    fn wants_messages(&self) -> bool {
        self.ledger.expects_messages()
    }
}
