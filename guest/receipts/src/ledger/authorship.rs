//! Tells what a page sends by itself from what input causes: by its rhythm, and by the page script's account.

use std::collections::{BTreeMap, VecDeque};

use serde::Deserialize;

use crate::request::hash;

const SHAPES_KEPT: usize = 500;
/// The page script keeps as many.
const SENDS_KEPT: usize = 200;

/// When a request is sent, relative to the agent's input, with the number of the latest input.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Moment {
    /// The view has had no input, so nothing that it sends is the agent's doing.
    BeforeInput(u32),
    DuringAction,
    /// After an action's receipt, and before further input. It may be the action's late write.
    AfterAction(u32),
}

#[derive(Default)]
struct Rhythm {
    repeats: bool,
    sent_on_load: bool,
    last_unprompted_in: Option<u32>,
    is_timed: bool,
    is_failing: bool,
}

/// What is known of each shape of request.
#[derive(Default)]
pub struct Rhythms(BTreeMap<u64, Rhythm>);

impl Rhythms {
    /// Notes a sending, and says whether it looks like polling: the page has sent its like twice in a
    /// row with no action under way.
    pub fn is_polling(&mut self, shape: u64, moment: Moment) -> bool {
        if self.0.len() >= SHAPES_KEPT {
            self.0.retain(|_, rhythm| rhythm.repeats);
            self.0.pop_first();
        }
        let rhythm = self.0.entry(shape).or_default();
        if let Moment::BeforeInput(input_number) | Moment::AfterAction(input_number) = moment {
            rhythm.repeats |= rhythm.last_unprompted_in.replace(input_number) == Some(input_number);
        }
        let loads_again =
            matches!(moment, Moment::BeforeInput(_)) && std::mem::replace(&mut rhythm.sent_on_load, true);
        rhythm.repeats || loads_again
    }

    pub fn keeps_coming(&self, shape: u64) -> bool {
        self.0.get(&shape).is_some_and(|rhythm| rhythm.repeats)
    }

    /// Notes how a sending ended, and says whether the one before it had failed too.
    pub fn was_failing(&mut self, shape: u64, failed: bool) -> bool {
        self.0.get_mut(&shape).is_some_and(|rhythm| std::mem::replace(&mut rhythm.is_failing, failed))
    }

    pub fn note_timed(&mut self, shape: u64) {
        self.0.entry(shape).or_default().is_timed = true;
    }

    /// Whether the page has sent its like from a timer.
    pub fn is_timed(&self, shape: u64) -> bool {
        self.0.get(&shape).is_some_and(|rhythm| rhythm.is_timed)
    }
}

/// What was running when a script sent something, from the least to the most like the agent's doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trigger {
    /// A timer of a second or more that no press started.
    SlowTimer,
    Timer,
    Unknown,
    /// The handler of the agent's input, or a timer that it started.
    Input,
}

/// The page script's note of one request or socket message. The page could forge it, and so change `by`.
#[derive(Debug, Clone, Deserialize)]
pub struct ScriptSend {
    pub method: String,
    pub url: String,
    pub trigger: Trigger,
}

/// Pairs those notes with the writes, in order of sending. Either may come first.
#[derive(Default)]
pub struct Pairing {
    notes: VecDeque<(u64, Trigger)>,
    writes: VecDeque<(u64, u32)>,
}

fn key(method: &str, url: &str) -> u64 {
    hash(&format!("{} {}", method.to_ascii_uppercase(), url.split('#').next().unwrap_or(url)))
}

fn pair<A, B>(
    key: u64,
    own: A,
    waiting: &mut VecDeque<(u64, A)>,
    others: &mut VecDeque<(u64, B)>,
) -> Option<(A, B)> {
    match others.iter().position(|(other, _)| *other == key).and_then(|at| others.remove(at)) {
        Some((_, other)) => Some((own, other)),
        None => {
            waiting.extend((waiting.len() < SENDS_KEPT).then_some((key, own)));
            None
        }
    }
}

impl Pairing {
    pub fn add_write(&mut self, method: &str, url: &str, id: u32) -> Option<Trigger> {
        pair(key(method, url), id, &mut self.writes, &mut self.notes).map(|(_, trigger)| trigger)
    }

    pub fn add_note(&mut self, send: &ScriptSend) -> Option<u32> {
        pair(key(&send.method, &send.url), send.trigger, &mut self.notes, &mut self.writes).map(|(_, id)| id)
    }
}
