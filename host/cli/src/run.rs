//! `tabwarden run`: one session over lines of JSON.

use std::cell::Cell;
use std::iter;
use std::process::ExitCode;

use anyhow::Result;
use tabwarden_common::run;

use crate::flags::{Flags, Open};
use crate::lines;

#[derive(clap::Args)]
pub struct Args {
    /// Stop at the first error (exit 1), refusal (3), or write that failed or is unconfirmed (4)
    #[arg(long)]
    stop_on_error: bool,
    #[command(flatten)]
    flags: Flags,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let session = args.flags.session()?;
    let stopped_with = Cell::new(None);
    let mut input = lines::read();
    let until_stopped = iter::from_fn(|| if stopped_with.get().is_some() { None } else { input.next() });
    lines::answer(until_stopped, |line| {
        let answered = pollster::block_on(run::answer(&*session, line));
        stopped_with.set(answered.stops_with.filter(|_| args.stop_on_error));
        answered.line
    })?;
    Ok(stopped_with.get().map_or(ExitCode::SUCCESS, ExitCode::from))
}
