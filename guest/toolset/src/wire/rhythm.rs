//! Tells the requests that a page sends by itself, such as polls, from those that input causes.

use std::collections::BTreeMap;

const CAPACITY: usize = 500;

/// When a request is sent, relative to the agent's input, and in which turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Moment {
    /// The document has had no input yet, so nothing that it sends is the agent's doing.
    BeforeInput(u32),
    DuringAction,
    /// After an action's receipt, within this turn. It may be the action's late write.
    AfterAction(u32),
}

#[derive(Default)]
struct Rhythm {
    repeats: bool,
    sent_on_load: bool,
    last_unprompted_in: Option<u32>,
    failing: bool,
}

/// What is known of each shape of request.
#[derive(Default)]
pub struct Rhythms(BTreeMap<u64, Rhythm>);

impl Rhythms {
    /// Notes a sending, and says whether it is the page's own doing. One that may be the agent's is so
    /// only if the page has sent its like twice in a row with no action under way.
    pub fn is_polling(&mut self, shape: u64, moment: Moment) -> bool {
        if self.0.len() >= CAPACITY {
            self.0.retain(|_, rhythm| rhythm.repeats);
            self.0.pop_first();
        }
        let rhythm = self.0.entry(shape).or_default();
        if let Moment::BeforeInput(turn) | Moment::AfterAction(turn) = moment {
            rhythm.repeats |= rhythm.last_unprompted_in.replace(turn) == Some(turn);
        }
        let loads_again =
            matches!(moment, Moment::BeforeInput(_)) && std::mem::replace(&mut rhythm.sent_on_load, true);
        rhythm.repeats || loads_again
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
        assert_eq!(verdicts([BeforeInput(1), BeforeInput(1), DuringAction]), [false, true, true]);
        assert_eq!(verdicts([BeforeInput(1), BeforeInput(2), DuringAction]), [false, true, false]);
        assert_eq!(verdicts([AfterAction(2), AfterAction(2), DuringAction]), [false, true, true]);
    }

    #[test]
    fn what_input_causes_never_is() {
        assert_eq!(verdicts([DuringAction, DuringAction, AfterAction(2), AfterAction(3)]), [false; 4]);
    }
}
