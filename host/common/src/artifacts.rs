//! One session's private folder. Invariant: whatever the name, a file lands inside it and replaces nothing.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::System;

const LONGEST_NAME: usize = 120;

pub struct Artifacts {
    system: &'static dyn System,
    folder: PathBuf,
}

impl Artifacts {
    /// Picks a folder that nobody can guess, and does not create it yet.
    pub fn new(system: &'static dyn System, parent: Option<&Path>) -> io::Result<Self> {
        let parent = parent.map_or_else(|| system.temporary_folder(), Path::to_owned);
        let folder = parent.join(format!("tabwarden-{:.16}", system.unguessable()?));
        Ok(Self { system, folder: std::path::absolute(&folder).unwrap_or(folder) })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn create(&self) -> io::Result<()> {
        self.system.create_folders(&self.folder, true)
    }

    pub fn write(&self, name: &str, content: &[u8]) -> Result<String, String> {
        self.write_new(&plain_name(name), content).map(|path| path.to_string_lossy().into_owned()).map_err(|error| {
            let folder = self.folder.display();
            format!("The file could not be saved in {folder}: {error}. The operator can name another folder with --artifacts.")
        })
    }

    pub fn remove_if_empty(&self) {
        let _ = self.system.remove(&self.folder);
    }

    fn write_new(&self, name: &str, content: &[u8]) -> io::Result<PathBuf> {
        self.create()?;
        let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
        let mut path = self.folder.join(name);
        let mut copy = 1;
        loop {
            match self.system.create_new(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => copy += 1,
                file => {
                    return file?
                        .write_all(content)
                        .inspect_err(|_| drop(self.system.remove(&path)))
                        .map(|()| path);
                }
            }
            path = self.folder.join(format!("{stem}-{copy}{extension}"));
        }
    }
}

impl Drop for Artifacts {
    fn drop(&mut self) {
        self.remove_if_empty();
    }
}

/// The last part of a path, in characters that mean nothing to a file system or a shell.
fn plain_name(wish: &str) -> String {
    let last = wish.rsplit(['/', '\\']).next().unwrap_or_default();
    let name: String =
        last.chars().map(|c| if c.is_alphanumeric() || ".-".contains(c) { c } else { '_' }).collect();
    let tail = &name[name.ceil_char_boundary(name.len().saturating_sub(LONGEST_NAME))..];
    match tail.trim_matches(['.', '-']) {
        "" => "artifact".into(),
        name => name.into(),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::Native;

    #[test]
    fn every_name_stays_inside_and_replaces_nothing() {
        let parent = tempfile::tempdir().unwrap();
        let artifacts = Artifacts::new(&Native, Some(parent.path())).unwrap();
        let long = format!("{}.png", "é".repeat(400));
        let names = ["a.png", "a.png", "../a.png", "..\\a.png", "..", "", "x/", "a\0\n b", &long];
        let paths: Vec<_> =
            names.iter().map(|name| artifacts.write(name, name.as_bytes()).unwrap()).collect();
        for (name, path) in names.iter().zip(&paths) {
            assert_eq!(Path::new(path).parent(), Some(artifacts.folder()));
            assert_eq!(fs::read(path).unwrap(), name.as_bytes());
        }
        assert!(paths[1].ends_with("a-2.png") && paths[8].ends_with("é.png"));
    }

    #[test]
    fn only_an_empty_folder_is_removed() {
        let parent = tempfile::tempdir().unwrap();
        Artifacts::new(&Native, Some(parent.path())).unwrap().create().unwrap();
        Artifacts::new(&Native, Some(parent.path())).unwrap().write("kept", b"").unwrap();
        assert_eq!(fs::read_dir(parent.path()).unwrap().count(), 1);
    }
}
