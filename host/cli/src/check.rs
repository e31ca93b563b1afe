//! `tabwarden check`: the policy component and the operator's rules, with no browser.

use std::process::ExitCode;

use anyhow::Result;
use tabwarden_runtime::Policy;

use crate::flags::Flags;
use crate::lines;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    flags: Flags,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let policy = Policy::load(&args.flags.config())?;
    // A line that is not text is a question that cannot be read, which the policy refuses.
    lines::answer_each(|line| policy.decide(line.unwrap_or_default()))?;
    Ok(ExitCode::SUCCESS)
}
