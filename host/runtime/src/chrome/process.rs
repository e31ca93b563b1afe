//! A launched Chrome as a process: how it ends, and what it said if it did not start.

use std::io::Read;
use std::path::Path;
use std::process::{Child, ExitStatus};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::profile::Folders;
use crate::lock;
use crate::os::Tree;

const STDERR_BYTES: usize = 1500;
pub const LAST_WORDS_LIMIT: Duration = Duration::from_millis(500);

/// A process tree, with the folders that it works in. Dropping it kills the tree, then removes a scratch folder.
pub struct Process {
    tree: Tree,
    is_reaped: bool,
    _folders: Option<Folders>,
}

impl Process {
    pub fn new(tree: Tree, folders: impl Into<Option<Folders>>) -> Self {
        Self { tree, is_reaped: false, _folders: folders.into() }
    }

    pub fn is_running(&mut self) -> bool {
        self.tree.is_running()
    }

    fn kill(&mut self) -> Option<ExitStatus> {
        if !std::mem::replace(&mut self.is_reaped, true) {
            self.tree.kill();
        }
        self.tree.child.wait().ok()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Gives Chrome `grace` to exit by itself, kills what is left of it, and says how it ended.
pub fn end(process: &Mutex<Option<Process>>, grace: Duration) -> String {
    // The lock is held throughout, so that a second caller returns only when all is gone.
    let mut slot = lock(process);
    let deadline = Instant::now() + grace;
    while Instant::now() < deadline && slot.as_mut().is_some_and(Process::is_running) {
        thread::sleep(Duration::from_millis(5));
    }
    let status = slot.take().and_then(|mut process| process.kill());
    status.map_or("it was ended".into(), |status| status.to_string())
}

/// The end of what Chrome has written to its standard error.
pub struct Stderr {
    tail: Arc<Mutex<Vec<u8>>>,
    ended: Receiver<()>,
}

impl Stderr {
    pub fn follow(child: &mut Child) -> Self {
        let (tail, (ending, ended)) = (Arc::<Mutex<Vec<u8>>>::default(), mpsc::channel());
        if let Some(mut pipe) = child.stderr.take() {
            let tail = Arc::clone(&tail);
            thread::spawn(move || {
                let mut chunk = [0; 4096];
                while let Ok(count @ 1..) = pipe.read(&mut chunk) {
                    let mut tail = lock(&tail);
                    tail.extend_from_slice(&chunk[..count]);
                    let excess = tail.len().saturating_sub(8 * STDERR_BYTES);
                    tail.drain(..excess);
                }
                drop(ending);
            });
        }
        Self { tail, ended }
    }

    pub fn so_far(&self) -> String {
        String::from_utf8_lossy(&lock(&self.tail)).into_owned()
    }

    pub fn last_words(&self) -> String {
        let _ = self.ended.recv_timeout(LAST_WORDS_LIMIT);
        let text = self.so_far();
        // A stack trace would push out the line that matters.
        let lines: Vec<_> =
            text.lines().filter(|line| !line.starts_with(['#', ' ']) && !line.contains("dbus")).collect();
        let text = lines.join("\n");
        text[text.floor_char_boundary(text.len().saturating_sub(STDERR_BYTES))..].trim().into()
    }
}

pub fn failed_start(program: &Path, status: &str, stderr: &str) -> String {
    let said = |words: &[&str]| words.iter().any(|word| stderr.contains(word));
    let remedy = if said(&["sandbox", "namespace"]) {
        "Its sandbox cannot start here. Allow unprivileged user namespaces, or accept the risk with --chrome-arg=--no-sandbox."
    } else if said(&["DISPLAY", "X server", "platform failed to initialize"]) {
        "There is no display. Leave out --headed, or run under xvfb-run."
    } else if said(&["ProcessSingleton", "profile appears to be in use"]) {
        "Its profile is in use. Close the other browser, or name another --profile."
    } else if said(&["shared libraries"]) {
        "Install the library that it names."
    } else {
        "Check that it is Chrome or Chromium, or name another with --chrome PATH."
    };
    let output = if stderr.is_empty() { String::new() } else { format!(" It printed:\n{stderr}") };
    format!("{} ended before it was ready ({status}). {remedy}{output}", program.display())
}
