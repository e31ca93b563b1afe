//! The one session's recorder.

use std::cell::RefCell;
use std::path::PathBuf;

use serde::Deserialize;
use serde_json::{Map, Value};
use tabwarden_common::Config;
use tabwarden_common::audit::{Packs, Recorder};
use tabwarden_common::seam::{Import, Reply, Seam};

use crate::files::HostFiles;
use crate::onward::Onward;

thread_local! {
    static RECORDER: RefCell<Option<Recorder>> = const { RefCell::new(None) };
}

/// The member `pack` of the session's config.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Settings {
    folder: PathBuf,
    key: Option<PathBuf>,
    #[serde(default)]
    allow_hosts: Vec<String>,
    #[serde(default)]
    allow_private_hosts: bool,
}

/// Starts to record, and returns the config for the toolset.
pub fn begin(config: &str) -> Result<String, String> {
    let mut members: Map<String, Value> = serde_json::from_str(config).map_err(|error| error.to_string())?;
    let settings: Settings = serde_json::from_value(members.remove("pack").unwrap_or_default())
        .map_err(|error| format!("pack: {error}"))?;
    let mut config = Config::default();
    (config.audit_key, config.allow_hosts) = (settings.key, settings.allow_hosts);
    config.allow_private_hosts = settings.allow_private_hosts;
    // `host/components/build` sets it; a linter does not.
    let toolset = option_env!("TABWARDEN_TOOLSET_SHA256").unwrap_or_default();
    let recorder = Packs::new(&HostFiles, &settings.folder, &config, toolset)
        .and_then(|packs| Recorder::new(Box::new(Onward), &packs));
    RECORDER.set(Some(recorder.map_err(|error| error.to_string())?));
    members.extend(["audit", "rawQuestions"].map(|key| (key.to_owned(), true.into())));
    Ok(Value::Object(members).to_string())
}

pub fn seal() {
    RECORDER.take();
}

pub fn serve(import: Import) -> Option<Reply> {
    with_seam(|seam| seam.serve(import).ok())
}

/// Without a pack, as when only the helpers are used, everything passes unrecorded.
pub fn with_seam<T>(job: impl FnOnce(&mut dyn Seam) -> T) -> T {
    RECORDER.with_borrow_mut(|recorder| match recorder {
        Some(recorder) => job(recorder),
        None => job(&mut Onward),
    })
}
