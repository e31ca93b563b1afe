//! Keeps the commands for one frame in their order of submission, with as few waits as that allows.
//!
//! Chrome orders calls of one kind, but a script can overtake input, and a key a mouse event. So a
//! command waits only for an unfinished one of another lane. Input and screenshots count as the top frame's.

use std::collections::VecDeque;

use tabwarden_primitives::browser::{
    BrowserError, Capture, FileChoice, Input, InputEvent, MouseAction, Reveal, Script,
};

use crate::router::{Job, Router};
use crate::wire;

pub(crate) enum Step {
    Input(Input),
    Script(Script),
    Reveal(Reveal),
    Files(FileChoice),
    Capture(Capture),
}

#[derive(Clone, Copy, PartialEq)]
enum Lane {
    Mouse,
    /// A button going up. It may follow mouse events, but it may be a drop, which the next would overtake.
    Release,
    Keys,
    /// Nothing may start until this has released its turn.
    Alone,
}

impl Step {
    fn place(&self) -> (&str, &str) {
        match self {
            Self::Input(Input { tab, .. }) | Self::Capture(Capture { tab, .. }) => (tab, tab),
            Self::Script(Script { tab, frame, .. })
            | Self::Reveal(Reveal { tab, frame, .. })
            | Self::Files(FileChoice { tab, frame, .. }) => (tab, frame),
        }
    }

    fn lane(&self) -> Lane {
        match self {
            Self::Input(Input { event: InputEvent::Key(_), .. }) => Lane::Keys,
            Self::Input(Input { event: InputEvent::Mouse(mouse), .. }) => match mouse.action {
                // This may start a drag, which changes what the next event becomes.
                MouseAction::Move if mouse.button.is_some() => Lane::Alone,
                MouseAction::Move | MouseAction::Down => Lane::Mouse,
                MouseAction::Up => Lane::Release,
            },
            _ => Lane::Alone,
        }
    }
}

#[derive(Default)]
pub(crate) struct Turns {
    running: Vec<(Job, Lane)>,
    waiting: VecDeque<(Job, Step)>,
    advancing: bool,
}

impl Turns {
    pub fn into_waiting(self) -> impl Iterator<Item = Job> {
        self.waiting.into_iter().map(|(job, _)| job)
    }

    fn next(&mut self) -> Option<(Job, Step)> {
        let lane = self.waiting.front()?.1.lane();
        let may_follow = |running| {
            matches!((running, lane), (Lane::Mouse, Lane::Mouse | Lane::Release) | (Lane::Keys, Lane::Keys))
        };
        if !self.running.iter().all(|(_, running)| may_follow(*running)) {
            return None;
        }
        let (job, step) = self.waiting.pop_front()?;
        self.running.push((job, lane));
        Some((job, step))
    }
}

impl Router {
    pub(crate) fn enqueue(&mut self, job: Job, step: Step) -> Result<(), BrowserError> {
        let (tab, id) = step.place();
        self.live_link(job, tab)?;
        let frame = self.frames.live.get_mut(id).filter(|frame| frame.tab == tab);
        let (frame, id) = (frame.ok_or_else(|| wire::gone("The frame"))?, id.to_owned());
        frame.turns.waiting.push_back((job, step));
        if let Some(session) = self.sessions.get_mut(&job.session) {
            session.tickets.insert(job.ticket, Some(id.clone()));
        }
        self.advance(&id);
        Ok(())
    }

    /// Lets the commands behind `job` start. Completing does this too.
    pub(crate) fn release(&mut self, frame: &str, job: Job) {
        if let Some(turns) = self.turns(frame) {
            turns.running.retain(|(running, _)| *running != job);
        }
        self.advance(frame);
    }

    /// Stops waiting for commands that a replaced or interrupted document may never answer.
    pub(crate) fn stop_waiting(&mut self, frame: &str) {
        if let Some(turns) = self.turns(frame) {
            turns.running.retain(|(_, lane)| *lane == Lane::Alone);
        }
        self.advance(frame);
    }

    fn turns(&mut self, frame: &str) -> Option<&mut Turns> {
        self.frames.live.get_mut(frame).map(|frame| &mut frame.turns)
    }

    fn advance(&mut self, frame: &str) {
        // A step may release its turn as it starts; the loop below goes on from there, so the stack stays flat.
        let Some(turns) = self.turns(frame).filter(|turns| !turns.advancing) else { return };
        turns.advancing = true;
        while let Some((job, step)) = self.turns(frame).and_then(Turns::next) {
            match (self.live_link(job, step.place().0), step) {
                (Err(error), _) => {
                    self.complete(job, Err(error));
                    self.release(frame, job);
                }
                (Ok(link), Step::Input(input)) => self.send_input(job, &link, input.event),
                (Ok(link), Step::Capture(capture)) => self.screenshot(job, &link, &capture),
                (Ok(_), Step::Script(script)) => self.run_script(job, script),
                (Ok(_), Step::Reveal(reveal)) => self.reveal(job, reveal),
                (Ok(_), Step::Files(choice)) => self.set_files(job, choice),
            }
        }
        if let Some(turns) = self.turns(frame) {
            turns.advancing = false;
        }
    }
}
