//! `tabwarden policy`: help with writing a policy.

use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use tabwarden_policy::learn::{Run, Step, draft};
use tabwarden_policy::{Policy, Question};
use tabwarden_runtime::audit::Pack;

use crate::audit::{Folders, Keep, session_config};
use crate::lines;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the narrowest policy that allows what some runs did, from their --audit packs
    Learn(Folders),
}

pub fn run(Command::Learn(packs): Command) -> Result<ExitCode> {
    let read = |pack: Result<Pack>| {
        let pack = pack?;
        recorded(&pack).with_context(|| pack.folder.display().to_string())
    };
    let runs = packs.open(Keep::Questions)?.map(read).collect::<Result<Vec<_>>>()?;
    lines::print(draft(runs)?.trim_end().to_owned())?;
    Ok(ExitCode::SUCCESS)
}

fn recorded(pack: &Pack) -> Result<Run> {
    ensure!(pack.faults.is_empty(), "the pack is damaged; `tabwarden audit verify` says how");
    let config = session_config(pack);
    let mut steps = Vec::new();
    for record in pack.records.iter().filter(|record| record.kind == "decision") {
        let was_approved = record.data["approved"] == true;
        if was_approved || record.data["decision"]["allow"] == true {
            let (question, context) = Question::with_context_from_json(&record.data["question"].to_string())?;
            steps.push(Step { question, context, was_approved });
        }
    }
    Ok(Run { policy: Policy::parse(config["policy"].as_str().unwrap_or_default())?, steps })
}
