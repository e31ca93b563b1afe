//! Passes answers and socket messages on to the ledger. A host without `follow-replies` tells less.

use serde::Deserialize;
use serde_json::json;
use tabwarden_policy::{Request, Traffic};
use tabwarden_primitives::browser::{ExtensionEvent, Response, SocketMessage};
use tabwarden_receipts::{Answer, BodyState, Message, Treatment};

use crate::session::Session;

const FOLLOW_REPLIES: &str = "follow-replies";

#[derive(Deserialize)]
struct ReplyBody {
    request: String,
    text: String,
    state: BodyState,
}

impl Session {
    /// Asks a newly connected host for all that it can tell of replies.
    pub(crate) fn follow_replies(&mut self) {
        self.requests.hears_messages = None;
        if self.host.features().iter().any(|name| name == FOLLOW_REPLIES) {
            self.host.extension(FOLLOW_REPLIES, "{}");
            self.requests.hears_messages = Some(false);
        }
    }

    /// A busy socket costs nothing while no write waits for a reply.
    pub(crate) fn listen_as_needed(&mut self) {
        let is_wanted = self.requests.ledger.expects_messages();
        if self.requests.hears_messages == Some(!is_wanted) {
            self.host.extension(FOLLOW_REPLIES, &json!({"messages": is_wanted}).to_string());
            self.requests.hears_messages = Some(is_wanted);
        }
    }

    pub(crate) fn note_response(&mut self, response: Response, now: u64) {
        let headers = response.headers.into_iter().map(|header| (header.name, header.value)).collect();
        let body = self.requests.hears_messages.is_none().then_some(response.body);
        self.requests.ledger.note_answer(
            &response.request,
            &Answer { status: response.status, headers, body },
            now,
        );
    }

    pub(crate) fn note_socket_message(&mut self, SocketMessage { tab, url, text }: SocketMessage, now: u64) {
        self.note_message_sent(Message { tab, socket: url.clone(), url, text, ..Message::default() }, now);
    }

    pub(crate) fn note_reply_event(&mut self, event: &ExtensionEvent, now: u64) {
        let message = || serde_json::from_str::<Message>(&event.json).ok();
        match event.name.as_str() {
            "reply-body" => {
                if let Ok(ReplyBody { request, text, state }) = serde_json::from_str(&event.json) {
                    self.requests.ledger.note_body(&request, &text, state, now);
                }
            }
            "message-sent" => message().into_iter().for_each(|message| self.note_message_sent(message, now)),
            "message-received" => {
                message().iter().for_each(|message| self.requests.ledger.note_message_received(message, now));
            }
            "answer-lost" => self.requests.ledger.report_was_lost(),
            _ => {}
        }
    }

    fn note_message_sent(&mut self, mut message: Message, now: u64) {
        message.tab = message.tab.and_then(|tab| Some(self.tabs.get(&tab)?.name()));
        let (url, body) = (message.url.clone(), message.text.clone());
        let treatment =
            match self.policy.treats_as(&Request { method: "WS".into(), url, body, ..Request::default() }) {
                None => Treatment::LikelyWrite,
                Some(Traffic::Write) => Treatment::Write,
                Some(Traffic::Read | Traffic::Background) => Treatment::Read,
            };
        self.requests.ledger.note_message_sent(&message, treatment, now);
    }
}
