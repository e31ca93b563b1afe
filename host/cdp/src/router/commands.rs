//! Hands each command of a session to the part that carries it out.

use tabwarden_primitives::browser::{BrowserError, Command, Ticket};

use super::Router;
use crate::extensions::{self, Invocation, Parts};
use crate::plans::Planned;
use crate::sessions::{Job, SessionId};
use crate::steps::Step;
use crate::tab_commands;

impl Router {
    /// Serves a session's `connect`. Joining again announces the session's tabs again.
    pub fn join(&mut self, session: SessionId, ticket: Ticket, reused: bool) {
        if self.sessions.is_connected(session) {
            self.tabs.announce(session, |tab| self.frames.announcements(tab), &mut self.sessions);
        }
        let refusals =
            self.startup.join(Job { session, ticket }, reused, &mut self.connection, &mut self.sessions);
        self.dismiss(refusals);
    }

    /// Starts a command. `connect` is the caller's to handle, with [`join`](Self::join).
    pub fn submit(&mut self, session: SessionId, ticket: Ticket, command: Command) {
        self.start(Job { session, ticket }, |router, job| router.on_command(job, command));
    }

    /// Starts one of the extensions that [`features`](crate::features) lists.
    pub fn extension(&mut self, session: SessionId, ticket: Ticket, name: &str, json: &str) {
        self.start(Job { session, ticket }, |router, job| router.on_extension(job, name, json));
    }

    fn start(&mut self, job: Job, dispatch: impl FnOnce(&mut Self, Job) -> Result<(), BrowserError>) {
        if self.sessions.admit(job)
            && let Err(error) = dispatch(self, job)
        {
            self.sessions.complete(job, Err(error));
        }
        self.advance_steps();
    }

    fn on_command(&mut self, job: Job, command: Command) -> Result<(), BrowserError> {
        let Self { connection, sessions, tabs, targets, frames, .. } = self;
        match command {
            Command::Connect(_) => return Err(BrowserError::Unsupported("A router cannot connect.".into())),
            Command::Preload(preload) => self.preloads.add(job, preload, tabs, targets, connection, sessions),
            Command::OpenTab => self.arrivals.open_tab(job, connection, sessions),
            Command::CloseTab(tab) => tabs.close(job, &tab, connection)?,
            Command::Navigate(to) => self.navigations.start(job, to, tabs, frames, connection)?,
            Command::AnswerRequest(answer) => self.interception.answer(job, answer, connection, sessions),
            Command::ShowTab(tab) => self.run(job, tab_commands::show(job, &tab, &self.tabs)),
            Command::Traverse(by) => self.run(job, tab_commands::traverse(job, by, &self.tabs)),
            Command::Reload(tab) => self.run(job, tab_commands::reload(job, &tab, &self.tabs)),
            Command::AnswerDialog(answer) => {
                self.run(job, tab_commands::answer_dialog(job, answer, &self.tabs))
            }
            Command::Input(input) => self.enqueue(job, input.into())?,
            Command::RunScript(script) => self.enqueue(job, script.into())?,
            Command::Reveal(reveal) => self.enqueue(job, reveal.into())?,
            Command::SetFiles(choice) => self.enqueue(job, choice.into())?,
            Command::Screenshot(capture) => self.enqueue(job, capture.into())?,
            Command::Interrupt(tab) => {
                let stop_loading = tab_commands::stop_loading(job, &tab, tabs)?;
                self.plans.run(job, Ok(stop_loading), connection, sessions);
                tab_commands::stop_scripts(&tab, targets, connection);
                self.steps.stop_waiting_for_input(&tab);
            }
        }
        Ok(())
    }

    fn on_extension(&mut self, job: Job, name: &str, json: &str) -> Result<(), BrowserError> {
        let Self { emulation, tracing, plans, connection, sessions, settings, .. } = self;
        let browser_context = sessions.browser_context(job.session).map(str::to_owned);
        let invocation = Invocation { job, json, pages: pages!(self), settings, browser_context };
        let (documents, inspections) = (&mut self.documents, &mut self.inspections);
        let parts = Parts {
            emulation,
            tracing,
            documents,
            inspections,
            interception: &mut self.interception,
            history: &self.loads.history,
        };
        extensions::start(name, &invocation, parts, plans, connection, sessions)
    }

    fn run(&mut self, job: Job, plan: Planned) {
        self.plans.run(job, plan, &mut self.connection, &mut self.sessions);
    }

    fn enqueue(&mut self, job: Job, step: Step) -> Result<(), BrowserError> {
        self.steps.enqueue(job, step, pages!(self))
    }
}
