//! Starts each step when its queue allows, first creating the execution context that it needs.

use serde_json::json;
use tabwarden_primitives::browser::{BrowserError, FrameId, ScriptWorld};

use super::files::{self, ChooserOpened, FileChoosers};
use super::queue::Queues;
use super::reveal::Reveals;
use super::step::{ContextWork, Step, Work};
use super::{input, screenshot, script};
use crate::connection::{CallResult, Connection};
use crate::contexts::{Context, ISOLATED_WORLD};
use crate::frames::Frames;
use crate::pages::Pages;
use crate::pending::Pending;
use crate::plans::{Plan, Plans};
use crate::protocol;
use crate::sessions::{Job, Sessions};

#[derive(Default)]
pub struct Steps {
    /// Whether the browser runs on macOS.
    pub is_mac: bool,
    queues: Queues,
    awaiting_context: Pending<(Job, FrameId, ScriptWorld, ContextWork)>,
    plans: Plans,
    reveals: Reveals,
    choosers: FileChoosers,
}

impl Steps {
    pub fn new(is_mac: bool) -> Self {
        Self { is_mac, ..Self::default() }
    }

    /// The step starts in a later `advance`.
    pub fn enqueue(&mut self, job: Job, step: Step, pages: Pages) -> Result<(), BrowserError> {
        pages.check_frame(job, &step.tab, &step.frame)?;
        self.queues.push(job, step);
        Ok(())
    }

    /// Starts every step that may start. It is due after anything that could queue or complete one.
    pub fn advance(&mut self, pages: Pages, connection: &mut Connection, sessions: &mut Sessions) {
        loop {
            sessions.take_completed().into_iter().for_each(|job| self.queues.release(job));
            let Some((job, step)) = self.queues.pop_ready() else { break };
            if let Err(error) = self.start(job, step, pages, connection, sessions) {
                sessions.complete(job, Err(error));
            }
        }
        // This comes last, so that no step waits behind it in Chrome.
        self.reveals.release_handles(connection);
    }

    fn start(
        &mut self,
        job: Job,
        Step { tab, frame, work }: Step,
        pages: Pages,
        connection: &mut Connection,
        sessions: &mut Sessions,
    ) -> Result<(), BrowserError> {
        let page = pages.tabs.live_cdp_session(job, &tab)?;
        let plan = match work {
            Work::Input(event) => Ok(Plan::confirm(page, input::call(event, self.is_mac))),
            Work::Screenshot(capture) => screenshot::plan(page, &capture),
            Work::AnswerFileChooser { paths } => self.choosers.answer(&tab, &paths),
            Work::InContext(world, work) => {
                if let Some(context) = pages.context(&frame, world) {
                    self.start_in_context(job, work, context, pages, connection, sessions);
                } else {
                    // This also serves for the main world, which exists by the time that Chrome answers.
                    let params = json!({"frameId": frame, "worldName": ISOLATED_WORLD});
                    let call =
                        connection.call(pages.frame_cdp_session(&frame)?, "Page.createIsolatedWorld", params);
                    self.awaiting_context.insert(call, (job, frame, world, work));
                }
                return Ok(());
            }
        };
        self.plans.run(job, plan, connection, sessions);
        Ok(())
    }

    fn start_in_context(
        &mut self,
        job: Job,
        work: ContextWork,
        context: &Context,
        pages: Pages,
        connection: &mut Connection,
        sessions: &mut Sessions,
    ) {
        match work {
            ContextWork::Script { source } => {
                self.plans.run(job, Ok(script::plan(context, source)), connection, sessions);
                // A script may await a later step, so it holds up the queue only until it is sent.
                self.queues.release(job);
            }
            ContextWork::SetFiles { element, paths } => {
                self.plans.run(job, Ok(files::plan(context, &element, paths)), connection, sessions);
            }
            ContextWork::Reveal(reveal) => {
                self.reveals.start(job, reveal, context, pages, connection, sessions)
            }
        }
    }

    pub fn on_result(
        &mut self,
        result: &CallResult,
        pages: Pages,
        connection: &mut Connection,
        sessions: &mut Sessions,
    ) {
        self.plans.on_result(result, connection, sessions);
        self.reveals.on_result(result, pages, connection, sessions);
        let Some((job, frame, world, work)) = self.awaiting_context.take(result) else { return };
        match pages.context(&frame, world) {
            Some(context) => self.start_in_context(job, work, context, pages, connection, sessions),
            None => sessions
                .complete(job, Err(result.json().err().unwrap_or_else(|| protocol::gone("The document")))),
        }
    }

    pub fn on_file_chooser(
        &mut self,
        cdp_session: &str,
        opened: ChooserOpened,
        frames: &Frames,
        sessions: &mut Sessions,
    ) {
        self.choosers.on_opened(cdp_session, opened, frames, sessions);
    }

    /// For a frame whose document was replaced or interrupted, and so may never acknowledge its input.
    pub fn stop_waiting_for_input(&mut self, frame: &str) {
        self.queues.release_input(frame);
    }

    pub fn forget_frame(&mut self, frame: &str, sessions: &mut Sessions) {
        for job in self.queues.remove(frame) {
            sessions.complete(job, Err(protocol::gone("The frame")));
        }
    }

    pub fn forget_tab(&mut self, tab: &str) {
        self.choosers.forget_tab(tab);
    }
}
