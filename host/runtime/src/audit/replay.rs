//! Runs the component again on a pack's tapes. No browser, file, network or clock serves it.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde_json::Value;
use tabwarden_audit::Record;
use tabwarden_common::audit::tape;

use super::pack::Pack;
use crate::instance::{COMPONENT_DIGEST, Instance};
use crate::seam::{Export, Import, Reply, Returned, Seam};
use crate::{Error, Host, Limits, lock, runtime};

const EXPORT_TIME: Duration = Duration::from_secs(600);

/// How a replay went.
#[derive(Debug)]
#[non_exhaustive]
pub struct Replay {
    /// How many calls got the recorded answer.
    pub same: usize,
    /// The first difference. The replay ends there, since all that follows depends on it.
    pub difference: Option<String>,
    /// Whether the pack was recorded with the very component that replayed it.
    pub same_component: bool,
}

#[derive(Clone, Default)]
struct Player(Arc<Mutex<VecDeque<(String, Reply)>>>);

impl Seam for Player {
    fn enter(&mut self, _export: &Export) {}

    fn serve(&mut self, import: Import) -> Result<Reply, String> {
        let Some(name) = tape::name(&import) else { return Ok(Reply::Done(Ok(()))) };
        match lock(&self.0).pop_front() {
            Some((recorded, reply)) if recorded == name => Ok(reply),
            Some((recorded, _)) => Err(format!("it asked for `{name}` where the pack has `{recorded}`")),
            None => Err(format!("it asked for `{name}` after all that the pack has")),
        }
    }

    fn leave(&mut self, _result: Result<&Returned, &str>) {}
}

impl Pack {
    /// Gives the component each recorded call and all that its imports returned, and compares the answers.
    pub fn replay(&self) -> Result<Replay, Error> {
        let same_component =
            self.records.first().is_some_and(|header| header.data["component"] == *COMPONENT_DIGEST);
        let mut replay = Replay { same: 0, difference: None, same_component };
        let (player, mut instance, mut token) = (Player::default(), None::<Instance>, String::new());
        for record in self.records.iter().filter(|record| record.kind == "tape") {
            let unreadable = || Error::file(&self.folder, format!("record {} is not a tape", record.seq));
            *lock(&player.0) = self.replies(record).ok_or_else(unreadable)?;
            let mut export: Export =
                serde_json::from_value(record.data["export"].clone()).map_err(|_| unreadable())?;
            match &mut export {
                Export::Open { config, saved_state } => {
                    let next = match instance.take() {
                        Some(trapped) => trapped.renew(),
                        None => {
                            let host = Host::new(Box::new(player.clone()), config.clone());
                            Instance::new(runtime::toolset()?, Limits::default(), host)
                        }
                    };
                    *saved_state = instance.insert(next).saved_state();
                }
                // 0.1.0 recorded no token.
                Export::Redeem { token: wanted } if wanted.is_empty() => wanted.clone_from(&token),
                _ => {}
            }
            let result = instance.as_mut().ok_or_else(unreadable)?.invoke(&export, EXPORT_TIME);
            let recorded = &record.data["result"];
            // It may have run out of time or memory, which a replay need not.
            if !recorded["trap"].is_null() {
                continue;
            }
            let difference = match &result {
                Ok(returned) => difference(recorded, &tape::result(returned)).or_else(|| {
                    lock(&player.0)
                        .front()
                        .map(|(name, _)| format!("The component did not ask for `{name}`."))
                }),
                Err(error) => Some(error.to_string()),
            };
            if let Some(difference) = difference {
                let tool = record.data["export"]["call"]["tool"].as_str().map(|tool| format!(" ({tool})"));
                replay.difference =
                    Some(format!("record {}{}: {difference}", record.seq, tool.unwrap_or_default()));
                break;
            }
            if let Ok(Returned::Answer(answer)) = result {
                replay.same += 1;
                token = answer.approval.map(|approval| approval.token).unwrap_or_default();
            }
        }
        Ok(replay)
    }

    fn replies(&self, record: &Record) -> Option<VecDeque<(String, Reply)>> {
        let read = |import: &Value| {
            let (name, reply) = import.as_object()?.iter().next()?;
            Some((name.clone(), tape::reply(reply.clone(), |path| self.file(path))?))
        };
        record.data["imports"].as_array()?.iter().map(read).collect()
    }
}

/// The first line in which two results differ.
fn difference(recorded: &Value, replayed: &Value) -> Option<String> {
    if recorded == replayed {
        return None;
    }
    let lines = |result: &Value| -> Vec<String> {
        let text = result["text"].as_str().unwrap_or_default().lines().map(str::to_owned);
        text.chain([result["outcome"].as_str().unwrap_or_default().to_owned(), result.to_string()]).collect()
    };
    let (was, is) = lines(recorded).into_iter().zip(lines(replayed)).find(|(was, is)| was != is)?;
    Some(format!("The answers differ.\n  recorded: {was}\n  replayed: {is}"))
}
