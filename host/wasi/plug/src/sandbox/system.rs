//! The [`System`] that the shared code runs on.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tabwarden_common::System;
use tabwarden_common::system::NewFile;
use wasip2::cli::environment::get_environment;
use wasip2::clocks::{monotonic_clock, wall_clock};
use wasip2::filesystem::types::{DescriptorFlags, OpenFlags};

use super::files::Place;
use super::{grants, random, stdio};

pub struct Sandbox;

impl System for Sandbox {
    fn open(&self, file: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Place::of(file)?.open(OpenFlags::empty(), DescriptorFlags::READ)?))
    }

    fn create_new(&self, file: &Path) -> io::Result<Box<dyn NewFile>> {
        Ok(Box::new(Place::of(file)?.open(OpenFlags::CREATE | OpenFlags::EXCLUSIVE, DescriptorFlags::WRITE)?))
    }

    /// WASI has no users to keep out.
    fn create_folder(&self, folder: &Path, _private: bool) -> io::Result<()> {
        Place::of(folder)?.create_folder()
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        Place::of(path)?.remove()
    }

    fn names_in(&self, folder: &Path) -> io::Result<Vec<String>> {
        Place::of(folder)?.names()
    }

    fn real_path(&self, path: &Path) -> io::Result<(PathBuf, bool)> {
        Place::of(path)?.real_path()
    }

    fn temporary_folder(&self) -> PathBuf {
        self.variable("TMPDIR").unwrap_or_else(|_| "/tmp".into()).into()
    }

    fn variable(&self, name: &str) -> Result<String, String> {
        let found = get_environment().into_iter().find(|(known, _)| known == name);
        found.map(|(_, value)| value).ok_or_else(|| grants::variable(name))
    }

    fn now(&self) -> Duration {
        let now = wall_clock::now();
        Duration::new(now.seconds, now.nanoseconds)
    }

    fn uptime(&self) -> Duration {
        Duration::from_nanos(monotonic_clock::now())
    }

    fn random(&self, bytes: &mut [u8]) -> io::Result<()> {
        random::fill(bytes);
        Ok(())
    }

    fn log(&self, message: &str) {
        stdio::print_error(&format!("tabwarden: {message}"));
    }
}
