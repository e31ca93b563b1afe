//! Runs the operator's Lighthouse against a Chrome of its own, which reaches the network only through
//! the policy's proxy. Lighthouse drives that Chrome itself, so it never sees a session's tabs or cookies.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, io, thread};

use serde::Deserialize;

use super::process::Process;
use super::profile::Folders;
use super::served::ServedChrome;
use super::{ChromeOptions, find};
use crate::os::{Tree, is_runnable};
use crate::proxy::ConnectionCheck;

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

/// Returns the JSON report. The error is text for the model.
pub fn audit(options: &ChromeOptions, check: ConnectionCheck, request: &str) -> Result<String, String> {
    let request: Request =
        serde_json::from_str(request).map_err(|cause| format!("The request is wrong: {cause}."))?;
    // The URL becomes an argument, so it must not pass for a flag.
    let url = url::Url::parse(&request.url).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let url = url.ok_or("Lighthouse audits only http and https pages. Navigate to one.")?;
    let deadline = Instant::now() + Duration::from_millis(request.timeout_ms).min(LONGEST);
    let lighthouse = find_lighthouse()?;
    let failed = |error: io::Error| format!("Lighthouse could not be started: {error}. Tell the user.");

    let folders = Folders::prepare(None, &Default::default())?;
    let mut fresh = options.clone();
    (fresh.profile, fresh.headed, fresh.isolate_sessions) = (None, false, false);
    let browser = ServedChrome::start(&fresh, check)?;

    let (report, errors) = (folders.scratch().join("report.json"), folders.scratch().join("errors.txt"));
    let mut command = Command::new(lighthouse);
    command
        .args([url.as_str(), "--output=json", "--quiet", "--no-enable-error-reporting"])
        .arg(format!("--output-path={}", report.display()))
        .arg(format!("--only-categories={}", request.categories.join(",")))
        .args([format!("--port={}", browser.port()), "--hostname=127.0.0.1".into()])
        // Should it find the port closed, it must fail rather than launch a Chrome without the proxy.
        .env("CHROME_PATH", &errors)
        .current_dir(folders.scratch())
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(File::create(&errors).map_err(failed)?);
    let mut run = Process::new(Tree::spawn(command).map_err(failed)?, None);
    wait_for(deadline, || !run.is_running())?;
    fs::read_to_string(report).map_err(|_| {
        let said: String = fs::read_to_string(errors).unwrap_or_default().trim().chars().take(400).collect();
        format!("Lighthouse ended without a report: {said:?}. It may need a newer Node. Tell the user.")
    })
}

fn find_lighthouse() -> Result<PathBuf, String> {
    match env::var_os(VARIABLE).filter(|named| !named.is_empty()) {
        Some(named) => std::path::absolute(named).ok().filter(|path| is_runnable(path)).ok_or_else(|| {
            format!("{VARIABLE} does not name a program that can be run. The operator can correct it.")
        }),
        None => find::on_path(Path::new("lighthouse")).ok_or_else(|| {
            format!(
                "Lighthouse is not installed. The operator can run `npm install -g lighthouse`, or name it in {VARIABLE}. A performance trace needs nothing installed."
            )
        }),
    }
}

fn wait_for(deadline: Instant, mut done: impl FnMut() -> bool) -> Result<(), String> {
    while !done() {
        if Instant::now() >= deadline {
            return Err("Lighthouse did not finish within one call's time. Ask for fewer categories.".into());
        }
        thread::sleep(POLL);
    }
    Ok(())
}
