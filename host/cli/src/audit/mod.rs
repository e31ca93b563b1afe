//! `tabwarden audit`: what can be done with recorded packs. None of it needs a browser.

mod ask_again;
mod checks;
mod html;
mod keep;
mod plural;
mod report;
mod summary;
mod timeline;
mod totals;
mod writes;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use tabwarden_runtime::audit::Pack;

use crate::lines;
use checks::{Component, Finding, Grade, Key, verify};
pub use keep::Keep;
pub use timeline::session_config;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Find changed, missing, reordered or cut-off records and files, or print the head hash
    Verify {
        #[command(flatten)]
        packs: Folders,
        /// Also require this head hash, kept from an earlier check
        #[arg(long, value_name = "HASH")]
        head: Option<String>,
        #[command(flatten)]
        key: Key,
    },
    /// Write one CSV row for each run
    Summary {
        #[command(flatten)]
        packs: Folders,
        /// Where to write it [default: standard output]
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
    /// Check each pack, write one self-contained HTML report, and print its path
    Report {
        #[command(flatten)]
        packs: Folders,
        /// Where to write it [default: report.html in the first DIR]
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
        #[command(flatten)]
        key: Key,
        #[command(flatten)]
        component: Component,
    },
    /// Run the component again on what was recorded, and compare its answers and records
    Replay {
        #[command(flatten)]
        packs: Folders,
        /// Instead, put the recorded questions to this policy and list those that it decides differently
        #[arg(long, value_name = "FILE", conflicts_with = "component")]
        policy: Option<PathBuf>,
        #[command(flatten)]
        component: Component,
    },
}

#[derive(clap::Args)]
pub struct Folders {
    /// A pack, or a folder with packs anywhere below it
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,
}

impl Folders {
    /// Opens one pack at a time.
    pub fn open(&self, keep: Keep) -> Result<impl Iterator<Item = Result<Pack>> + use<>> {
        let mut all = Vec::new();
        for folder in &self.folders {
            let mut found = Pack::find(folder)?;
            ensure!(
                !found.is_empty(),
                "{} holds no audit pack. Record one with --audit DIR.",
                folder.display()
            );
            found.retain(|pack| !all.contains(pack));
            all.extend(found);
        }
        Ok(all.into_iter().map(move |folder| Ok(Pack::sift(&folder, keep.sieve())?)))
    }

    /// Prints what `check` says of each pack, and exits with the worst of its codes.
    fn check_each(&self, keep: Keep, check: impl Fn(&Pack) -> Result<Finding>) -> Result<ExitCode> {
        let mut worst = Grade::Sound;
        for pack in self.open(keep)? {
            let pack = pack?;
            let (grade, text) = check(&pack)?;
            // A page's text must not drive the terminal.
            let text = format!("{}: {text}", pack.folder.display());
            lines::print(text.replace(|c: char| c.is_control() && c != '\n', " "))?;
            worst = worst.max(grade);
        }
        Ok(worst.exit_code().into())
    }
}

pub fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Verify { packs, head, key } => {
            let key = key.read()?;
            return packs.check_each(Keep::Nothing, |pack| Ok(verify(pack, head.as_deref(), key.as_ref())));
        }
        Command::Replay { packs, policy, component } => {
            let keep = if policy.is_some() { Keep::Questions } else { Keep::Nothing };
            return packs.check_each(keep, |pack| match &policy {
                _ if !pack.faults.is_empty() => Ok(verify(pack, None, None)),
                Some(policy) => ask_again::under(policy, pack),
                None => component.replay(pack),
            });
        }
        Command::Summary { packs, out } => match (summary::csv(packs.open(Keep::Story)?)?, out) {
            (csv, Some(out)) => write(&out, &csv)?,
            (csv, None) => drop(lines::print(csv.trim_end().to_owned())?),
        },
        Command::Report { packs, out, key, component } => {
            let out = out
                .or_else(|| Some(packs.folders.first()?.join(report::NAME)))
                .context("There is no pack")?;
            let (key, packs) = (key.read()?, packs.open(Keep::Story)?.collect::<Result<Vec<_>>>()?);
            write(&out, &report::page(&packs, key.as_ref(), &component)?)?;
            lines::print(std::path::absolute(out)?.display().to_string())?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Writes a pack's report into it, and returns the report's whole path.
pub fn write_report(folder: &Path) -> Result<PathBuf> {
    let (pack, out) = (Pack::sift(folder, Keep::Story.sieve())?, folder.join(report::NAME));
    write(&out, &report::page(&[pack], None, &Component::default())?)?;
    Ok(std::path::absolute(out)?)
}

fn write(path: &Path, text: &str) -> Result<()> {
    ensure!(
        !path.is_symlink() || !path.ends_with(report::NAME),
        "{} is a link. Name a file with --out.",
        path.display()
    );
    fs::write(path, text)
        .with_context(|| format!("cannot write {}; name another file with --out", path.display()))
}
