//! `tabwarden browser`: a Chrome apart from any session.

use std::process::ExitCode;

mod install;
mod offer;
mod serve;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Show what a download of Chrome for Testing would be, then ask whether to install it
    Install(install::Args),
    /// Serve a Chrome to Playwright, Puppeteer or any CDP client, with the policy between them
    Serve(Box<serve::Args>),
}

pub fn run(command: Command) -> anyhow::Result<ExitCode> {
    match command {
        Command::Install(args) => install::run(args),
        Command::Serve(args) => serve::run(&args),
    }
}
