//! A Chrome that Lighthouse drives through its debugging port. It reaches the network only through the
//! policy's proxy, and cannot outlive this process.

use std::io::{PipeReader, PipeWriter};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use super::process::{Process, Stderr, end, failed_start};
use super::profile::{self, Folders};
use super::{ChromeOptions, find_chrome, flags, launch};
use crate::lock;
use crate::network::Network;
use crate::proxy::{ConnectionCheck, Proxy, keep_from};

const START_LIMIT: Duration = Duration::from_secs(30);
const POLL: Duration = Duration::from_millis(10);
const LISTENING: &str = "DevTools listening on ws://127.0.0.1:";

/// Ends when it is dropped.
pub struct ServedChrome {
    port: Arc<OnceLock<u16>>,
    process: Mutex<Option<Process>>,
    /// They carry nothing, but Chrome exits when they close.
    _pipes: (PipeReader, PipeWriter),
    _proxy: Proxy,
}

impl ServedChrome {
    /// Listens on a free port of loopback.
    pub fn start(options: &ChromeOptions, check: ConnectionCheck) -> Result<Self, String> {
        let program = find_chrome(options.executable.as_deref()).map_err(|missing| missing.to_string())?;
        let failed = |error| launch::not_started(&program, &error);
        let network = Network::load(options).map_err(|error| error.to_string())?;
        let folders = Folders::prepare(options.profile.as_deref(), &network.trust)?;
        let own_port = Arc::<OnceLock<u16>>::default();
        let proxy =
            Proxy::start(keep_from(own_port.clone(), check), network, |_, _, _| {}).map_err(failed)?;
        let mut options = options.clone();
        options.extra_args.push("--remote-debugging-port=0".into());
        let (mut tree, from_chrome, to_chrome) =
            launch::spawn(flags::command(&program, &options, &folders, &proxy)).map_err(failed)?;
        thread::spawn(|| profile::sweep(&std::env::temp_dir()));
        let stderr = Stderr::follow(&mut tree.child);
        let chrome = Self {
            port: own_port,
            process: Mutex::new(Some(Process::new(tree, folders))),
            _pipes: (from_chrome, to_chrome),
            _proxy: proxy,
        };
        let deadline = Instant::now() + START_LIMIT;
        while Instant::now() < deadline && lock(&chrome.process).as_mut().is_some_and(Process::is_running) {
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
}

impl Drop for ServedChrome {
    fn drop(&mut self) {
        end(&self.process, Duration::ZERO);
    }
}
