//! `tabwarden mcp`: the component's tools for clients that open with `initialize`, and for those of
//! the stateless 2026-07-28 revision. rmcp speaks the protocol.

use std::process::ExitCode;

use anyhow::Result;

use crate::flags::Flags;

mod agent;
mod approval;
mod http;
mod protocol;
mod stdio;
mod transport;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pub flags: Flags,
    #[command(flatten)]
    http: http::Args,
}

pub fn run(args: Args) -> Result<ExitCode> {
    // On one thread, requests start in the order in which they were read. Sessions have their own threads.
    let executor = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let config = args.flags.config();
    match args.http.address {
        Some(address) => executor.block_on(http::serve(address, args.http, config))?,
        None => stdio::serve(executor, config)?,
    }
    Ok(ExitCode::SUCCESS)
}
