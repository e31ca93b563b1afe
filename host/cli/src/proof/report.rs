//! The record of a readiness run, in the form that provider selection reads.

use std::net::TcpStream;
use std::process::ExitCode;

use serde::Serialize;
use tabwarden_fixtures::Readiness;

#[derive(Serialize)]
pub struct Report {
    version: u32,
    provider: String,
    pub state: &'static str,
    pub steps: Vec<Step>,
}

#[derive(Serialize)]
pub struct Step {
    pub name: &'static str,
    pub ok: bool,
    pub detail: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mend: Option<&'static str>,
}

impl Report {
    pub fn new(provider: &str) -> Self {
        Self { version: 1, provider: provider.to_owned(), state: "ready", steps: Vec::new() }
    }

    /// Records what was seen. None if the step failed.
    pub fn step(
        &mut self,
        name: &'static str,
        seen: Result<String, String>,
        mend: &'static str,
    ) -> Option<()> {
        let ok = seen.is_ok();
        if !ok && self.state == "ready" {
            self.state = "needs-user-action";
        }
        let detail = seen.unwrap_or_else(|cause| cause);
        self.steps.push(Step { name, ok, detail, mend: (!ok).then_some(mend) });
        ok.then_some(())
    }

    /// Stops the site and sees that its port is closed.
    pub fn release(&mut self, site: Readiness) {
        let address = site.address();
        drop(site);
        let closed = TcpStream::connect(address).is_err();
        let seen =
            expect(closed, format!("{address} is released"), format!("{address} still takes connections"));
        self.step("listener", seen, "Another program may have taken the port. Run this again.");
    }

    pub fn exit_code(&self) -> ExitCode {
        if self.state == "ready" { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }
}

pub fn expect(holds: bool, seen: impl Into<String>, otherwise: impl Into<String>) -> Result<String, String> {
    if holds { Ok(seen.into()) } else { Err(otherwise.into()) }
}
