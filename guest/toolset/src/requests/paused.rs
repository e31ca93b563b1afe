//! Answers each paused request, by the policy and by what the ledger knows of earlier writes.

use std::rc::Rc;

use serde_json::json;
use tabwarden_policy::{Decision, Question, Traffic, classify_request};
use tabwarden_primitives::browser::{PausedRequest, RefusedConnection, Verdict};
use tabwarden_receipts::{Cause, Ledger, Request, Sending, Treatment, WriteResult};
use tabwarden_secrets::read_body;

use super::background::{Hops, Prompt};
use super::refusals::Refusals;
use super::route::{Route, no_content};
use super::scripts::Scripts;
use crate::checkpoint::Checkpoint;
use crate::env::Env;
use crate::error::Result;
use crate::judge::{Judge, Permit, Ruling};
use crate::text::{quote, split_after, word};

const BODY_RECORDED: usize = 32_000;

/// The tab that sends a request.
pub struct Sender {
    pub name: String,
    pub url: String,
}

pub struct Requests {
    pub env: Env,
    pub judge: Rc<Judge>,
    pub ledger: Ledger,
    pub checkpoint: Checkpoint,
    pub refusals: Refusals,
    pub routes: Vec<Route>,
    pub prompt: Prompt,
    pub scripts: Scripts,
    hops: Hops,
    /// The id of a request whose body the host could not read whole.
    pub unread: Option<String>,
    /// While set, no form and no failed write may be sent again, whatever the policy.
    pub verifying: bool,
    /// The name of the tab whose next document comes from its history, and so must not come by posting a form again.
    pub revisiting: Option<String>,
    /// Whether the host reports an answer's body apart from its head.
    pub bodies_follow: bool,
}

impl Requests {
    pub fn new(env: Env, judge: Rc<Judge>, checkpoint: Checkpoint, ledger: Ledger) -> Self {
        let (refusals, routes, prompt, scripts, hops, unread, verifying, revisiting, bodies_follow) =
            Default::default();
        Self {
            env,
            judge,
            ledger,
            checkpoint,
            refusals,
            routes,
            prompt,
            scripts,
            hops,
            unread,
            verifying,
            revisiting,
            bodies_follow,
        }
    }

    /// A refusal of a request halts the call as one at the gate does.
    pub fn check_refusal(&self) -> Result<()> {
        self.refusals.of_call(&self.ledger).map_or(Ok(()), |ruling| self.judge.enforce(ruling.clone()))
    }

    pub fn save(&mut self) -> Result<()> {
        self.checkpoint.save(&self.env, &self.ledger, self.judge.exposure.borrow().clone())
    }

