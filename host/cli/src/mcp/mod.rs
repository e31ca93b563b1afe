//! `tabwarden mcp`: the component's tools for clients that open with `initialize`, and for those of
//! the stateless 2026-07-28 revision. rmcp speaks the protocol.

use std::process::ExitCode;

use anyhow::{Context, Result};
use rmcp::model::{Implementation, ProtocolVersion, ServerCapabilities, ServerConfig, Tool};
use rmcp::service::{RequestContext, RoleServer};
use tabwarden_runtime::Session;

use crate::flags::Flags;

mod agent;
mod approval;
mod http;
mod stdio;
mod transport;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    flags: Flags,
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

fn server_info() -> ServerConfig {
    ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
        .with_server_info(Implementation::new("tabwarden", env!("CARGO_PKG_VERSION")))
}

async fn list_tools(session: &Session) -> Result<Vec<Tool>> {
    serde_json::from_str(&session.list_tools("mcp").await?).context("the component's tool list is not MCP's")
}

fn is_stateless(context: &RequestContext<RoleServer>) -> bool {
    context
        .protocol_version()
        .is_some_and(|version| version.as_str() >= ProtocolVersion::V_2026_07_28.as_str())
}

/// 128 random bits in hex.
fn unguessable() -> Result<String, rmcp::ErrorData> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|error| rmcp::ErrorData::internal_error(error.to_string(), None))?;
    Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
}
