//! `tabwarden run`: one session over lines of JSON. Arguments pass to the component unread.

use std::process::ExitCode;

use anyhow::Result;
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value, json};
use tabwarden_runtime::{Answer, Error, Session};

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
    /// Asks for the answer in a provider's shape, as the reply to the call `id`.
    format: Option<String>,
    #[serde(default)]
    id: Value,
}

/// A history whose old screenshots are to be replaced. The other keys are the pruner's options.
#[derive(Deserialize)]
struct Prune {
    prune: Value,
    #[serde(flatten)]
    options: Map<String, Value>,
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
    let call: Call = match serde_json::from_str(line) {
        Ok(call) => call,
        Err(fault) => {
            let Prune { prune, options } = serde_json::from_str(line).map_err(|_| fault)?;
            let pruned = session.prune_screenshots(&prune.to_string(), &Value::from(options).to_string());
            return Ok(pruned.wait().unwrap_or_else(rejected));
        }
    };
    let run = || session.call(&call.name, call.input.map_or("{}", RawValue::get)).wait();
    let Some(format) = &call.format else { return serde_json::to_string(&run()) };
    let id = call.id.as_str().unwrap_or_default();
    // A wrong format is found first, or the call would run and its answer be lost.
    let shaped = session.list_tools(format).wait().and_then(|_| {
        let answer = run();
        let items = session.format_result(format, &call.name, id, &answer).wait()?;
        Ok(format!(r#"{{"items":{items},"outcome":{}}}"#, answer.outcome))
    });
    Ok(shaped.unwrap_or_else(rejected))
}

fn rejected(error: Error) -> String {
    let code = if matches!(error, Error::Invalid(_)) { "invalid_arguments" } else { "internal_error" };
    json!(Answer::error(code, error.to_string())).to_string()
}
