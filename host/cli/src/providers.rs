//! `tabwarden providers`: hands an agent's facts to the component's provider selection and prints the answer.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use crate::flags::{Flags, Open};
use crate::lines::say;

#[derive(clap::Args)]
pub struct Args {
    /// The agent host, by its MCP client name or as `setup` names it
    #[arg(long, visible_alias = "host", value_name = "NAME")]
    client: Option<String>,
    /// The tools that the agent can call; add `tabwarden` if it can use the shell commands
    #[arg(long, visible_alias = "tool", value_name = "NAME,...", value_delimiter = ',')]
    tools: Vec<String>,
    /// The agent's skills and subagents
    #[arg(long, value_name = "NAME,...", value_delimiter = ',')]
    skills: Vec<String>,
    /// What `doctor --json` or `fixture readiness` printed; - for stdin
    #[arg(long, value_name = "FILE")]
    readiness: Option<PathBuf>,
    /// The user's answer
    #[arg(long, value_parser = ["A", "B", "C", "D"], ignore_case = true)]
    choice: Option<String>,
    /// The user's answer to the question that follows choice B's preview
    #[arg(long, value_name = "yes|no", value_parser = clap::builder::BoolishValueParser::new())]
    #[arg(hide_possible_values = true)]
    install: Option<bool>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let Args { client, tools, skills, choice, install, .. } = &args;
    let readiness = args.readiness.as_deref().map(read_report).transpose()?;
    let facts = json!({
        "client": client, "tools": tools, "skills": skills, "readiness": readiness, "choice": choice, "install": install,
    });
    let selection: Value =
        serde_json::from_str(&Flags::default().session()?.select_provider(&facts.to_string()).wait()?)?;
    if args.json {
        say!("{selection}");
        return Ok(ExitCode::SUCCESS);
    }
    say!("{}", selection["text"].as_str().unwrap_or_default());
    if let Some(hosts) = selection["hosts"].as_array() {
        say!("\nOnly the agent knows its tools: give them with --tools, and the host with --client.\n");
        for host in hosts {
            let browser = host["native"]["name"].as_str().unwrap_or("no browser of its own");
            say!("  {:<12} {browser}", host["id"].as_str().unwrap_or_default());
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// The report is the whole text, or its last line after the fixture's addresses.
fn read_report(file: &Path) -> Result<Value> {
    let text =
        if file == "-" { std::io::read_to_string(std::io::stdin()) } else { std::fs::read_to_string(file) };
    let text = text.with_context(|| format!("Cannot read {}", file.display()))?;
    let values = serde_json::Deserializer::from_str(text.trim_start_matches('\u{feff}')).into_iter::<Value>();
    let report = values.map_while(Result::ok).last().filter(|report| report.get("steps").is_some());
    report.with_context(|| format!("{} holds no readiness report. Finish the run first.", file.display()))
}
