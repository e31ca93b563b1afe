//! A Chrome that other programs drive through its debugging port. It reaches the network only through the
//! policy's proxy, and cannot outlive this process.

use std::io::{self, PipeReader, PipeWriter};
use std::net::{Ipv4Addr, TcpListener};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::json;

use super::process::{Process, Stderr, end, failed_start};
use super::profile::{self, Folders};
use super::{ChromeOptions, find_chrome, launch};
use crate::lock;
use crate::proxy::{ConnectionCheck, Proxy};

const START_LIMIT: Duration = Duration::from_secs(30);
const POLL: Duration = Duration::from_millis(10);
const LISTENING: &str = "DevTools listening on ws://127.0.0.1:";

/// Ends when it is dropped.
pub struct ServedChrome {
    port: Arc<OnceLock<u16>>,
    process: Mutex<Option<Process>>,
    /// They carry nothing, but Chrome exits when they close.
    pipes: (PipeReader, Mutex<Option<PipeWriter>>),
    grace: Duration,
    _proxy: Proxy,
}

impl ServedChrome {
    /// Listens on loopback, at `port` or at a free one if that is 0.
    pub fn start(options: &ChromeOptions, port: u16, check: ConnectionCheck) -> Result<Self, String> {
        // Chrome itself would fall back to another address.
        TcpListener::bind((Ipv4Addr::LOCALHOST, port))
            .map_err(|error| format!("Port {port} cannot be used: {error}. Name another with --port."))?;
        let program = find_chrome(options.executable.as_deref()).map_err(|missing| missing.to_string())?;
        let failed = |error| launch::not_started(&program, &error);
        let folders = Folders::prepare(options.profile.as_deref())?;
        let own_port = Arc::<OnceLock<u16>>::default();
        let proxy = Proxy::start(keep_from(own_port.clone(), check), |_, _, _| {}).map_err(failed)?;
        let mut options = options.clone();
        options.extra_args.push(format!("--remote-debugging-port={port}"));
        let (mut child, from_chrome, to_chrome) =
            launch::spawn(launch::command(&program, &options, &folders, proxy.port())).map_err(failed)?;
        thread::spawn(|| profile::sweep(&std::env::temp_dir()));
        let stderr = Stderr::follow(&mut child);
        let chrome = Self {
            port: own_port,
            process: Mutex::new(Some(Process::new(child, folders))),
            pipes: (from_chrome, Mutex::new(Some(to_chrome))),
            grace: launch::time_to_save(&options),
            _proxy: proxy,
        };
        let deadline = Instant::now() + START_LIMIT;
        while Instant::now() < deadline && lock(&chrome.process).as_ref().is_some_and(Process::is_running) {
            let said = stderr.so_far();
            let port = said.split_once(LISTENING).and_then(|(_, rest)| rest.split_once('/')?.0.parse().ok());
            if port.is_some_and(|port| chrome.port.set(port).is_ok()) {
                return Ok(chrome);
            }
            thread::sleep(POLL);
        }
        Err(failed_start(&program, &end(&chrome.process, Duration::ZERO), &stderr.last_words()))
    }

    pub fn port(&self) -> u16 {
        self.port.get().copied().unwrap_or_default()
    }

    /// Returns once Chrome has ended, with the way in which it did.
    pub fn wait(&self) -> String {
        let _ = io::copy(&mut &self.pipes.0, &mut io::sink());
        self.end()
    }

    /// Ends Chrome and removes its temporary profile.
    pub fn end(&self) -> String {
        lock(&self.pipes.1).take();
        end(&self.process, self.grace)
    }
}

impl Drop for ServedChrome {
    fn drop(&mut self) {
        self.end();
    }
}

/// A page that reached the debugging port could close tabs, even where private hosts are allowed.
fn keep_from(own_port: Arc<OnceLock<u16>>, check: ConnectionCheck) -> ConnectionCheck {
    Arc::new(move |host, port, addresses| {
        let is_local = addresses
            .iter()
            .map(|address| address.to_canonical())
            .any(|address| address.is_loopback() || address.is_unspecified());
        if is_local && own_port.get() == Some(&port) {
            let reason = "That is the browser's own debugging port.";
            return Err(
                json!({ "allow": false, "rules": ["url.private-host"], "reasons": [reason] }).to_string()
            );
        }
        check(host, port, addresses)
    })
}
