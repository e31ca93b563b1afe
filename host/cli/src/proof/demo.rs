//! `tabwarden demo`: reviews a request twice, on a working server and a failing one, and then meets a guard.
//! Each act is judged by the server's own record, and all three end up in an audit report.

use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use tabwarden_fixtures::{Mode, Queue};
use tabwarden_runtime::audit::Pack;
use tabwarden_runtime::{Answer, Session};

use super::{call, ref_of};
use crate::audit;
use crate::flags::{Flags, Open};
use crate::lines::say;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    flags: Flags,
}

pub fn run(Args { mut flags }: Args) -> Result<ExitCode> {
    let start = |mode| Queue::start(mode, 0, 0).context("Cannot listen on loopback");
    let (working, failing) = (start(Mode::Normal)?, start(Mode::Fault)?);
    flags.allow_host.extend([&working, &failing].map(|queue| queue.address().to_string()));
    flags.proxy_bypass.push("127.0.0.1".into());
    (flags.tools, flags.groups) = (None, vec!["all".into()]);
    flags.guards.get_or_insert_with(|| vec!["all".into()]);
    let folder = match flags.audit.clone() {
        Some(folder) => folder,
        None => tempfile::Builder::new().prefix("tabwarden-demo-").tempdir()?.keep(),
    };
    flags.audit = Some(folder.clone());
    let session = flags.session()?;
    let on = |queue| Demo { session: &session, queue };

    say!("== 1. Review RQ-42 while the server works");
    on(&working).review("accepted", 1)?;
    say!("\n== 2. The same, while the server answers 503. The page says the same as before.");
    on(&failing).review("rejected", 0)?;
    say!("\n== 3. A button that starts a paid trial");
    on(&working).start_trial()?;

    drop(session);
    let pack = Pack::find(&folder)?.pop().context("The demo left no audit pack")?;
    let report = audit::write_report(&pack)?;
    say!("\nReport: {}", report.display());
    Ok(ExitCode::SUCCESS)
}

struct Demo<'a> {
    session: &'a Session,
    queue: &'a Queue,
}

impl Demo<'_> {
    fn review(&self, result: &str, events: u32) -> Result<()> {
        let list = self.show("browser_navigate", json!({ "url": self.queue.url() }))?;
        let detail = self.click(&list, "link", "RQ-42")?;
        let reviewed = self.click(&detail, "button", "Review")?;
        self.show("browser_verify", json!({ "text": "RV-RQ-42-0001" }))?;

        let state = self.queue.state();
        let answers: Vec<_> = state.answers.iter().map(|answer| json!(answer).to_string()).collect();
        say!(
            "\nServer's record: {} ({}), {}, status {}, receipt {}",
            count(state.posts, "POST"),
            answers.join(", "),
            count(state.events as usize, "event"),
            state.status,
            state.receipt.as_deref().unwrap_or("none"),
        );
        let receipt_agrees = reviewed.outcome["receipt"]["writes"][0]["result"] == result;
        ensure!(
            receipt_agrees && (state.posts, state.events) == (1, events),
            "The receipt and the record differ from what they should be"
        );
        Ok(())
    }

    fn start_trial(&self) -> Result<()> {
        let plans = self.show("browser_navigate", json!({ "url": self.queue.trial_url() }))?;
        let pressed = self.click(&plans, "button", "Start free trial")?;
        let trials = self.queue.state().trials;
        say!("\nServer's record: {} started", count(trials as usize, "trial"));
        ensure!(
            pressed.outcome["status"] == "refused" && trials == 0,
            "No guard stopped the trial. Is the submit guard on?"
        );
        Ok(())
    }

    fn click(&self, page: &Answer, role: &str, name: &str) -> Result<Answer> {
        let target =
            ref_of(&page.text, role, name).with_context(|| format!("The page shows no {role} \"{name}\""))?;
        self.show("browser_click", json!({ "ref": target }))
    }

    fn show(&self, tool: &str, input: Value) -> Result<Answer> {
        say!("\n> {tool} {input}");
        let answer = call(self.session, tool, &input);
        answer.text.lines().for_each(|line| say!("  {line}"));
        ensure!(!answer.is_error(), "{tool} failed. `tabwarden doctor` finds the step that does not work.");
        Ok(answer)
    }
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
