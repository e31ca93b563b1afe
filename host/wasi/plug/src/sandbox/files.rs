//! Paths in the folders that the host has opened.

use std::io::{self, ErrorKind, Read, Write};
use std::path::{Component, Path, PathBuf};

use tabwarden_common::system::NewFile;
use wasip2::filesystem::preopens::get_directories;
use wasip2::filesystem::types::{
    Descriptor, DescriptorFlags, DescriptorType, ErrorCode, OpenFlags, PathFlags,
};

use super::grants;

/// A path, as one of the host's folders and the way from there.
pub struct Place {
    folder: Descriptor,
    name: PathBuf,
    way: String,
}

impl Place {
    /// Takes the innermost of the host's folders that holds the path.
    pub fn of(path: &Path) -> io::Result<Self> {
        let path = tidy(path);
        let within = |(folder, name): (Descriptor, String)| {
            let name = tidy(Path::new(&name));
            let way =
                path.strip_prefix(&name).ok().filter(|way| !way.has_root() && !way.starts_with(".."))?;
            let way = Some(way.to_str()?).filter(|way| !way.is_empty()).unwrap_or(".").to_owned();
            Some(Self { folder, name, way })
        };
        let places = get_directories().into_iter().filter_map(within);
        places.max_by_key(|place| place.name.as_os_str().len()).ok_or_else(|| grants::folder(&path))
    }

    pub fn open(&self, how: OpenFlags, access: DescriptorFlags) -> io::Result<File> {
        let file = self.folder.open_at(PathFlags::SYMLINK_FOLLOW, &self.way, how, access).map_err(failure)?;
        Ok(File { file, offset: 0 })
    }

    pub fn create_folder(&self) -> io::Result<()> {
        // A host that grants only what lies below a folder would refuse to make that folder again.
        match self.kind(&self.way, PathFlags::SYMLINK_FOLLOW) {
            Ok(_) => Err(ErrorKind::AlreadyExists.into()),
            Err(_) => self.folder.create_directory_at(&self.way).map_err(failure),
        }
    }

    pub fn remove(&self) -> io::Result<()> {
        let Self { folder, way, .. } = self;
        folder.unlink_file_at(way).or_else(|_| folder.remove_directory_at(way)).map_err(failure)
    }

    pub fn names(&self) -> io::Result<Vec<String>> {
        let folder = self.open(OpenFlags::DIRECTORY, DescriptorFlags::READ)?;
        let entries = folder.file.read_directory().map_err(failure)?;
        let names = std::iter::from_fn(|| entries.read_directory_entry().transpose());
        names.map(|entry| Ok(entry.map_err(failure)?.name)).collect()
    }

    /// A link is refused and not followed. So is a folder that the host named from its own working
    /// folder, since the browser would look for the file elsewhere.
    pub fn real_path(&self) -> io::Result<(PathBuf, bool)> {
        let steps = Path::new(&self.way).ancestors().filter_map(Path::to_str).filter(|step| !step.is_empty());
        let kinds: Vec<_> =
            steps.map(|step| self.kind(step, PathFlags::empty())).collect::<io::Result<_>>()?;
        if kinds.contains(&DescriptorType::SymbolicLink) || !self.name.has_root() {
            return Err(io::Error::other("it must be named by its full path, with no link in it"));
        }
        Ok((tidy(&self.name.join(&self.way)), kinds.first() == Some(&DescriptorType::RegularFile)))
    }

    fn kind(&self, way: &str, links: PathFlags) -> io::Result<DescriptorType> {
        Ok(self.folder.stat_at(links, way).map_err(failure)?.type_)
    }
}

pub struct File {
    file: Descriptor,
    offset: u64,
}

impl Read for File {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (bytes, _) = self.file.read(buffer.len() as u64, self.offset).map_err(failure)?;
        self.offset += bytes.len() as u64;
        bytes.as_slice().read(buffer)
    }
}

impl Write for File {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.file.write(bytes, self.offset).map_err(failure)?;
        self.offset += written;
        Ok(written as usize)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl NewFile for File {
    fn sync(&mut self) -> io::Result<()> {
        self.file.sync_data().map_err(failure)
    }
}

/// Without `.`, and without a `..` that follows a name.
fn tidy(path: &Path) -> PathBuf {
    let mut tidied = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if tidied.file_name().is_some() => drop(tidied.pop()),
            part => tidied.push(part),
        }
    }
    tidied
}

fn failure(code: ErrorCode) -> io::Error {
    match code {
        ErrorCode::NoEntry => io::Error::new(ErrorKind::NotFound, "there is no such file or folder"),
        ErrorCode::Exist => ErrorKind::AlreadyExists.into(),
        ErrorCode::Access => ErrorKind::PermissionDenied.into(),
        ErrorCode::NotPermitted => grants::use_of_files(),
        other => io::Error::other(other.name().replace('-', " ")),
    }
}
