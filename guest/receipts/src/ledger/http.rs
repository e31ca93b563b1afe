//! Requests: whether each is a write and a repeat, and then what comes of it.

use super::agent::InputKind;
use super::attempts::Repeat;
use super::followed::{Followed, Role};
use super::state::Ledger;
use crate::evidence::{BodyState, Stage};
use crate::reply::Answer;
use crate::request::{Fingerprint, Request, Sent, purpose};
use crate::{By, Cause, WriteResult};

/// What the policy takes a request for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Treatment {
    /// Its method is safe.
    Read,
    /// Its method is not, and nothing else is known.
    #[default]
    LikelyWrite,
    /// The operator says so.
    Write,
}

/// A request that the ledger would follow, and that has yet to be let go or stopped.
pub struct Sending {
    followed: Followed,
    /// Set if the agent has sent the same write before.
    pub repeat: Option<Repeat>,
}

impl Sending {
    /// Whether it is known to be a write already, so that stopping it is worth a report.
    pub fn is_write(&self) -> bool {
        matches!(self.followed.role, Role::Write | Role::Polling | Role::Read)
    }

    pub fn is_agents_write(&self) -> bool {
        self.followed.is_agents_write()
    }

    /// Whether it counts towards the agent's writes.
    pub fn is_budgeted(&self) -> bool {
        self.followed.is_agents_write() || self.followed.saves_typing()
    }

    /// Whether the page keeps sending its like, so that it is not yet known whose it is.
    pub fn is_polling(&self) -> bool {
        self.followed.role == Role::Polling
    }
}

impl Ledger {
    /// Looks at a request that is about to leave. None if nothing could come of it for a receipt.
    pub fn consider(
        &mut self,
        request: &Request,
        treatment: Treatment,
        now: u64,
        unix_ms: u64,
    ) -> Option<Sending> {
        let tab = request.tab.as_deref();
        let role = match treatment {
            Treatment::Read => self.role_of_read(request)?,
            _ => Role::Write,
        };
        let pairs = request.pairs();
        let print = Fingerprint::of(&request.method, request.address().0, &pairs, unix_ms);
        let caption = self.agent.input_for(tab).map(|input| input.caption.clone()).unwrap_or_default();
        let sent = Sent::new(request, pairs, self.agent.typed.make_contiguous(), &caption);
        let mut followed =
            Followed { role, ..self.draft(request.tab.clone(), request.id.clone(), sent, print, now) };
        if role != Role::Write {
            return Some(Sending { followed, repeat: None });
        }
        if request.is_document() && self.agent.is_acting && !request.framed {
            // A form may open a tab, pass through a page that submits itself, or be posted again by a reload.
            followed.by = By::Action;
        }
        followed.sent.only_reads &= treatment == Treatment::LikelyWrite;
        let repeat = self.attempts.repeat(print, &self.agent).filter(|_| !followed.sent.only_reads);
        // An autosave that was going on before is no retry of the save.
        let repeat = repeat.filter(|repeat| !(repeat.is_own_retry && self.rhythms.keeps_coming(print.shape)));
        let has_failed = repeat.is_some_and(|repeat| repeat.result != WriteResult::Accepted);
        let moment = self.moment(tab);
        if has_failed {
            // A page that keeps retrying a failed write is not polling.
            followed.by =
                if repeat.is_some_and(|repeat| repeat.is_own_retry) { By::Action } else { followed.by };
        } else if followed.sent.only_reads && !request.is_document() {
            followed.role = Role::Read;
        } else if !request.is_document()
            && treatment == Treatment::LikelyWrite
            && self.rhythms.is_polling(print.shape, moment)
        {
            (followed.role, followed.by) = (Role::Polling, By::Page);
        }
        let is_told = |repeat: &Repeat| {
            !repeat.is_own_retry && (repeat.is_blind || repeat.result == WriteResult::Accepted)
        };
        followed.repeats =
            repeat.filter(is_told).filter(|_| followed.by == By::Action).map(|repeat| repeat.result);
        Some(Sending { followed, repeat })
    }

