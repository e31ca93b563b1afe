//! Whether a pack can be trusted: its hashes, its signature and its replay, each as a finding.

use std::cell::OnceCell;
use std::path::PathBuf;

use anyhow::Result;
use tabwarden_runtime::audit::{Pack, PublicKey, Replayer};

use super::plural::count;

const FAULTS_LISTED: usize = 20;

/// The worst comes last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Sound,
    /// Sound as far as it goes, and never closed.
    Unfinished,
    /// It takes a component or a state that is not at hand.
    Unreplayable,
    Failed,
}

impl Grade {
    pub fn exit_code(self) -> u8 {
        match self {
            Self::Sound => 0,
            Self::Failed => 1,
            Self::Unfinished => 3,
            Self::Unreplayable => 4,
        }
    }
}

pub type Finding = (Grade, String);

#[derive(clap::Args)]
pub struct Key {
    /// Require a signature by this Ed25519 key, given as a PEM file
    #[arg(long, value_name = "FILE")]
    key: Option<PathBuf>,
}

impl Key {
    pub fn read(&self) -> Result<Option<PublicKey>> {
        Ok(self.key.as_deref().map(PublicKey::from_file).transpose()?)
    }
}

#[derive(clap::Args, Default)]
pub struct Component {
    /// Replay with this toolset, which `tabwarden component --out FILE` of the recording release wrote
    #[arg(long, value_name = "FILE")]
    component: Option<PathBuf>,
    #[arg(skip)]
    compiled: OnceCell<Replayer>,
}

impl Component {
    fn replayer(&self) -> Result<&Replayer> {
        if let Some(replayer) = self.compiled.get() {
            return Ok(replayer);
        }
        let replayer = self.component.as_deref().map_or_else(Replayer::built_in, Replayer::from_file)?;
        Ok(self.compiled.get_or_init(|| replayer))
    }

    pub fn replay(&self, pack: &Pack) -> Result<Finding> {
        let replay = self.replayer()?.replay(pack)?;
        let same = format!("{} replayed with the same answers", count(replay.same, "call"));
        let header = |key| pack.header()[key].as_str().unwrap_or("unknown");
        Ok(match replay.difference {
            None if !pack.sealed => (Grade::Sound, format!("{same}, up to where the pack is cut off")),
            None if replay.unchecked == 0 => (Grade::Sound, same),
            None => (
                Grade::Unfinished,
                format!("{same}. The last {} cannot be checked: the session ended while it was at work, or they were added", count(replay.unchecked, "record")),
            ),
            Some(_) if !replay.same_component => (
                Grade::Unreplayable,
                format!(
                    "cannot be replayed with this component. Tabwarden {} recorded it with component {}.\n  \
                     Run `tabwarden component --out FILE` with that build, and pass the file with --component. \
                     Until then, nothing shows that the pack is genuine.",
                    header("tabwarden"),
                    header("component")
                ),
            ),
            Some(_) if replay.resumed => (
                Grade::Unreplayable,
                "cannot be replayed. It says that its session began from an earlier one's saved state, which no pack holds. \
                 Only a signature can show that it is genuine.".into(),
            ),
            Some(difference) => (Grade::Failed, format!("{same}, then {difference}")),
        })
    }
}

pub fn verify(pack: &Pack, kept_head: Option<&str>, key: Option<&PublicKey>) -> Finding {
    let (records, head) = (count(pack.length(), "record"), pack.head());
    let mut faults = listed_faults(pack);
    if kept_head.is_some_and(|kept| !kept.trim().eq_ignore_ascii_case(head)) {
        faults.push(format!("its head is {head}, not the one given"));
    }
    let (grade, signed) = signature(pack, key);
    faults.extend((grade == Grade::Failed && pack.faults.is_empty()).then(|| signed.clone()));
    let signed =
        if key.is_some() || pack.signer().is_some() { format!("\n  It is {signed}.") } else { String::new() };
    match faults.is_empty() {
        false => (Grade::Failed, format!("damaged\n  {}", faults.join("\n  "))),
        true if pack.sealed => (Grade::Sound, format!("intact, {records}, head {head}{signed}")),
        true => (
            Grade::Unfinished,
            format!(
                "cut off after {records}, head {head}\n  Those are intact. The session is still running, \
                 was killed or ran out of disk, or the rest was removed.{signed}"
            ),
        ),
    }
}

pub fn listed_faults(pack: &Pack) -> Vec<String> {
    let more =
        pack.faults.get(FAULTS_LISTED).map(|_| format!("and {} more", pack.faults.len() - FAULTS_LISTED));
    pack.faults.iter().take(FAULTS_LISTED).cloned().chain(more).collect()
}

pub fn signature(pack: &Pack, wanted: Option<&PublicKey>) -> Finding {
    match (pack.signer(), wanted) {
        (Some(key), Some(wanted)) if key == wanted => (Grade::Sound, "signed with the key given".into()),
        (Some(key), Some(_)) => (Grade::Failed, format!("signed with another key, {key}")),
        (Some(key), None) => (Grade::Sound, format!("signed with key {key}. Pass --key to require your own")),
        (None, Some(_)) if !pack.sealed => {
            (Grade::Failed, "not signed: its session never closed it, or its end was removed".into())
        }
        (None, Some(_)) => (Grade::Failed, "not signed".into()),
        (None, None) => (Grade::Sound, "not signed".into()),
    }
}
