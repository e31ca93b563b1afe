//! A whole host from wasmtime, the `wit/` folder and a `.wasm` file: `bare edge.wasm CHROME URL`.
//! The `edge` component speaks CDP itself, so the host only carries messages, here over Chrome's pipe.
//! `tabwarden component --world edge --out edge.wasm` writes the file. Further arguments go to Chrome.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant, UNIX_EPOCH};

use wasmtime::component::{Component, HasSelf, Linker};
use wasmtime::{Cache, Engine, Error, Store, bail};

wasmtime::component::bindgen!({ path: "../../wit", world: "edge" });

struct Host {
    chrome: Child,
    messages: Receiver<String>,
    started: Instant,
}

fn main() -> wasmtime::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [wasm, chrome, url, flags @ ..] = &arguments[..] else { bail!("usage: bare edge.wasm CHROME URL") };
    let engine = Engine::new(wasmtime::Config::new().cache(Cache::from_file(None).ok()))?;
    let component = Component::from_file(&engine, wasm)?;
    let mut linker = Linker::new(&engine);
    Edge::add_to_linker::<_, HasSelf<_>>(&mut linker, |host| host)?;
    let mut store = Store::new(&engine, launch(chrome, flags)?);
    let edge = Edge::instantiate(&mut store, &component, &linker)?;

    let session = edge.tabwarden_core_session();
    let config = r#"{"policy": "version = 1\nallow_hosts = ['localhost']"}"#;
    session.call_open(&mut store, config, None)?.map_err(Error::msg)?;
    let page = session.call_call(&mut store, "browser_navigate", &format!(r#"{{"url": {url:?}}}"#))?;
    println!("{}\n{}", page.text, page.outcome);

    // Waiting closes the pipe, and Chrome ends with it.
    store.data_mut().chrome.wait()?;
    Ok(())
}

/// Chrome reads CDP from descriptor 3 and writes it to 4, each message ended by a zero byte.
fn launch(chrome: &str, flags: &[String]) -> wasmtime::Result<Host> {
    let script = r#"exec "$0" --headless --remote-debugging-pipe "$@" 3<&0 4>&1 <&- >/dev/null 2>&1"#;
    let mut chrome = Command::new("sh")
        .args(["-c", script, chrome])
        .args(flags)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let Some(output) = chrome.stdout.take() else { bail!("Chrome has no pipe") };
    let (sender, messages) = channel();
    std::thread::spawn(move || {
        let mut messages = BufReader::new(output).split(0).map_while(Result::ok);
        messages.try_for_each(|bytes| sender.send(String::from_utf8_lossy(&bytes).into_owned()))
    });
    Ok(Host { chrome, messages, started: Instant::now() })
}

impl tabwarden::core::channel::Host for Host {
    fn open(&mut self, endpoint: Option<String>) -> Result<(), String> {
        endpoint.map_or(Ok(()), |_| Err("This host has only its own browser.".into()))
    }

    fn send(&mut self, message: String) {
        if let Some(pipe) = &mut self.chrome.stdin {
            // A closed pipe shows in `receive`.
            let _ = pipe.write_all((message + "\0").as_bytes());
        }
    }

    fn receive(&mut self, timeout_ms: u32) -> Result<Vec<String>, String> {
        match self.messages.recv_timeout(Duration::from_millis(timeout_ms.into())) {
            Ok(first) => Ok([first].into_iter().chain(self.messages.try_iter()).collect()),
            Err(RecvTimeoutError::Timeout) => Ok(Vec::new()),
            Err(RecvTimeoutError::Disconnected) => Err("Chrome has ended".into()),
        }
    }
}

/// This host grants nothing beyond the browser, and does not resume after a trap.
impl tabwarden::core::services::Host for Host {
    fn write_artifact(&mut self, _name: String, _content: Vec<u8>) -> Result<String, String> {
        Err("This host stores no files.".into())
    }

    fn resolve_upload(&mut self, _path: String) -> Result<String, String> {
        Err("This host allows no uploads.".into())
    }

    fn secret(&mut self, _name: String) -> Option<String> {
        None
    }

    fn mark_secret(&mut self, _value: String) {}

    fn ask_verifier(&mut self) -> Result<String, String> {
        Err("This host has no verifier.".into())
    }

    fn ask_rules(&mut self, _question: String) -> Vec<String> {
        Vec::new()
    }

    fn save_state(&mut self, _state: String) -> Result<(), String> {
        Ok(())
    }

    fn record(&mut self, _kind: String, _json: String) -> Result<(), String> {
        Err("This host keeps no audit pack.".into())
    }

    fn log(&mut self, message: String) {
        eprintln!("{message}");
    }

    fn extension(&mut self, _name: String, _json: String) -> Result<String, String> {
        Err("unsupported".into())
    }
}

impl tabwarden::core::answers::Host for Host {}
impl tabwarden::core::primitives::Host for Host {}

impl wasi::clocks::monotonic_clock::Host for Host {
    fn now(&mut self) -> u64 {
        self.started.elapsed().as_nanos().try_into().unwrap_or(u64::MAX)
    }
}

impl wasi::clocks::wall_clock::Host for Host {
    fn now(&mut self) -> wasi::clocks::wall_clock::Datetime {
        let now = UNIX_EPOCH.elapsed().unwrap_or_default();
        wasi::clocks::wall_clock::Datetime { seconds: now.as_secs(), nanoseconds: now.subsec_nanos() }
    }
}