    /// Whether the page is known to send its like from a timer.
    pub fn is_timed(&self, request: &Request, unix_ms: u64) -> bool {
        let print = Fingerprint::of(&request.method, request.address().0, &request.pairs(), unix_ms);
        self.rhythms.is_timed(print.shape)
    }

    fn role_of_read(&self, request: &Request) -> Option<Role> {
        let is_fetched = matches!(request.kind.as_str(), "fetch" | "xhr");
        if request.method != "GET" || !(is_fetched || request.is_document()) {
            return None;
        }
        let input = self
            .agent
            .input_for(request.tab.as_deref())
            .filter(|input| self.agent.is_acting && input.kind.commands());
        let may_write = input.is_some_and(|input| {
            let pairs = request.pairs();
            let (is_named, has_token) =
                (purpose::names_change(&request.url, &pairs), purpose::has_forgery_token(&pairs));
            let is_form = input.kind != InputKind::Link && !pairs.is_empty();
            if is_fetched { is_named && has_token } else { is_named || has_token || is_form }
        });
        let is_awaited = |followed: &Followed| followed.is_awaited_by(&request.url);
        if may_write {
            Some(Role::Get)
        } else {
            (is_fetched && self.followed.iter().any(is_awaited)).then_some(Role::JobPoll)
        }
    }

    /// The request leaves. Returns the id of its write.
    pub fn send(&mut self, Sending { mut followed, repeat }: Sending) -> u32 {
        let is_guarded = followed.role == Role::Write && !followed.sent.only_reads;
        if is_guarded && (followed.by == By::Action || repeat.is_some()) {
            self.attempts.enter(followed.print, &self.agent);
        }
        self.agents_writes += u32::from(followed.is_agents_write() || followed.saves_typing());
        if followed.role == Role::Polling {
            self.count_background();
            self.forget_earlier_polls(followed.print.shape);
        }
        let is_first_try = |first: &Followed| {
            first.print.exact == followed.print.exact
                && first.input_number == followed.input_number
                && first.role == Role::Write
                && (!first.evidence.is_in_flight() || first.evidence.status >= Some(400))
                && first.evidence.verdict(&first.sent, false).result != WriteResult::Accepted
        };
        let Some(at) = self.followed.iter().position(is_first_try).filter(|_| followed.role == Role::Write)
        else {
            return self.follow(followed);
        };
        let first = &mut self.followed[at];
        (followed.id, followed.retries, followed.repeats) = (first.id, first.retries + 1, first.repeats);
        (followed.by, followed.reported) = (first.by, first.reported.take());
        *first = followed;
        first.id
    }

    /// A sending that was listed before its like was known as polling is not news any more.
    fn forget_earlier_polls(&mut self, shape: u64) {
        let is_like = |followed: &Followed| {
            followed.print.shape == shape && followed.role == Role::Write && followed.reported.is_none()
        };
        for followed in self
            .followed
            .iter_mut()
            .filter(|followed| is_like(followed) && (followed.is_between || followed.by == By::Page))
        {
            self.attempts.forget(followed.print);
            followed.by = By::Page;
            if followed.entered.is_none_or(|result| result == WriteResult::Accepted) {
                followed.role = Role::Polling;
            }
        }
    }

    /// The request never leaves. `rules` name who stopped it. Returns the id of its write.
    pub fn stop(&mut self, Sending { mut followed, .. }: Sending, cause: Cause, rules: &str) -> u32 {
        followed.evidence.stage = Stage::Stopped(cause, rules.to_owned());
        if followed.role == Role::Polling && self.rhythms.was_failing(followed.print.shape, true) {
            self.count_background();
        } else {
            followed.role = Role::Write;
        }
        self.follow(followed)
    }

