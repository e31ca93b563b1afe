//! `tabwarden check`: the policy component and the operator's rules, with no browser.

use std::process::ExitCode;

use anyhow::Result;
use serde_json::{Value, json};
use tabwarden_common::run::REFUSED;
use tabwarden_runtime::Policy;

use crate::flags::Flags;
use crate::json_texts::json_texts;
use crate::lines;

#[derive(clap::Args)]
pub struct Args {
    /// Exit with 3 unless there was a question and every one was allowed
    #[arg(long)]
    exit_code: bool,
    #[command(flatten)]
    flags: Flags,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let policy = Policy::load(&args.flags.config())?;
    let (mut asked, mut refused) = (false, false);
    let read_all = lines::answer(json_texts(lines::read()), |question| {
        let decision = question.map_or_else(unreadable, |question| policy.decide(question));
        asked = true;
        refused = refused || args.exit_code && !is_allowed(&decision);
        decision
    })?;
    if args.exit_code && !asked {
        eprintln!(
            "tabwarden: There was no question. Send one on standard input, such as {{\"url\": \"https://example.com/\"}}."
        );
        refused = true;
    }
    Ok(if refused || args.exit_code && !read_all { ExitCode::from(REFUSED) } else { ExitCode::SUCCESS })
}

fn is_allowed(decision: &str) -> bool {
    serde_json::from_str::<Value>(decision).is_ok_and(|decision| decision["allow"] == true)
}

/// A line that is not text cannot be handed to the policy, which would refuse it under this rule.
fn unreadable(cause: String) -> String {
    let reason = format!("The question cannot be read: {cause}. Send JSON objects in UTF-8.");
    json!({ "allow": false, "rules": ["question.invalid"], "reasons": [reason] }).to_string()
}
