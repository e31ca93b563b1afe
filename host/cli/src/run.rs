//! `tabwarden run`: one session over lines of JSON.

use std::process::ExitCode;

use anyhow::Result;
use tabwarden_common::run;

use crate::flags::{Flags, Open};
use crate::lines;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    flags: Flags,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let session = args.flags.session()?;
    lines::answer(lines::read(), |line| pollster::block_on(run::answer(&*session, line)))?;
    Ok(ExitCode::SUCCESS)
}