    pub fn count_background(&mut self) {
        self.background += 1;
    }

    fn change(&mut self, hop: &str, change: impl FnOnce(&mut Followed)) -> Option<usize> {
        let at = self.followed.iter().rposition(|followed| followed.hop == hop && !followed.is_socket())?;
        change(&mut self.followed[at]);
        self.followed[at].is_page_stale = true;
        self.refresh(at);
        Some(at)
    }

    pub fn follows(&self, hop: &str) -> bool {
        self.followed.iter().any(|followed| followed.hop == hop && !followed.is_socket())
    }

    /// The hop `from` was redirected.
    pub fn note_redirect(&mut self, from: &str, to: &Request, is_allowed: bool) {
        let redirect = |followed: &mut Followed| {
            followed.hop.clone_from(&to.id);
            followed.evidence.note_redirect(&to.url, is_allowed);
        };
        self.change(from, redirect);
    }

    pub fn note_answer(&mut self, hop: &str, answer: &Answer, now: u64) {
        self.change(hop, |followed| followed.evidence.note_answer(answer, &followed.sent));
        answer.body.iter().for_each(|body| self.note_body(hop, body, BodyState::Ended, now));
    }

    /// `text` is the whole body, or further whole lines of it.
    pub fn note_body(&mut self, hop: &str, text: &str, state: BodyState, now: u64) {
        let note = |followed: &mut Followed| followed.evidence.note_body(text, state, &followed.sent);
        let poll =
            self.change(hop, note).map(|at| &self.followed[at]).filter(|poll| poll.role == Role::JobPoll);
        if let Some(url) = poll
            .filter(|poll| poll.evidence.status.is_some_and(|status| status < 300))
            .map(|poll| poll.sent.url.clone())
        {
            self.hear(None, &url, text, now);
        }
    }

    /// Gives a message to each write that it may answer. `socket` is set if it came on one.
    pub(super) fn hear(&mut self, socket: Option<&str>, url: &str, text: &str, now: u64) {
        for at in 0..self.followed.len() {
            if self.followed[at].take_reply(socket, url, text, now) {
                self.refresh(at);
            }
        }
    }

    pub fn note_failure(&mut self, hop: &str, error: &str) {
        self.change(hop, |followed| {
            if followed.evidence.is_in_flight() {
                followed.evidence.note_failure(error);
            }
        });
    }

    /// The host refused a connection. Returns the ids of the writes that were on their way there.
    pub fn note_unreachable(&mut self, is_there: impl Fn(&str) -> bool, rules: &str) -> Vec<u32> {
        let is_stopped = |followed: &&Followed| {
            followed.role == Role::Write
                && followed.evidence.is_unanswered()
                && followed.evidence.is_in_flight()
                && is_there(&followed.sent.url)
        };
        let stopped: Vec<_> = self
            .followed
            .iter()
            .filter(is_stopped)
            .map(|followed| (followed.id, followed.hop.clone()))
            .collect();
        stopped.iter().for_each(|(_, hop)| self.note_stopped(hop, rules));
        stopped.into_iter().map(|(id, _)| id).collect()
    }

    /// A request that was let go has been stopped after all.
    pub fn note_stopped(&mut self, hop: &str, rules: &str) {
        let stop = |followed: &mut Followed| {
            followed.evidence.stage = Stage::Stopped(Cause::Guard, rules.to_owned())
        };
        if let Some(followed) =
            self.change(hop, stop).map(|at| &self.followed[at]).filter(|followed| followed.repeats.is_none())
        {
            self.attempts.forget(followed.print);
        }
    }

    pub fn lose_browser(&mut self) {
        let hops: Vec<String> = self.followed.iter().map(|followed| followed.hop.clone()).collect();
        hops.iter().for_each(|hop| self.note_failure(hop, "the browser went away"));
        self.begin_navigation(false);
        self.end_action();
    }
}
