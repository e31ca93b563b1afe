//! `tabwarden component`: the embedded components, for other hosts.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};

#[derive(clap::Args)]
pub struct Args {
    /// Which component
    #[arg(long, default_value = "toolset")]
    world: World,
    /// The file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

#[derive(clap::ValueEnum, Clone, Copy)]
enum World {
    /// The tools, over browser primitives that the host supplies
    Toolset,
    /// Decisions alone, with no imports
    Policy,
    /// The tools with the CDP driver, over a socket that the host supplies
    Edge,
    /// An MCP server that needs only WASI, for `wasmtime run`
    Command,
    /// A tool provider for ACT
    Act,
    /// Typed functions that call `tabwarden mcp --http`, for hosts that keep no instance
    Client,
    #[value(hide = true)]
    Recording,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let bytes = match args.world {
        World::Toolset => tabwarden_components::TOOLSET,
        World::Policy => tabwarden_components::POLICY,
        World::Edge => tabwarden_components::EDGE,
        World::Command => tabwarden_components::COMMAND,
        World::Act => tabwarden_components::ACT,
        World::Client => tabwarden_components::CLIENT,
        World::Recording => tabwarden_components::RECORDING,
    };
    std::fs::write(&args.out, bytes).with_context(|| format!("cannot write {}", args.out.display()))?;
    Ok(ExitCode::SUCCESS)
}
