//! Puts a pack's questions to another policy. It cannot know what the agent would have done next.

use std::path::Path;

use anyhow::Result;
use serde_json::Value;
use tabwarden_runtime::audit::Pack;
use tabwarden_runtime::{Config, Policy};

use super::checks::{Finding, Grade};
use super::plural::count;
use super::timeline::{question, words};

pub fn under(file: &Path, pack: &Pack) -> Result<Finding> {
    // The flags that let the site be reached at all still hold; the guards are the file's.
    let settings = &pack.header()["settings"];
    let mut config = Config::default();
    config.policy_file = Some(file.to_owned());
    config.allow_hosts = words(&settings["allowHosts"]).map(str::to_owned).collect();
    config.allow_private_hosts = settings["allowPrivateHosts"] == true;
    let policy = Policy::load(&config)?;

    let (mut asked, mut changes) = (0, Vec::new());
    for record in pack.records.iter().filter(|record| record.kind == "decision") {
        asked += 1;
        let now: Value = serde_json::from_str(&policy.decide(&record.data["question"].to_string()))?;
        let (was, now) = (in_words(&record.data["decision"]), in_words(&now));
        if was != now {
            changes.push(format!(
                "\n  record {}: {}: was {was}, now {now}",
                record.seq,
                question(&record.data["question"])
            ));
        }
    }
    let text =
        format!("{} of {} decided differently{}", changes.len(), count(asked, "question"), changes.concat());
    Ok((if changes.is_empty() { Grade::Sound } else { Grade::Failed }, text))
}

fn in_words(decision: &Value) -> String {
    if decision["allow"] == true {
        return "allowed".into();
    }
    let mut rules: Vec<&str> = words(&decision["rules"]).collect();
    rules.sort_unstable();
    rules.dedup();
    format!("{} ({})", if decision["ask"] == true { "put to a person" } else { "refused" }, rules.join(", "))
}
