//! Passes the toolset's imports on to the driver and the host.

use tabwarden_common::System;
use tabwarden_common::seam::{Export, Import, Reply, Returned, Seam};

use crate::bindings::tabwarden::core::{browser, services};
use crate::files::{self, HostFiles};

pub struct Onward;

impl Seam for Onward {
    fn enter(&mut self, _export: &Export) {}

    fn serve(&mut self, import: Import) -> Result<Reply, String> {
        let done = Reply::Done(Ok(()));
        Ok(match import {
            Import::Submit(command) => Reply::Ticket(browser::submit(&command)),
            Import::NextEvents { timeout_ms } => Reply::Events(browser::next_events(timeout_ms)),
            Import::Features => Reply::List(browser::features()),
            Import::BrowserExtension { name, json } => Reply::Ticket(browser::extension(&name, &json)),
            Import::WriteArtifact { name, content } => Reply::Text(services::write_artifact(&name, &content)),
            Import::ResolveUpload { path } => Reply::Text(services::resolve_upload(&path)),
            Import::Secret { name } => Reply::Secret(services::secret(&name)),
            Import::MarkSecret { value } => {
                services::mark_secret(&value);
                done
            }
            Import::AskVerifier => Reply::Text(services::ask_verifier()),
            Import::AskRules { question } => Reply::List(services::ask_rules(&question)),
            Import::SaveState { state } => Reply::Done(services::save_state(&state)),
            // The recorder keeps these.
            Import::Record { .. } => done,
            Import::Log { message } => {
                services::log(&message);
                done
            }
            // The toolset must not write its own record.
            Import::ServiceExtension { name, .. } if name == files::EXTENSION => {
                Reply::Text(Err("unsupported".into()))
            }
            Import::ServiceExtension { name, json } => Reply::Text(services::extension(&name, &json)),
            Import::MonotonicClock => Reply::Nanoseconds(HostFiles.uptime().as_nanos() as u64),
            Import::WallClock => Reply::Nanoseconds(HostFiles.now().as_nanos() as u64),
        })
    }

    fn leave(&mut self, _result: Result<&Returned, &str>) {}
}
