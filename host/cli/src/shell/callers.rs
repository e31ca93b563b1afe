//! Hears a background session's callers, also while a call runs, and notices when one of them leaves.

use std::io::Read;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use serde_json::json;
use tabwarden_common::lock;
use tabwarden_runtime::Answer;

use super::channel::{Listener, Stream};
use super::socket::{self, Reply, Request};

const REQUEST_TIME: Duration = Duration::from_secs(5);

/// A command that waits for its reply.
pub struct Caller {
    stream: Stream,
    number: u64,
}

impl Caller {
    /// Returns whether the reply could be sent.
    pub fn reply(&self, reply: &Reply) -> bool {
        socket::send(&self.stream, reply).is_ok()
    }
}

/// What the threads that listen share with the one that answers.
#[derive(Default)]
pub struct Desk {
    pub flags: Vec<String>,
    pub is_taken_over: bool,
    pub is_stopping: bool,
    /// The callers that are still connected.
    present: Vec<u64>,
    running: Option<(u64, Box<dyn FnOnce() + Send>)>,
}

impl Desk {
    pub fn is_present(&self, caller: &Caller) -> bool {
        self.present.contains(&caller.number)
    }

    /// `cancel` runs if the caller leaves, or the session is stopped.
    pub fn begin(&mut self, caller: &Caller, cancel: impl FnOnce() + Send + 'static) {
        self.running = Some((caller.number, Box::new(cancel)));
    }

    fn cancel_if(&mut self, is_meant: impl FnOnce(u64) -> bool) {
        if let Some((_, cancel)) = self.running.take_if(|(number, _)| is_meant(*number)) {
            cancel();
        }
    }

    fn describe(&self) -> Reply {
        let note = if self.is_taken_over { " (taken over)" } else { "" };
        Reply { text: self.flags.join(" ") + note, outcome: json!({ "status": "ok", "flags": self.flags }) }
    }
}

/// The requests that must take their turn.
pub fn listen(listener: Listener, desk: Arc<Mutex<Desk>>) -> Receiver<(Caller, Request)> {
    let (listener, (arrived, requests)) = (Arc::new(listener), mpsc::channel());
    thread::spawn(move || {
        for number in 0.. {
            let Ok(stream) = listener.accept() else { continue };
            let (listener, desk, arrived) = (listener.clone(), desk.clone(), arrived.clone());
            thread::spawn(move || {
                listener.admits(&stream).then(|| attend(Caller { stream, number }, &desk, &arrived))
            });
        }
    });
    requests
}

fn attend(caller: Caller, desk: &Mutex<Desk>, arrived: &Sender<(Caller, Request)>) -> Option<()> {
    let request = match socket::receive(&caller.stream, REQUEST_TIME) {
        Ok(Request::Describe) => return caller.reply(&lock(desk).describe()).then_some(()),
        Ok(request) => request,
        Err(error) => {
            let text = format!("The session cannot read the request: {error}. Stop it and start it again.");
            return caller.reply(&Answer::error("invalid_json", text).into()).then_some(());
        }
    };
    let (mut watched, number) = (caller.stream.try_clone().ok()?, caller.number);
    watched.set_read_timeout(None).ok()?;
    {
        let mut desk = lock(desk);
        desk.present.push(number);
        if matches!(request, Request::Stop) {
            desk.is_stopping = true;
            desk.cancel_if(|_| true);
        }
    }
    arrived.send((caller, request)).ok()?;
    // A command sends nothing more, so this returns when it ends.
    let _ = watched.read(&mut [0]);
    let mut desk = lock(desk);
    desk.present.retain(|other| *other != number);
    desk.cancel_if(|running| running == number);
    Some(())
}
