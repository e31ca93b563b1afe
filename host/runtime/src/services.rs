//! What one session may have besides the browser: uploads, secrets, the verifier and the log.
//! It does not know why the guest asks. Each error is text for the model.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use tabwarden_primitives::browser::{Download, DownloadState, SavedFile};
use tabwarden_secrets::Secrets;

use crate::artifacts::Artifacts;
use crate::proxy::ConnectionCheck;
use crate::{ChromeOptions, Config, Policy, text};

const VERIFIER_TIME: Duration = Duration::from_secs(10);
const VERIFIER_BYTES: u64 = 1 << 20;

pub(crate) struct Services {
    pub policy: Arc<Policy>,
    pub artifacts: Arc<Artifacts>,
    upload_folders: Vec<PathBuf>,
    chrome: ChromeOptions,
    secrets: Secrets,
}

impl Services {
    pub fn new(policy: Arc<Policy>, artifacts: Arc<Artifacts>, config: &Config) -> Self {
        let upload_folders = [&config.upload_folders[..], &policy.places.upload_folders].concat();
        Self { policy, artifacts, upload_folders, chrome: config.chrome.clone(), secrets: Secrets::default() }
    }

    pub fn lighthouse(&self, request: &str) -> Result<String, String> {
        let policy = Arc::clone(&self.policy);
        let check: ConnectionCheck =
            Arc::new(move |host, port, found| policy.check_connection(host, port, found));
        crate::chrome::lighthouse::audit(&self.chrome, check, request)
    }

    pub fn resolve_upload(&self, path: &str) -> Result<String, String> {
        resolve_upload(&self.upload_folders, path)
    }

    pub fn secret(&mut self, name: &str) -> Option<String> {
        let source = self.policy.places.secrets.get(name)?;
        let value = match (&source.env, &source.file) {
            (Some(variable), _) => std::env::var(variable).map_err(|_| format!("{variable} is not set")),
            (None, Some(file)) => {
                text::read_file(file).map_err(|error| format!("{}: {error}", file.display()))
            }
            (None, None) => return None,
        };
        let value =
            value.inspect_err(|fault| self.log(&format!("The secret {name} has no value: {fault}"))).ok()?;
        self.secrets.learn_named(&value);
        Some(value)
    }

    pub fn mark_secret(&mut self, value: &str) {
        self.secrets.learn(value);
    }

    pub fn log(&self, message: &str) {
        let masked = self.secrets.text(message);
        let _ = writeln!(std::io::stderr(), "tabwarden: {}", masked.replace(char::is_control, " "));
    }

    /// Renames a downloaded file whose name holds a secret, since its path is shown.
    pub fn hide_secret_name(&self, download: &mut Download) {
        let DownloadState::Completed(SavedFile { path: Some(path), .. }) = &mut download.state else {
            return;
        };
        let masked = self.secrets.text(&download.name);
        if *masked != download.name
            && let Ok(other) = self.artifacts.write(&masked, &[])
            && std::fs::rename(&*path, &other).is_ok()
        {
            *path = other;
        }
    }

    /// The errors leave out the verifier's address, which is not for the model to know.
    pub fn ask_verifier(&self) -> Result<String, String> {
        let verifier = self.policy.places.verifier.as_ref().ok_or("The policy names no verifier.")?;
        #[allow(deprecated, reason = "ring is the one provider that this crate builds")]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let agent: ureq::Agent = ureq::Agent::config_builder()
            .tls_config(ureq::tls::TlsConfig::builder().unversioned_rustls_crypto_provider(provider).build())
            .timeout_global(Some(VERIFIER_TIME))
            .http_status_as_error(false)
            .max_redirects(0)
            .proxy(None)
            .build()
            .into();
        let unreachable = |error: ureq::Error| {
            self.log(&format!("The verifier failed: {error}"));
            "The verifier gave no answer that could be read.".to_owned()
        };
        let mut response = agent.get(&verifier.url).call().map_err(unreachable)?;
        if !response.status().is_success() {
            return Err(format!("The verifier answered {}.", response.status().as_u16()));
        }
        response.body_mut().with_config().limit(VERIFIER_BYTES).read_to_string().map_err(unreachable)
    }
}

/// A relative path is tried in each folder, then in the working folder. A missing file and a forbidden
/// one get the same error, so that the model cannot probe the disk.
fn resolve_upload(folders: &[PathBuf], path: &str) -> Result<String, String> {
    if folders.is_empty() {
        return Err("Uploads are off. The operator can allow a folder with --allow-uploads DIR.".into());
    }
    let allowed: Vec<PathBuf> = folders.iter().filter_map(|folder| folder.canonicalize().ok()).collect();
    let bases = allowed.iter().map(PathBuf::as_path).chain([Path::new(".")]);
    bases
        .filter_map(|base| base.join(path).canonicalize().ok())
        .find(|file| file.is_file() && allowed.iter().any(|folder| file.starts_with(folder)))
        .and_then(|file| file.into_os_string().into_string().ok())
        .ok_or_else(|| {
            let folders: Vec<_> = folders.iter().map(|folder| folder.to_string_lossy()).collect();
            format!(
                "{path:?} is not a file in a folder that uploads may come from. Use one in {}.",
                folders.join(" or ")
            )
        })
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs;

    use super::*;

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

        assert_eq!(resolve_upload(&folders, "a.txt").unwrap(), inside);
        assert_eq!(resolve_upload(&folders, &inside).unwrap(), inside);
        for path in ["link", "../open-not/a.txt", root.join("open-not/a.txt").to_str().unwrap(), ".", "none"]
        {
            assert!(resolve_upload(&folders, path).is_err(), "{path}");
        }
        assert!(resolve_upload(&[], &inside).unwrap_err().contains("--allow-uploads"));
    }
}
