//! What the ledger tells: each receipt's writes, the last write for a verification, and its saved state.

use serde::{Deserialize, Serialize};

use super::attempts::{Attempt, Attempts};
use super::followed::{Followed, Role};
use super::state::Ledger;
use crate::evidence::Verdict;
use crate::request::{Fingerprint, Sent};
use crate::{By, Cause, Write, WriteResult};

/// A queued write whose result never comes is let go after so many further actions.
const ACTIONS_AWAITED: u32 = 20;
const OPEN_SAVED: usize = 20;
/// How long after input a page may take to save by itself.
const AUTOSAVE_MS: u64 = 5_000;

/// The writes of the last action that had any.
#[derive(Debug, Clone, Deserialize)]
pub struct LastAction {
    /// The one that a verdict has to answer for: a failure if there is any.
    pub write: Write,
    /// Whether the server itself said that it worked, beyond a bare status or flag.
    #[serde(default)]
    pub is_vouched_for: bool,
    /// Whether a bare 200 is all that speaks for it.
    #[serde(default)]
    pub is_only_unopposed: bool,
    /// The page's messages about it, which a reload takes away.
    #[serde(default)]
    pub notes: Vec<String>,
}

/// The ledger's part of a session's saved state.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct SavedLedger {
    ledger: Vec<Attempt>,
    #[serde(default)]
    writes: u32,
    #[serde(default)]
    remedies: u32,
    #[serde(default)]
    agents_writes: u32,
    /// Writes that no receipt has given a result for, each with its latest hop and its fingerprint.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    open: Vec<(Write, String, u64)>,
}

impl Followed {
    fn is_news(&self) -> bool {
        let differs = |told: &Verdict| {
            let verdict = self.verdict();
            told.result != verdict.result
                || told.reason != verdict.reason
                || (told.cause != verdict.cause && verdict.cause != Some(Cause::NoSign))
        };
        // Nobody waits for what the page sends, so it is told once it is over.
        let is_due = self.by == By::Action || !self.evidence.is_in_flight();
        is_due && self.is_listed() && self.reported.as_ref().is_none_or(differs)
    }
}

impl Ledger {
    /// The writes that have news, the agent's first, and how many more that worked are not listed.
    pub fn take_report(&mut self) -> (Vec<Write>, usize) {
        let mut report = std::mem::take(&mut self.owed);
        for at in 0..self.followed.len() {
            let (followed, verdict) = (&self.followed[at], self.followed[at].verdict());
            if followed.is_news() {
                report.retain(|owed| owed.id != followed.id);
                report.push(followed.write());
                self.remember_decisive(at);
                self.followed[at].reported = Some(verdict);
            }
        }
        let (action, last) = (self.agent.action, self.last_writing_action);
        self.followed.retain(|followed| {
            let is_recent = followed.action + ACTIONS_AWAITED > action;
            let is_awaited = followed.is_agents_write() && followed.evidence.awaits_result() && is_recent;
            // A redirect may be yet to come.
            let is_latest = followed.action == action && followed.by == By::Action;
            (followed.evidence.is_in_flight() && (is_recent || followed.is_agents_write()))
                || is_awaited
                || is_latest
                || (Some(followed.action) == last && followed.role == Role::Write)
        });
        self.agent.is_reported = true;
        report.sort_by_key(|write| write.by == By::Page);
        self.last_report.clone_from(&report);
        (report, std::mem::take(&mut self.unlisted))
    }

    /// Whether a receipt would tell of a write.
    pub fn has_news(&self) -> bool {
        self.followed.iter().any(Followed::is_news)
    }

    /// How many requests since the last receipt were only counted.
    pub fn take_background(&mut self) -> usize {
        std::mem::take(&mut self.background)
    }

    /// Nobody read the last receipt, so the next one tells its writes.
    pub fn report_was_lost(&mut self) {
        let lost = std::mem::take(&mut self.last_report).into_iter();
        self.owed.extend(lost.map(|write| Write { late: true, ..write }));
    }

    /// Whether a write of the agent's that no receipt has told of must not be taken as done.
    pub fn has_untold_failure(&self) -> bool {
        let untold = self
            .followed
            .iter()
            .filter(|followed| followed.reported.is_none() && !followed.is_late && followed.is_listed());
        untold.map(Followed::write).any(|write| write.is_failure())
    }

    /// Whether the write with this id is the agent's, and its action's.
    pub fn is_agents(&self, id: u32) -> bool {
        self.followed
            .iter()
            .any(|followed| followed.id == id && followed.by == By::Action && !followed.is_late)
    }

