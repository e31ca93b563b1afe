//! `tabwarden run`: one session over lines of JSON. Arguments pass to the component unread.

use std::process::ExitCode;

use anyhow::Result;
use serde::Deserialize;
use serde_json::json;
use serde_json::value::RawValue;
use tabwarden_runtime::{Answer, Session};

use crate::flags::Flags;
use crate::lines;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    flags: Flags,
}

/// Other keys are allowed, so that a whole `tool_use` block is a call too.
#[derive(Deserialize)]
#[serde(expecting = "an object or an array")]
struct Call<'a> {
    name: String,
    #[serde(borrow, alias = "arguments")]
    input: Option<&'a RawValue>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let session = args.flags.session()?;
    lines::answer_each(|line| {
        line.and_then(|line| answer(&session, line).map_err(|error| error.to_string())).unwrap_or_else(
            |cause| {
                let text = format!(
                    "The line is not a JSON call: {cause}. Send {{\"name\": \"TOOL\", \"input\": {{…}}}}, \
                 or an array of tool_use blocks, on one line."
                );
                json!(Answer::error("invalid_json", text)).to_string()
            },
        )
    })?;
    Ok(ExitCode::SUCCESS)
}

fn answer(session: &Session, line: &str) -> serde_json::Result<String> {
    if line.trim_start().starts_with('[') {
        serde_json::from_str::<&RawValue>(line)?;
        let answer = session.run_turn(line).wait();
        // A turn that could not be read has no blocks to answer, and its text is a sentence.
        let is_blocks = serde_json::from_str::<Vec<&RawValue>>(&answer.text).is_ok();
        return if is_blocks { Ok(answer.text) } else { serde_json::to_string(&answer) };
    }
    let call: Call = serde_json::from_str(line)?;
    serde_json::to_string(&session.call(&call.name, call.input.map_or("{}", RawValue::get)).wait())
}
