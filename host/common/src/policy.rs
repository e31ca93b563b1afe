//! Reads the operator's policy and has it validated.
//! Invariant: a host never parses a policy. It reads from the effective JSON only where things are.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Config, Error, System, text};

/// A policy with its defaults and overrides applied.
pub struct Effective {
    pub json: String,
    pub places: Places,
}

/// Where the policy says that things are. Paths no longer depend on the policy's own folder.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Places {
    pub secrets: BTreeMap<String, SecretSource>,
    pub verifier: Option<Verifier>,
    pub upload_folders: Vec<PathBuf>,
    pub rule_components: Vec<PathBuf>,
    pub attach: Vec<String>,
}

#[derive(Clone, Deserialize)]
pub struct SecretSource {
    pub env: Option<String>,
    pub file: Option<PathBuf>,
}

#[derive(Clone, Deserialize)]
pub struct Verifier {
    pub url: String,
}

const EMPTY: &str = "the policy is empty; write `version = 1` for the defaults";

impl Effective {
    /// `validate` is `decisions.validate`, whose inner error is the policy's fault.
    pub fn load(
        system: &dyn System,
        config: &Config,
        validate: impl Fn(&str, &str) -> Result<Result<String, String>, Error>,
    ) -> Result<Self, Error> {
        let blame = |fault: String| match &config.policy_file {
            Some(path) => Error::file(path, fault),
            None => Error::Invalid(fault),
        };
        let text = match (&config.policy, &config.policy_file) {
            (Some(_), Some(_)) => return Err(blame("a policy's text was given too; give only one".into())),
            (None, Some(path)) => Some(
                text::read_file(system, path)
                    .map_err(|error| blame(format!("cannot read the policy: {error}")))?,
            ),
            (text, None) => text.clone(),
        };
        if let Some(text) = &text {
            // To the component, empty text means the defaults. A truncated file must not.
            if text.trim().is_empty() {
                return Err(blame(EMPTY.into()));
            }
            // Alone first, so that a fault in a flag is not blamed on the file.
            validate(text, "{}")?.map_err(blame)?;
        }
        let json = validate(&text.unwrap_or_default(), &overrides(config))?.map_err(Error::Invalid)?;
        let mut places: Places =
            serde_json::from_str(&json).map_err(|error| Error::Component(error.to_string()))?;
        places.anchor(config.policy_file.as_deref().and_then(Path::parent).unwrap_or(Path::new(".")));
        Ok(Self { json, places })
    }

    /// The first argument of `session.open`, with the keys of `more` if that is an object.
    pub fn session_config(&self, config: &Config, more: Value) -> String {
        let mut open = json!({
            "groups": config.groups,
            "policy": self.json,
            "inlineImages": config.inline_images,
            "audit": config.audit.is_some(),
            "rawQuestions": config.audit.is_some(),
            "rules": !self.places.rule_components.is_empty(),
        });
        if let Some(tools) = &config.tools {
            open["tools"] = json!(tools);
        }
        let services = [
            ("storageState", config.storage_state.is_some()),
            ("localFiles", !config.file_folders.is_empty()),
        ];
        for (key, _) in services.into_iter().filter(|(_, is_set)| *is_set) {
            open[key] = json!(true);
        }
        for (key, value) in more.as_object().into_iter().flatten() {
            open[key] = value.clone();
        }
        open.to_string()
    }
}

/// Only what was set, since an override takes the place of the file's value.
fn overrides(config: &Config) -> String {
    let mut overrides = json!({ "allow_hosts": config.allow_hosts });
    if let Some(guards) = &config.guards {
        overrides["guards"] = json!(guards);
    }
    if config.allow_private_hosts {
        overrides["allow_private_hosts"] = Value::Bool(true);
    }
    overrides.to_string()
}

impl Places {
    fn anchor(&mut self, folder: &Path) {
        let secrets = self.secrets.values_mut().filter_map(|source| source.file.as_mut());
        for path in secrets.chain(&mut self.upload_folders).chain(&mut self.rule_components) {
            let joined = folder.join(&path);
            *path = std::path::absolute(&joined).unwrap_or(joined);
        }
    }
}
