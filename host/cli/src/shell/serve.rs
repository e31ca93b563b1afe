//! The background process that holds one named session. It knows no tool's arguments.

use std::fs::{self, File};
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tabwarden_common::lock;
use tabwarden_runtime::internal::leave_terminal;
use tabwarden_runtime::{Answer, Session};

use super::callers::{self, Caller, Desk};
use super::channel::Listener;
use super::socket::{Name, Reply, Request};
use super::start::{LISTENING, Start};
use crate::flags::{Open, shown_flags};
use crate::lines::say;

const CLOSING_TIME: Duration = Duration::from_secs(30);
/// A login may take longer than the agent's idle time.
const PERSON_TIME: Duration = Duration::from_secs(60 * 60);

/// Returns when the session is stopped or has been idle for too long. `flags` are `start`'s, as they were typed.
pub fn serve(name: &Name, start: &Start, flags: &[String]) -> Result<()> {
    // Leaves the terminal, whose signals are meant for the command that started this.
    leave_terminal();
    let claim = claim(name)?;
    let session = start.flags.clone().with_every_tool().session()?;

    let path = name.file("sock")?;
    let _ = fs::remove_file(&path);
    let listener = Listener::bind(&path).with_context(|| format!("Cannot listen on {}", path.display()))?;
    let desk = Arc::<Mutex<Desk>>::default();
    lock(&desk).flags = shown_flags(flags);
    let requests = callers::listen(listener, desk.clone());
    say!("{LISTENING}");

    let visible = start.flags.headed || start.flags.attach.is_some();
    let idle = Duration::from_secs(start.idle.into());
    let stopper = Holder { session: &session, desk: &desk, visible }.answer(&requests, idle);

    // Whoever asked to stop hears back once the name is free and the browser gone.
    let _ = fs::remove_file(&path);
    drop(session);
    drop(claim);
    stopper.inspect(|caller| _ = caller.reply(&Reply::ok(format!("The session {name} has ended."))));
    Ok(())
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

struct Holder<'a> {
    session: &'a Session,
    desk: &'a Mutex<Desk>,
    visible: bool,
}

impl Holder<'_> {
    /// Answers callers in turn. Returns the one who asked to stop, or none after the idle time.
    fn answer(&self, requests: &Receiver<(Caller, Request)>, idle: Duration) -> Option<Caller> {
        loop {
            let patience = if lock(self.desk).is_taken_over { idle.max(PERSON_TIME) } else { idle };
            match requests.recv_timeout(patience).ok()? {
                (caller, Request::Stop) => return Some(caller),
                (caller, Request::TakeOver) => _ = caller.reply(&self.take_over()),
                (caller, Request::HandBack) => _ = caller.reply(&self.hand_back()),
                (caller, Request::Call { name, input }) => self.call(&caller, &name, &input.to_string()),
                (_, Request::Describe) => {}
            }
        }
    }

    /// A call whose caller has left is never started.
    fn call(&self, caller: &Caller, tool: &str, input: &str) {
        let mut desk = lock(self.desk);
        let refusal = if desk.is_taken_over {
            let text =
                "A person has taken over the browser. Wait until they run `tabwarden session hand-back`.";
            Answer::error("taken_over", text)
        } else if desk.is_stopping || !desk.is_present(caller) {
            Answer::error("cancelled", "The session was stopped before this call started.")
        } else {
            let pending = self.session.call(tool, input);
            desk.begin(caller, pending.canceller());
            drop(desk);
            let answer = pending.wait();
            let is_present = lock(self.desk).is_present(caller);
            if !(is_present && caller.reply(&answer.clone().into())) {
                self.session.answer_was_lost(&answer);
            }
            return;
        };
        caller.reply(&refusal.into());
    }

    fn take_over(&self) -> Reply {
        if !self.visible {
            let text =
                "This session's browser has no window. Stop it, and open it again with --headed or --attach.";
            return Answer::error("no_window", text).into();
        }
        lock(self.desk).is_taken_over = true;
        Reply::ok(
            "The browser is the person's: the agent can neither see nor act until `tabwarden session hand-back`.",
        )
    }

    fn hand_back(&self) -> Reply {
        lock(self.desk).is_taken_over = false;
        Reply::ok(
            "The agent has the browser again. It should take a snapshot, since the page may have changed.",
        )
    }
}
