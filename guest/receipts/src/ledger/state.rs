//! The ledger's parts, and what the agent's doings change in them.

use std::collections::{BTreeMap, VecDeque};

use super::agent::{Agent, Input, InputKind};
use super::attempts::Attempts;
use super::authorship::{Moment, Pairing, Rhythms, ScriptSend, Trigger};
use super::followed::{Followed, Role};
use crate::evidence::{Evidence, Stage};
use crate::request::{Fingerprint, Sent};
use crate::{By, Cause, Write, WriteResult};

/// Beyond this many, what has ended well is only counted.
const FOLLOWED_KEPT: usize = 400;
/// Beyond this many, so is a failure like one that is listed.
const FAILURES_KEPT: usize = 2_000;
/// So long after a press, what its view sends is no longer put down to it.
const LATE_MS: u64 = 10_000;

/// A session's writes.
#[derive(Default)]
pub struct Ledger {
    pub(super) agent: Agent,
    pub(super) followed: Vec<Followed>,
    pub(super) last_id: u32,
    /// How many requests have left that were, or turned out to be, the agent's writes.
    pub(super) agents_writes: u32,
    pub(super) attempts: Attempts,
    pub(super) rhythms: Rhythms,
    pub(super) pairing: Pairing,
    /// Hashes of the page messages that decided earlier writes.
    pub(super) decisive: VecDeque<u64>,
    /// For each socket, how many of the agent's messages in a row got no reply.
    pub(super) unanswered: BTreeMap<String, u32>,
    pub(super) background: usize,
    pub(super) unlisted: usize,
    /// What the last receipt said, in case nobody read it.
    pub(super) last_report: Vec<Write>,
    /// Reports that are owed again.
    pub(super) owed: Vec<Write>,
    /// The action whose writes a verification is about.
    pub(super) last_writing_action: Option<u32>,
}

impl Ledger {
    /// Counts the agent's inputs and navigations.
    pub fn input_number(&self) -> u32 {
        self.agent.input_number
    }

    /// Whether the tab's view has had input.
    pub fn is_prompted(&self, tab: &str) -> bool {
        self.agent.input_for(Some(tab)).is_some()
    }

    /// Whether a press or a choice in the tab is being carried out.
    pub fn is_commanded(&self, tab: Option<&str>) -> bool {
        self.agent.is_acting && self.agent.input_for(tab).is_some_and(|input| input.kind.commands())
    }

    pub fn agents_writes(&self) -> u32 {
        self.agents_writes
    }

    /// Whether the last input went to this tab.
    pub fn has_input(&self, tab: &str) -> bool {
        self.agent.input.as_ref().is_some_and(|input| input.tab == tab)
    }

    /// Whether the last input is of a kind that submits a form.
    pub fn was_commanded(&self) -> bool {
        self.agent.input.as_ref().is_some_and(|input| input.kind == InputKind::Press)
    }

    pub fn begin_input(&mut self, input: Input, now: u64) {
        if input.kind == InputKind::Answer {
            self.followed.iter_mut().for_each(|followed| followed.is_page_stale = true);
        } else if !self.agent.is_acting {
            self.close_pages();
        }
        // Input to another view begins other work, for which an earlier write is no evidence.
        let is_other_view = self.agent.input_for(Some(&input.tab)).is_none();
        if is_other_view && !matches!(input.kind, InputKind::Link | InputKind::Motion | InputKind::Answer) {
            self.last_writing_action = None;
        }
        if !self.agent.is_acting {
            self.pairing = Pairing::default();
        }
        self.agent.give(input, now);
    }

    /// `may_mend` is false for a reload that only looks, as a verification's does.
    pub fn begin_navigation(&mut self, may_mend: bool) {
        self.close_pages();
        self.agent.remedies += u32::from(may_mend);
        self.agent.navigate();
    }

    /// The page has settled. What it sends from now on is late, or its own.
    pub fn end_action(&mut self) {
        self.agent.is_acting = false;
    }

    fn close_pages(&mut self) {
        for at in 0..self.followed.len() {
            let followed = &mut self.followed[at];
            if !std::mem::replace(&mut followed.is_page_closed, true) && followed.by == By::Action {
                if followed.is_socket() {
                    let unanswered = self.unanswered.entry(followed.hop.clone()).or_default();
                    *unanswered = if followed.evidence.last_reply_at.is_some() { 0 } else { *unanswered + 1 };
                }
                self.refresh(at);
            }
        }
    }

