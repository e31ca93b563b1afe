//! `tabwarden doctor`: proves through the real tools that this machine's browser works.

use std::process::ExitCode;

use anyhow::{Context, Result};
use serde_json::{Value, json};
use tabwarden_common::net::Debugger;
use tabwarden_fixtures::Readiness;
use tabwarden_runtime::Session;
use tabwarden_runtime::internal::{Children, find_chrome};

use super::report::{Report, expect};
use super::{call, ref_of};
use crate::flags::{Flags, Open};
use crate::lines::say;

const NO_CHROME: &str = "Install Chrome or Chromium, name one with --chrome PATH, or see what Tabwarden would download \
    with `tabwarden browser install --preview`.";
const NO_START: &str = "Start that Chrome by hand to see what it lacks, or name another with --chrome PATH. \
    --headed needs a display, and --attach a Chrome started with --remote-debugging-port.";
const NO_LOOPBACK: &str = "See that no firewall, proxy setting or --policy keeps the browser from 127.0.0.1.";
const NO_SCRIPTS: &str =
    "See that JavaScript is on, and that no --policy forbids the action. Otherwise update Chrome.";

#[derive(clap::Args)]
pub struct Args {
    /// Print one line of JSON, which `tabwarden providers --readiness` takes
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: Flags,
}

pub fn run(Args { json, mut flags }: Args) -> Result<ExitCode> {
    let site = Readiness::start(0).context("Cannot listen on loopback")?;
    flags.allow_host.push(site.address().to_string());
    flags.proxy_bypass.push(site.address().to_string());
    (flags.tools, flags.groups) = (None, vec!["all".into()]);
    let mut report = Report::new("tabwarden");

    let browser = flags
        .attach
        .as_deref()
        .map(|address| Debugger::new(address, &[]).map_or_else(str::to_owned, |debugger| debugger.shown()))
        .map_or_else(|| find_chrome(flags.chrome.as_deref()).map(|path| path.display().to_string()), Ok);
    match browser {
        Ok(browser) => {
            let children = Children::watch()?;
            walk(&*flags.session()?, &site, &browser, &mut report);
            let ended = expect(
                children.have_ended(),
                "the session ended and left no process",
                "Chrome outlived its session",
            );
            report.step("shutdown", ended, "If --chrome names a script, make it start Chrome with exec.");
        }
        Err(missing) => {
            report.step("connect", Err(missing.to_string()), NO_CHROME);
            report.state = "unavailable";
        }
    }
    report.release(site);

    if json {
        say!("{}", serde_json::to_string(&report)?);
    } else {
        print(&report);
    }
    Ok(report.exit_code())
}

/// Stops at the first step that fails.
fn walk(session: &Session, site: &Readiness, browser: &str, report: &mut Report) -> Option<()> {
    let ask = |tool: &str, input: Value| {
        let answer = call(session, tool, &input);
        expect(answer.outcome["status"] == "ok", &answer.text, &answer.text)
    };
    let shows = |text: &str, wanted: &str| {
        expect(text.contains(wanted), format!("read {wanted}"), format!("found no {wanted} in: {text}"))
    };
    let url = site.url();
    report.step("connect", ask("browser_connect", json!({})).map(|_| browser.to_owned()), NO_START)?;

    let page = ask("browser_navigate", json!({ "url": url }));
    let opened = page
        .clone()
        .and_then(|_| expect(site.state().opened, format!("opened {url}"), "the server saw no request"));
    report.step("navigate", opened, NO_LOOPBACK)?;
    let page = page.ok()?;
    report.step("heading", shows(&page, &format!("heading \"{}\"", Readiness::HEADING)), NO_SCRIPTS)?;

    let button =
        ref_of(&page, "button", Readiness::BUTTON).ok_or_else(|| format!("found no button in: {page}"));
    let pressed = button.and_then(|button| {
        ask("browser_click", json!({ "ref": button }))?;
        Ok(format!("pressed button \"{}\" [{button}]", Readiness::BUTTON))
    });
    report.step("press", pressed, NO_SCRIPTS)?;
    let ready = ask("browser_wait_for_text", json!({ "text": Readiness::READY, "timeout_ms": 10_000 }));
    report.step("ready", ready.map(|_| format!("the page shows {}", Readiness::READY)), NO_SCRIPTS)?;
    let console = ask("browser_console", json!({})).and_then(|text| shows(&text, Readiness::MARKER));
    report.step("console", console, NO_SCRIPTS)?;
    let proof =
        expect(site.state().proved, "the server answered POST /proof with 200", "the server got no proof");
    report.step("proof", proof, NO_LOOPBACK)
}

fn print(report: &Report) {
    for step in &report.steps {
        say!("{:<4}  {:<8}  {}", if step.ok { "ok" } else { "FAIL" }, step.name, step.detail);
        if let Some(mend) = step.mend {
            say!("{:16}{mend}", "");
        }
    }
    say!("State: {}", report.state);
}
