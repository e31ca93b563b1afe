//! Answers each paused request, by the policy and by what the ledger knows of earlier writes.

use tabwarden_policy::{Decision, Element, Question, Traffic, classify_request};
use tabwarden_primitives::browser::{Command, PausedRequest, RefusedConnection, RequestAnswer, Verdict};
use tabwarden_receipts::{Cause, Ledger, Request, Sending, Treatment, WriteResult};

use crate::session::Session;

/// Only so much of a body is searched and compared.
const BODY_LIMIT: usize = 2 << 20;

#[derive(Default)]
pub struct Requests {
    pub ledger: Ledger,
    /// The facts of the element last acted on.
    pub cause: Option<Box<Element>>,
    /// While set, no form and no failed write may be sent again, whatever the policy.
    pub verifying: bool,
    /// The writes that were stopped during this call, by their ids.
    pub refusals: Vec<(u32, Decision)>,
    /// Whether the host reports messages that come in. None if it cannot, or reports no bodies apart.
    pub hears_messages: Option<bool>,
}

impl Requests {
    /// Why a write of the agent's was stopped. What the page sends by itself refuses no call.
    pub fn refusal(&self) -> Option<&Decision> {
        self.refusals.iter().find(|(id, _)| self.ledger.is_agents(*id)).map(|(_, decision)| decision)
    }
}

impl Session {
    pub(crate) fn judge_request(&mut self, paused: PausedRequest, now: u64) {
        let content_type =
            paused.headers.iter().find(|header| header.name.eq_ignore_ascii_case("content-type"));
        let tab = paused.tab.as_deref().and_then(|tab| self.tabs.get(tab));
        let is_safe = matches!(paused.method.as_str(), "GET" | "HEAD" | "OPTIONS");
        let request = Request {
            id: paused.id.clone(),
            tab: tab.map(|tab| tab.name()),
            kind: paused.kind.clone(),
            framed: paused.frame != paused.tab,
            method: paused.method.clone(),
            url: paused.url.clone(),
            content_type: content_type.map(|header| header.value.clone()).unwrap_or_default(),
            body: String::from_utf8_lossy(&paused.body[..paused.body.len().min(BODY_LIMIT)]).into_owned(),
        };
        let asked = tabwarden_policy::Request {
            method: request.method.clone(),
            url: request.url.clone(),
            kind: request.kind.clone(),
            content_type: request.content_type.clone(),
            body: request.body.clone(),
            page: tab.map(|tab| tab.url.clone()).unwrap_or_default(),
            field_cards: self.masker.cards(),
            cause: self.requests.cause.clone().filter(|_| !is_safe || paused.kind == "document"),
        };
        let (stated, by_default) = (self.policy.treats_as(&asked), classify_request(&asked));
        let decision = self.decide(&Question::Request(asked));
        let route = self.devtools.routes.iter().find(|route| decision.allow && route.matches(&paused.url));
        let routed = route.map(|route| route.response.clone().map_or(Verdict::Block, Verdict::Respond));

        let ledger = &mut self.requests.ledger;
        let is_allowed = decision.allow && routed.is_none();
        let is_hop = paused
            .redirected_from
            .as_ref()
            .is_some_and(|from| ledger.note_redirect(from, &request, is_allowed));
        let treatment = match (stated, by_default) {
            _ if is_hop => None,
            (Some(Traffic::Write), _) => Some(Treatment::Write),
            (None, Traffic::Write) => Some(Treatment::LikelyWrite),
            (None, Traffic::Read) => Some(Treatment::Read),
            (Some(Traffic::Read), _) => None,
            (_, _) => {
                ledger.count_background();
                None
            }
        };
        let unix_ms =
            treatment.filter(|treatment| *treatment != Treatment::Read).map_or(0, |_| self.host.unix_ms());
        let ledger = &mut self.requests.ledger;
        let sending = treatment.and_then(|treatment| ledger.consider(&request, treatment, now, unix_ms));
        let verdict = match (sending, routed) {
            (Some(sending), Some(verdict)) if sending.is_write() => {
                ledger.stop(sending, Cause::Route, "");
                verdict
            }
            (_, Some(verdict)) => verdict,
            (Some(sending), None) if sending.is_write() || decision.allow => {
                self.judge_write(&request, sending, decision)
            }
            _ if decision.allow => {
                if is_hop {
                    Verdict::Watch
                } else {
                    Verdict::Proceed
                }
            }
            _ => {
                let halts = (paused.kind == "document" && !request.framed) || (is_hop && !is_safe);
                self.news.note_blocked(&paused.url, decision, halts);
                Verdict::Block
            }
        };
        self.host.submit(Command::AnswerRequest(RequestAnswer { request: paused.id, verdict }));
    }

    fn judge_write(&mut self, request: &Request, sending: Sending, mut decision: Decision) -> Verdict {
        let repeat = sending.repeat.filter(|repeat| !repeat.is_own_retry);
        let has_failed = repeat.is_some_and(|repeat| repeat.result != WriteResult::Accepted);
        if self.requests.verifying && sending.is_write() && (has_failed || request.kind == "document") {
            decision = decision.and(Decision::refuse("verify", "Verifying never sends a write again."));
        } else if let Some(repeat) = repeat.filter(|repeat| repeat.is_blind) {
            let (method, url) = (request.method.clone(), request.url.clone());
            decision =
                decision.and(self.decide(&Question::Repeat { method, url, attempts: repeat.attempts }));
        }
        let (is_agents, ledger) = (sending.is_agents_write(), &mut self.requests.ledger);
        let id = match decision.allow {
            true => ledger.send(sending),
            false => ledger.stop(sending, Cause::Guard, &decision.rules.join(", ")),
        };
        // A write that could not be remembered might be repeated after a trap.
        if decision.allow && is_agents && self.save_state().is_err() {
            decision = Decision::refuse("record", "The write could not be recorded before it left.");
            self.requests.ledger.note_stopped(&request.id, "record");
        }
        if decision.allow {
            return Verdict::Watch;
        }
        if !self.requests.verifying && self.call.is_acting() {
            self.requests.refusals.push((id, decision));
        }
        Verdict::Block
    }

    pub(crate) fn note_refused_connection(&mut self, refused: &RefusedConnection) {
        let decision = serde_json::from_str(&refused.decision).unwrap_or_else(|_| {
            Decision::refuse("url.private-host", "The connection was refused by policy.")
        });
        let target = format!("{}:{}", refused.host, refused.port);
        let is_there = |url: &str| {
            url::Url::parse(url).is_ok_and(|url| {
                url.host_str().is_some_and(|host| {
                    host.trim_matches(['[', ']']) == refused.host.trim_matches(['[', ']'])
                }) && url.port_or_known_default() == Some(refused.port)
            })
        };
        let stopped = self.requests.ledger.note_unreachable(is_there, &decision.rules.join(", "));
        self.requests.refusals.extend(stopped.into_iter().map(|id| (id, decision.clone())));
        let stops_page = self.tabs.iter().any(|tab| tab.logs.incoming_url().is_some_and(is_there));
        self.news.note_blocked(&target, decision, stops_page);
    }
}