    /// The tab has a new document.
    pub fn document_replaced(&mut self, tab: &str) {
        let action = self.agent.action;
        let is_posted = |followed: &Followed| {
            followed.action == action && followed.sent.is_document && followed.is_agents_write()
        };
        let has_posted = self.followed.iter().any(is_posted);
        let is_linked = self.agent.input_for(Some(tab)).is_some_and(|input| input.kind == InputKind::Link);
        self.agent.remedies += u32::from(is_linked && !has_posted);
        for at in 0..self.followed.len() {
            let followed = &self.followed[at];
            let is_cut_off = followed.is_agents_write()
                && followed.tab.as_deref() == Some(tab)
                && !followed.sent.is_document
                && followed.evidence.is_unanswered()
                && (followed.action == action || followed.evidence.stage == Stage::Sent);
            // Beside a form, a link or typing, a request that the page does not wait for is its own affair.
            let is_aside = (has_posted && followed.action == action)
                || followed.sent.is_beacon
                || matches!(followed.input, Some(InputKind::Link | InputKind::Typing))
                    && !followed.sent.removes;
            if is_cut_off && is_aside && !matches!(followed.evidence.stage, Stage::Stopped(..)) {
                self.credit(at, By::Page);
            }
            let followed = &mut self.followed[at];
            followed.is_page_stale |= followed.tab.as_deref() == Some(tab);
        }
        self.leave_view(tab);
    }

    /// A script has moved the tab to another address. After a write or a link, that is another view.
    pub fn route_changed(&mut self, tab: &str) {
        let action = self.agent.action;
        let is_done = |followed: &Followed| {
            followed.action == action && followed.is_agents_write() && !followed.evidence.is_in_flight()
        };
        let is_linked = self.agent.input_for(Some(tab)).is_some_and(|input| input.kind == InputKind::Link);
        self.agent.remedies += u32::from(is_linked);
        if self.followed.iter().any(is_done) {
            self.leave_view(tab);
        }
    }

    fn leave_view(&mut self, tab: &str) {
        self.agent.view_left |= self.agent.input_for(Some(tab)).is_some();
    }

    /// Takes the page script's account of what was running when each request was sent.
    pub fn note_script_sends(&mut self, sends: &[ScriptSend]) {
        for send in sends {
            let id = self.pairing.add_note(send);
            if let Some(at) = self.followed.iter().position(|followed| Some(followed.id) == id) {
                self.note_trigger(at, send.trigger);
            }
        }
    }

    pub(super) fn note_trigger(&mut self, at: usize, trigger: Trigger) {
        let followed = &mut self.followed[at];
        let trigger = *followed.trigger.insert(followed.trigger.map_or(trigger, |other| other.max(trigger)));
        let is_timed = self.rhythms.is_timed(followed.print.shape);
        let may_be_agents =
            followed.input.is_some() && followed.reported.is_none() && !followed.sent.is_housekeeping;
        let is_like_polling = followed.role == Role::Polling || followed.is_socket();
        match trigger {
            Trigger::SlowTimer | Trigger::Timer => self.rhythms.note_timed(followed.print.shape),
            Trigger::Unknown | Trigger::Input => {}
        }
        match trigger {
            Trigger::SlowTimer if followed.reported.is_none() => self.credit(at, By::Page),
            Trigger::Input if may_be_agents && is_like_polling => self.credit(at, By::Action),
            Trigger::Unknown
                if may_be_agents && is_timed && !followed.is_between && followed.role == Role::Polling =>
            {
                self.credit(at, By::Action);
            }
            _ => {}
        }
    }

    /// Changes whose write it is.
    fn credit(&mut self, at: usize, by: By) {
        let run = self.followed.iter().position(|run| run.is_run_of(&self.followed[at]));
        if let Some(run) = run.filter(|run| by == By::Action && *run != at) {
            let message = self.followed[at].clone();
            self.background = self.background.saturating_sub(1);
            return self.followed[run].join(message);
        }
        let followed = &mut self.followed[at];
        if std::mem::replace(&mut followed.by, by) == by {
            return;
        }
        followed.entered = None;
        if !followed.is_socket()
            && !followed.saves_typing()
            && !matches!(followed.evidence.stage, Stage::Stopped(..))
        {
            self.agents_writes =
                self.agents_writes.saturating_add_signed(if by == By::Action { 1 } else { -1 });
        }
        match by {
            By::Page if followed.repeats.is_none() => self.attempts.forget(followed.print),
            By::Page => {}
            By::Action => {
                self.background -= usize::from(followed.role == Role::Polling && self.background > 0);
                followed.role = Role::Write;
                self.attempts.enter(followed.print, &self.agent);
            }
        }
        self.refresh(at);
    }

    pub(super) fn moment(&self, tab: Option<&str>) -> Moment {
        match self.agent.input_for(tab) {
            None => Moment::BeforeInput(self.agent.input_number),
            Some(_) if self.agent.is_acting => Moment::DuringAction,
            Some(_) => Moment::AfterAction(self.agent.input_number),
        }
    }

    /// Whose doing something that is sent now is, before the page script has said anything.
    pub(super) fn author(&self, tab: Option<&str>, sent: &Sent, now: u64) -> By {
        let is_agents = self.agent.input_for(tab).is_some_and(|input| match self.agent.is_acting {
            true => input.kind.commands() || !sent.is_housekeeping,
            false => input.kind.commands() && !sent.is_housekeeping && now < self.agent.input_at + LATE_MS,
        });
        if is_agents { By::Action } else { By::Page }
    }

