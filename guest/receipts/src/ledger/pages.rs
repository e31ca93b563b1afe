//! Puts what a page shows to the writes that it may be about, and says how long those are worth waiting for.

use super::agent::InputKind;
use super::authorship::Trigger;
use super::followed::{Followed, Role};
use super::state::Ledger;
use crate::page::{self, Finding, Judgement, Past, Scene, Signs};
use crate::reply::markup;
use crate::request::purpose;
use crate::{Cause, WriteResult};

const DECISIVE_KEPT: usize = 100;
/// After this many unanswered messages in a row, a socket is taken to carry no replies.
const MUTE_AFTER: u32 = 2;

impl Ledger {
    /// Until when the answers to the writes sent since then are worth waiting for, and whether one of
    /// them has no status yet.
    pub fn answers_due(&self, since: u64) -> Option<(u64, bool)> {
        let recent = self.followed.iter().filter(|followed| followed.started >= since);
        let due =
            recent.filter_map(|followed| Some((followed.answer_due()?, followed.evidence.is_unanswered())));
        due.reduce(|(a, a_unanswered), (b, b_unanswered)| (a.max(b), a_unanswered || b_unanswered))
    }

    /// Until when the replies to queued writes and socket messages are worth waiting for.
    pub fn replies_due(&self) -> Option<u64> {
        let is_mute = |followed: &Followed| {
            self.unanswered.get(&followed.hop).is_some_and(|count| *count >= MUTE_AFTER)
        };
        self.followed.iter().filter_map(|followed| followed.reply_due(is_mute(followed))).max()
    }

    /// The tabs whose pages have a say in a write. With `only_stale`, those with news since their last reading.
    pub fn tabs_to_read(&self, only_stale: bool) -> Vec<String> {
        let is_wanted = |followed: &&Followed| {
            followed.heeds_page()
                && followed.evidence.has_answer()
                && (followed.is_page_stale || (!only_stale && followed.evidence.awaits_reply))
                && (followed.role != Role::Get
                    || !followed.evidence.redirects.is_empty()
                    || followed.is_listed())
        };
        let mut tabs: Vec<String> =
            self.followed.iter().filter(is_wanted).filter_map(|followed| followed.tab.clone()).collect();
        tabs.sort();
        tabs.dedup();
        tabs
    }

    /// Takes in what a tab's frames show, the top one first; none if it cannot be read.
    /// `has_failed_read` if one of the page's reads has failed meanwhile, which may be what an error is about.
    pub fn note_page(&mut self, tab: &str, frames: &[Signs], past: &Past, has_failed_read: bool) {
        let is_open = |followed: &Followed| {
            followed.heeds_page() && followed.tab.as_deref() == Some(tab) && followed.evidence.has_answer()
        };
        let open: Vec<usize> = (0..self.followed.len()).filter(|&at| is_open(&self.followed[at])).collect();
        let Some(&main) = open.iter().max_by_key(|&&at| prominence(&self.followed[at])) else { return };
        let judgement = self.judge(main, frames, past);
        let is_refused_on_wire = |followed: &Followed| followed.evidence.is_refused_on_the_wire();
        let is_explained = open.iter().any(|&at| is_refused_on_wire(&self.followed[at]));
        let is_against = matches!(
            judgement.finding,
            Finding::Refused { .. } | Finding::Doubtful(_) | Finding::LoginRequired
        );
        let is_about_read = has_failed_read
            && !judgement.is_from_server
            && matches!(judgement.finding, Finding::Refused { .. });
        for at in open {
            let followed = &mut self.followed[at];
            let own = if !is_against
                || is_refused_on_wire(followed)
                || (at == main && !is_explained && !is_about_read)
            {
                judgement.clone()
            } else if at == main && is_about_read {
                Judgement { finding: Finding::Doubtful(Cause::Disagreement), ..judgement.clone() }
            } else {
                Judgement { is_busy: judgement.is_busy, ..Judgement::default() }
            };
            // Closing an alert takes its words away, and not the refusal that was told.
            let is_told = followed.reported.as_ref().is_some_and(|told| told.cause == Some(Cause::PageError));
            if !is_told || !own.finding.is_silent() {
                followed.evidence.page = Some(own);
            }
            followed.is_page_stale = false;
            self.refresh(at);
        }
    }

    fn judge(&self, at: usize, frames: &[Signs], past: &Past) -> Judgement {
        let followed @ Followed { sent, evidence, .. } = &self.followed[at];
        // An application on a socket asks for its next view by a message. What that view shows is no reply.
        let has_moved =
            frames.first().is_some_and(|top| page::path(&top.url) != page::path(&past.before.url));
        if followed.is_socket() && followed.input == Some(InputKind::Link) && has_moved {
            return Judgement::default();
        }
        let decisive = Vec::from(self.decisive.clone());
        let scene = Scene {
            sent,
            past,
            was_redirected: !evidence.redirects.is_empty(),
            heard: &evidence.heard,
            decisive: &decisive,
        };
        let shown = page::judge(frames, scene);
        let is_silent = shown.finding.is_silent();
        let Some(html) = evidence.markup.as_deref().filter(|_| !sent.is_document) else { return shown };

        // A script may never show the markup that it got. Styles that hide a part of it are not known here.
        let url = evidence.redirects.last().map_or(&sent.url, |last| &last.url);
        let fetched = markup::signs(html, url);
        let is_taken_in = frames.iter().flat_map(|frame| &frame.messages).any(|message| {
            message.age == page::Age::Drawn && fetched.messages.iter().any(|other| other.text == message.text)
        });
        let unseen = page::judge(&[fetched], scene);
        match unseen.finding {
            Finding::LoginRequired => unseen,
            Finding::Refused { firm: true } if !is_taken_in && !markup::is_page(html) => unseen,
            Finding::Refused { firm: true } if !is_taken_in && is_silent => {
                Judgement { finding: Finding::Doubtful(Cause::Disagreement), ..unseen }
            }
            _ => shown,
        }
    }

    /// Keeps the page's messages that decided a write, so that they count again if they are shown again.
    pub(super) fn remember_decisive(&mut self, at: usize) {
        let followed = &self.followed[at];
        let verdict = followed.verdict();
        let has_decided = verdict.cause == Some(Cause::PageError) || verdict.result == WriteResult::Accepted;
        let page =
            followed.evidence.page.as_ref().filter(|page| has_decided && page.finding != Finding::Reworded);
        self.decisive.extend(page.into_iter().flat_map(|page| &page.hashes));
        self.decisive.drain(..self.decisive.len().saturating_sub(DECISIVE_KEPT));
    }
}

/// Of an action's writes, the page speaks of the form, or else of the one with what was typed.
fn prominence(followed: &Followed) -> impl Ord {
    let (sent, evidence) = (&followed.sent, &followed.evidence);
    (
        followed.action,
        // A script may load the page again after its write.
        sent.is_document && (followed.role == Role::Write || purpose::names_change(&sent.url, &sent.pairs)),
        followed.role == Role::Write,
        sent.words.has_typed(),
        !evidence.is_affirmed(),
        !sent.is_housekeeping,
        followed.trigger == Some(Trigger::Input) || followed.is_socket(),
        followed.id,
    )
}
