//! `tabwarden browser install`: a Chrome for Testing of Tabwarden's own, with a preview and a separate approval.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use tabwarden_runtime::internal::{chrome_downloads, current_download, downloaded_chrome, find_chrome};
use url::Url;

use super::offer::Offer;
use crate::lines::say;

#[derive(clap::Args)]
pub struct Args {
    /// Only show the source, version, size and destination
    #[arg(long, conflicts_with = "yes")]
    preview: bool,
    /// Install without asking
    #[arg(long)]
    yes: bool,
    /// The folder that holds Chrome for Testing's JSON index
    #[arg(long, value_name = "URL", env = "TABWARDEN_CHROME_MIRROR")]
    #[arg(default_value = "https://googlechromelabs.github.io/chrome-for-testing/")]
    mirror: Url,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let folder = chrome_downloads().context("There is no cache folder. Set HOME or XDG_CACHE_HOME.")?;
    let offer = Offer::fetch(&args.mirror).context(
        "Nothing was installed. Name another source with --mirror, or install Chromium with your package manager",
    )?;
    say!("Source:      {}", offer.source);
    say!("Version:     Chrome for Testing {}", offer.version);
    say!("Size:        {:.1} MB ({} bytes) to download", offer.bytes as f64 / 1e6, offer.bytes);
    say!("Destination: {}", folder.join(&offer.version).display());
    if args.preview || !(args.yes || approved()?) {
        say!("Nothing was changed. To install it, run this with --yes.");
        return Ok(if args.preview { ExitCode::SUCCESS } else { ExitCode::FAILURE });
    }

    let program =
        install(&offer, &folder).context("Nothing was installed. Run this again to start afresh")?;
    say!("Installed {}. Prove it with `tabwarden doctor`.", program.display());
    if let Some(other) = find_chrome(None).ok().filter(|found| *found != program) {
        say!(
            "{} comes first. To use the download, name it with --chrome or TABWARDEN_CHROME.",
            other.display()
        );
    }
    Ok(ExitCode::SUCCESS)
}

fn approved() -> Result<bool> {
    if !io::stdin().is_terminal() {
        return Ok(false);
    }
    eprint!("Install it? [y/N] ");
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    Ok(matches!(answer.trim().to_lowercase().as_str(), "y" | "yes"))
}

/// A version's folder appears only when whole, and `current` moves to it in one step.
fn install(offer: &Offer, folder: &Path) -> Result<PathBuf> {
    fs::create_dir_all(folder).with_context(|| format!("Cannot make {}", folder.display()))?;
    let lock = if cfg!(windows) { File::create(folder.join(".lock")) } else { File::open(folder) }?;
    lock.try_lock().context("Another install is running")?;
    // One fixed name, so that what a killed run left is cleared by the next.
    let _ = fs::remove_dir_all(folder.join(".partial"));
    let work = tempfile::Builder::new().prefix(".partial").rand_bytes(0).tempdir_in(folder)?;

    let destination = folder.join(&offer.version);
    if downloaded_chrome(&destination).is_none() {
        let mut archive = tempfile::tempfile_in(&work)?;
        download(offer, &mut archive).context("The download broke off")?;
        let unpacked = work.path().join("chrome");
        zip::ZipArchive::new(archive)
            .and_then(|mut zip| zip.extract_unwrapped_root_dir(&unpacked, zip::read::root_dir_common_filter))
            .context("Cannot unpack the download")?;
        ensure!(downloaded_chrome(&unpacked).is_some(), "The download holds no Chrome");
        let _ = fs::remove_dir_all(&destination);
        fs::rename(unpacked, &destination)?;
    }
    let (link, current) = (work.path().join("current"), folder.join("current"));
    #[cfg(unix)]
    std::os::unix::fs::symlink(&offer.version, &link)?;
    #[cfg(windows)]
    fs::write(&link, &offer.version)?;
    fs::rename(link, &current)?;
    current_download(folder).context("The installed Chrome cannot be run")
}

fn download(offer: &Offer, archive: &mut File) -> Result<()> {
    // A terminal gets one line that counts up, and a log a line for each tenth.
    let (step, line_end) = if io::stderr().is_terminal() { (1, '\r') } else { (10, '\n') };
    let mut source = offer.open()?;
    let (mut buffer, mut received, mut shown) = (vec![0; 1 << 16], 0, 0);
    while let count @ 1.. = source.read(&mut buffer)? {
        archive.write_all(&buffer[..count])?;
        received += count as u64;
        let percent = received * 100 / offer.bytes.max(1) / step * step;
        if std::mem::replace(&mut shown, percent) != percent {
            eprint!("Downloading: {percent}%{line_end}");
        }
    }
    ensure!(received == offer.bytes, "It has {received} bytes where {} were announced", offer.bytes);
    Ok(())
}
