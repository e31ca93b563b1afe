//! Keeps each frame's steps in their order of submission, with as few waits as that allows.
//!
//! Chrome keeps calls of one kind in order, but a script can overtake input, and a key can overtake a
//! mouse event. So a step waits only while a step of another kind is running.

use std::collections::{BTreeMap, VecDeque};

use tabwarden_primitives::browser::{FrameId, InputEvent, MouseAction};

use super::step::{Step, Work};
use crate::sessions::Job;

#[derive(Default)]
pub struct Queues(BTreeMap<FrameId, Queue>);

#[derive(Default)]
struct Queue {
    running: Vec<(Job, Kind)>,
    waiting: VecDeque<(Job, Step)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Mouse,
    /// It may follow other mouse events at once. But it may be a drop, which the next event would overtake.
    MouseUp,
    Key,
    /// Runs with nothing else.
    Exclusive,
}

impl Kind {
    fn of(step: &Step) -> Self {
        match &step.work {
            Work::Input(InputEvent::Key(_)) => Self::Key,
            Work::Input(InputEvent::Mouse(mouse)) => match mouse.action {
                // This may start a drag, which changes what the next event becomes.
                MouseAction::Move if mouse.button.is_some() => Self::Exclusive,
                MouseAction::Move | MouseAction::Down => Self::Mouse,
                MouseAction::Up => Self::MouseUp,
            },
            _ => Self::Exclusive,
        }
    }

    fn may_follow(self, running: Self) -> bool {
        matches!((running, self), (Self::Mouse, Self::Mouse | Self::MouseUp) | (Self::Key, Self::Key))
    }
}

impl Queues {
    pub fn push(&mut self, job: Job, step: Step) {
        self.0.entry(step.frame.clone()).or_default().waiting.push_back((job, step));
    }

    /// A step that may start now. It counts as running until it is released.
    pub fn pop_ready(&mut self) -> Option<(Job, Step)> {
        self.0.values_mut().find_map(|queue| {
            let kind = Kind::of(&queue.waiting.front()?.1);
            let (job, step) = queue
                .waiting
                .pop_front_if(|_| queue.running.iter().all(|(_, running)| kind.may_follow(*running)))?;
            queue.running.push((job, kind));
            Some((job, step))
        })
    }

    /// Lets the steps behind `job` start.
    pub fn release(&mut self, job: Job) {
        self.0.retain(|_, queue| {
            queue.running.retain(|(running, _)| *running != job);
            !queue.running.is_empty() || !queue.waiting.is_empty()
        });
    }

    /// Releases a frame's running mouse and key events.
    pub fn release_input(&mut self, frame: &str) {
        if let Some(queue) = self.0.get_mut(frame) {
            queue.running.retain(|(_, kind)| *kind == Kind::Exclusive);
        }
    }

    /// Drops a frame's queue, and returns the steps that never started.
    pub fn remove(&mut self, frame: &str) -> Vec<Job> {
        self.0.remove(frame).into_iter().flat_map(|queue| queue.waiting).map(|(job, _)| job).collect()
    }
}
