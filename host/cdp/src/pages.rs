//! A read-only view of what is open, for the commands that must find their way to a frame.

use tabwarden_primitives::browser::{BrowserError, ScriptWorld};

use crate::contexts::{Context, Contexts};
use crate::frames::Frames;
use crate::protocol;
use crate::sessions::Job;
use crate::tabs::Tabs;
use crate::targets::Targets;

#[derive(Clone, Copy)]
pub struct Pages<'a> {
    pub tabs: &'a Tabs,
    pub targets: &'a Targets,
    pub frames: &'a Frames,
    pub contexts: &'a Contexts,
}

impl<'a> Pages<'a> {
    /// Fails unless the frame is in the tab, and the tab is the command's own and has not crashed.
    pub fn check_frame(self, job: Job, tab: &str, frame: &str) -> Result<(), BrowserError> {
        self.tabs.live_cdp_session(job, tab)?;
        if self.frames.is_in_tab(frame, tab) { Ok(()) } else { Err(protocol::gone("The frame")) }
    }

    /// A frame with no target of its own is reached through its nearest ancestor that has one.
    pub fn frame_cdp_session(self, frame: &str) -> Result<&'a str, BrowserError> {
        match self.targets.find(frame) {
            Some((cdp_session, _)) => Ok(cdp_session),
            None => {
                self.frame_cdp_session(self.frames.parent(frame).ok_or_else(|| protocol::gone("The frame"))?)
            }
        }
    }

    pub fn context(self, frame: &str, world: ScriptWorld) -> Option<&'a Context> {
        self.contexts.find(self.frame_cdp_session(frame).ok()?, frame, world)
    }
}