    pub fn answer(&mut self, paused: &PausedRequest, sender: Option<Sender>, now: u64) -> Verdict {
        let content_type =
            paused.headers.iter().find(|header| header.name.eq_ignore_ascii_case("content-type"));
        let is_safe = matches!(paused.method.as_str(), "GET" | "HEAD" | "OPTIONS");
        let (tab, page) = sender.map(|sender| (sender.name, sender.url)).unzip();
        let (body, is_whole) = read_body(&paused.body);
        let request = Request {
            id: paused.id.clone(),
            tab,
            kind: paused.kind.clone(),
            framed: paused.frame != paused.tab,
            method: paused.method.clone(),
            url: paused.url.clone(),
            content_type: content_type.map(|header| header.value.clone()).unwrap_or_default(),
            body,
        };
        let asked = tabwarden_policy::Request {
            method: request.method.clone(),
            url: request.url.clone(),
            kind: request.kind.clone(),
            content_type: request.content_type.clone(),
            body: request.body.clone(),
            page: page.unwrap_or_default(),
            field_cards: self.env.vault.cards(),
            cause: self.prompt.cause.clone().filter(|_| !is_safe || paused.kind == "document"),
        };
        let mut context = self.prompt.context_of(paused, &asked.page, &mut self.hops);
        context.unread_body |= !is_whole || self.unread.take_if(|id| *id == paused.id).is_some();
        let (stated, by_default) = (self.judge.policy.treats_as(&asked, &context), classify_request(&asked));
        let is_top = paused.kind == "document" && !request.framed;
        let is_revisit = self.revisiting.take_if(|tab| is_top && request.tab.as_ref() == Some(tab)).is_some();
        let hop_from = paused.redirected_from.as_ref().filter(|from| self.ledger.follows(from));
        let is_hop = hop_from.is_some();
        let may_write = !is_hop && stated.unwrap_or(by_default) == Traffic::Write;
        if let Some(tab) = request.tab.as_ref().filter(|_| may_write && self.env.config.clients)
            && !self.ledger.is_timed(&request, self.env.time.unix_ms())
        {
            self.scripts.claim(tab, is_top, &mut self.ledger, now);
        }
        let sending = if is_hop { None } else { self.consider(&request, stated, by_default, now) };

        let is_prompted = self.ledger.is_commanded(request.tab.as_deref());
        let is_agents = sending
            .as_ref()
            .is_some_and(|sending| sending.is_agents_write() || is_prompted && sending.is_polling());
        context.by_page = !(is_top || is_agents || is_prompted && is_safe && paused.kind != "document");
        let is_counted = is_agents || sending.as_ref().is_some_and(Sending::is_budgeted);
        context.writes = is_counted.then(|| self.ledger.agents_writes());
        context.authored |= !self.judge.exposure.borrow().is_empty()
            && self.judge.exposure.borrow().may_have_authored(&paused.url);
        if is_revisit {
            context.senders = vec![paused.url.clone()];
        }
        let own = if is_revisit && !is_safe { resubmission() } else { Decision::allow() };
        // A form can be sent to a new tab.
        let vetoed_tab = request.tab.as_deref().filter(|_| !(may_write && paused.kind == "document"));
        let veto = self.scripts.veto(vetoed_tab, now).filter(|_| is_top || may_write);
        let own = veto.into_iter().fold(own, Decision::and);
        let permit = || self.permit("request", &request, &paused.body);
        let ruling = self.judge.decide_beside(own, &Question::Request(asked), context, permit);
        let may_leave = ruling.decision.allow;
        let is_fetched = matches!(&*paused.kind, "fetch" | "xhr" | "eventsource");
        if may_leave && is_fetched {
            self.judge.note_read(&paused.url, false);
        }
        let route = self.routes.iter().find(|route| may_leave && route.matches(&paused.url));
        let routed = route.map(|route| route.response.clone().map_or(Verdict::Block, Verdict::Respond));
        if let Some(from) = hop_from {
            self.ledger.note_redirect(from, &request, may_leave && routed.is_none());
        }
        match (sending, routed) {
            (Some(sending), Some(verdict)) if sending.is_write() => {
                self.ledger.stop(sending, Cause::Route, "");
                verdict
            }
            (_, Some(verdict)) => verdict,
            (Some(sending), None) if sending.is_write() || may_leave => {
                match self.answer_write(&request, &paused.body, sending, ruling) {
                    // Blocking would put an error page in place of the form's answer.
                    Verdict::Block if is_revisit => Verdict::Respond(no_content()),
                    verdict => verdict,
                }
            }
            _ if may_leave && is_hop => Verdict::Watch,
            _ if may_leave => Verdict::Proceed,
            _ => {
                // A GET that a press sends may be its write.
                let is_meant = |rule: &String| rule == "request.rule" || rule.starts_with("destructive.");
                let is_effect = is_prompted
                    && (is_fetched || paused.kind == "document")
                    && ruling.decision.rules.iter().any(is_meant);
                let halts = is_top || is_effect || (is_hop && !is_safe);
                self.refusals.note_blocked(&paused.url, ruling, halts);
                Verdict::Block
            }
        }
    }

    /// `stated` is what the policy's `[[requests]]` call it.
    fn consider(
        &mut self,
        request: &Request,
        stated: Option<Traffic>,
        by_default: Traffic,
        now: u64,
    ) -> Option<Sending> {
        let treatment = match (stated, by_default) {
            (Some(Traffic::Write), _) => Treatment::Write,
            (None, Traffic::Write) => Treatment::LikelyWrite,
            (None, Traffic::Read) => return self.ledger.consider(request, Treatment::Read, now, 0),
            (Some(Traffic::Read), _) => return None,
            (_, _) => {
                self.ledger.count_background();
                return None;
            }
        };
        self.ledger.consider(request, treatment, now, self.env.time.unix_ms())
    }

