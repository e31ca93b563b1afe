//! `tabwarden fixture`: serves a fixture and prints its addresses as one line of JSON.

use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::json;
use tabwarden_fixtures::{Mode, Queue, Readiness};

use super::report::{Report, expect};
use crate::lines::say;

const PORT_TAKEN: &str = "Cannot listen on loopback. Leave the port out to take a free one";

#[derive(clap::Subcommand)]
pub enum Command {
    /// A request queue whose page claims success whatever happens, with its true state on another port
    Queue {
        /// What the server does with a review
        #[arg(long, default_value = "normal")]
        #[arg(value_parser = PossibleValuesParser::new(Mode::NAMES).try_map(|name| name.parse::<Mode>()))]
        mode: Mode,
        /// The site's port [default: any free one]
        #[arg(long)]
        port: Option<u16>,
        /// The true state's port [default: any free one]
        #[arg(long)]
        state_port: Option<u16>,
    },
    /// The doctor's page, for any browser to prove itself on; ends with a report for `tabwarden providers`
    Readiness {
        /// The provider that will open it, as `tabwarden providers` names it
        #[arg(long, default_value = "tabwarden")]
        provider: String,
        /// How long to wait for the proof
        #[arg(long, value_name = "SECONDS", default_value_t = 600)]
        timeout: u32,
        /// The port [default: any free one]
        #[arg(long)]
        port: Option<u16>,
    },
}

pub fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Queue { mode, port, state_port } => {
            let queue = Queue::start(mode, port.unwrap_or(0), state_port.unwrap_or(0)).context(PORT_TAKEN)?;
            say!(
                "{}",
                json!({"url": queue.url(), "trial_url": queue.trial_url(), "state_url": queue.state_url()})
            );
            loop {
                std::thread::park();
            }
        }
        Command::Readiness { provider, timeout, port } => {
            let site = Readiness::start(port.unwrap_or(0)).context(PORT_TAKEN)?;
            say!("{}", json!({"url": site.url(), "button": Readiness::BUTTON, "expect": Readiness::READY}));
            let seen = site.wait(Duration::from_secs(timeout.into()));
            let mut report = Report::new(&provider);
            let opened = expect(seen.opened, "the page was opened", "the page was never opened");
            report.step("navigate", opened, "Open the whole address, with a browser on this machine.");
            let proved = expect(seen.proved, "POST /proof brought the token", "no proof came in time");
            report.step("proof", proved, "Start this again, and press the page's button.");
            report.release(site);
            say!("{}", serde_json::to_string(&report)?);
            Ok(report.exit_code())
        }
    }
}
