//! Serves the guest's imports from a real driver, real files and real clocks.

use std::collections::BTreeSet;
use std::mem::take;
use std::sync::Arc;
use std::task::Waker;
use std::time::{Duration, Instant};

use tabwarden_common::services::Services;
use tabwarden_primitives::browser::{
    Command, Event, ExtensionEvent, RequestAnswer, RequestId, Ticket, Verdict,
};

use crate::chrome::lighthouse;
use crate::local_files::LocalFiles;
use crate::seam::{Export, Import, Reply, Returned, Seam};
use crate::signal::Signal;
use crate::{ChromeOptions, Driver, Policy, services};

pub(crate) struct Live {
    driver: Box<dyn Driver>,
    services: Services,
    signal: Arc<Signal>,
    policy: Arc<Policy>,
    chrome: ChromeOptions,
    files: Arc<LocalFiles>,
    last_ticket: Ticket,
    /// Tickets up to this one belong to instances that are gone.
    last_dead_ticket: Ticket,
    /// The paused requests that the guest has heard of and not answered.
    unanswered: BTreeSet<RequestId>,
}

impl Live {
    pub fn new(
        driver: Box<dyn Driver>,
        services: Services,
        policy: Arc<Policy>,
        chrome: ChromeOptions,
        files: Arc<LocalFiles>,
        signal: Arc<Signal>,
    ) -> Self {
        Self {
            driver,
            services,
            signal,
            policy,
            chrome,
            files,
            last_ticket: 0,
            last_dead_ticket: 0,
            unanswered: BTreeSet::new(),
        }
    }

    fn next_ticket(&mut self) -> Ticket {
        // A driver may complete a command at once, without waking anyone.
        self.signal.update(|state| state.woken = true);
        self.last_ticket += 1;
        self.last_ticket
    }

    fn submit(&mut self, command: Command) -> Ticket {
        match &command {
            Command::AnswerRequest(answer) => drop(self.unanswered.remove(&answer.request)),
            // Before the browser can put a download there. A failure is reported when a file is written.
            Command::Connect(_) => drop(self.services.artifacts.create()),
            _ => {}
        }
        let ticket = self.next_ticket();
        self.driver.submit(ticket, command);
        ticket
    }

    fn next_events(&mut self, timeout: Duration) -> Vec<Event> {
        let started = Instant::now();
        let waker = Waker::from(self.signal.clone());
        loop {
            let (cancelled, is_answer_lost) = self.signal.update(|state| {
                state.woken = false;
                (state.is_cancelled() && state.running.take().is_some(), take(&mut state.answer_lost))
            });
            let mut events = self.driver.poll_events(&waker);
            events.retain_mut(|event| match event {
                Event::Completed(completion) => completion.ticket > self.last_dead_ticket,
                Event::RequestPaused(request) => {
                    self.unanswered.insert(request.id.clone());
                    true
                }
                Event::Download(download) => {
                    services::hide_secret_name(&self.services, download);
                    true
                }
                _ => true,
            });
            if is_answer_lost {
                events.insert(
                    0,
                    Event::Other(ExtensionEvent { name: "answer-lost".into(), json: "{}".into() }),
                );
            }
            if cancelled {
                events.insert(0, Event::Cancelled);
            }
            let left = timeout.saturating_sub(started.elapsed());
            if !events.is_empty() || left.is_zero() {
                return events;
            }
            self.signal.wait(left, |state| (state.woken || state.is_cancelled()).then_some(()));
        }
    }

    /// Nobody decided on these requests, and one of them may be what trapped the guest, so they never leave.
    fn forget_instance(&mut self) {
        for request in take(&mut self.unanswered) {
            self.submit(Command::AnswerRequest(RequestAnswer { request, verdict: Verdict::Block }));
        }
        self.last_dead_ticket = self.last_ticket;
    }
}

impl Seam for Live {
    fn enter(&mut self, _export: &Export) {}

    fn serve(&mut self, import: Import) -> Result<Reply, String> {
        Ok(match import {
            Import::Submit(command) => Reply::Ticket(self.submit(command)),
            Import::NextEvents { timeout_ms } => {
                Reply::Events(self.next_events(Duration::from_millis(timeout_ms.into())))
            }
            Import::Features => Reply::List(self.driver.features()),
            Import::BrowserExtension { name, json } => {
                let ticket = self.next_ticket();
                self.driver.extension(ticket, &name, &json);
                Reply::Ticket(ticket)
            }
            Import::AskVerifier => {
                Reply::Text(self.services.ask_verifier(|url| services::get(url, &self.chrome)))
            }
            Import::AskRules { question } => Reply::List(self.policy.ask_rules(&question)),
            Import::ServiceExtension { name, json } if name == "lighthouse" => {
                Reply::Text(lighthouse::audit(&self.chrome, self.policy.connection_check(), &json))
            }
            Import::ServiceExtension { name, json } if name == "file-allowed" => {
                Reply::Text(Ok(self.files.answer(&json)))
            }
            other => self.services.serve(other),
        })
    }

    fn leave(&mut self, result: Result<&Returned, &str>) {
        if let Err(cause) = result {
            self.services.log(&format!("The component stopped, and a new instance takes over: {cause}"));
            self.forget_instance();
        }
    }
}
