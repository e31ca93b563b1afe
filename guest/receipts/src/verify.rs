//! Says whether a write landed, from a page that was loaded again and from the operator's verifier.
//! Invariant: where the page could look the same either way, the verdict is `unverified`.

use serde::{Deserialize, Serialize};

use crate::page::showing::{find, fold};
use crate::page::{Past, Reading, path};
use crate::{LastAction, WriteResult};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Confirmed,
    NotWritten,
    Unverified,
}

impl Verdict {
    pub fn word(self) -> &'static str {
        match self {
            Self::Confirmed => "confirmed",
            Self::NotWritten => "not_written",
            Self::Unverified => "unverified",
        }
    }
}

/// What one source says about the write.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Says {
    Landed,
    Missing,
    CannotTell,
}

/// The page once it has been loaded again.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct Reloaded {
    pub reading: Reading,
    /// Text that it shows and that a snapshot leaves out.
    pub rendered: String,
    /// Whether the load failed, or ended at another address than the one asked for.
    pub is_diverted: bool,
    pub status: Option<u16>,
    /// Whether data that it asked for is still to come, or could not be had.
    pub lacks_data: bool,
}

/// All that a verification has to go by.
pub struct Case<'a> {
    pub last: Option<&'a LastAction>,
    /// What was known before that write; without one, before now.
    pub past: &'a Past,
    /// The page just before it was loaded again.
    pub shown: &'a Reading,
    pub reloaded: &'a Reloaded,
}

/// Why a sighting proves less than it seems to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Caveat {
    /// The page did not load again as it was.
    Unsound,
    LacksData,
    /// It was the same before the write.
    NoNews,
    /// The page was not read before the write, or there was no write.
    NothingToCompare,
    /// It shows only as a part of a longer word or number.
    PartOfWord,
    /// The page is not the view in which the write was made.
    OtherView,
    /// The list goes on on further pages.
    FurtherPages,
    /// The address holds it, and no record does, so the page may only repeat what was searched for.
    SearchedFor,
    /// It stood in a message that a reload takes away.
    PassingMessage,
    /// The server said that the write worked.
    Vouched,
    /// It stands in this line, under this heading.
    Elsewhere {
        line: String,
        section: Option<String>,
    },
}

/// What the page says of one text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sighting {
    pub is_shown: bool,
    pub says: Says,
    pub caveat: Option<Caveat>,
}

impl Reloaded {
    pub fn shows(&self, text: &str) -> bool {
        let folded = fold(text);
        self.reading.shows(&folded, true) || find(&self.rendered, &folded) == Some(true)
    }

    fn is_sound(&self) -> bool {
        !self.is_diverted && self.status.is_none_or(|status| status < 400)
    }
}

