//! Answers each paused request, and follows writes to their answers.

use tabwarden_policy::{Decision, Question, Request, Traffic, classify_request};
use tabwarden_primitives::browser::{
    Command, PausedRequest, RefusedConnection, RequestAnswer, RequestFailure, Response, SocketMessage,
    Verdict,
};

use super::fingerprint::Fingerprint;
use super::ledger::{LastWrites, Open};
use super::outcome::{SOCKET_METHOD, Write, WriteResult};
use super::rhythm::Moment;
use crate::act::Before;
use crate::session::Session;
use crate::text::shape;

/// Only so much of a body is searched and compared.
const BODY_LIMIT: usize = 2 << 20;
const LAST_WRITES_KEPT: usize = 20;

impl Session {
    pub(crate) fn judge_request(&mut self, paused: PausedRequest, now: u64) {
        let content_type =
            paused.headers.iter().find(|header| header.name.eq_ignore_ascii_case("content-type"));
        let tab = paused.tab.as_deref().and_then(|tab| self.tabs.get(tab));
        let is_safe = matches!(paused.method.as_str(), "GET" | "HEAD" | "OPTIONS");
        let request = Request {
            method: paused.method.clone(),
            url: paused.url.clone(),
            kind: paused.kind.clone(),
            content_type: content_type.map(|header| header.value.clone()).unwrap_or_default(),
            body: String::from_utf8_lossy(&paused.body[..paused.body.len().min(BODY_LIMIT)]).into_owned(),
            page: tab.map(|tab| tab.url.clone()).unwrap_or_default(),
            field_cards: self.masker.cards(),
            cause: self.wire.cause.clone().filter(|_| !is_safe || paused.kind == "document"),
        };
        let traffic = classify_request(&request);
        let fingerprint = (traffic == Traffic::Write).then(|| Fingerprint::of(&request, self.host.unix_ms()));
        let decision = self.decide(&Question::Request(request));
        if decision.allow && self.answer_by_route(&paused, fingerprint, now) {
            return;
        }

        let verdict = match fingerprint {
            _ if self.continues_a_write(&paused, &decision) && decision.allow => Verdict::Watch,
            Some(fingerprint) => self.judge_write(&paused, fingerprint, decision, now),
            None if decision.allow => {
                self.news.background += usize::from(traffic == Traffic::Analytics);
                Verdict::Proceed
            }
            None => {
                let is_top = paused.kind == "document" && paused.frame == paused.tab;
                self.news.note_blocked(&paused.url, decision, is_top);
                Verdict::Block
            }
        };
        self.host.submit(Command::AnswerRequest(RequestAnswer { request: paused.id, verdict }));
    }

    /// Joins a redirected hop to the write that it came from, if there is one.
    fn continues_a_write(&mut self, paused: &PausedRequest, decision: &Decision) -> bool {
        let Some(previous) = &paused.redirected_from else { return false };
        self.wire.update(previous, |open| {
            (open.hop, open.hop_has_body, open.in_flight) =
                (paused.id.clone(), paused.method != "GET", decision.allow);
            if open.hop_has_body {
                // 307 and 308 have the write sent on; the first server did nothing with it.
                open.write.conclude(
                    if decision.allow { WriteResult::Unknown } else { WriteResult::Rejected },
                    "redirected",
                );
            }
            open.write.redirect(&paused.url);
        })
    }

    fn judge_write(
        &mut self,
        paused: &PausedRequest,
        fingerprint: Fingerprint,
        mut decision: Decision,
        now: u64,
    ) -> Verdict {
        let earlier = self.wire.entry(fingerprint.exact).cloned();
        let failed = earlier.as_ref().filter(|entry| entry.result != WriteResult::Accepted);
        if failed.is_some() {
            // A page that keeps retrying a failed write is not polling.
            self.wire.rhythms.forget(fingerprint.shape);
        } else if paused.kind != "document" && self.is_polling(fingerprint.shape) && decision.allow {
            let write =
                Write { late: !self.call.is_acting(), ..Write::unanswered(&paused.method, &paused.url) };
            let open = self.open_write(write, fingerprint, &paused.id, now);
            self.wire.follow(Open { is_polling: true, reported: true, ..open });
            return Verdict::Watch;
        }

        let own_retry = earlier.as_ref().is_some_and(|entry| entry.turn == self.wire.turn);
        if self.wire.verifying && !own_retry && (failed.is_some() || paused.kind == "document") {
            decision = decision.and(Decision::refuse("verify", "Verifying never sends a write again."));
        } else if let Some(entry) = failed.filter(|_| !own_retry) {
            let (method, url, attempts) = (paused.method.clone(), paused.url.clone(), entry.attempts);
            decision = decision.and(self.decide(&Question::Repeat { method, url, attempts }));
        }

        let mut write = Write::unanswered(&paused.method, &paused.url);
        write.repeats = earlier.filter(|_| !own_retry).map(|entry| entry.result);
        write.late = !self.call.is_acting();
        if decision.allow {
            let prompted = self.wire.prompted_tab.is_some() || write.repeats.is_some() || own_retry;
            if prompted {
                self.wire.enter(fingerprint.exact);
                self.remember_last_write(&write, fingerprint.exact);
            }
            // A write that could not be remembered might be repeated after a trap.
            if prompted && self.save_state().is_err() {
                decision = Decision::refuse("record", "The write could not be recorded before it left.");
            }
        }
        let allowed = decision.allow;
        if !allowed {
            write.conclude(WriteResult::Blocked, decision.rules.join(", "));
            if self.call.is_acting() && !self.wire.verifying {
                self.news.refuse(decision);
            }
        }

        let turn = self.wire.turn;
        let again = |open: &Open| {
            open.fingerprint == fingerprint && open.turn == turn && !open.in_flight && open.write.is_failure()
        };
        if let Some(first) = self.wire.open.iter().position(again).map(|at| self.wire.open.remove(at)) {
            (write.retries, write.repeats) = (first.write.retries + 1, first.write.repeats);
        }
        let open = Open { in_flight: allowed, ..self.open_write(write, fingerprint, &paused.id, now) };
        self.news.unlisted_writes += usize::from(!self.wire.follow(open));
        if allowed { Verdict::Watch } else { Verdict::Block }
    }

