//! Serves the toolset's imports from the browser's socket and from the sandbox.

use tabwarden_common::seam::{Export, Import, Reply, Returned, Seam};
use tabwarden_common::services::{Services, VERIFIER_TIME};
use tabwarden_primitives::browser::{Event, ExtensionEvent};
use url::Url;

use crate::net::Stream;
use crate::sandbox::Deadline;
use crate::{browser, caller};
use tabwarden_common::net::{self, Trust};

pub struct Live {
    pub services: Services,
    pub trust: Trust,
}

impl Seam for Live {
    fn enter(&mut self, _export: &Export) {}

    fn serve(&mut self, import: Import) -> Result<Reply, String> {
        Ok(match import {
            Import::Submit(command) => Reply::Ticket(browser::with(|driver| driver.submit(command))),
            Import::NextEvents { timeout_ms } => Reply::Events(next_events(timeout_ms)),
            Import::Features => Reply::List(tabwarden_cdp::features()),
            Import::BrowserExtension { name, json } => {
                Reply::Ticket(browser::with(|driver| driver.extension(&name, &json)))
            }
            Import::AskVerifier => Reply::Text(self.services.ask_verifier(|url| {
                let url = Url::parse(url).map_err(std::io::Error::other)?;
                net::get(Stream::connect(&url, &self.trust, Deadline::after(VERIFIER_TIME))?, &url, &[])
            })),
            // A policy with rule components is turned down when it is loaded.
            Import::AskRules { .. } => Reply::List(Vec::new()),
            other => self.services.serve(other),
        })
    }

    fn leave(&mut self, _result: Result<&Returned, &str>) {
        browser::with(|driver| driver.channel.flush());
    }
}

fn next_events(timeout_ms: u32) -> Vec<Event> {
    let mut events = browser::with(|driver| driver.next_events(timeout_ms));
    let is_given_up = caller::attend();
    if caller::take_lost_answer() {
        events.insert(0, Event::Other(ExtensionEvent { name: "answer-lost".into(), json: "{}".into() }));
    }
    if is_given_up {
        events.insert(0, Event::Cancelled);
    }
    events
}
