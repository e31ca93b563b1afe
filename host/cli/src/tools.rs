//! `tabwarden tools`: the component's tool list.

use std::process::ExitCode;

use anyhow::Result;

use crate::flags::{Flags, Open};
use crate::lines;

#[derive(clap::Args)]
pub struct Args {
    /// The dialect
    #[arg(long, default_value = "mcp", value_parser = ["mcp", "anthropic", "openai", "openai-responses", "gemini"])]
    format: String,
    #[command(flatten)]
    flags: Flags,
}

pub fn run(args: Args) -> Result<ExitCode> {
    lines::print(args.flags.session()?.list_tools(&args.format).wait()?)?;
    Ok(ExitCode::SUCCESS)
}
