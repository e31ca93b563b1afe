//! The command line: the binary's `mcp`, `run` and `tools`.

use std::io::ErrorKind;

use clap::Parser;
use tabwarden_common::run::{self, Tools};
use tabwarden_common::{Error, System};
use wasip2::cli::environment::get_arguments;

use crate::mcp;
use crate::sandbox::{Lines, Sandbox, grants, print};
use crate::session::{self, Session};
use crate::settings::Settings;

/// The browser an AI agent can be trusted with, as a WASI component.
#[derive(Parser)]
#[command(name = "tabwarden", version, after_help = EXAMPLE)]
enum Command {
    /// Serve the tools to an MCP client, over stdio
    Mcp(Settings),
    /// Read one JSON call a line, and write one JSON answer a line
    Run {
        /// Stop at the first error, refusal, or write that failed or is unconfirmed
        #[arg(long)]
        stop_on_error: bool,
        #[command(flatten)]
        settings: Settings,
    },
    /// Print the tool list in a model API's dialect
    Tools {
        /// mcp, anthropic, openai, openai-responses or gemini
        #[arg(long, default_value = "mcp")]
        format: String,
        #[command(flatten)]
        settings: Settings,
    },
}

/// For a host that has no command line, and gives the flags alone.
#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Embedded {
    #[command(flatten)]
    settings: Settings,
}

const EXAMPLE: &str = "Example:\n  wasmtime run -S inherit-network tabwarden.wasm mcp --attach http://127.0.0.1:9222 --guards all";

pub async fn run(toolset: &str) -> Result<(), String> {
    let result = match Command::try_parse_from(get_arguments()) {
        Ok(command) => obey(command, toolset).await.map_err(|error| error.to_string()),
        Err(help) if !help.use_stderr() => {
            print(help.to_string().trim_end());
            Ok(())
        }
        Err(fault) => Err(fault.to_string().trim_start_matches("error: ").trim_end().to_owned()),
    };
    session::close();
    result.inspect_err(|fault| Sandbox.log(fault))
}

pub async fn open(toolset: &str, flags: Vec<String>) -> Result<(), String> {
    grants::are_given_by_act();
    let Embedded { settings } = Embedded::try_parse_from(flags).map_err(|fault| {
        let fault = fault.to_string();
        let cause = fault.trim_start_matches("error: ").split("\n\nUsage:").next().unwrap_or_default();
        format!(
            "{cause}\nEach setting is one of the binary's flags without its dashes, such as `-m guards=all`."
        )
    })?;
    session::open(&settings, toolset).await.map(drop).map_err(|error| error.to_string())
}

async fn obey(command: Command, toolset: &str) -> Result<(), Error> {
    let (Command::Mcp(settings) | Command::Run { settings, .. } | Command::Tools { settings, .. }) = &command;
    let session = session::open(settings, toolset).await?;
    match command {
        Command::Mcp(_) => mcp::serve(&session).await?,
        Command::Run { stop_on_error, .. } => answer_lines(&session, stop_on_error).await?,
        Command::Tools { format, .. } => drop(print(&session.list_tools(&format).await?)),
    }
    Ok(())
}

async fn answer_lines(session: &Session, stop_on_error: bool) -> Result<(), Error> {
    let mut lines = Lines::default();
    while let Some(line) = session.pump_until(|| lines.look()).await {
        let answer = match line {
            Ok(line) => run::answer(session, Ok(&line)).await,
            Err(error) if error.kind() == ErrorKind::InvalidData => {
                run::answer(session, Err(error.to_string())).await
            }
            Err(_) => break,
        };
        if !print(&answer.line) {
            break;
        }
        if stop_on_error && answer.stops_with.is_some() {
            return Err(Error::Invalid(
                "Stopped at a line that did not succeed. Its answer says why.".into(),
            ));
        }
    }
    Ok(())
}
