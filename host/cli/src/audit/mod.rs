//! `tabwarden audit`: what can be done with recorded packs. None of it needs a browser.

mod ask_again;
mod html;
mod plural;
mod report;
mod summary;
mod timeline;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use tabwarden_runtime::audit::Pack;

use crate::lines;
use plural::count;

/// The exit code for a pack that is sound as far as it goes, and was never closed.
const UNFINISHED: u8 = 3;
const FAULTS_LISTED: usize = 20;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Find changed, missing, reordered or cut-off records and files, or print the head hash
    Verify {
        #[command(flatten)]
        packs: Folders,
        /// Also require this head hash, kept from an earlier check
        #[arg(long, value_name = "HASH")]
        head: Option<String>,
    },
    /// Write one CSV row for each run
    Summary {
        #[command(flatten)]
        packs: Folders,
        /// Where to write it [default: standard output]
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
    /// Write one self-contained HTML timeline, and print its path
    Report {
        #[command(flatten)]
        packs: Folders,
        /// Where to write it [default: report.html in the first DIR]
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
    /// Run the component again on what was recorded, and compare its answers
    Replay {
        #[command(flatten)]
        packs: Folders,
        /// Instead, put the recorded questions to this policy and list those that it decides differently
        #[arg(long, value_name = "FILE")]
        policy: Option<PathBuf>,
    },
}

#[derive(clap::Args)]
pub struct Folders {
    /// A pack, or a folder with packs anywhere below it
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,
}

impl Folders {
    /// Opens one pack at a time, since each is read whole.
    pub fn open(&self) -> Result<impl Iterator<Item = Result<Pack>> + use<>> {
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
        Ok(all.into_iter().map(|folder| Ok(Pack::open(&folder)?)))
    }

    /// Prints what `check` says of each pack, and exits with the worst of its codes.
    fn check_each(&self, check: impl Fn(&Pack) -> Result<(u8, String)>) -> Result<ExitCode> {
        let mut worst = 0;
        for pack in self.open()? {
            let pack = pack?;
            let (code, text) = check(&pack)?;
            // A page's text must not drive the terminal.
            let text = format!("{}: {text}", pack.folder.display());
            lines::print(text.replace(|c: char| c.is_control() && c != '\n', " "))?;
            worst = if worst == 1 || code == 0 { worst } else { code };
        }
        Ok(worst.into())
    }
}

pub fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Verify { packs, head } => return packs.check_each(|pack| Ok(verify(pack, head.as_deref()))),
        Command::Replay { packs, policy } => {
            return packs.check_each(|pack| match &policy {
                _ if !pack.faults.is_empty() => Ok(verify(pack, None)),
                Some(policy) => ask_again::under(policy, pack),
                None => replay(pack),
            });
        }
        Command::Summary { packs, out } => match (summary::csv(packs.open()?)?, out) {
            (csv, Some(out)) => write(&out, &csv)?,
            (csv, None) => drop(lines::print(csv.trim_end().to_owned())?),
        },
        Command::Report { packs, out } => {
            let out = out.or_else(|| Some(packs.folders.first()?.join(report::NAME)));
            let path = write_report(&packs.open()?.collect::<Result<Vec<_>>>()?, out)?;
            lines::print(path.display().to_string())?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Writes the report, by default into the first pack, and returns its whole path.
pub fn write_report(packs: &[Pack], out: Option<PathBuf>) -> Result<PathBuf> {
    let out = out.or_else(|| Some(packs.first()?.folder.join(report::NAME))).context("There is no pack")?;
    write(&out, &report::page(packs))?;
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

fn verify(pack: &Pack, kept_head: Option<&str>) -> (u8, String) {
    let (records, head) = (count(pack.records.len(), "record"), pack.head());
    let mut faults: Vec<String> = pack.faults.iter().take(FAULTS_LISTED).cloned().collect();
    faults.extend(
        pack.faults.get(FAULTS_LISTED).map(|_| format!("and {} more", pack.faults.len() - FAULTS_LISTED)),
    );
    if kept_head.is_some_and(|kept| !kept.trim().eq_ignore_ascii_case(head)) {
        faults.push(format!("its head is {head}, not the one given"));
    }
    match faults.is_empty() {
        false => (1, format!("damaged\n  {}", faults.join("\n  "))),
        true if pack.sealed => (0, format!("intact, {records}, head {head}")),
        true => (
            UNFINISHED,
            format!(
                "cut off after {records}, head {head}\n  Those are intact. The session is still running, \
                 was killed or ran out of disk, or the rest was removed."
            ),
        ),
    }
}

fn replay(pack: &Pack) -> Result<(u8, String)> {
    let replay = pack.replay()?;
    let same = format!("{} replayed with the same answers", count(replay.same, "call"));
    Ok(match replay.difference {
        None if pack.sealed => (0, same),
        None => (0, format!("{same}, up to where the pack is cut off")),
        Some(difference) if replay.same_component => (1, format!("{same}, then {difference}")),
        Some(difference) => (
            1,
            format!(
                "{same}, then {difference}\n  Another build of Tabwarden recorded this pack. Replay it with that one."
            ),
        ),
    })
}
