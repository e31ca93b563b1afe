//! `tabwarden setup`: prints or writes what an agent host needs to use Tabwarden.

mod hosts;
mod merge;

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Args as _;

use crate::flags::{Flags, Open};
use crate::mcp;
use hosts::Host;
use merge::{Merged, Server};

use crate::lines::say;

const SKILL: &str = include_str!("../../skill/SKILL.md");
const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(clap::Args)]
pub struct Args {
    host: Host,
    /// Merge it into the host's file, keeping all else
    #[arg(long)]
    write: bool,
    /// Use the file in this folder, not the user's
    #[arg(long)]
    project: bool,
    /// The skill that teaches the shell commands, in place of the MCP server
    #[arg(long, conflicts_with = "flags")]
    skill: bool,
    /// More flags for `tabwarden mcp`, such as: -- --allow-host localhost:3000
    #[arg(last = true)]
    flags: Vec<String>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    if args.skill { skill(&args) } else { server(&args) }.map(|()| ExitCode::SUCCESS)
}

fn skill(args: &Args) -> Result<()> {
    let file = args.host.skill_file(args.project)?;
    if !args.write {
        print!("{SKILL}");
        eprintln!("\nThis belongs in {}. Add --write to put it there.", file.display());
        return Ok(());
    }
    replace(&file, SKILL)?;
    say!("Wrote {}.", file.display());
    Ok(())
}

fn server(args: &Args) -> Result<()> {
    let host = args.host;
    let file = if args.project { host.project_file() } else { host.user_file() }?;
    // A host's PATH is often not the shell's.
    let program = std::env::current_exe().context("Cannot find this program's own path")?;
    let command =
        program.to_str().context("This program's path is not UTF-8. Move it, then run this again.")?;
    let own_guards = args.flags.iter().any(|flag| flag.split('=').next() == Some("--guards"));
    let start: &[&str] = if own_guards { &["mcp"] } else { &["mcp", "--guards", "all"] };
    let flags = if args.project { args.flags.clone() } else { with_absolute_paths(&args.flags)? };
    let mcp_args: Vec<String> = start.iter().map(|&arg| arg.to_owned()).chain(flags).collect();
    // A host shows little of why a server did not start, so a mistyped flag is caught here.
    mcp::Args::augment_args(clap::Command::new("mcp").bin_name("tabwarden mcp")).get_matches_from(&mcp_args);

    let server = Server { keys: host.keys(), command, args: &mcp_args, defaults: host.defaults() };
    let merge = if host == Host::Codex { merge::into_toml } else { merge::into_json };
    if args.write {
        let merged = merge_into_file(&file, |text| merge(text, &server)).with_context(|| {
            format!("Left {} as it was. Mend it, or run this without --write", file.display())
        })?;
        // Compiles the component into the cache, since some hosts wait only a moment for the tool list.
        Flags::default().session()?;
        say!("Tabwarden is in {}. To check, {}.", file.display(), host.check());
        if let Some(old) = merged.replaced_args {
            say!("Its arguments were {old}. Give any that you still want after --.");
        }
    } else {
        say!("{}", merge("", &server)?.text.trim());
        eprintln!("\nThis belongs in {}. Add --write to merge it there.", file.display());
    }
    if !own_guards {
        eprintln!("Guards are on. To turn them off, change \"all\" to \"off\" after \"--guards\".");
    }
    Ok(())
}

/// A host starts the server in a folder of its own choosing.
fn with_absolute_paths(flags: &[String]) -> Result<Vec<String>> {
    const TAKE_PATHS: [&str; 5] = ["--policy", "--audit", "--artifacts", "--profile", "--allow-uploads"];
    let absolute = |path: &str| anyhow::Ok(std::path::absolute(path)?.display().to_string());
    let previous = [""].into_iter().chain(flags.iter().map(String::as_str));
    let resolve = |(flag, previous): (&String, &str)| match flag.split_once('=') {
        _ if TAKE_PATHS.contains(&previous) => absolute(flag),
        Some((name, path)) if TAKE_PATHS.contains(&name) => Ok(format!("{name}={}", absolute(path)?)),
        _ => Ok(flag.clone()),
    };
    flags.iter().zip(previous).map(resolve).collect()
}

fn merge_into_file(file: &Path, merge: impl Fn(&str) -> Result<Merged>) -> Result<Merged> {
    let old = match fs::read_to_string(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
        read => read?,
    };
    let (mark, text) = old.strip_prefix(BYTE_ORDER_MARK).map_or(("", &*old), |text| (BYTE_ORDER_MARK, text));
    let merged = merge(text)?;
    if merged.text != text {
        replace(file, &format!("{mark}{}", merged.text))?;
    }
    Ok(merged)
}

/// All at once, through any link, and with the old file's permissions.
fn replace(file: &Path, text: &str) -> Result<()> {
    let write = || -> Result<()> {
        let file = fs::canonicalize(file).or_else(|_| std::path::absolute(file))?;
        let folder = file.parent().context("it has no folder")?;
        fs::create_dir_all(folder)?;
        let mut new = tempfile::NamedTempFile::new_in(folder)?;
        if let Ok(old) = fs::metadata(&file) {
            new.as_file().set_permissions(old.permissions())?;
        }
        new.write_all(text.as_bytes())?;
        new.as_file().sync_all()?;
        new.persist(&file)?;
        Ok(())
    };
    write().with_context(|| format!("Cannot write {}", file.display()))
}
