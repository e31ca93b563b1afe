//! Serves one Chrome's debugging protocol to other programs, with the component between them and it.
//! Invariant: a command that the component's routes do not pass reaches Chrome only on the component's word.

mod downloads;
mod driver;
mod judging;
mod message;
mod retries;
mod routes;
mod switchboard;
mod targets;

use std::path::Path;
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};
use tabwarden_common::{Native, System};

use self::driver::Relaying;
pub use self::judging::Receipts;
use self::judging::{Judge, Queue};
pub use self::message::LARGEST_MESSAGE;
use self::switchboard::{ClientId, Sink, Switchboard};
use crate::chrome::SharedChrome;
use crate::proxy::{ConnectionCheck, keep_from};
use crate::{Config, Error, Runtime, lock};

const ANSWER_LIMIT: Duration = Duration::from_secs(30);

/// Ends Chrome when it is shut down.
#[derive(Clone)]
pub struct Gateway {
    runtime: Runtime,
    chrome: SharedChrome,
    board: Arc<Mutex<Switchboard>>,
    queue: Arc<Queue>,
}

/// One connection. Dropping it detaches the client from all its targets.
pub struct Client {
    gateway: Gateway,
    id: ClientId,
}

impl Gateway {
    /// `own_port` is where clients connect.
    pub fn start(config: Config, own_port: u16, receipts: Option<Receipts>) -> Result<Self, Error> {
        let (downloads, options) = (config.artifacts.clone(), config.chrome.clone());
        let runtime = Runtime::new(config)?;
        let check = logged(keep_from(Arc::new(own_port.into()), runtime.connection_check()));
        let chrome = SharedChrome::launch(&options, check).map_err(Error::Invalid)?;
        let (queue, board) =
            (Arc::<Queue>::default(), Arc::new(Mutex::new(Switchboard::new(chrome.clone()))));
        let listening = board.clone();
        chrome.listen(move |message| lock(&listening).take_from_chrome(message));
        let gateway = Self { runtime, chrome, board, queue };
        let operator = gateway.attach("Target.attachToBrowserTarget", json!({})).map_err(Error::Invalid)?;
        lock(&gateway.board).operator = operator;

        let driver = |folder: &Path| {
            Relaying::new(&gateway.chrome, gateway.board.clone(), gateway.queue.clone(), downloads, folder)
        };
        let session = gateway.runtime.session_for_clients(driver, receipts.is_some())?;
        session.ready().wait()?;
        let judge = Judge::start(session, gateway.board.clone(), gateway.queue.clone(), receipts)?;
        let spawned = thread::Builder::new().name("tabwarden-clients".into()).spawn(move || judge.serve());
        spawned.map_err(|error| Error::Component(format!("its thread did not start: {error}")))?;
        Ok(gateway)
    }

    /// Connects a client to the browser, or to one page. `sink` gets its messages, and then none.
    pub fn connect(&self, page: Option<&str>, sink: Sink) -> Result<Client, String> {
        let root = match page {
            Some(page) => self.attach("Target.attachToTarget", json!({"targetId": page, "flatten": true})),
            None => self.attach("Target.attachToBrowserTarget", json!({})),
        }?;
        Ok(Client { gateway: self.clone(), id: lock(&self.board).join(root, sink) })
    }

    /// Returns once Chrome has ended, with the cause.
    pub fn wait(&self) -> String {
        self.chrome.wait()
    }

    /// Writes the last receipt, closes the audit pack and ends Chrome.
    pub fn shutdown(&self) {
        self.queue.finish();
        self.runtime.shutdown();
        self.chrome.close();
    }

    fn attach(&self, method: &str, params: Value) -> Result<String, String> {
        let (reply, replies) = mpsc::channel();
        lock(&self.board).ask(method, &params, Box::new(move |result| drop(reply.send(result))));
        let started = std::time::Instant::now();
        loop {
            match replies.recv_timeout(Duration::from_millis(50)) {
                Ok(result) => {
                    return result.map(|result| result["sessionId"].as_str().unwrap_or_default().to_owned());
                }
                Err(_) if started.elapsed() > ANSWER_LIMIT => return Err("Chrome does not answer.".into()),
                Err(_) => self.chrome.check()?,
            }
        }
    }
}

impl Client {
    /// Takes one message of the client's. Whatever is wrong with it, the client gets an answer.
    pub fn send(&self, text: &str) {
        let command = message::Command::read(text);
        let mut board = lock(&self.gateway.board);
        if let Some(held) = board.take_from_client(self.id, command) {
            self.gateway.queue.push(held);
        }
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        lock(&self.gateway.board).leave(self.id);
    }
}

/// The component never hears of a connection that the proxy refuses, so the operator is told here.
fn logged(check: ConnectionCheck) -> ConnectionCheck {
    Arc::new(move |host, port, addresses| {
        check(host, port, addresses).inspect_err(|decision| {
            let rules = serde_json::from_str::<Value>(decision).unwrap_or_default()["rules"].take();
            Native.log(&format!("Refused a connection to {}:{port} {rules}.", host.escape_debug()));
        })
    })
}