    fn open_write(&self, write: Write, fingerprint: Fingerprint, hop: &str, started: u64) -> Open {
        let (turn, hop) = (self.wire.turn, hop.to_owned());
        Open {
            write,
            fingerprint,
            is_polling: false,
            turn,
            started,
            hop,
            hop_has_body: true,
            in_flight: true,
            reported: false,
        }
    }

    /// Counts polling as background, with any earlier sending that no receipt has reported yet.
    fn is_polling(&mut self, shape: u64) -> bool {
        let moment = match self.wire.prompted_tab {
            None => Moment::BeforeInput(self.wire.turn),
            Some(_) if self.call.is_acting() => Moment::DuringAction,
            Some(_) => Moment::AfterAction(self.wire.turn),
        };
        let is_polling = self.wire.rhythms.is_polling(shape, moment);
        if is_polling {
            self.news.background += 1;
            self.wire.open.retain(|open| {
                open.fingerprint.shape != shape || open.in_flight || open.write.is_failure() && !open.reported
            });
        }
        is_polling
    }

    fn remember_last_write(&mut self, write: &Write, fingerprint: u64) {
        let Some(tab) = self.wire.prompted_tab.as_deref().and_then(|tab| self.tabs.get(tab)) else { return };
        let turn = self.wire.turn;
        let mut last = self.wire.last.take().filter(|last| last.turn == turn).unwrap_or_else(|| {
            let page = tab.posted_from.clone().unwrap_or_else(|| tab.url.clone());
            LastWrites { turn, writes: Vec::new(), page, before: Before::of(tab) }
        });
        last.writes.retain(|(earlier, _)| *earlier != fingerprint);
        if last.writes.len() < LAST_WRITES_KEPT {
            last.writes.push((fingerprint, write.clone()));
        }
        self.wire.last = Some(last);
    }

    pub(crate) fn note_response(&mut self, response: &Response) {
        self.wire.update(&response.request, |open| {
            open.in_flight = false;
            if let Some(redirect) = open.write.redirects.last_mut() {
                redirect.status = Some(response.status);
            }
            if open.hop_has_body && response.status == 200 && response.headers.is_empty() {
                // Chrome makes this up when the connection ends after an interim status such as 102.
                open.fail("the connection broke before the final answer");
            } else if open.hop_has_body {
                open.write.answer(response.status, &response.body);
            } else if response.status >= 400 && open.write.result == WriteResult::Accepted {
                let result = if matches!(response.status, 401 | 403) {
                    WriteResult::Rejected
                } else {
                    WriteResult::Unknown
                };
                open.write.conclude(result, "the page that it redirected to failed");
            }
        });
    }

    pub(crate) fn note_request_failure(&mut self, failure: &RequestFailure) {
        let cause = format!("no answer: {}", crate::text::word(&failure.reason, 60));
        if self.wire.open.iter().any(|open| open.hop == failure.request && open.in_flight) {
            self.wire.update(&failure.request, |open| open.fail(&cause));
        }
    }

    pub(crate) fn note_socket_message(&mut self, message: &SocketMessage, now: u64) {
        let key = shape(&format!("{} {}", message.url, message.text));
        let is_heartbeat =
            matches!(message.text.to_lowercase().trim_matches('"'), "ping" | "pong" | "2" | "3");
        self.news.background += usize::from(is_heartbeat);
        if is_heartbeat || self.is_polling(key) {
            return;
        }
        let mut write = Write::unanswered(SOCKET_METHOD, &message.url);
        write.conclude(WriteResult::Unknown, "sent; a WebSocket message has no answer of its own");
        write.late = !self.call.is_acting();
        let open = Open {
            in_flight: false,
            ..self.open_write(write, Fingerprint { exact: key, shape: key }, "", now)
        };
        self.news.unlisted_writes += usize::from(!self.wire.follow(open));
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
        let stopped: Vec<String> = self
            .wire
            .open
            .iter()
            .filter(|open| open.in_flight && is_there(&open.write.url))
            .map(|open| open.hop.clone())
            .collect();
        for hop in &stopped {
            self.wire.update(hop, |open| {
                open.in_flight = false;
                open.write.conclude(WriteResult::Blocked, decision.rules.join(", "));
            });
        }
        let stops_page = self.tabs.iter().any(|tab| tab.logs.incoming_url().is_some_and(is_there));
        self.news.note_blocked(&target, decision, stops_page || !stopped.is_empty());
    }
}
