//! What a client's scripts have been doing, so that the writes which follow are judged as its own.

use std::collections::BTreeMap;

use serde::Deserialize;
use tabwarden_policy::{Context, Decision, Element, Question};
use tabwarden_receipts::{Input, Ledger};

use super::background::Prompt;
use crate::judge::{Judge, Permit};

/// So long after a script, a write is no longer put down to it.
const LATE_MS: u64 = 10_000;
/// Nothing shows which write a script's press has caused, so a refused one stops all of its tab's for this long.
const VETO_MS: u64 = 2_000;

/// What the page script tells of a press that no input made, or of a form that is sent without one.
#[derive(Deserialize)]
pub struct Told {
    pressed: bool,
    facts: Facts,
}

#[derive(Deserialize)]
struct Facts {
    #[serde(flatten)]
    element: Element,
    context: Context,
}

#[derive(Default)]
pub struct Scripts {
    /// When a client last did anything in each tab, by its name, unless a write has been put down to that.
    stirred: BTreeMap<String, u64>,
    /// By tab: the refusal of a press that a script made, and when it ends.
    vetoes: BTreeMap<String, (Decision, u64)>,
    /// The tab and the time of a script's action that has not been waited for.
    pub unfollowed: Option<(String, u64)>,
}

impl Scripts {
    pub fn note_run(&mut self, tab: String, now: u64) {
        self.stirred.retain(|_, at| *at + LATE_MS > now);
        self.stirred.insert(tab, now);
    }

    pub fn note_input(&mut self, tab: &str) {
        self.stirred.remove(tab);
    }

    /// The tab's document is going, with whatever its scripts had set going.
    pub fn forget(&mut self, tab: &str) {
        self.stirred.remove(tab);
        self.vetoes.remove(tab);
    }

    /// Why a request that may come of a script's press in this tab, or with none in any tab, must not leave.
    pub fn veto(&mut self, tab: Option<&str>, now: u64) -> Option<Decision> {
        self.vetoes.retain(|_, (_, ends)| *ends > now);
        let found = self.vetoes.iter().find(|(own, _)| tab.is_none_or(|tab| tab == *own));
        found.map(|(_, (decision, _))| decision.clone())
    }

    /// Begins an action for the script that may have sent this write, unless input has just asked for one.
    pub fn claim(&mut self, tab: &str, is_top: bool, ledger: &mut Ledger, now: u64) {
        // A form can be sent to a new tab.
        let ran_at = self.stirred.remove(tab).or(self.stirred.values().copied().max().filter(|_| is_top));
        let is_recent = ran_at.is_some_and(|at| at + LATE_MS > now);
        if is_recent && (!ledger.is_commanded(Some(tab)) || ledger.has_written()) {
            ledger.end_action();
            ledger.begin_input(
                Input { tab: tab.to_owned(), element: "script".into(), ..Input::default() },
                now,
            );
            self.unfollowed = Some((tab.to_owned(), self.unfollowed.take().map_or(now, |(_, since)| since)));
        }
    }

    /// A script's press cannot be stopped, so what it sends is.
    pub fn note_told(&mut self, tab: &str, told: Told, judge: &Judge, prompt: &mut Prompt, now: u64) {
        let Facts { element, mut context } = told.facts;
        let has_input_cause = prompt.cause.as_ref().is_some_and(|cause| cause.form.is_some())
            && !self.stirred.contains_key(tab);
        if !judge.is_guarded() || !told.pressed && (has_input_cause || self.veto(Some(tab), now).is_some()) {
            return;
        }
        context.changed.clone_from(&prompt.context.changed);
        let press = || {
            let question = Question::Click { element: element.clone() };
            judge.decide_beside(Decision::allow(), &question, context.clone(), Permit::default).decision
        };
        let refusal = told.pressed.then(press).filter(|decision| !decision.allow);
        self.vetoes.extend(refusal.map(|refusal| (tab.to_owned(), (refusal, now + VETO_MS))));
        (prompt.cause, prompt.context) = (Some(element.into()), context);
    }
}
