//! What one session may have of its machine: artifacts, uploads, secrets and the log.
//! It does not know why the guest asks. Each error is text for the model.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use tabwarden_secrets::Secrets;

use crate::artifacts::Artifacts;
use crate::policy::Places;
use crate::seam::{Import, Reply};
use crate::{Config, System, text};

pub const VERIFIER_TIME: Duration = Duration::from_secs(10);
pub const VERIFIER_BYTES: u64 = 1 << 20;

pub const STORAGE_STATE: &str = "storage-state";

pub struct Services {
    system: &'static dyn System,
    places: Places,
    storage_state: Option<PathBuf>,
    pub artifacts: Arc<Artifacts>,
    pub secrets: Secrets,
}

impl Services {
    pub fn new(
        system: &'static dyn System,
        places: &Places,
        artifacts: Arc<Artifacts>,
        config: &Config,
    ) -> Self {
        let upload_folders = [&config.upload_folders[..], &places.upload_folders].concat();
        Self {
            system,
            places: Places { upload_folders, ..places.clone() },
            storage_state: config.storage_state.clone(),
            artifacts,
            secrets: Secrets::default(),
        }
    }

    /// Serves an import that needs neither a browser nor a network, and says that any other is unsupported.
    pub fn serve(&mut self, import: Import) -> Reply {
        let nanoseconds = |time: Duration| Reply::Nanoseconds(time.as_nanos() as u64);
        match import {
            Import::WriteArtifact { name, content } => Reply::Text(self.artifacts.write(&name, &content)),
            Import::ResolveUpload { path } => {
                Reply::Text(resolve_upload(self.system, &self.places.upload_folders, &path))
            }
            Import::Secret { name } => Reply::Secret(self.secret(&name)),
            Import::MarkSecret { value } => {
                self.secrets.learn(&value);
                Reply::Done(Ok(()))
            }
            Import::SaveState { .. } | Import::Record { .. } => Reply::Done(Ok(())),
            Import::Log { message } => {
                self.log(&message);
                Reply::Done(Ok(()))
            }
            Import::ServiceExtension { name, json } if name == "echo" => Reply::Text(Ok(json)),
            Import::ServiceExtension { name, .. } if name == STORAGE_STATE => {
                Reply::Text(self.read_storage_state())
            }
            Import::MonotonicClock => nanoseconds(self.system.uptime()),
            Import::WallClock => nanoseconds(self.system.now()),
            _ => Reply::Text(Err("unsupported".into())),
        }
    }

    fn read_storage_state(&self) -> Result<String, String> {
        let file = self.storage_state.as_ref().ok_or("unsupported")?;
        text::read_file(self.system, file).map_err(|error| format!("{}: {error}", file.display()))
    }

    fn secret(&mut self, name: &str) -> Option<String> {
        let source = self.places.secrets.get(name)?;
        let value = match (&source.env, &source.file) {
            (Some(variable), _) => self.system.variable(variable),
            (None, Some(file)) => {
                text::read_file(self.system, file).map_err(|error| format!("{}: {error}", file.display()))
            }
            (None, None) => return None,
        };
        let value =
            value.inspect_err(|fault| self.log(&format!("The secret {name} has no value: {fault}"))).ok()?;
        self.secrets.learn_named(&value);
        Some(value)
    }

    pub fn log(&self, message: &str) {
        self.system.log(&self.secrets.text(message).replace(char::is_control, " "));
    }

    /// `get` returns a URL's status and body. The errors leave out the address, which is not for the model to know.
    pub fn ask_verifier<Fault: Display>(
        &self,
        get: impl FnOnce(&str) -> Result<(u16, String), Fault>,
    ) -> Result<String, String> {
        let verifier = self.places.verifier.as_ref().ok_or("The policy names no verifier.")?;
        let (status, body) = get(&verifier.url).map_err(|fault| {
            self.log(&format!("The verifier failed: {fault}"));
            "The verifier gave no answer that could be read."
        })?;
        if (200..300).contains(&status) { Ok(body) } else { Err(format!("The verifier answered {status}.")) }
    }
}

/// A relative path is tried in each folder, then in the working folder. A missing file and a forbidden
/// one get the same error, so that the model cannot probe the disk.
fn resolve_upload(system: &dyn System, folders: &[PathBuf], path: &str) -> Result<String, String> {
    if folders.is_empty() {
        return Err("Uploads are off. The operator can allow a folder with --allow-uploads DIR.".into());
    }
    let real = |folder: &PathBuf| {
        let tell =
            |error: &_| system.log(&format!("Nothing can be uploaded from {}: {error}", folder.display()));
        system.real_path(folder).inspect_err(tell).ok().map(|(real, _)| real)
    };
    let allowed: Vec<PathBuf> = folders.iter().filter_map(real).collect();
    let candidates: Vec<PathBuf> = match path.strip_prefix("document:") {
        Some(id) => allowed.iter().filter_map(|folder| document(system, folder, id)).collect(),
        None => {
            allowed.iter().map(PathBuf::as_path).chain([Path::new(".")]).map(|base| base.join(path)).collect()
        }
    };
    candidates
        .iter()
        .filter_map(|candidate| system.real_path(candidate).ok())
        .find(|(file, is_file)| *is_file && allowed.iter().any(|folder| file.starts_with(folder)))
        .and_then(|(file, _)| file.into_os_string().into_string().ok())
        .ok_or_else(|| {
            let folders: Vec<_> = folders.iter().map(|folder| folder.to_string_lossy()).collect();
            format!(
                "{path:?} is not a file in a folder that uploads may come from. Use one in {}.",
                folders.join(" or ")
            )
        })
}

/// A document is a file of that name, or the one file in a folder of that name, which so keeps its own.
fn document(system: &dyn System, folder: &Path, id: &str) -> Option<PathBuf> {
    let place = folder.join(Path::new(id).file_name().filter(|name| *name == id)?);
    match system.names_in(&place).as_deref() {
        Ok([only]) => Some(place.join(only)),
        _ => Some(place),
    }
}

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use std::fs;

    use super::*;
    use crate::Native;

    #[test]
    fn uploads_come_only_from_allowed_folders() {
        let root = tempfile::tempdir().unwrap();
        let root = root.path().canonicalize().unwrap();
        for folder in ["open", "open-not"] {
            fs::create_dir(root.join(folder)).unwrap();
            fs::write(root.join(folder).join("a.txt"), "").unwrap();
        }
        std::os::unix::fs::symlink(root.join("open-not/a.txt"), root.join("open/link")).unwrap();
        let folders = [root.join("open")];
        let inside = root.join("open/a.txt").display().to_string();

        assert_eq!(resolve_upload(&Native, &folders, "a.txt").unwrap(), inside);
        assert_eq!(resolve_upload(&Native, &folders, &inside).unwrap(), inside);
        for path in ["link", "../open-not/a.txt", root.join("open-not/a.txt").to_str().unwrap(), ".", "none"]
        {
            assert!(resolve_upload(&Native, &folders, path).is_err(), "{path}");
        }
        assert!(resolve_upload(&Native, &[], &inside).unwrap_err().contains("--allow-uploads"));
    }
}
