//! Runs the operator's Lighthouse against a Chrome of its own, which reaches the network only through
//! the policy's proxy. Lighthouse drives that Chrome itself, so it never sees a session's tabs or cookies.

use std::fs::{self, File};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, io, thread};

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};
use serde::Deserialize;

use super::profile::Folders;
use super::{ChromeOptions, find, find_chrome, launch};
use crate::proxy::{ConnectionCheck, Proxy};

const VARIABLE: &str = "TABWARDEN_LIGHTHOUSE";
const LONGEST: Duration = Duration::from_secs(40);
const POLL: Duration = Duration::from_millis(25);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Request {
    url: String,
    categories: Vec<String>,
    timeout_ms: u64,
}

/// A process group that ends when this is dropped.
struct Group(Child);

impl Group {
    /// Not reaping it keeps the group's id from being given to another process.
    fn has_ended(&self) -> bool {
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        !matches!(waitid(WaitId::Pid(Pid::from_child(&self.0)), peek), Ok(None))
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        let _ = self.0.wait();
    }
}

/// Returns the JSON report. The error is text for the model.
pub fn audit(options: &ChromeOptions, check: ConnectionCheck, request: &str) -> Result<String, String> {
    let request: Request =
        serde_json::from_str(request).map_err(|cause| format!("The request is wrong: {cause}."))?;
    // The URL becomes an argument, so it must not pass for a flag.
    let url = url::Url::parse(&request.url).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let url = url.ok_or("Lighthouse audits only http and https pages. Navigate to one.")?;
    let deadline = Instant::now() + Duration::from_millis(request.timeout_ms).min(LONGEST);
    let lighthouse = find_lighthouse()?;
    let chrome = find_chrome(options.executable.as_deref()).map_err(|missing| missing.to_string())?;
    let failed = |error: io::Error| format!("Lighthouse could not be started: {error}. Tell the user.");

    let folders = Folders::prepare(None)?;
    let proxy = Proxy::start(check, |_, _, _| {}).map_err(failed)?;
    let mut extra_args = options.extra_args.clone();
    extra_args.push("--remote-debugging-port=0".into());
    let fresh = ChromeOptions { extra_args, ..ChromeOptions::default() };
    // The pipes are unused, but Chrome exits when they close, and so cannot outlive this process.
    let (mut child, _from_chrome, _to_chrome) =
        launch::spawn(launch::command(&chrome, &fresh, &folders, proxy.port())).map_err(failed)?;
    if let Some(mut noise) = child.stderr.take() {
        thread::spawn(move || io::copy(&mut noise, &mut io::sink()));
    }
    let browser = Group(child);
    wait_for(deadline, || debugging_port(&folders).is_some() || browser.has_ended())?;
    let port = debugging_port(&folders).ok_or("The browser for Lighthouse did not start. Tell the user.")?;

    let (report, errors) = (folders.scratch().join("report.json"), folders.scratch().join("errors.txt"));
    let mut command = Command::new(lighthouse);
    command
        .args([url.as_str(), "--output=json", "--quiet", "--no-enable-error-reporting"])
        .arg(format!("--output-path={}", report.display()))
        .arg(format!("--only-categories={}", request.categories.join(",")))
        .args([format!("--port={port}"), "--hostname=127.0.0.1".into()])
        // Should it find the port closed, it must fail rather than launch a Chrome without the proxy.
        .env("CHROME_PATH", &errors)
        .current_dir(folders.scratch())
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(File::create(&errors).map_err(failed)?)
        .process_group(0);
    let run = Group(command.spawn().map_err(failed)?);
    wait_for(deadline, || run.has_ended())?;
    fs::read_to_string(report).map_err(|_| {
        let said: String = fs::read_to_string(errors).unwrap_or_default().trim().chars().take(400).collect();
        format!("Lighthouse ended without a report: {said:?}. It may need a newer Node. Tell the user.")
    })
}

fn find_lighthouse() -> Result<PathBuf, String> {
    match env::var_os(VARIABLE).filter(|named| !named.is_empty()) {
        Some(named) => std::path::absolute(named).ok().filter(|path| find::runnable(path)).ok_or_else(|| {
            format!("{VARIABLE} does not name a program that can be run. The operator can correct it.")
        }),
        None => find::on_path(Path::new("lighthouse")).ok_or_else(|| {
            format!(
                "Lighthouse is not installed. The operator can run `npm install -g lighthouse`, or name it in {VARIABLE}. A performance trace needs nothing installed."
            )
        }),
    }
}

fn debugging_port(folders: &Folders) -> Option<u16> {
    fs::read_to_string(folders.profile.join("DevToolsActivePort")).ok()?.split_once('\n')?.0.parse().ok()
}

fn wait_for(deadline: Instant, done: impl Fn() -> bool) -> Result<(), String> {
    while !done() {
        if Instant::now() >= deadline {
            return Err("Lighthouse did not finish within one call's time. Ask for fewer categories.".into());
        }
        thread::sleep(POLL);
    }
    Ok(())
}
