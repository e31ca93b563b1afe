//! The tools as shell commands, over a named background session, for agents that have no MCP.
//! The commands come from the component's tool list, so a new tool needs nothing here.

mod callers;
mod channel;
mod phrasing;
mod serve;
mod socket;
mod start;
mod verbs;
mod words;

use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::error::ErrorKind;
use clap::{ArgMatches, Args, FromArgMatches, Subcommand};
use serde::Deserialize;
use tabwarden_common::run::{REFUSED, WRITE_FAILED};
use tabwarden_runtime::outcome::{Outcome, Status};

use crate::flags::{Flags, Open};
use crate::lines;
use socket::{Name, Reply, Request};
use start::Start;
use verbs::{OPENS, Tool};

const AFTER_HELP: &str = "\
From a shell:
  tabwarden open https://example.com --guards all
  tabwarden click e12
  tabwarden type e7 --clear 'Buy milk'
  tabwarden fill-form '{\"Title\":\"Tide tables\"}'
  tabwarden session stop

A tool's command exits with 0, with 1 after an error, or with 3 after a guard's refusal.
With --exit-code, it exits with 4 after a write that failed or is unconfirmed.";

#[derive(Subcommand)]
#[allow(clippy::large_enum_variant, reason = "a process has one")]
enum Command {
    /// Manage the background sessions of the shell commands
    Session {
        #[command(subcommand)]
        action: Action,
        #[command(flatten)]
        common: Common,
    },
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Subcommand)]
enum Action {
    /// Start a session without opening a page
    Start(Start),
    /// End a session and its browser
    Stop,
    /// List the running sessions, with their flags
    List,
    /// Let a person use the browser's window, as for a login; the agent's commands fail until hand-back
    TakeOver,
    /// Give the browser back to the agent
    HandBack,
    #[command(hide = true)]
    Serve(Start),
}

#[derive(Args)]
struct Common {
    /// The background session
    #[arg(long, global = true, value_name = "NAME", env = "TABWARDEN_SESSION", default_value = "default")]
    session: Name,
    /// Print the answer's text and outcome as JSON
    #[arg(long, global = true)]
    json: bool,
    /// Exit with 4 if one of the agent's writes failed or is unconfirmed, or a form was not submitted
    #[arg(long, global = true, env = "TABWARDEN_EXIT_CODE", value_parser = clap::builder::FalseyValueParser::new())]
    exit_code: bool,
}

/// Parses the command line against `builtin`'s commands and these together, and runs one of these.
pub fn run(builtin: clap::Command) -> Result<ExitCode> {
    let listed = Flags::default().with_every_tool().session()?.list_tools("shell").wait()?;
    let mut tools: Vec<Tool> = serde_json::from_str(&listed)?;
    let about = builtin.get_about().cloned().unwrap_or_default();
    let mut whole = Command::augment_subcommands(builtin).about(about).after_help(AFTER_HELP);
    tools.retain(|tool| whole.find_subcommand(tool.verb()).is_none());
    whole = whole.subcommands(tools.iter().map(tool_command));

    let matches = whole.clone().get_matches();
    let (verb, given) = matches.subcommand().context("Name a command; --help lists them")?;
    if let Some(tool) = tools.iter().find(|tool| tool.command_name() == verb) {
        let common = Common::from_arg_matches(given)?;
        let input = words::input(tool, given)
            .unwrap_or_else(|fault| tool_command(tool).error(ErrorKind::WrongNumberOfValues, fault).exit());
        if tool.verb() == OPENS {
            start::ensure_running(&common.session, &start::typed_flags(given))?;
        }
        let mut reply = ask(&common, &Request::Call { name: tool.name.clone(), input })?;
        if !common.json {
            reply.text = phrasing::for_shell(&reply.text, &tools);
        }
        return show(&common, &reply);
    }
    match Command::from_arg_matches(&matches)? {
        Command::Session { action, common } => {
            manage(action, &common, given.subcommand().map_or(given, |(_, own)| own))
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut whole, "tabwarden", &mut script);
            lines::print(String::from_utf8(script)?)?;
            Ok(ExitCode::SUCCESS)
        }
    }
}

fn tool_command(tool: &Tool) -> clap::Command {
    let command = Common::augment_args(tool.command()).override_usage(phrasing::usage(tool));
    if tool.verb() == OPENS { Start::augment_args(command).alias(OPENS) } else { command }
}

fn manage(action: Action, common: &Common, given: &ArgMatches) -> Result<ExitCode> {
    let name = &common.session;
    match action {
        Action::Start(_) => {
            start::ensure_running(name, &start::typed_flags(given))?;
            show(common, &Reply::ok(format!("The session {name} is running.")))
        }
        Action::Serve(start) => {
            serve::serve(name, &start, &start::typed_flags(given)).map(|()| ExitCode::SUCCESS)
        }
        Action::Stop => {
            let reply = name.ask(&Request::Stop)?;
            show(common, &reply.unwrap_or_else(|| Reply::ok(format!("No session {name} was running."))))
        }
        Action::TakeOver => show(common, &ask(common, &Request::TakeOver)?),
        Action::HandBack => show(common, &ask(common, &Request::HandBack)?),
        Action::List => {
            for name in socket::names()? {
                if let Some(mut reply) = name.ask(&Request::Describe)? {
                    reply.text = format!("{name} {}", reply.text);
                    reply.outcome["session"] = name.to_string().into();
                    show(common, &reply)?;
                }
            }
            Ok(ExitCode::SUCCESS)
        }
    }
}

fn ask(common: &Common, request: &Request) -> Result<Reply> {
    let name = &common.session;
    name.ask(request)?.with_context(|| {
        format!("No session {name} is running; one ends when idle. Start it with `tabwarden open URL` and its flags.")
    })
}

fn show(common: &Common, reply: &Reply) -> Result<ExitCode> {
    lines::print(if common.json { serde_json::to_string(reply)? } else { reply.text.clone() })?;
    let outcome = Outcome::deserialize(&reply.outcome).unwrap_or_else(|_| Outcome::error("internal_error"));
    Ok(match outcome.status {
        Status::Refused => ExitCode::from(REFUSED),
        _ if common.exit_code && outcome.has_failed_write() => ExitCode::from(WRITE_FAILED),
        Status::Ok => ExitCode::SUCCESS,
        Status::Error => ExitCode::FAILURE,
    })
}
