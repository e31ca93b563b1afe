//! Replaces a person's file all at once, through any link, with its owner and permissions.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// Empty if there is no such file.
pub fn read(file: &Path) -> io::Result<String> {
    match fs::read_to_string(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(String::new()),
        read => read,
    }
}

pub fn replace(file: &Path, text: &str) -> Result<()> {
    let write = || -> Result<()> {
        let file = behind_links(file)?;
        let folder = file.parent().context("it has no folder")?;
        let missing = Vec::from_iter(file.ancestors().take_while(|path| !path.exists()));
        let nearest = fs::metadata(file.ancestors().nth(missing.len()).context("it has no folder")?)?;
        fs::create_dir_all(folder)?;
        let mut new = tempfile::NamedTempFile::new_in(folder)?;
        missing
            .iter()
            .skip(1)
            .copied()
            .chain([new.path()])
            .try_for_each(|made| give_owner(made, &nearest))?;
        if missing.is_empty() {
            new.as_file().set_permissions(nearest.permissions())?;
        }
        new.write_all(text.as_bytes())?;
        new.as_file().sync_all()?;
        new.persist(&file)?;
        Ok(())
    };
    write().with_context(|| format!("Cannot write {}", file.display()))
}

/// Also behind a link whose file does not exist yet.
fn behind_links(file: &Path) -> io::Result<PathBuf> {
    match (fs::canonicalize(file), fs::read_link(file)) {
        (Err(error), Ok(target)) if error.kind() == ErrorKind::NotFound => {
            behind_links(&file.parent().unwrap_or(file).join(target))
        }
        (Err(error), _) if error.kind() == ErrorKind::NotFound => std::path::absolute(file),
        (real, _) => real,
    }
}

/// Under `sudo`, what is made would otherwise be root's.
#[cfg(unix)]
fn give_owner(made: &Path, like: &fs::Metadata) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, chown};
    if rustix::process::geteuid().is_root() {
        chown(made, Some(like.uid()), Some(like.gid()))
    } else {
        Ok(())
    }
}

/// A new file has its folder's rights.
#[cfg(windows)]
fn give_owner(_: &Path, _: &fs::Metadata) -> io::Result<()> {
    Ok(())
}
