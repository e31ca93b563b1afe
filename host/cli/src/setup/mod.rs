//! `tabwarden setup`: prints or writes what an agent host needs to use Tabwarden.

mod arguments;
mod file;
mod hosts;
mod merge;

use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use serde_json::json;
use sha2::{Digest, Sha256};
use tabwarden_runtime::Runtime;

use crate::lines::say;
use arguments::Arguments;
use hosts::{Host, NEEDED_VARIABLES};
use merge::{Entry, Json, Toml};

const SKILL: &str = include_str!("../../skill/SKILL.md");
/// The SHA-256 of each released skill, which may be replaced since nobody has edited it.
const RELEASED_SKILLS: [&str; 1] = ["b289424a3642c27adac154894c43e496ea3e13a6271bf61b349a8f29e13ab04d"];
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// The keys with which hosts name a server that they do not start.
const REMOTE_KEYS: [&str; 3] = ["url", "httpUrl", "serverUrl"];

#[derive(clap::Args)]
pub struct Args {
    host: Host,
    /// Merge it into the host's file, keeping all else, and the flags that are there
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
    let old =
        file::read(&file).with_context(|| format!("Cannot read {}", file.display()))?.replace("\r\n", "\n");
    ensure!(
        old.is_empty() || old == SKILL || RELEASED_SKILLS.contains(&&*format!("{:x}", Sha256::digest(&old))),
        "Left {} as it was, since it has been edited. Move it away, or run this without --write to see the new text.",
        file.display()
    );
    file::replace(&file, SKILL)?;
    say!("Wrote {}.", file.display());
    Ok(())
}

fn server(args: &Args) -> Result<()> {
    let file = if args.project { args.host.project_file() } else { args.host.user_file() }?;
    if !args.write {
        let (text, notes) = merged("", args)?;
        say!("{}", text.trim());
        eprintln!("\nThis belongs in {}. Add --write to merge it there.", file.display());
        notes.iter().for_each(|note| eprintln!("{note}"));
        return Ok(());
    }
    let write = || {
        let old = file::read(&file)?;
        let (mark, text) =
            old.strip_prefix(BYTE_ORDER_MARK).map_or(("", &*old), |text| (BYTE_ORDER_MARK, text));
        let (new, notes) = merged(text, args)?;
        // The check may take a while, and a running host writes this file too.
        ensure!(file::read(&file)? == old, "another program has just changed it; run this again");
        if new != text {
            file::replace(&file, &format!("{mark}{new}"))?;
        }
        Ok(notes)
    };
    let notes = write().with_context(|| format!("Left {} as it was", file.display()))?;
    say!("Tabwarden is in {}. To check, {}.", file.display(), args.host.check());
    notes.iter().for_each(|note| eprintln!("{note}"));
    Ok(())
}