    pub(super) fn draft(
        &self,
        tab: Option<String>,
        hop: String,
        sent: Sent,
        print: Fingerprint,
        now: u64,
    ) -> Followed {
        let input = self.agent.input_for(tab.as_deref());
        Followed {
            id: 0,
            role: Role::Write,
            by: self.author(tab.as_deref(), &sent, now),
            input: input.map(|input| input.kind),
            tab: tab.or_else(|| input.map(|input| input.tab.clone())),
            hop,
            sent: Sent {
                only_looks: sent.only_looks || input.is_some_and(|input| input.is_in_search_box),
                ..sent
            },
            print,
            evidence: Evidence::default(),
            input_number: self.agent.input_number,
            action: self.agent.action,
            trigger: None,
            started: now,
            is_between: !self.agent.is_acting,
            is_late: self.agent.is_reported,
            is_page_closed: false,
            is_page_stale: true,
            message_ids: Vec::new(),
            retries: 0,
            repeats: None,
            reported: None,
            entered: None,
        }
    }

    /// Returns its id.
    pub(super) fn follow(&mut self, mut followed: Followed) -> u32 {
        self.make_room();
        self.last_id += 1;
        followed.id = self.last_id;
        let trigger = self.pairing.add_write(&followed.sent.method, &followed.sent.url, followed.id);
        self.followed.push(followed);
        let at = self.followed.len() - 1;
        trigger.into_iter().for_each(|trigger| self.note_trigger(at, trigger));
        self.refresh(at);
        self.last_id
    }

    fn make_room(&mut self) {
        if self.followed.len() < FOLLOWED_KEPT {
            return;
        }
        let is_spare = |followed: &Followed| {
            let is_over = !followed.evidence.is_in_flight();
            let is_fine = || followed.evidence.verdict(&followed.sent, false).result == WriteResult::Accepted;
            !followed.is_listed() && (is_over || followed.reported.is_some())
                || is_over && (followed.reported.is_some() || is_fine())
        };
        let is_full = self.followed.len() >= FAILURES_KEPT;
        // The first of a flood of failures stay, and so does the latest.
        if let Some(at) = self.followed.iter().position(is_spare).or(is_full.then_some(FAILURES_KEPT / 2)) {
            let spare = self.followed.remove(at);
            self.unlisted += usize::from(spare.is_listed() && spare.reported.is_none());
        }
    }

    /// Passes on what has become of a write to the attempts and the rhythms.
    pub(super) fn refresh(&mut self, at: usize) {
        let followed = &mut self.followed[at];
        let verdict = followed.verdict();
        if followed.is_agents_write() && followed.input != Some(InputKind::Motion)
            || followed.sent.words.has_typed() && followed.role == Role::Write
        {
            let is_aside = followed.is_socket()
                && followed.input == Some(InputKind::Typing)
                && verdict.result == WriteResult::Unknown;
            // A stopped repeat leaves the question with the write that it repeats.
            let is_stopped_repeat = verdict.result == WriteResult::Blocked && followed.repeats.is_some();
            if !is_aside && !is_stopped_repeat && followed.action == self.agent.action {
                self.last_writing_action = Some(followed.action);
            }
        }
        if followed.evidence.is_in_flight() && verdict.result == WriteResult::Unknown {
            return;
        }
        let is_first = followed.entered.is_none();
        if followed.entered.replace(verdict.result) == Some(verdict.result)
            || verdict.result == WriteResult::Blocked
        {
            return;
        }
        let is_failure = verdict.result != WriteResult::Accepted;
        match (followed.role, followed.by) {
            (Role::Write, By::Action) => {
                let is_plain = verdict.result == WriteResult::Rejected
                    && followed.evidence.status.is_none_or(|status| status < 500)
                    && verdict.cause != Some(Cause::BatchError);
                self.agent.remedies += u32::from(!is_failure && followed.reported.is_none());
                self.attempts.conclude(followed.print, verdict.result, is_plain, self.agent.remedies);
                let pause = followed.evidence.retry_after_ms;
                self.attempts
                    .welcome_again(followed.print, pause.map(|pause| followed.started.saturating_add(pause)));
            }
            (Role::Read, _) if followed.evidence.status == Some(201) => followed.role = Role::Write,
            (Role::Polling, _) if is_first && !followed.is_socket() => {
                let was_failing = self.rhythms.was_failing(followed.print.shape, is_failure);
                let is_timed = followed.trigger.is_some_and(|trigger| trigger <= Trigger::Timer);
                if is_failure && !was_failing && !is_timed && !followed.is_between && followed.input.is_some()
                {
                    self.credit(at, By::Action);
                } else if is_failure && !was_failing && followed.evidence.status.is_some() {
                    followed.role = Role::Write;
                }
            }
            _ => {}
        }
    }
}
