//! A host of 0.1.0's WIT: `host_0_1_0 TOOLSET.wasm DRIVER.wasm CHROME [FLAG...]`.
//! Its browser primitives are those of the CDP driver that 0.1.0 released, which knows no later extension.
//! It reads a tool's name and its arguments from each line, and prints the outcome.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant, UNIX_EPOCH};

use tabwarden::core::primitives;
use wasmtime::component::{Component, HasSelf, Linker};
use wasmtime::{Cache, Engine, Error, Result, Store, bail};

wasmtime::component::bindgen!({
    path: "../../../../../wit/released/0.1.0",
    world: "toolset",
    imports: { "tabwarden:core/browser": trappable },
});

mod driver {
    wasmtime::component::bindgen!({
        path: "../../../../../wit/released/0.1.0",
        world: "driver",
        with: { "tabwarden:core/primitives": crate::tabwarden::core::primitives },
    });
}

struct Host {
    browser: driver::exports::tabwarden::core::browser::Guest,
    pipe: Store<Pipe>,
    started: Instant,
}

struct Pipe {
    chrome: Child,
    messages: Receiver<String>,
}

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [toolset, driver, chrome, flags @ ..] = &arguments[..] else { bail!("give TOOLSET DRIVER CHROME") };
    let engine = Engine::new(wasmtime::Config::new().cache(Cache::from_file(None).ok()))?;

    let mut linker = Linker::new(&engine);
    driver::Driver::add_to_linker::<_, HasSelf<_>>(&mut linker, |pipe| pipe)?;
    let mut pipe = Store::new(&engine, launch(chrome, flags)?);
    let driver = driver::Driver::instantiate(&mut pipe, &Component::from_file(&engine, driver)?, &linker)?;
    let browser = driver.tabwarden_core_browser().clone();

    let mut linker = Linker::new(&engine);
    Toolset::add_to_linker::<_, HasSelf<_>>(&mut linker, |host| host)?;
    let mut store = Store::new(&engine, Host { browser, pipe, started: Instant::now() });
    let toolset = Toolset::instantiate(&mut store, &Component::from_file(&engine, toolset)?, &linker)?;

    let session = toolset.tabwarden_core_session();
    let config = r#"{"policy": "version = 1\nallow_hosts = ['127.0.0.1']"}"#;
    session.call_open(&mut store, config, None)?.map_err(Error::msg)?;
    for line in std::io::stdin().lines() {
        let line = line?;
        let Some((tool, arguments)) = line.split_once(' ') else { bail!("give TOOL ARGUMENTS") };
        session.call_pump(&mut store)?;
        println!("{}", session.call_call(&mut store, tool, arguments)?.outcome);
    }

    // Waiting closes the pipe, and Chrome ends with it.
    store.data_mut().pipe.data_mut().chrome.wait()?;
    Ok(())
}

impl tabwarden::core::browser::Host for Host {
    fn submit(&mut self, command: primitives::Command) -> Result<u32> {
        self.browser.call_submit(&mut self.pipe, &command)
    }

    fn next_events(&mut self, timeout_ms: u32) -> Result<Vec<primitives::Event>> {
        self.browser.call_next_events(&mut self.pipe, timeout_ms)
    }

    fn features(&mut self) -> Result<Vec<String>> {
        self.browser.call_features(&mut self.pipe)
    }

    fn extension(&mut self, name: String, json: String) -> Result<u32> {
        if !self.features()?.contains(&name) {
            bail!("the component used the extension {name}, which this host did not offer");
        }
        self.browser.call_extension(&mut self.pipe, &name, &json)
    }
}

/// Chrome reads CDP from descriptor 3 and writes it to 4, each message ended by a zero byte.
fn launch(chrome: &str, flags: &[String]) -> Result<Pipe> {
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
    Ok(Pipe { chrome, messages })
}

impl driver::tabwarden::core::channel::Host for Pipe {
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
impl primitives::Host for Host {}
impl primitives::Host for Pipe {}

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