/// A file's text with the server in it, and what the person should know.
fn merged(text: &str, args: &Args) -> Result<(String, Vec<String>)> {
    let host = args.host;
    let open = || -> Result<Box<dyn Entry>> {
        Ok(match host {
            Host::Codex => Box::new(Toml::open(text, host.keys())?),
            _ => Box::new(Json::open(text, host.keys())?),
        })
    };
    let entry = &mut *open().context("Mend it, or run this without --write")?;
    if let Some(key) = REMOTE_KEYS.into_iter().find(|key| entry.has(key)) {
        bail!(
            "its entry `tabwarden` has a `{key}`, so it names a server that runs elsewhere. Rename or remove that entry"
        );
    }
    let old_args = entry.list("args").or_else(|| (!entry.has("args")).then(Vec::new));
    let old_args =
        old_args.context("its `args` are not all plain strings. Mend them, or run this without --write")?;
    let (launcher, old_flags) = match old_args.iter().position(|word| word == "mcp") {
        Some(at) => (&old_args[..at], &old_args[at + 1..]),
        None if old_args.is_empty() => (&[][..], &[][..]),
        None => bail!("its entry `tabwarden` does not run `mcp`. Rename or remove that entry"),
    };

    let (mut flags, mut given) = (Arguments::read(old_flags), Arguments::read(&args.flags));
    if !args.project {
        given.make_paths_absolute()?;
    }
    let (mut notes, given_any) = (Vec::new(), !args.flags.is_empty());
    // An entry that is there without guards was meant so, or leaves them to its policy.
    let is_wrapped =
        entry.text("command").is_some_and(|command| !launcher.is_empty() || !is_own_name(&command));
    ensure!(
        !is_wrapped || !old_args.is_empty(),
        "its entry `tabwarden` runs another program, which may add flags of its own. Rename or remove that entry"
    );
    if old_args.is_empty() && !given.has("--guards") {
        flags = Arguments::read(&["--guards".into(), "all".into()]);
        notes.push(
            "Guards are on. To turn them off, change \"all\" to \"off\" after \"--guards\".".to_owned(),
        );
    }
    notes.extend(flags.merge(given).iter().map(|old| format!("Replaced `{old}`.")));
    let secrets = match check(&flags, args.write) {
        // Its paths may be those of a container.
        Err(fault) if is_wrapped && !given_any => {
            notes.push(format!("Unless the program that starts it sees other files, {fault:#}."));
            Vec::new()
        }
        checked => checked?,
    };

    // What starts Tabwarden through another program, such as npx or xvfb-run, goes on doing so.
    let (command, launcher) = match entry.text("command").filter(|_| is_wrapped) {
        Some(command) => (command, launcher.to_vec()),
        None => own_command()?,
    };
    let new_args = [launcher, vec!["mcp".into()], flags.words()].concat();
    if entry.text("command").as_ref() != Some(&command) {
        entry.set("command", &json!(command));
    }
    if new_args != old_args {
        entry.set("args", &json!(new_args));
    }
    for (key, value) in host.defaults() {
        if !entry.has(key) {
            entry.set(key, &value);
        }
    }
    if host == Host::Codex {
        notes.extend(pass_on_variables(entry, secrets));
    }
    Ok((entry.file(), notes))
}

fn is_own_name(command: &str) -> bool {
    let name = command.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase();
    let is_this = std::env::current_exe().is_ok_and(|program| program == std::path::Path::new(command));
    is_this || matches!(&*name, "tabwarden" | "tabwarden.exe")
}

/// A host shows little of why a server did not start, so this starts one. Returns the variables that hold secrets.
fn check(flags: &Arguments, is_thorough: bool) -> Result<Vec<String>> {
    let mut config = flags.parse()?.flags.config();
    // A check must leave no folder behind.
    config.audit = None;
    let start = || {
        let runtime = Runtime::new(config)?;
        // This also compiles the component into the cache, since some hosts wait only a moment for the tool list.
        if is_thorough {
            runtime.session()?.ready().wait()?;
        }
        anyhow::Ok(runtime.policy().secret_variables())
    };
    start().context("the server would not start with these flags")
}

/// Codex gives a server hardly any variable that its entry does not list. Returns what is left for the person to do.
fn pass_on_variables(entry: &mut dyn Entry, secrets: Vec<String>) -> Option<String> {
    let wanted = NEEDED_VARIABLES.iter().map(|&name| name.to_owned()).chain(secrets);
    let Some(old) = entry.list("env_vars").or_else(|| (!entry.has("env_vars")).then(Vec::new)) else {
        return Some(format!("See that `env_vars` lists {}.", Vec::from_iter(wanted).join(", ")));
    };
    let mut all = old.clone();
    wanted.for_each(|name| all.extend((!all.contains(&name)).then_some(name)));
    if all != old {
        entry.set("env_vars", &json!(all));
    }
    None
}

/// The program that starts this binary, with the arguments that come before Tabwarden's own.
fn own_command() -> Result<(String, Vec<String>)> {
    // A host's PATH is often not the shell's.
    let program = std::env::current_exe().context("Cannot find this program's own path")?;
    let is_under = |folder: &str| program.iter().any(|part| part.to_string_lossy().starts_with(folder));
    let package = concat!("tabwarden@", env!("CARGO_PKG_VERSION"));
    // npx and uvx keep it in a cache, which they may clear.
    let words = match program.to_str() {
        _ if is_under("_npx") && cfg!(windows) => vec!["cmd", "/c", "npx", "-y", package],
        _ if is_under("_npx") => vec!["npx", "-y", package],
        _ if is_under("archive-v") => vec!["uvx", package],
        Some(path) => vec![path],
        None => bail!("This program's path is not UTF-8. Move it, then run this again."),
    };
    Ok((words[0].to_owned(), words[1..].iter().map(|&word| word.to_owned()).collect()))
}
