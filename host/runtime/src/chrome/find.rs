//! Finds an installed Chrome. It starts nothing.

use std::env;
use std::path::{Path, PathBuf};

use rustix::fs::{Access, access};

const PROGRAMS: [&str; 5] =
    ["google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "chrome"];
const PLACES: [&str; 7] = [
    "/opt/google/chrome/chrome",
    "/usr/bin/google-chrome",
    "/usr/bin/chromium",
    "/usr/bin/chromium-browser",
    "/snap/bin/chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
];
/// The program inside an unpacked Chrome for Testing, on Linux and on macOS.
const INSTALLED: [&str; 2] =
    ["chrome", "Google Chrome for Testing.app/Contents/MacOS/Google Chrome for Testing"];

/// Why there is no Chrome to launch.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ChromeMissing {
    /// The operator named a Chrome, and it cannot be run.
    #[error("{by} names {}, which is not a program that can be run. Point it at Chrome or Chromium.", path.display())]
    NotRunnable {
        /// The flag or variable that named it.
        by: &'static str,
        /// What it named.
        path: PathBuf,
    },
    /// None was named, and none is in the usual places.
    #[error(
        "No Chrome or Chromium is on PATH or in the usual places. Install one, or name it with --chrome PATH or TABWARDEN_CHROME."
    )]
    NotInstalled,
}

/// Finds Chrome: `named`, then `TABWARDEN_CHROME`, then `PATH`, the usual places and Tabwarden's own download.
/// A named one that cannot be run is an error, never a reason to try another.
pub fn find_chrome(named: Option<&Path>) -> Result<PathBuf, ChromeMissing> {
    let from_variable = variable("TABWARDEN_CHROME").map(|path| ("TABWARDEN_CHROME", path));
    if let Some((by, path)) = named.map(|path| ("--chrome", path.to_owned())).or(from_variable) {
        let found = match path.components().count() {
            1 => on_path(&path).or_else(|| runnable(&path).then(|| Path::new(".").join(&path))),
            _ => runnable(&path).then(|| path.clone()),
        };
        return found.ok_or(ChromeMissing::NotRunnable { by, path });
    }
    let installed = chrome_downloads().and_then(|folder| downloaded_chrome(&folder.join("current")));
    PROGRAMS
        .iter()
        .find_map(|program| on_path(Path::new(program)))
        .or_else(|| PLACES.iter().map(PathBuf::from).chain(installed).find(|path| runnable(path)))
        .ok_or(ChromeMissing::NotInstalled)
}

/// Where `tabwarden browser install` keeps a folder for each version, and the link `current`.
#[doc(hidden)]
pub fn chrome_downloads() -> Option<PathBuf> {
    Some(cache_folder()?.join("tabwarden/chrome"))
}

/// The program in an unpacked Chrome for Testing.
#[doc(hidden)]
pub fn downloaded_chrome(folder: &Path) -> Option<PathBuf> {
    INSTALLED.iter().map(|program| folder.join(program)).find(|path| runnable(path))
}

fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

fn cache_folder() -> Option<PathBuf> {
    let under_home = if cfg!(target_os = "macos") { "Library/Caches" } else { ".cache" };
    variable("XDG_CACHE_HOME").or_else(|| Some(variable("HOME")?.join(under_home)))
}

pub(super) fn on_path(program: &Path) -> Option<PathBuf> {
    env::split_paths(&env::var_os("PATH")?)
        .filter(|folder| folder.is_absolute())
        .map(|folder| folder.join(program))
        .find(|path| runnable(path))
}

pub(super) fn runnable(path: &Path) -> bool {
    path.is_file() && access(path, Access::EXEC_OK).is_ok()
}
