//! The `tabwarden` binary. Each command is a module; none knows anything of pages.

use std::process::ExitCode;

use clap::{Parser, Subcommand};

mod check;
mod component;
mod flags;
mod lines;
mod run;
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
    /// Read one JSON call a line, and write one JSON answer a line
    Run(run::Args),
    /// Print the tool list in a model API's dialect
    Tools(tools::Args),
    /// Read one policy question a line, and write one decision a line; needs no browser
    Check(check::Args),
    /// Write an embedded WebAssembly component to a file
    Component(component::Args),
}

fn main() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Run(args) => run::run(args),
        Command::Tools(args) => tools::run(args),
        Command::Check(args) => check::run(args),
        Command::Component(args) => component::run(args),
    };
    result.unwrap_or_else(|error| {
        eprintln!("tabwarden: {error:#}");
        ExitCode::FAILURE
    })
}
