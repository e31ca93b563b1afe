//! What a page is compared with, and what can come of that.

use super::Past;
use crate::Cause;
use crate::request::Sent;

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub sent: &'a Sent,
    pub past: &'a Past,
    pub was_redirected: bool,
    /// The letters of what the server sent back.
    pub heard: &'a str,
    /// Hashes of the messages that decided earlier writes. Shown again, they are news again.
    pub decisive: &'a [u64],
}

/// What the page says about a write.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Finding {
    #[default]
    Unchanged,
    /// It has new words that tell neither way.
    Reworded,
    /// Its records changed, and it says nothing.
    Changed,
    Succeeded,
    Doubtful(Cause),
    /// `firm` if it is presented as an error, and does not only read like one.
    Refused {
        firm: bool,
    },
    LoginRequired,
}

impl Finding {
    pub fn is_silent(&self) -> bool {
        matches!(self, Self::Unchanged | Self::Changed | Self::Reworded)
    }
}
