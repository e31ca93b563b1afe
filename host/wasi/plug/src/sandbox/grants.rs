//! Says which of the host's flags gives what is missing.

use std::cell::Cell;
use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::path::Path;

thread_local! {
    static IS_ACT: Cell<bool> = const { Cell::new(false) };
}

pub fn are_given_by_act() {
    IS_ACT.set(true);
}

fn missing(what: &str, wasmtime: &str, act: &str) -> io::Error {
    let (flag, host) = if IS_ACT.get() { (act, "act run") } else { (wasmtime, "wasmtime run") };
    io::Error::new(ErrorKind::PermissionDenied, format!("{what}. The operator can add `{flag}` to `{host}`"))
}

pub fn network(address: SocketAddr) -> io::Error {
    missing(
        "the host allows no connection there",
        "-S inherit-network",
        &format!("--allow sockets={address}/tcp"),
    )
}

pub fn names(host: &str, port: u16) -> io::Error {
    let what = "the name is unknown, or the host allows no look-ups";
    missing(what, "-S allow-ip-name-lookup", &format!("--allow sockets={host}:{port}/tcp"))
}

/// A relative path lies in no folder that was opened by its full path, and the reverse.
pub fn folder(path: &Path) -> io::Error {
    if !path.has_root() && IS_ACT.get() {
        return io::Error::new(ErrorKind::PermissionDenied, "ACT needs its full path");
    }
    let folder = if path.has_root() { path.parent().unwrap_or(path) } else { Path::new(".") }.display();
    missing(
        "the host has not opened that folder",
        &format!("--dir {folder}"),
        &format!("--allow 'fs={folder}/**'"),
    )
}

pub fn use_of_files() -> io::Error {
    missing("the host does not permit it", "--dir FOLDER", "--allow 'fs=FOLDER/**'")
}

pub fn variable(name: &str) -> String {
    match IS_ACT.get() {
        true => "ACT passes no variables. Name a `file` for it in the policy".into(),
        false => format!("{name} is not set. The operator can add `--env {name}` to `wasmtime run`"),
    }
}

pub fn no_browser() -> String {
    let setting = if IS_ACT.get() { "-m attach=ADDRESS" } else { "--attach ADDRESS" };
    format!(
        "A component cannot launch a browser. The operator must run `tabwarden browser serve`, and give its address as `{setting}`."
    )
}
