//! The background process that holds one named session. It knows no tool's arguments.

use std::fs::{self, File};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::{UnixListener, UnixStream};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde_json::json;
use tabwarden_runtime::{Answer, Session};

use super::socket::{self, Name, Reply, Request};
use super::start::{LISTENING, Start};
use crate::flags::Open;
use crate::lines::say;

const REQUEST_TIME: Duration = Duration::from_secs(5);
const CLOSING_TIME: Duration = Duration::from_secs(30);
/// A login may take longer than the agent's idle time.
const PERSON_TIME: Duration = Duration::from_secs(60 * 60);

/// Returns when the session is stopped or has been idle for too long. `flags` are `start`'s, as they were typed.
pub fn serve(name: &Name, start: &Start, flags: &[String]) -> Result<()> {
    // Leaves the terminal, whose signals are meant for the command that started this.
    let _ = rustix::process::setsid();
    let lock = claim(name)?;
    let session = start.flags.clone().with_every_tool().session()?;

    let path = name.file("sock")?;
    let _ = fs::remove_file(&path);
    let listener =
        UnixListener::bind(&path).with_context(|| format!("Cannot listen on {}", path.display()))?;
    fs::set_permissions(&path, fs::Permissions::from_mode(0o600))?;
    let callers = accept(listener);
    say!("{LISTENING}");

    let visible = start.flags.headed || start.flags.attach.is_some();
    let idle = Duration::from_secs(start.idle.into());
    let stopper = Holder { session: &session, flags, visible, taken_over: false }.answer(&callers, idle);

    // Whoever asked to stop hears back once the name is free and the browser gone.
    let _ = fs::remove_file(&path);
    drop(session);
    drop(lock);
    stopper
        .map_or(Ok(()), |caller| socket::send(&caller, &Reply::ok(format!("The session {name} has ended."))))
}

/// An earlier session of this name may still be closing its browser.
fn claim(name: &Name) -> Result<File> {
    let (lock, asked) = (File::create(name.file("lock")?)?, Instant::now());
    while lock.try_lock().is_err() {
        ensure!(asked.elapsed() < CLOSING_TIME, "An earlier one has not ended. Name another with --session.");
        std::thread::sleep(Duration::from_millis(50));
    }
    Ok(lock)
}

fn accept(listener: UnixListener) -> Receiver<UnixStream> {
    let (arrived, callers) = mpsc::channel();
    std::thread::spawn(move || listener.incoming().flatten().try_for_each(|caller| arrived.send(caller)));
    callers
}

struct Holder<'a> {
    session: &'a Session,
    flags: &'a [String],
    visible: bool,
    taken_over: bool,
}

impl Holder<'_> {
    /// Answers callers in turn. Returns the one who asked to stop, or none after the idle time.
    fn answer(&mut self, callers: &Receiver<UnixStream>, idle: Duration) -> Option<UnixStream> {
        let mut last_used = Instant::now();
        loop {
            let patience = if self.taken_over { idle.max(PERSON_TIME) } else { idle };
            let caller = callers.recv_timeout(patience.saturating_sub(last_used.elapsed())).ok()?;
            let request = socket::receive(&caller, REQUEST_TIME);
            let is_use = !matches!(request, Ok(Request::Describe));
            let reply = match request {
                Ok(Request::Stop) => return Some(caller),
                Ok(Request::Describe) => self.describe(),
                Ok(Request::TakeOver) => self.take_over(),
                Ok(Request::HandBack) => self.hand_back(),
                Ok(Request::Call { name, input }) => {
                    self.call(&caller, &name, &input.to_string());
                    last_used = Instant::now();
                    continue;
                }
                Err(error) => {
                    let text =
                        format!("The session cannot read the request: {error}. Stop it and start it again.");
                    Answer::error("invalid_json", text).into()
                }
            };
            let _ = socket::send(&caller, &reply);
            if is_use {
                last_used = Instant::now();
            }
        }
    }

    fn call(&self, caller: &UnixStream, tool: &str, input: &str) {
        let answer = if self.taken_over {
            let text =
                "A person has taken over the browser. Wait until they run `tabwarden session hand-back`.";
            Answer::error("taken_over", text)
        } else {
            self.session.call(tool, input).wait()
        };
        if socket::send(caller, &Reply::from(answer.clone())).is_err() {
            self.session.answer_was_lost(&answer);
        }
    }

    fn describe(&self) -> Reply {
        let note = if self.taken_over { " (taken over)" } else { "" };
        Reply { text: self.flags.join(" ") + note, outcome: json!({ "status": "ok", "flags": self.flags }) }
    }

    fn take_over(&mut self) -> Reply {
        if !self.visible {
            let text =
                "This session's browser has no window. Stop it, and open it again with --headed or --attach.";
            return Answer::error("no_window", text).into();
        }
        self.taken_over = true;
        Reply::ok(
            "The browser is the person's: the agent can neither see nor act until `tabwarden session hand-back`.",
        )
    }

    fn hand_back(&mut self) -> Reply {
        self.taken_over = false;
        Reply::ok(
            "The agent has the browser again. It should take a snapshot, since the page may have changed.",
        )
    }
}
