//! `tabwarden check`: the policy component and the operator's rules, with no browser.

use std::process::ExitCode;

use anyhow::Result;
use serde_json::json;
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
    lines::answer_each(|line| line.map_or_else(unreadable, |question| policy.decide(question)))?;
    Ok(ExitCode::SUCCESS)
}

/// A line that is not text cannot be handed to the policy, which would refuse it under this rule.
fn unreadable(cause: String) -> String {
    let reason = format!("The question cannot be read: {cause}. Send one JSON object a line, in UTF-8.");
    json!({ "allow": false, "rules": ["question.invalid"], "reasons": [reason] }).to_string()
}