    fn answer_write(
        &mut self,
        request: &Request,
        bytes: &[u8],
        sending: Sending,
        mut ruling: Ruling,
    ) -> Verdict {
        let repeat = sending.repeat.filter(|repeat| !repeat.is_own_retry);
        let has_failed = repeat.is_some_and(|repeat| repeat.result != WriteResult::Accepted);
        if self.verifying && sending.is_write() && (has_failed || request.kind == "document") {
            ruling = ruling.and(Decision::refuse("verify", "Verifying never sends a write again."));
        } else if let Some(repeat) = repeat.filter(|repeat| repeat.is_blind) {
            let (method, url) = (request.method.clone(), request.url.clone());
            let question = Question::Repeat { method, url, attempts: repeat.attempts };
            ruling = ruling.and(self.judge.decide(&question, || self.permit("repeat", request, bytes)));
        }
        let (is_agents, may_write) = (sending.is_agents_write(), sending.is_write());
        let id = match ruling.decision.allow {
            true => self.ledger.send(sending),
            false => self.ledger.stop(sending, Cause::Guard, &ruling.decision.rules.join(", ")),
        };
        // A write that could not be remembered might be repeated after a trap.
        let is_recorded = !may_write || self.record(id, request, is_agents, ruling.decision.allow).is_ok();
        if ruling.decision.allow && is_agents && (!is_recorded || self.save().is_err()) {
            ruling = Decision::refuse("record", "The write could not be recorded before it left.").into();
            self.ledger.note_stopped(&request.id, "record");
        }
        if ruling.decision.allow {
            return Verdict::Watch;
        }
        if !self.verifying && is_agents {
            self.refusals.note_write(id, ruling);
        }
        Verdict::Block
    }

    /// It is in the pack before it leaves, so a run that is killed still shows it.
    fn record(&self, id: u32, request: &Request, is_agents: bool, leaves: bool) -> Result<()> {
        self.env.record("write", || {
            let body = self.env.vault.body(&request.body, Default::default());
            let (shown, rest) = split_after(&body, BODY_RECORDED);
            json!({
                "id": id, "by": if is_agents { "action" } else { "page" }, "leaves": leaves, "method": request.method,
                "url": self.env.vault.url(&request.url), "content_type": request.content_type, "body": shown, "cut": !rest.is_empty(),
            })
        })
    }

    fn permit(&self, question: &str, request: &Request, bytes: &[u8]) -> Permit {
        let again = match self.ledger.has_written() {
            true => " The step would run again, so the page may also repeat what it has just sent.",
            false => "",
        };
        let vault = &self.env.vault;
        let body =
            (!request.body.is_empty()).then(|| format!(" with {}", quote(&vault.text(&request.body), 300)));
        Permit {
            facts: json!([question, request.essence(bytes)]).to_string(),
            detail: format!(
                "It would send {} {}{}.{again}",
                word(&request.method, 12),
                word(&vault.url(&request.url), 300),
                body.unwrap_or_default()
            ),
        }
    }

    /// `loading` are the URLs that the tabs are on their way to.
    pub fn note_refused_connection<'a>(
        &mut self,
        refused: &RefusedConnection,
        mut loading: impl Iterator<Item = &'a str>,
    ) {
        let decision = serde_json::from_str(&refused.decision).unwrap_or_else(|_| {
            Decision::refuse("url.private-host", "The connection was refused by policy.")
        });
        let is_there = |url: &str| {
            url::Url::parse(url).is_ok_and(|url| {
                url.host_str().is_some_and(|host| {
                    host.trim_matches(['[', ']']) == refused.host.trim_matches(['[', ']'])
                }) && url.port_or_known_default() == Some(refused.port)
            })
        };
        for id in self.ledger.note_unreachable(is_there, &decision.rules.join(", ")) {
            self.refusals.note_write(id, decision.clone().into());
        }
        self.refusals.note_blocked(
            &format!("{}:{}", refused.host, refused.port),
            decision.into(),
            loading.any(is_there),
        );
    }
}

/// The objection to posting a form again by a reload or through the history. A person may lift it.
fn resubmission() -> Decision {
    let reason = "This page answered a form, and loading it again would post the form again. Navigating to a URL does not.";
    Decision { ask: true, ..Decision::refuse("resubmit", reason) }
}
