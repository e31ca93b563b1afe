//! Feeds each tab's record of loads, and gives each load its bodies.
//!
//! A request pauses and starts to load under two ids, in either order. Only the pause has its body.

use std::collections::{BTreeMap, VecDeque};

use serde::Deserialize;
use serde_json::{Value, json};
use tabwarden_primitives::browser::{BrowserError, Load, PausedRequest, Response, Ticket};
use tabwarden_secrets::body_text;

use super::bodies::{BODY_BYTES, Bodies, Body, Side};
use super::loads::{LoadEntry, header};
use super::news::News;
use super::tabs::Tabs;
use crate::ports::Primitives;

pub const LOAD_BODY: &str = "load-body";
const MOST_UNPAIRED: usize = 1_000;
const UNPAIRED_BYTES: usize = 2 << 20;
const MOST_READINGS: usize = 256;

#[derive(Default)]
pub struct Traffic {
    pub bodies: Bodies,
    /// Otherwise only the bodies of refusals are kept, for their reasons.
    pub(super) keeps_all: bool,
    pub(super) can_read: bool,
    numbered: u32,
    /// The load of the request that pauses next.
    next_load: Option<String>,
    unpaired: VecDeque<Sent>,
    readings: BTreeMap<Ticket, u32>,
}

struct Sent {
    id: String,
    load: String,
    method: String,
    body: Body,
}

impl Sent {
    /// The hops of a redirect share their load's id.
    fn belongs_to(&self, load: &LoadEntry) -> bool {
        load.id == self.load
            && load.request.method == self.method
            && load.paused_as.is_none()
            && load.response.is_none()
    }

    fn give_to(self, load: &mut LoadEntry, bodies: &mut Bodies) {
        bodies.keep(load.number, Side::Sent, self.body);
        load.paused_as = Some(self.id);
    }
}

pub fn body_arguments(tab: &str, load: &str, most_bytes: usize) -> Value {
    json!({"tab": tab, "load": load, "most_bytes": most_bytes})
}

impl Traffic {
    pub(super) fn note_link(&mut self, json: &str) {
        let link: Value = serde_json::from_str(json).unwrap_or_default();
        self.next_load = link["load"].as_str().map(str::to_owned).filter(|_| self.keeps_all);
    }

    pub(super) fn note_paused(&mut self, request: &PausedRequest, tabs: &mut Tabs) {
        let tab = request.tab.as_deref().and_then(|tab| tabs.get_mut(tab));
        let Some((load, tab)) = self.next_load.take().zip(tab) else { return };
        let mut body = Body::of(&body_text(&request.body));
        body.bytes = body.bytes.max(request.body.len());
        let sent = Sent { id: request.id.clone(), load, method: request.method.clone(), body };
        if let Some(load) = tab.loads.log.iter_mut().rfind(|load| sent.belongs_to(load)) {
            return sent.give_to(load, &mut self.bodies);
        }
        self.unpaired.push_back(sent);
        while self.unpaired.len() > MOST_UNPAIRED
            || self.unpaired.iter().map(|sent| sent.body.size()).sum::<usize>() > UNPAIRED_BYTES
        {
            self.unpaired.pop_front();
        }
    }

    pub(super) fn note_load(
        &mut self,
        step: Load,
        tabs: &mut Tabs,
        news: &mut News,
        primitives: &Primitives,
        now: u64,
    ) {
        let Load { tab: id, id: load, step } = step;
        let Some(tab) = tabs.get_mut(&id) else { return };
        let Some(load) = tab.loads.record(&id, load, step, self.numbered + 1, now) else { return };
        self.numbered = self.numbered.max(load.number);
        let waiting = self.unpaired.iter().position(|sent| sent.belongs_to(load));
        if let Some(sent) = waiting.and_then(|at| self.unpaired.remove(at)) {
            sent.give_to(load, &mut self.bodies);
        }
        if !load.is_data() {
            return;
        }
        if load.is_refused() && load.end.is_none() {
            news.note_refusal(&id, load, tab.documents);
        }
        let is_wanted =
            (self.keeps_all || load.is_refused()) && self.bodies.get(load.number, Side::Received).is_none();
        if matches!(load.end, Some((_, Ok(_))))
            && is_wanted
            && self.can_read
            && self.readings.len() < MOST_READINGS
        {
            let ticket = primitives.extension(LOAD_BODY, &body_arguments(&id, &load.id, BODY_BYTES));
            self.readings.insert(ticket, load.number);
        }
    }

    pub(super) fn note_answer(&self, response: &Response, tabs: &mut Tabs) {
        let tabs = tabs.iter_mut().filter(|_| self.keeps_all);
        let mut loads = tabs.flat_map(|tab| tab.loads.log.iter_mut().rev());
        if let Some(load) = loads.find(|load| load.paused_as.as_ref() == Some(&response.request)) {
            load.cache_control = header(&response.headers, "cache-control").map(str::to_owned);
        }
    }

    /// The answer to a write comes by itself, which matters when the page leaves as soon as it has it.
    pub(super) fn note_reply(&mut self, json: &str, tabs: &Tabs) {
        #[derive(Deserialize)]
        struct Reply {
            request: String,
            text: String,
            state: String,
        }
        let reply = self.keeps_all.then(|| serde_json::from_str::<Reply>(json).ok()).flatten();
        let Some(reply) = reply.filter(|reply| reply.state == "ended" && !reply.text.is_empty()) else {
            return;
        };
        let mut loads = tabs.iter().flat_map(|tab| tab.loads.iter().rev());
        if let Some(load) =
            loads.find(|load| load.paused_as.as_ref() == Some(&reply.request) && !load.is_stream())
        {
            self.bodies.keep(load.number, Side::Received, Body::of(&reply.text));
        }
    }

    pub(super) fn note_completion(&mut self, ticket: Ticket, outcome: &Result<String, BrowserError>) {
        if let Some(number) = self.readings.remove(&ticket)
            && let Some(body) = outcome.as_ref().ok().and_then(|json| serde_json::from_str(json).ok())
        {
            self.bodies.keep(number, Side::Received, body);
        }
    }

    /// Whether the body of this load may yet come in by itself.
    pub fn expects_body(&self, load: &LoadEntry) -> bool {
        self.can_read && (load.end.is_none() || self.readings.values().any(|number| *number == load.number))
    }
}
