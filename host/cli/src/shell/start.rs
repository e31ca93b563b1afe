//! Starts a background session, unless it is running. The flags that start one hold until it ends.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use clap::parser::ValueSource;
use clap::{ArgMatches, Args};
use serde_json::json;
use tabwarden_runtime::internal::spawn_detached;

use super::socket::{Name, Request};
use crate::flags::{Flags, shown_flags};

/// What the background process prints once its socket is open.
pub const LISTENING: &str = "listening";

#[derive(Args)]
pub struct Start {
    /// End the session after this long without a command
    #[arg(long, value_name = "SECONDS", default_value_t = 900, value_parser = clap::value_parser!(u32).range(1..))]
    pub idle: u32,
    #[command(flatten)]
    pub flags: Flags,
}

/// Those of [`Start`]'s flags that were typed, in a fixed order and spelling.
pub fn typed_flags(matches: &ArgMatches) -> Vec<String> {
    let known = Start::augment_args(clap::Command::new("start"));
    let mut flags = Vec::new();
    for arg in known.get_arguments() {
        let (id, long) = (arg.get_id().as_str(), arg.get_long().unwrap_or_default());
        if matches.value_source(id) != Some(ValueSource::CommandLine) {
            continue;
        }
        if arg.get_action().takes_values() {
            let values = matches.get_raw(id).into_iter().flatten();
            flags.extend(values.map(|value| format!("--{long}={}", value.display())));
        } else {
            flags.push(format!("--{long}"));
        }
    }
    flags
}

pub fn ensure_running(name: &Name, flags: &[String]) -> Result<()> {
    // Two commands may start one session at the same moment.
    let turn = File::create(name.file("start")?)?;
    turn.lock()?;
    let Some(running) = name.ask(&Request::Describe)? else { return spawn(name, flags) };
    ensure!(
        flags.is_empty() || running.outcome["flags"] == json!(shown_flags(flags)),
        "The session {name} is running with {}. To change that, end it with \
         `tabwarden session stop --session {name}`, or name another --session.",
        if running.text.is_empty() {
            "no flags".to_owned()
        } else {
            format!("other flags ({})", running.text)
        },
    );
    Ok(())
}

fn spawn(name: &Name, flags: &[String]) -> Result<()> {
    let log = name.file("log")?;
    let mut command = Command::new(std::env::current_exe()?);
    command
        .args(["session", "serve", &format!("--session={name}")])
        .args(flags)
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(File::create(&log)?);
    let mut server = spawn_detached(&mut command).context("Cannot start the background session")?;
    let said = server.stdout.take().and_then(|output| BufReader::new(output).lines().next()?.ok());
    if said.as_deref() == Some(LISTENING) {
        return Ok(());
    }
    server.wait()?;
    bail!(
        "The session {name} did not start: {}",
        fs::read_to_string(log)?.trim_start_matches("tabwarden: ").trim()
    )
}
