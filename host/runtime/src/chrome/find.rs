//! Finds an installed Chrome. It starts nothing.

use std::env;
use std::path::{Path, PathBuf};

use crate::os::{PROGRAM_ENDINGS, is_runnable};

/// Chrome and Chromium, then Edge. Each has its names on the PATH, and its places on Linux, macOS and Windows.
const BROWSERS: [(&[&str], &[&str]); 2] = [
    (
        &["google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "chrome"],
        &[
            "/opt/google/chrome/chrome",
            "/usr/bin/google-chrome",
            "/usr/bin/chromium",
            "/usr/bin/chromium-browser",
            "/snap/bin/chromium",
            "Google Chrome.app/Contents/MacOS/Google Chrome",
            "Chromium.app/Contents/MacOS/Chromium",
            r"Google\Chrome\Application\chrome.exe",
            r"Chromium\Application\chrome.exe",
        ],
    ),
    (
        &["microsoft-edge", "microsoft-edge-stable", "msedge"],
        &[
            "/opt/microsoft/msedge/msedge",
            "Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
            r"Microsoft\Edge\Application\msedge.exe",
        ],
    ),
];
/// The program inside an unpacked Chrome for Testing.
const INSTALLED: [&str; 3] =
    ["chrome", "Google Chrome for Testing.app/Contents/MacOS/Google Chrome for Testing", "chrome.exe"];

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
        "No Chrome, Chromium or Edge is on PATH or in the usual places. Install one, or name it with --chrome PATH or TABWARDEN_CHROME."
    )]
    NotInstalled,
}

/// Finds Chrome: `named`, then `TABWARDEN_CHROME`, then `PATH`, the usual places, Tabwarden's own download, and Edge.
/// A named one that cannot be run is an error, never a reason to try another.
pub fn find_chrome(named: Option<&Path>) -> Result<PathBuf, ChromeMissing> {
    let from_variable = variable("TABWARDEN_CHROME").map(|path| ("TABWARDEN_CHROME", path));
    if let Some((by, path)) = named.map(|path| ("--chrome", path.to_owned())).or(from_variable) {
        let found = match path.components().count() {
            1 => on_path(&path).or_else(|| is_runnable(&path).then(|| Path::new(".").join(&path))),
            _ => is_runnable(&path).then(|| path.clone()),
        };
        return found.ok_or(ChromeMissing::NotRunnable { by, path });
    }
    let [chrome, edge] = BROWSERS;
    find_installed(chrome)
        .or_else(|| current_download(&chrome_downloads()?))
        .or_else(|| find_installed(edge))
        .ok_or(ChromeMissing::NotInstalled)
}

fn find_installed((programs, places): (&[&str], &[&str])) -> Option<PathBuf> {
    let folders: Vec<PathBuf> = if cfg!(windows) {
        ["LOCALAPPDATA", "ProgramFiles", "ProgramFiles(x86)"].into_iter().filter_map(variable).collect()
    } else {
        ["/Applications".into()]
            .into_iter()
            .chain(env::home_dir().map(|home| home.join("Applications")))
            .collect()
    };
    // A place that is a whole path replaces the folder.
    let mut paths = places.iter().flat_map(|place| folders.iter().map(move |folder| folder.join(place)));
    programs
        .iter()
        .find_map(|program| on_path(Path::new(program)))
        .or_else(|| paths.find(|path| is_runnable(path)))
}

/// Where `tabwarden browser install` keeps a folder for each version, and `current`.
#[doc(hidden)]
pub fn chrome_downloads() -> Option<PathBuf> {
    Some(cache_folder()?.join("tabwarden").join("chrome"))
}

/// `current` is a link to a version. Windows lets few users make links, so there it is a file that names one.
#[doc(hidden)]
pub fn current_download(downloads: &Path) -> Option<PathBuf> {
    let version = std::fs::read_to_string(downloads.join("current")).unwrap_or_else(|_| "current".into());
    downloaded_chrome(&downloads.join(version))
}

/// The program in an unpacked Chrome for Testing.
#[doc(hidden)]
pub fn downloaded_chrome(folder: &Path) -> Option<PathBuf> {
    INSTALLED.iter().map(|program| folder.join(program)).find(|path| is_runnable(path))
}

fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

fn cache_folder() -> Option<PathBuf> {
    let under_home = if cfg!(target_os = "macos") { "Library/Caches" } else { ".cache" };
    let named = variable(if cfg!(windows) { "LOCALAPPDATA" } else { "XDG_CACHE_HOME" });
    named.or_else(|| Some(variable("HOME")?.join(under_home)))
}

pub(super) fn on_path(program: &Path) -> Option<PathBuf> {
    env::split_paths(&env::var_os("PATH")?)
        .filter(|folder| folder.is_absolute())
        .flat_map(|folder| {
            PROGRAM_ENDINGS.map(|ending| folder.join(format!("{}{ending}", program.display())))
        })
        .find(|path| is_runnable(path))
}
