//! The `tabwarden` binary. Each command is a module; none knows anything of pages.

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

mod audit;
mod browser;
mod check;
mod component;
mod flags;
mod http_gate;
mod json_texts;
mod lines;
mod mcp;
mod policy;
mod proof;
mod providers;
mod run;
mod setup;
mod shell;
mod signals;
mod tools;

/// The browser an AI agent can be trusted with.
#[derive(Parser)]
#[command(name = "tabwarden", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the tools to an MCP client, over stdio or HTTP
    Mcp(mcp::Args),
    /// Read one JSON call a line, and write one JSON answer a line
    Run(run::Args),
    /// Print the tool list in a model API's dialect
    Tools(tools::Args),
    /// Read policy questions in JSON from standard input, and write one decision a line; needs no browser
    Check(check::Args),
    /// Draft a policy from recorded runs
    #[command(subcommand)]
    Policy(policy::Command),
    /// Check, sum up, show or replay what --audit recorded
    #[command(subcommand)]
    Audit(audit::Command),
    /// Write an embedded WebAssembly component to a file
    Component(component::Args),
    /// Review a request on a working and a failing server, then meet a guard
    Demo(proof::demo::Args),
    /// Prove, through the real tools, that the browser works here
    Doctor(proof::doctor::Args),
    /// Serve a loopback site to try a browser on
    #[command(subcommand)]
    Fixture(proof::fixture::Command),
    /// Say which browser an agent has, how far it is proven, and what its user can choose
    Providers(providers::Args),
    /// Print an agent host's configuration, or write it
    Setup(setup::Args),
    /// Download a browser for Tabwarden alone, or serve one to other hosts
    #[command(subcommand)]
    Browser(browser::Command),
}

fn main() -> ExitCode {
    // The shell commands come from the component's tool list, which these need not wait for.
    let first = std::env::args_os().nth(1).and_then(|word| word.into_string().ok());
    let is_builtin =
        first.is_some_and(|word| Command::has_subcommand(&word) || ["-V", "--version"].contains(&&*word));
    let result = if is_builtin { run_builtin(Cli::parse().command) } else { shell::run(Cli::command()) };
    result.unwrap_or_else(|error| {
        eprintln!("tabwarden: {error:#}");
        ExitCode::FAILURE
    })
}

fn run_builtin(command: Command) -> anyhow::Result<ExitCode> {
    match command {
        Command::Mcp(args) => mcp::run(args),
        Command::Run(args) => run::run(args),
        Command::Tools(args) => tools::run(args),
        Command::Check(args) => check::run(args),
        Command::Policy(command) => policy::run(command),
        Command::Audit(command) => audit::run(command),
        Command::Component(args) => component::run(args),
        Command::Demo(args) => proof::demo::run(args),
        Command::Doctor(args) => proof::doctor::run(args),
        Command::Fixture(command) => proof::fixture::run(command),
        Command::Providers(args) => providers::run(args),
        Command::Setup(args) => setup::run(args),
        Command::Browser(command) => browser::run(command),
    }
}
