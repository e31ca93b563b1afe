//! Messages on WebSockets and event streams. What one action sends on one socket is one write.

use serde::Deserialize;
use serde_json::Value;

use super::agent::InputKind;
use super::followed::{Followed, IDS_KEPT, Role};
use super::http::Treatment;
use super::state::Ledger;
use crate::evidence::Evidence;
use crate::reply::documents;
use crate::request::{Fingerprint, Pair, Request, Sent, hash, shape};
use crate::words::{identifier_words, is_among, plain};
use crate::write::SOCKET_METHOD;
use crate::{By, WriteResult};

const HEARTBEATS: &str = "ping pong heartbeat keepalive ka hb";

/// A message on a WebSocket, or some lines of an event stream.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct Message {
    /// The tab's name.
    pub tab: Option<String>,
    /// Tells the socket from every other. Empty for a stream.
    pub socket: String,
    pub url: String,
    /// The subprotocol that the page asked for.
    pub protocol: String,
    /// Empty if the host cannot read it.
    pub text: String,
}

impl Message {
    /// Whether it only keeps a connection open, or belongs to a development server's hot reloading.
    fn is_background(&self) -> bool {
        let address = self.url.split('?').next().unwrap_or_default().rsplit('/').next().unwrap_or_default();
        let reloads = identifier_words(&format!("{} {address}", self.protocol))
            .iter()
            .any(|word| is_among(word, "hmr livereload"));
        let is_beat = |value: &Value| value.as_str().is_some_and(|word| is_among(&plain(word), HEARTBEATS));
        let is_named_beat = || match documents(&self.text).first() {
            Some(Value::Object(members)) => members
                .iter()
                .any(|(key, value)| is_among(key, "type event op action msg method") && is_beat(value)),
            Some(Value::Array(items)) => items.iter().any(is_beat),
            _ => is_among(&plain(&self.text), HEARTBEATS) || is_among(&self.text, "2 3 h"),
        };
        reloads || (self.text.len() < 200 && is_named_beat())
    }

    /// Its values, and the ids by which a reply would name it.
    fn contents(&self) -> (Vec<Pair>, Vec<String>) {
        let request = Request { body: Value::from(documents(&self.text)).to_string(), ..Request::default() };
        let pairs = request.pairs();
        let is_id = |(key, value): &&Pair| {
            is_among(&plain(key), "id msgid messageid requestid correlationid ref") && value.len() >= 8
        };
        let ids = pairs.iter().filter(is_id).map(|(_, id)| id.clone()).take(IDS_KEPT).collect();
        (pairs, ids)
    }
}

impl Ledger {
    pub fn note_message_sent(&mut self, message: &Message, treatment: Treatment, now: u64) {
        if treatment == Treatment::Read || (treatment == Treatment::LikelyWrite && message.is_background()) {
            self.pairing.add_write(SOCKET_METHOD, &message.url, 0);
            return self.count_background();
        }
        let tab = message.tab.as_deref();
        let (pairs, ids) = message.contents();
        let request = Request {
            method: SOCKET_METHOD.into(),
            url: message.url.clone(),
            body: message.text.clone(),
            ..Request::default()
        };
        let whole = format!("{} {}", message.url, message.text);
        let caption = self.agent.input_for(tab).map(|input| input.caption.clone()).unwrap_or_default();
        let sent = Sent::new(&request, pairs, self.agent.typed.make_contiguous(), &caption);
        // Every message may have an id of its own, so a repeat is known by its socket and its gesture.
        let print = Fingerprint { exact: hash(&whole), shape: hash(&message.url), tokens: 0 };
        let mut followed = self.draft(message.tab.clone(), message.socket.clone(), sent, print, now);
        (followed.evidence, followed.message_ids) =
            (Evidence::of_socket_message(followed.input == Some(InputKind::Choice)), ids);

        // Messages that cannot be read all look alike.
        let moment = self.moment(tab);
        let is_polling = !message.text.is_empty()
            && treatment == Treatment::LikelyWrite
            && self.rhythms.is_polling(shape(&whole), moment);
        if is_polling || followed.is_between || followed.by == By::Page {
            (followed.role, followed.by, followed.print.shape) = (Role::Polling, By::Page, shape(&whole));
            self.count_background();
            self.follow(followed);
            return;
        }
        match self.followed.iter().position(|run| run.is_run_of(&followed)) {
            Some(at) => self.extend_run(at, followed),
            None => {
                let repeat = self.attempts.repeat(print, &self.agent);
                let failed =
                    repeat.filter(|repeat| repeat.is_blind && repeat.result == WriteResult::Rejected);
                followed.repeats = failed.map(|repeat| repeat.result);
                self.attempts.enter(print, &self.agent);
                self.follow(followed);
            }
        }
    }

    fn extend_run(&mut self, at: usize, next: Followed) {
        let run = &mut self.followed[at];
        let trigger = self.pairing.add_write(SOCKET_METHOD, &run.sent.url, run.id);
        let is_new_input = next.input_number != run.input_number;
        run.join(next);
        if is_new_input {
            self.attempts.enter(run.print, &self.agent);
        }
        trigger.into_iter().for_each(|trigger| self.note_trigger(at, trigger));
    }

    pub fn note_message_received(&mut self, message: &Message, now: u64) {
        if !message.is_background() {
            self.hear(
                Some(message.socket.as_str()).filter(|socket| !socket.is_empty()),
                &message.url,
                &message.text,
                now,
            );
        }
    }

    /// Whether any message that comes in could still be a write's reply.
    pub fn expects_messages(&self) -> bool {
        let is_open = |followed: &Followed| {
            followed.is_agents_write()
                && (followed.evidence.is_in_flight() || followed.evidence.awaits_result())
        };
        self.agent.is_acting || self.followed.iter().any(is_open)
    }
}
