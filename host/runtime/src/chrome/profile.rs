//! The folders of a launched Chrome: a scratch folder that ends with it, and its profile.
//!
//! A folder in use holds a locked file. The lock ends with its process, however that ends, which is
//! how a later start tells a stale folder from a live one.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, io, thread};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};
use tabwarden_common::net::Trust;
use tempfile::TempDir;

use crate::os;

const PREFIX: &str = "tabwarden-chrome-";
const LOCK: &str = "tabwarden.lock";

pub struct Folders {
    scratch: TempDir,
    pub profile: PathBuf,
    locks: Vec<File>,
}

impl Folders {
    /// The error is for a person to read.
    pub fn prepare(named: Option<&Path>, trust: &Trust) -> Result<Self, String> {
        let (scratch, lock) = scratch().map_err(|error| {
            format!(
                "No folder could be made in {}: {error}. Set {} to a writable one.",
                env::temp_dir().display(),
                if cfg!(windows) { "TMP" } else { "TMPDIR" }
            )
        })?;
        let profile = named.map_or_else(|| scratch.path().join("profile"), Path::to_owned);
        let shown = profile.display();
        let unusable = |error| {
            format!("The profile folder {shown} cannot be used: {error}. Name another with --profile.")
        };
        fs::create_dir_all(profile.join("Default")).map_err(unusable)?;
        let claim = File::create(profile.join(LOCK)).map_err(unusable)?;
        if matches!(claim.try_lock(), Err(fs::TryLockError::WouldBlock)) || os::has_live_browser(&profile) {
            return Err(format!(
                "The profile {shown} is in use by another browser. Close that one, attach to it with --attach, or name another --profile."
            ));
        }
        write_preferences(&profile.join("Default/Preferences"), trust).map_err(unusable)?;
        Ok(Self { scratch, profile, locks: vec![lock, claim] })
    }

    pub fn scratch(&self) -> &Path {
        self.scratch.path()
    }
}

impl Drop for Folders {
    /// On Windows, Chrome's helpers hold their files for a moment after it has ended.
    fn drop(&mut self) {
        self.locks.clear();
        for _ in 0..40 {
            if fs::remove_dir_all(self.scratch()).is_ok() || !self.scratch().exists() {
                return;
            }
            thread::sleep(Duration::from_millis(50));
        }
    }
}

fn scratch() -> io::Result<(TempDir, File)> {
    let mut folder = tempfile::Builder::new();
    os::make_private(&mut folder);
    let folder = folder.prefix(PREFIX).tempdir()?;
    // The file gets its name only once locked, so that no sweep finds it free.
    let unnamed = folder.path().join("new.lock");
    let lock = File::create(&unnamed)?;
    lock.lock()?;
    fs::rename(unnamed, folder.path().join(LOCK))?;
    Ok((folder, lock))
}

/// Removes this user's scratch folders in `parent` whose server is gone.
pub fn sweep(parent: &Path) {
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        let is_ours = entry.file_name().to_string_lossy().starts_with(PREFIX)
            && entry.metadata().is_ok_and(|folder| folder.is_dir() && os::is_own(&folder));
        if is_ours && File::open(entry.path().join(LOCK)).is_ok_and(|lock| lock.try_lock().is_ok()) {
            // The bulk goes before the lock file, so a sweep that is cut short is finished by the next.
            let _ = fs::remove_dir_all(entry.path().join("profile"));
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

/// Keeps whatever else a named profile has set.
fn write_preferences(file: &Path, trust: &Trust) -> io::Result<()> {
    let wanted = json!({
        // Prefetched pages would be shown without their requests ever pausing.
        "net": {"network_prediction_options": 2},
        // The preference behind the policy `CACertificates`. An earlier run's do not stay.
        "certificates": {"ca_certificates": Vec::from_iter(trust.certificates().map(|der| STANDARD.encode(der)))},
        "autofill": {"credit_card_enabled": false, "profile_enabled": false},
        "credentials_enable_service": false,
        "credentials_enable_autosignin": false,
        "profile": {"password_manager_leak_detection": false, "exit_type": "Normal"},
        "alternate_error_pages": {"enabled": false},
        "search": {"suggest_enabled": false},
        // Chrome would download a dictionary.
        "browser": {"enable_spellchecking": false},
        "spellcheck": {"dictionaries": [], "dictionary": ""},
        "translate": {"enabled": false},
    });
    let mut preferences =
        fs::read(file).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default();
    merge(&mut preferences, wanted);
    let draft = file.with_extension("new");
    fs::write(&draft, preferences.to_string())?;
    fs::rename(draft, file)
}

fn merge(into: &mut Value, from: Value) {
    match (into, from) {
        (Value::Object(into), Value::Object(from)) => {
            for (key, value) in from {
                merge(into.entry(key).or_insert(Value::Null), value);
            }
        }
        (into, from) => *into = from,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sweep_removes_only_folders_whose_lock_is_free() {
        let parent = tempfile::tempdir().unwrap();
        let make = |name: &str| {
            let folder = parent.path().join(name);
            fs::create_dir_all(folder.join("profile")).unwrap();
            let lock = File::create(folder.join(LOCK)).unwrap();
            (folder, lock)
        };
        let (stale, live, foreign) = (make("tabwarden-chrome-a"), make("tabwarden-chrome-b"), make("other"));
        live.1.lock().unwrap();
        sweep(parent.path());
        assert_eq!([stale.0.exists(), live.0.exists(), foreign.0.exists()], [false, true, true]);
    }

    #[test]
    fn a_named_profile_keeps_its_preferences_and_has_one_user() {
        let named = tempfile::tempdir().unwrap();
        let file = named.path().join("Default/Preferences");
        fs::create_dir(named.path().join("Default")).unwrap();
        fs::write(&file, r#"{"net": {"mine": 1}}"#).unwrap();
        let _first = Folders::prepare(Some(named.path()), &Trust::default()).unwrap();
        let preferences: Value = serde_json::from_slice(&fs::read(file).unwrap()).unwrap();
        assert_eq!(preferences["net"], json!({"mine": 1, "network_prediction_options": 2}));
        assert!(Folders::prepare(Some(named.path()), &Trust::default()).err().unwrap().contains("in use"));
    }
}