    /// Whether the action in hand, or the last one, has sent a write.
    pub fn has_written(&self) -> bool {
        self.followed
            .iter()
            .any(|followed| followed.action == self.agent.action && followed.is_agents_write())
    }

    /// Whether something was sent between actions whose author the page script may know.
    pub fn has_late_sends(&self) -> bool {
        self.followed.iter().any(|followed| {
            followed.is_between
                && followed.trigger.is_none()
                && followed.reported.is_none()
                && followed.input.is_some()
                && (followed.role == Role::Write || followed.is_socket())
        })
    }

    /// Whether a reload now would cut a write off, or the reply to one.
    pub fn has_open_write(&self) -> bool {
        self.followed.iter().any(|followed| {
            let is_open = matches!(followed.verdict().cause, Some(Cause::NoAnswer | Cause::Queued))
                || followed.evidence.is_at_work();
            followed.role == Role::Write
                && is_open
                && (followed.by == By::Action || followed.sent.words.has_typed())
        })
    }

    /// Until when the page may yet save the last input by itself.
    pub fn autosave_due(&self) -> Option<u64> {
        let input = self.agent.input.as_ref().filter(|_| !self.agent.view_left)?;
        let has_saved = self.followed.iter().any(|followed| {
            let is_about_it =
                followed.sent.words.has_typed() || (!input.kind.enters() && followed.is_agents_write());
            followed.input_number == self.agent.input_number && followed.role != Role::Read && is_about_it
        });
        (!has_saved).then_some(self.agent.input_at + AUTOSAVE_MS)
    }

    pub fn last_action(&self) -> Option<LastAction> {
        let is_last = |followed: &&Followed| {
            Some(followed.action) == self.last_writing_action
                && followed.is_listed()
                && (followed.by == By::Action || followed.sent.words.has_typed())
        };
        let weakness = |followed: &&Followed| {
            let write = followed.write();
            let is_turned_down = matches!(write.result, WriteResult::Rejected | WriteResult::Blocked);
            (
                is_turned_down,
                write.result == WriteResult::Unknown && !write.is_only_sent(),
                write.result == WriteResult::Accepted,
                followed.evidence.is_vouched_for(),
            )
        };
        let followed = self.followed.iter().filter(is_last).max_by_key(weakness)?;
        Some(LastAction {
            write: followed.write(),
            is_vouched_for: followed.evidence.is_vouched_for(),
            is_only_unopposed: followed.evidence.is_only_unopposed(),
            notes: followed.evidence.page.iter().flat_map(|page| page.messages.clone()).collect(),
        })
    }

    /// The action that [`last_action`](Self::last_action) tells of, and the latest one, by their numbers.
    pub fn actions(&self) -> (Option<u32>, u32) {
        (self.last_writing_action, self.agent.action)
    }

    /// `mask` takes the secrets out of a URL.
    pub fn save(&self, mask: impl Fn(&str) -> String) -> SavedLedger {
        let is_open = |followed: &&Followed| {
            followed.is_agents_write()
                && !followed.is_socket()
                && (followed.reported.is_none() || followed.evidence.is_in_flight())
        };
        let saved = |followed: &Followed| {
            let write = Write {
                url: mask(&followed.sent.url),
                excerpt: None,
                redirects: Vec::new(),
                ..followed.write()
            };
            (write, followed.hop.clone(), followed.print.exact)
        };
        SavedLedger {
            ledger: self.attempts.0.iter().cloned().collect(),
            writes: self.last_id,
            remedies: self.agent.remedies,
            agents_writes: self.agents_writes,
            open: self.followed.iter().rev().filter(is_open).take(OPEN_SAVED).map(saved).collect(),
        }
    }

    /// The ledger of an instance that takes over after a trap. Answers that are still to come find their writes.
    pub fn restore(saved: SavedLedger) -> Self {
        let mut ledger =
            Self { attempts: Attempts(saved.ledger.into()), last_id: saved.writes, ..Self::default() };
        (ledger.agent.remedies, ledger.agents_writes) = (saved.remedies, saved.agents_writes);
        ledger.agent.input_number = 1;
        for (write, hop, exact) in saved.open.into_iter().rev() {
            let sent = Sent { method: write.method, url: write.url, ..Sent::default() };
            // The new instance gives the tabs new names.
            let draft = ledger.draft(None, hop, sent, Fingerprint { exact, ..Fingerprint::default() }, 0);
            let restored = Followed { id: write.id, by: By::Action, input_number: 0, is_late: true, ..draft };
            ledger.followed.push(restored);
        }
        ledger
    }
}
