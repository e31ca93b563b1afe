//! Runs the component again on a pack's tapes. No browser, file, network or clock serves it.

use std::collections::{BTreeMap, VecDeque};
use std::mem::take;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde_json::Value;
use tabwarden_audit::{Record, sha256};
use tabwarden_common::Native;
use tabwarden_common::audit::{Recorder, tape};

use super::expected::Expected;
use super::lines::Lines;
use super::pack::Pack;
use crate::instance::{self, COMPONENT_DIGEST, Instance, Linked};
use crate::seam::{Export, Import, Reply, Returned, Seam};
use crate::{Error, Host, Limits, lock, runtime};

const EXPORT_TIME: Duration = Duration::from_secs(600);

/// How a replay went.
#[derive(Debug)]
#[non_exhaustive]
pub struct Replay {
    /// How many calls got the recorded answer, and made the recorded records.
    pub same: usize,
    /// The first difference. The replay ends there, since all that follows depends on it.
    pub difference: Option<String>,
    /// Whether the pack was recorded with the very component that replayed it.
    pub same_component: bool,
    /// Whether the session began from an earlier one's saved state. No pack holds that, so its replay may differ.
    pub resumed: bool,
    /// How many records at the end have no tape, since the session ended while it made them.
    pub unchecked: usize,
}

/// A `toolset` component, compiled for replays.
pub struct Replayer {
    linked: Linked,
    digest: String,
}

impl Replayer {
    /// The component of this release.
    pub fn built_in() -> Result<Self, Error> {
        Ok(Self { linked: runtime::toolset()?, digest: COMPONENT_DIGEST.clone() })
    }

    /// What `tabwarden component --out FILE` of any release wrote.
    pub fn from_file(file: &Path) -> Result<Self, Error> {
        let bytes = std::fs::read(file).map_err(|error| Error::file(file, error))?;
        let advice = "it is not a toolset component. `tabwarden component --out FILE` writes one.";
        let linked = instance::link(&bytes).map_err(|_| Error::file(file, advice))?;
        Ok(Self { linked, digest: sha256(bytes) })
    }

    /// Gives the component each recorded call and all that its imports returned, and compares what it answers
    /// and records with the pack.
    pub fn replay(&self, pack: &Pack) -> Result<Replay, Error> {
        let same_component = pack.header()["component"] == self.digest;
        let replay = Replay { same: 0, difference: None, same_component, resumed: false, unchecked: 0 };
        let unreadable = |error| Error::file(&pack.folder, error);
        let ((player, expected, told, token), linked) = (Default::default(), &self.linked);
        let placed = placed_exports(pack).map_err(unreadable)?;
        let mut run = Run { pack, linked, placed, player, expected, told, token, instance: None, replay };
        let mut lines = Lines::open(&pack.folder).map_err(unreadable)?;
        while run.replay.difference.is_none() && lines.reading.lines < pack.length() {
            let Some(records) = lines.read().map_err(unreadable)? else { break };
            for record in records {
                if run.replay.difference.is_none() {
                    run.replay.difference = run.follow(record)?;
                }
            }
        }
        if run.replay.difference.is_none() && lines.reading.head != pack.head() {
            return Err(Error::file(&pack.folder, "the pack changed while it was read"));
        }
        Ok(Replay { unchecked: run.told.len(), ..run.replay })
    }
}

/// A call that waited for a person has stand-ins for the text that it had yet to type. The tape of its approval
/// has the call again, with what turned out to be no secret. Returns those by the record of the first tape.
fn placed_exports(pack: &Pack) -> std::io::Result<BTreeMap<u64, Value>> {
    let (mut lines, mut placed, mut offered) = (Lines::open(&pack.folder)?, BTreeMap::new(), 0);
    while let Some(records) = lines.read()? {
        for mut tape in records.into_iter().filter(|record| record.kind == "tape") {
            match tape.data.get_mut("placed").map(Value::take) {
                Some(export) => drop(placed.insert(offered, export)),
                None if tape.data["result"]["asks"] == true => offered = tape.seq,
                None => {}
            }
        }
    }
    Ok(placed)
}

impl Pack {
    /// Replays the pack with the component of this release, as [`Replayer::replay`] does.
    pub fn replay(&self) -> Result<Replay, Error> {
        Replayer::built_in()?.replay(self)
    }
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

struct Run<'a> {
    pack: &'a Pack,
    linked: &'a Linked,
    placed: BTreeMap<u64, Value>,
    player: Player,
    expected: Expected,
    /// The records since the last tape.
    told: Vec<Record>,
    /// The last approval's. 0.1.0 recorded none.
    token: String,
    instance: Option<Instance>,
    replay: Replay,
}

