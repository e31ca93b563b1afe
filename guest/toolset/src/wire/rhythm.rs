//! Tells the requests that a page sends by itself, such as polls, from those that input causes.

use std::collections::BTreeMap;

const CAPACITY: usize = 500;

/// When a request is sent, relative to the agent's input.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Moment {
    /// The document has had no input yet, so nothing that it sends is the agent's doing.
    BeforeInput,
    DuringAction,
    /// After an action's receipt, within this turn. It may be the action's late write.
    AfterAction(u32),
}

#[derive(Default)]
struct Rhythm {
    is_the_pages_own: bool,
    last_late_in: Option<u32>,
    failing: bool,
}

/// What is known of each shape of request.
#[derive(Default)]
pub struct Rhythms(BTreeMap<u64, Rhythm>);

impl Rhythms {
    /// Notes a sending, and says whether it is polling: the page has sent its like before any input,
    /// or twice with no action under way.
    pub fn is_polling(&mut self, shape: u64, moment: Moment) -> bool {
        if self.0.len() >= CAPACITY {
            self.0.retain(|_, rhythm| rhythm.is_the_pages_own);
            self.0.pop_first();
        }
        let rhythm = self.0.entry(shape).or_default();
        match moment {
            Moment::BeforeInput => return std::mem::replace(&mut rhythm.is_the_pages_own, true),
            Moment::AfterAction(turn) => {
                rhythm.is_the_pages_own |= rhythm.last_late_in.replace(turn) == Some(turn)
            }
            Moment::DuringAction => {}
        }
        rhythm.is_the_pages_own
    }

    /// Notes how a sending ended, and says whether the one before it had failed too.
    pub fn was_failing(&mut self, shape: u64, failed: bool) -> bool {
        self.0.get_mut(&shape).is_some_and(|rhythm| std::mem::replace(&mut rhythm.failing, failed))
    }

    pub fn forget(&mut self, shape: u64) {
        self.0.remove(&shape);
    }
}

#[cfg(test)]
mod tests {
    use super::Moment::{AfterAction, BeforeInput, DuringAction};
    use super::*;

    fn verdicts<const N: usize>(moments: [Moment; N]) -> [bool; N] {
        let mut rhythms = Rhythms::default();
        moments.map(|moment| rhythms.is_polling(1, moment))
    }

    #[test]
    fn what_a_page_sends_unprompted_is_polling_from_the_second_time() {
        assert_eq!(verdicts([BeforeInput, DuringAction]), [false, true]);
        assert_eq!(verdicts([AfterAction(2), AfterAction(2), DuringAction]), [false, true, true]);
    }

    #[test]
    fn what_input_causes_never_is() {
        assert_eq!(verdicts([DuringAction, DuringAction, AfterAction(2), AfterAction(3)]), [false; 4]);
    }
}
