//! Moves a finished download into a session's folder, under a safe form of the name that the page chose.

use std::fs::{self, File, OpenOptions};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use tabwarden_primitives::browser::{Download, DownloadState, SavedFile};

const STEM_BYTES: usize = 120;
const EXTENSION_BYTES: usize = 16;

/// Where Chrome leaves its downloads.
#[derive(Clone, Copy)]
pub enum Origin {
    /// In a folder of ours.
    Staged,
    /// Among a person's own, on this machine, having been attached to at this time.
    Personal(SystemTime),
    /// On another machine.
    Remote,
}

pub fn keep(mut download: Download, origin: Origin, folder: &Path) -> Download {
    let DownloadState::Completed(SavedFile { path, bytes }) = download.state else { return download };
    let source = path.map(PathBuf::from).filter(|path| match origin {
        Origin::Staged => true,
        // An attached browser names the file, so it must not be able to name just any.
        Origin::Personal(since) => fs::symlink_metadata(path).is_ok_and(|file| {
            file.is_file() && file.len() as f64 == bytes && file.modified().is_ok_and(|time| time >= since)
        }),
        Origin::Remote => false,
    });
    let saved = source.map(|source| save(&source, origin, folder, &download.name)).transpose();
    download.state = match saved {
        Ok(path) => {
            DownloadState::Completed(SavedFile { path: path.map(|path| path.display().to_string()), bytes })
        }
        Err(error) => {
            DownloadState::Failed(format!("It could not be saved in {}: {error}.", folder.display()))
        }
    };
    download
}

fn save(source: &Path, origin: Origin, folder: &Path, name: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let (path, mut file) = reserve(folder, name)?;
    let is_ours = matches!(origin, Origin::Staged);
    if is_ours && fs::rename(source, &path).is_ok() {
        return Ok(path);
    }
    let copied = File::open(source).and_then(|mut source| io::copy(&mut source, &mut file));
    if copied.is_err() {
        fs::remove_file(&path)?;
    } else if is_ours {
        fs::remove_file(source)?;
    }
    copied.map(|_| path)
}

/// Creates a file that did not exist: `name.ext`, else `name-2.ext`, and so on.
fn reserve(folder: &Path, name: &str) -> io::Result<(PathBuf, File)> {
    let (stem, extension) = safe_name(name);
    let mut path = folder.join(format!("{stem}{extension}"));
    let mut number = 1u64;
    loop {
        match OpenOptions::new().write(true).create_new(true).open(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            opened => return opened.map(|file| (path, file)),
        }
        path = folder.join(format!("{stem}-{number}{extension}"));
    }
}

/// A stem and an extension with its dot, which name no other folder, hidden file, flag or shell word.
fn safe_name(name: &str) -> (String, String) {
    let plain = |letter: char| if letter.is_alphanumeric() || ".-_".contains(letter) { letter } else { '_' };
    let name: String = name.chars().map(plain).collect();
    let name = name.trim_start_matches(['.', '-', '_']).trim_end_matches('.');
    let dot = name.rfind('.').filter(|dot| name.len() - dot <= EXTENSION_BYTES);
    let (stem, extension) = name.split_at(dot.unwrap_or(name.len()));
    let stem = &stem[..stem.floor_char_boundary(STEM_BYTES)];
    let stem = if stem.is_empty() { "download" } else { stem };
    (if is_device(stem) { format!("download-{stem}") } else { stem.into() }, extension.into())
}

/// On Windows these name a device, whatever follows a dot.
fn is_device(stem: &str) -> bool {
    let first = stem.split('.').next().unwrap_or_default().to_uppercase();
    let is_numbered =
        first.chars().count() == 4 && matches!(first.trim_end_matches(char::is_numeric), "COM" | "LPT");
    is_numbered || matches!(&*first, "CON" | "PRN" | "AUX" | "NUL")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_inside_the_folder() {
        let cases = [
            ("report.csv", "report.csv"),
            ("../../etc/passwd", "etc_passwd"),
            (".bashrc", "bashrc"),
            ("-rf $(x)\n.sh", "rf___x__.sh"),
            ("отчёт.pdf", "отчёт.pdf"),
            ("..", "download"),
            ("nul.tar.gz", "download-nul.tar.gz"),
            ("COM1", "download-COM1"),
        ];
        for (name, safe) in cases {
            let (stem, extension) = safe_name(name);
            assert_eq!(stem + &extension, safe);
        }
        assert_eq!(safe_name(&format!("{}.txt", "é".repeat(300))), ("é".repeat(60), ".txt".into()));
    }
}
