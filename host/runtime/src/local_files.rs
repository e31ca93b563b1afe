//! Says whether a `file:` URL stays inside the operator's folders, wherever its links lead.

use std::path::{Component, Path, PathBuf};

use serde_json::Value;
use tabwarden_common::{Error, Native, System};
use url::Url;

pub struct LocalFiles(Vec<PathBuf>);

impl LocalFiles {
    pub fn new(folders: &[PathBuf]) -> Result<Self, Error> {
        let real = |folder: &PathBuf| match Native.real_path(folder) {
            Ok((real, false)) => Ok(real),
            Ok(_) => Err(Error::file(folder, "--allow-files takes a folder, not a file")),
            Err(error) => Err(Error::file(folder, format!("--allow-files cannot use it: {error}"))),
        };
        folders.iter().map(real).collect::<Result<_, _>>().map(Self)
    }

    /// Serves the service `file-allowed`.
    pub fn answer(&self, request: &str) -> String {
        let request: Value = serde_json::from_str(request).unwrap_or_default();
        self.allows(request["url"].as_str().unwrap_or_default()).to_string()
    }

    /// A missing file counts as being where its nearest folder is, so that its page says "not found".
    fn allows(&self, url: &str) -> bool {
        // On Windows, merely looking at another machine's file would log in to that machine.
        let is_local = |url: &Url| url.host().is_none() && !url.path().starts_with("//");
        let path = Url::parse(url).ok().filter(is_local).and_then(|url| url.to_file_path().ok());
        let Some(path) = path.filter(|path| path.components().all(|part| part != Component::ParentDir))
        else {
            return false;
        };
        let nearest = path.ancestors().find(|part| part.symlink_metadata().is_ok()).unwrap_or(Path::new(""));
        Native.real_path(nearest).is_ok_and(|(real, _)| self.0.iter().any(|folder| real.starts_with(folder)))
    }
}