impl Case<'_> {
    fn result(&self) -> Option<WriteResult> {
        self.last.map(|last| last.write.result)
    }

    fn was_turned_down(&self) -> bool {
        matches!(self.result(), Some(WriteResult::Rejected | WriteResult::Blocked))
    }

    /// The readings of the reloaded page from before the write.
    fn earlier(&self) -> impl Iterator<Item = &Reading> {
        let url = &self.reloaded.reading.url;
        self.past.earlier.iter().chain(&self.past.before_entry).filter(|reading| reading.is_at(url))
    }

    fn before(&self) -> Option<&Reading> {
        Some(&self.past.before).filter(|before| before.is_at(&self.reloaded.reading.url))
    }

    /// Whether the reloaded page is a view that the agent knew before the write.
    fn is_known_view(&self, folded: &str) -> bool {
        let now = &self.reloaded.reading;
        let is_written_here = self.before().is_some_and(|before| before.lives_on_in(now, folded));
        let is_listed_here =
            self.before().is_none() && self.earlier().any(|earlier| earlier.lives_on_in(now, folded));
        is_written_here || is_listed_here
    }

    /// What the page says of a text that it shows if the write landed.
    pub fn expect_present(&self, text: &str) -> Sighting {
        let (folded, is_shown) = (fold(text), self.reloaded.shows(text));
        let caveat = match is_shown {
            _ if !self.reloaded.is_sound() => Some(Caveat::Unsound),
            true => self.doubt_of_presence(&folded),
            false => self.doubt_of_lack(&folded),
        };
        let says = if is_shown { Says::Landed } else { Says::Missing };
        Sighting { is_shown, says: if caveat.is_some() { Says::CannotTell } else { says }, caveat }
    }

    fn doubt_of_presence(&self, folded: &str) -> Option<Caveat> {
        // Just before the write, the page may show what was entered for it.
        let is_entered = self.past.before_entry.is_some() && self.result() == Some(WriteResult::Accepted);
        let was_shown = self.earlier().any(|reading| reading.shows(folded, true))
            || (!is_entered
                && self
                    .before()
                    .is_some_and(|before| before.shows(folded, self.past.before_entry.is_none())));
        let is_compared = self.before().is_some() || self.earlier().next().is_some();
        let now = &self.reloaded.reading;
        match self.result() {
            _ if was_shown => Some(Caveat::NoNews),
            _ if now.was_asked_for(folded) && now.has_passing(folded) => Some(Caveat::SearchedFor),
            Some(WriteResult::Accepted) if !self.last.is_some_and(|last| last.is_only_unopposed) => None,
            _ => (!is_compared).then_some(Caveat::NothingToCompare),
        }
    }

    fn doubt_of_lack(&self, folded: &str) -> Option<Caveat> {
        let now = &self.reloaded.reading;
        let is_part = find(&now.prose(), folded).is_some();
        let is_in_note =
            self.last.is_some_and(|last| last.notes.iter().any(|note| fold(note).contains(folded)));
        match self.result() {
            _ if self.was_turned_down() && !self.reloaded.lacks_data => None,
            _ if self.reloaded.lacks_data => Some(Caveat::LacksData),
            _ if is_part => Some(Caveat::PartOfWord),
            _ if !self.is_known_view(folded) => Some(Caveat::OtherView),
            _ if now.has_further_pages() => Some(Caveat::FurtherPages),
            _ if self.shown.is_at(&now.url)
                && self.shown.shows(folded, false)
                && !self.shown.lives_on_in(now, folded) =>
            {
                Some(Caveat::OtherView)
            }
            Some(WriteResult::Accepted) if self.last.is_some_and(|last| last.is_vouched_for) => {
                Some(Caveat::Vouched)
            }
            Some(_) if is_in_note || self.shown.has_passing(folded) => Some(Caveat::PassingMessage),
            _ => None,
        }
    }

    /// What the page says of a text that is gone if the write landed.
    pub fn expect_absent(&self, text: &str) -> Sighting {
        let folded = fold(text);
        let is_record_gone = !self.reloaded.is_diverted && matches!(self.reloaded.status, Some(404 | 410));
        // A page that says "not found" may repeat the name that it was asked for.
        let is_shown = !is_record_gone && self.reloaded.shows(text);
        let caveat = match is_shown {
            _ if !self.reloaded.is_sound() && !is_record_gone => Some(Caveat::Unsound),
            true => self.doubt_of_remains(&folded),
            false => self.doubt_of_removal(&folded, is_record_gone),
        };
        let says = if is_shown { Says::Missing } else { Says::Landed };
        Sighting { is_shown, says: if caveat.is_some() { Says::CannotTell } else { says }, caveat }
    }

    fn doubt_of_remains(&self, folded: &str) -> Option<Caveat> {
        let now = self.reloaded.reading.sightings(folded);
        let is_as_it_was = |reading: &Reading| reading.sightings(folded) == now;
        let is_untouched =
            !now.is_empty() && self.before().into_iter().chain(self.earlier().last()).any(is_as_it_was);
        let is_vouched_for = self.last.is_some_and(|last| last.is_vouched_for);
        if self.was_turned_down() || (is_untouched && !is_vouched_for) {
            return None;
        }
        let (line, section) = now.into_iter().next().unwrap_or((folded.to_owned(), None));
        Some(Caveat::Elsewhere { line, section })
    }

    fn doubt_of_removal(&self, folded: &str, is_record_gone: bool) -> Option<Caveat> {
        let now = &self.reloaded.reading;
        let showing: Vec<&Reading> =
            self.earlier().chain(self.before()).filter(|reading| reading.shows(folded, true)).collect();
        let is_compared = self.before().is_some() || self.earlier().next().is_some();
        let is_accepted = self.result() == Some(WriteResult::Accepted);
        let was_on_writes_page = [&self.past.before]
            .into_iter()
            .chain(&self.past.before_entry)
            .any(|reading| reading.shows(folded, true));
        let asks_for_login = now.has_password_field() && !self.past.before.has_password_field();
        match showing.is_empty() {
            _ if self.reloaded.lacks_data && !is_record_gone => Some(Caveat::LacksData),
            _ if asks_for_login && !is_record_gone => Some(Caveat::OtherView),
            true if is_compared => Some(Caveat::NoNews),
            true => (!(is_accepted && was_on_writes_page)).then_some(Caveat::NothingToCompare),
            false if is_record_gone || showing.iter().any(|reading| reading.lives_on_in(now, folded)) => None,
            false
                if is_accepted
                    && self.shown.lives_on_in(now, folded)
                    && path(&self.shown.url) == path(&now.url) =>
            {
                None
            }
            false => Some(Caveat::OtherView),
        }
    }

    /// `verifier` is what the operator's verifier says, if there is one.
    pub fn verdict(&self, sightings: &[Sighting], verifier: Option<Says>, is_write_open: bool) -> Verdict {
        let has = |says| sightings.iter().any(|sighting| sighting.says == says);
        let page = [Says::Missing, Says::CannotTell, Says::Landed].into_iter().find(|says| has(*says));
        match (page, verifier) {
            (Some(Says::Missing), Some(Says::Landed)) | (_, Some(Says::CannotTell)) => Verdict::Unverified,
            (_, Some(Says::Landed)) => Verdict::Confirmed,
            // One text that proves the write and one that denies it prove nothing.
            (Some(Says::Missing), None) if has(Says::Landed) && !self.was_turned_down() => {
                Verdict::Unverified
            }
            (_, Some(Says::Missing)) | (Some(Says::Missing), None) if !is_write_open => Verdict::NotWritten,
            // A page can show a write from its own storage, so it cannot overrule the server's refusal.
            (Some(Says::Landed), None) if !self.was_turned_down() => Verdict::Confirmed,
            _ => Verdict::Unverified,
        }
    }
}