impl Run<'_> {
    /// Returns a difference, if the record shows one.
    fn follow(&mut self, record: Record) -> Result<Option<String>, Error> {
        // Only the export that was running when the pack ended can lack its tape.
        let has = |kind: &str| self.told.iter().any(|told| told.kind == kind);
        let is_traffic = |told: &Record| matches!(&*told.kind, "decision" | "write");
        Ok(match &*record.kind {
            "pack" if record.seq == 1 => None,
            "tape" => self.play(&record)?,
            "call" if has("call") => Some(format!("record {}: The call before it has no tape.", record.seq)),
            "end" if has("answer") || !(has("call") || self.told.iter().all(is_traffic)) => {
                Some(format!("record {}: The records before it have no tape.", record.seq))
            }
            "end" => None,
            _ => {
                self.told.push(record);
                None
            }
        })
    }

    fn play(&mut self, record: &Record) -> Result<Option<String>, Error> {
        let export = self.placed.remove(&record.seq).unwrap_or_else(|| record.data["export"].clone());
        let export = serde_json::from_value(export).ok();
        let is_playable = |export: &Export| self.instance.is_some() || matches!(export, Export::Open { .. });
        let Some((mut export, replies)) = export.filter(is_playable).zip(self.replies(record)) else {
            return Ok(Some(format!("record {}: It is not a tape that can be played.", record.seq)));
        };
        *lock(&self.player.0) = replies;
        let instance = match (self.instance.take(), &export) {
            (Some(trapped), Export::Open { .. }) => trapped.renew(),
            (Some(instance), _) => instance,
            (None, _) => {
                self.replay.resumed = record.data["export"]["open"]["resumed"] == true;
                let seam = Recorder::with_sink(
                    &Native,
                    Box::new(self.player.clone()),
                    Box::new(self.expected.clone()),
                )?;
                Instance::new(
                    self.linked.clone(),
                    Limits::default(),
                    Host::new(Box::new(seam), String::new()),
                )
            }
        };
        match &mut export {
            Export::Open { saved_state, .. } => *saved_state = instance.saved_state(),
            Export::Redeem { token } if token.is_empty() => token.clone_from(&self.token),
            _ => {}
        }
        let result = self.instance.insert(instance).invoke(&export, EXPORT_TIME);
        let recorded = &record.data["result"];
        // It may have run out of time or memory, which a replay need not.
        let was_stopped = !recorded["trap"].is_null();
        let unasked = || {
            lock(&self.player.0).front().map(|(name, _)| format!("The component did not ask for `{name}`."))
        };
        let difference = match &result {
            _ if was_stopped => None,
            Ok(returned) => difference(recorded, tape::result(returned)).or_else(unasked),
            Err(error) => Some(error.to_string()),
        };
        let tool = record.data["export"]["call"]["tool"].as_str().map(|tool| format!(" ({tool})"));
        let difference = difference
            .map(|difference| format!("record {}{}: {difference}", record.seq, tool.unwrap_or_default()))
            .or_else(|| self.expected.difference(&take(&mut self.told), was_stopped));
        if let (Ok(Returned::Answer(answer)), None, false) = (result, &difference, was_stopped) {
            self.replay.same += 1;
            self.token = answer.approval.map(|approval| approval.token).unwrap_or_default();
        }
        Ok(difference)
    }

    fn replies(&self, record: &Record) -> Option<VecDeque<(String, Reply)>> {
        let read = |import: &Value| {
            let (name, reply) = import.as_object()?.iter().next()?;
            Some((name.clone(), tape::reply(reply.clone(), |path| self.pack.file(path))?))
        };
        record.data["imports"].as_array()?.iter().map(read).collect()
    }
}

/// The first line in which two results differ.
fn difference(recorded: &Value, mut replayed: Value) -> Option<String> {
    if recorded["asks"] == true && replayed["asks"].is_string() {
        replayed["asks"] = true.into();
    }
    if *recorded == replayed {
        return None;
    }
    let lines = |result: &Value| -> Vec<String> {
        let text = result["text"].as_str().unwrap_or_default().lines().map(str::to_owned);
        text.chain([result["outcome"].as_str().unwrap_or_default().to_owned(), result.to_string()]).collect()
    };
    let (was, is) = lines(recorded).into_iter().zip(lines(&replayed)).find(|(was, is)| was != is)?;
    Some(format!("The answers differ.\n  recorded: {was}\n  replayed: {is}"))
}
