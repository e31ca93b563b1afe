//! The component's driver behind the gateway: Chrome's own, and the extensions by which it steers the clients' commands.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::task::Waker;

use serde_json::{Value, json};
use tabwarden_primitives::browser::{BrowserError, Command, Completion, Event, ExtensionEvent, Ticket};

use super::judging::Queue;
use super::switchboard::Switchboard;
use crate::chrome::{ChromeDriver, SharedChrome};
use crate::{Driver, lock};

const EXTENSIONS: [&str; 3] = ["route-commands", "relay-command", "receipt-due"];

pub struct Relaying {
    chrome: ChromeDriver,
    board: Arc<Mutex<Switchboard>>,
    queue: Arc<Queue>,
}

impl Relaying {
    pub fn new(
        chrome: &SharedChrome,
        board: Arc<Mutex<Switchboard>>,
        queue: Arc<Queue>,
        artifacts: Option<PathBuf>,
        folder: &Path,
    ) -> Self {
        let chrome = chrome.driver(folder.to_owned());
        let post = chrome.poster();
        let mut switchboard = lock(&board);
        switchboard.on_script = Some(Box::new(move |tab| {
            post(Event::Other(ExtensionEvent {
                name: "client-script".into(),
                json: json!({"tab": tab}).to_string(),
            }));
        }));
        (switchboard.downloads.artifacts, switchboard.downloads.folder) = (artifacts, folder.to_owned());
        drop(switchboard);
        Self { chrome, board, queue }
    }
}

impl Driver for Relaying {
    fn submit(&mut self, ticket: Ticket, command: Command) {
        self.chrome.submit(ticket, command);
    }

    fn extension(&mut self, ticket: Ticket, name: &str, json: &str) {
        let post = self.chrome.poster();
        let complete = move |outcome: Result<Value, String>| {
            let outcome = outcome.map(|_| "{}".to_owned()).map_err(BrowserError::Other);
            post(Event::Completed(Completion { ticket, outcome }));
        };
        match name {
            "route-commands" => {
                let routes = serde_json::from_str(json).map_err(|error| error.to_string());
                complete(routes.map(|routes| lock(&self.board).set_routes(routes)).map(|()| Value::Null));
            }
            "relay-command" => {
                let how: Value = serde_json::from_str(json).unwrap_or_default();
                lock(&self.board).relay(&how, Box::new(complete));
            }
            "receipt-due" => {
                self.queue.note_receipt_due();
                complete(Ok(Value::Null));
            }
            _ => self.chrome.extension(ticket, name, json),
        }
    }

    fn features(&self) -> Vec<String> {
        self.chrome.features().into_iter().chain(EXTENSIONS.map(str::to_owned)).collect()
    }

    fn poll_events(&mut self, waker: &Waker) -> Vec<Event> {
        self.chrome.poll_events(waker)
    }
}
