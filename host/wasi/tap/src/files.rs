//! The machine as a recorder needs it, through the host's extension. `../../wit/parts.wit` lists the operations.

use std::io::{self, Cursor, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tabwarden_common::System;
use tabwarden_common::system::NewFile;

use crate::bindings::tabwarden::core::services;
use crate::bindings::wasi::clocks::{monotonic_clock, wall_clock};

pub const EXTENSION: &str = "audit-files";

pub struct HostFiles;

struct HostFile(PathBuf);

fn ask<T: DeserializeOwned>(request: Value) -> io::Result<T> {
    match services::extension(EXTENSION, &request.to_string()) {
        Ok(reply) => Ok(serde_json::from_str(&reply)?),
        Err(cause) if cause == "exists" => Err(ErrorKind::AlreadyExists.into()),
        Err(cause) => Err(io::Error::other(cause)),
    }
}

fn bytes(request: Value) -> io::Result<Vec<u8>> {
    STANDARD.decode(ask::<String>(request)?).map_err(io::Error::other)
}

impl System for HostFiles {
    /// The key is the only file that a recorder reads.
    fn open(&self, _file: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(bytes(json!({"do": "read-key"}))?)))
    }

    fn create_new(&self, file: &Path) -> io::Result<Box<dyn NewFile>> {
        ask::<()>(json!({"do": "create", "path": file}))?;
        Ok(Box::new(HostFile(file.to_owned())))
    }

    fn create_folder(&self, folder: &Path, _private: bool) -> io::Result<()> {
        ask(json!({"do": "create-folder", "path": folder}))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        ask(json!({"do": "remove", "path": path}))
    }

    fn names_in(&self, folder: &Path) -> io::Result<Vec<String>> {
        ask(json!({"do": "list", "path": folder}))
    }

    fn real_path(&self, _path: &Path) -> io::Result<(PathBuf, bool)> {
        Err(ErrorKind::Unsupported.into())
    }

    fn temporary_folder(&self) -> PathBuf {
        PathBuf::new()
    }

    fn variable(&self, name: &str) -> Result<String, String> {
        Err(format!("A recorder cannot read {name}."))
    }

    fn now(&self) -> Duration {
        let now = wall_clock::now();
        Duration::new(now.seconds, now.nanoseconds)
    }

    fn uptime(&self) -> Duration {
        Duration::from_nanos(monotonic_clock::now())
    }

    fn random(&self, wanted: &mut [u8]) -> io::Result<()> {
        Cursor::new(bytes(json!({"do": "random", "bytes": wanted.len()}))?).read_exact(wanted)
    }

    fn log(&self, message: &str) {
        services::log(message);
    }
}

impl Write for HostFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        ask::<()>(json!({"do": "append", "path": self.0, "base64": STANDARD.encode(bytes)}))
            .map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl NewFile for HostFile {
    fn sync(&mut self) -> io::Result<()> {
        ask(json!({"do": "sync", "path": self.0}))
    }
}
