//! The policy as data. Knows nothing of how it is read.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;
use url::Host;

use crate::host_pattern::HostPattern;
use crate::requests::Entry;

/// A group of rules that is off until the operator turns it on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Guard {
    /// No typing of passwords or card details.
    SensitiveInput,
    /// No paying, subscribing, signing up or starting a trial.
    Submit,
    /// No second sending of a write that failed or went unanswered.
    RepeatWrite,
}

/// Every guard. [`Guard`] cannot grow, since programs match on it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Switch {
    SensitiveInput,
    Submit,
    RepeatWrite,
    Destructive,
    Leak,
}

impl Switch {
    pub(crate) const ALL: [Self; 5] =
        [Self::SensitiveInput, Self::Submit, Self::RepeatWrite, Self::Destructive, Self::Leak];
}

/// What the operator allows. The default refuses private hosts and nothing else.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Policy {
    pub(crate) version: Version,
    pub(crate) guards: Vec<Switch>,
    pub(crate) read_only: bool,
    pub(crate) allow_private_hosts: bool,
    pub(crate) allow_hosts: Vec<HostPattern>,
    pub(crate) only_hosts: Vec<HostPattern>,
    pub(crate) deny_hosts: Vec<HostPattern>,
    pub(crate) payment_hosts: Vec<HostPattern>,
    /// Extra captions by the last part of a `submit` rule's id.
    pub(crate) captions: BTreeMap<String, Vec<String>>,
    pub(crate) exceptions: Vec<Exception>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) requests: Vec<Entry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) max_writes: Option<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) private: Vec<Private>,
    pub(crate) ask: Vec<String>,
    pub(crate) secrets: BTreeMap<String, Secret>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) verifier: Option<Verifier>,
    pub(crate) retries: u32,
    pub(crate) allow_tools: Vec<String>,
    pub(crate) rule_components: Vec<String>,
    pub(crate) upload_folders: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) headers: Vec<Header>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) http_auth: Vec<Login>,
    /// The debugging addresses that the model may name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) attach: Option<Vec<String>>,
}

/// Sent with every request to some origins.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct Header {
    pub(crate) origins: Vec<HostPattern>,
    pub(crate) name: String,
    pub(crate) value: String,
}

/// The answer to some origins' HTTP challenges.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct Login {
    pub(crate) origins: Vec<HostPattern>,
    pub(crate) username: String,
    pub(crate) password: String,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct Version(u32);

impl Default for Version {
    fn default() -> Self {
        Self(1)
    }
}

/// Rules that do not apply on some origins.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct Exception {
    pub(crate) origins: Vec<HostPattern>,
    /// Empty for all.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) paths: Vec<String>,
    pub(crate) rules: Vec<String>,
}

/// Origins whose content must not be carried elsewhere.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct Private {
    pub(crate) origins: Vec<HostPattern>,
    pub(crate) share_with: Vec<HostPattern>,
}

/// Where a secret may go, and where the host finds its value.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct Secret {
    pub(crate) origins: Vec<HostPattern>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) env: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) file: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) totp: bool,
}

/// The operator's own record of the truth, which the host asks and the browser cannot reach.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Verifier {
    pub url: String,
    /// What its JSON answer must contain.
    pub expect: Value,
    #[serde(skip)]
    pub(crate) endpoint: (Host, u16),
}

impl Policy {
    /// Whether a guard is on.
    pub fn guards(&self, guard: Guard) -> bool {
        self.is_on(match guard {
            Guard::SensitiveInput => Switch::SensitiveInput,
            Guard::Submit => Switch::Submit,
            Guard::RepeatWrite => Switch::RepeatWrite,
        })
    }

    pub(crate) fn is_on(&self, guard: Switch) -> bool {
        self.guards.contains(&guard)
    }

    /// Whether any answer depends on the facts about an element, so that they are worth gathering.
    pub fn judges_input(&self) -> bool {
        !self.guards.is_empty() || self.read_only || !self.captions.is_empty() || self.max_writes.is_some()
    }

    /// Whether a `[[requests]]` entry can stop a request.
    pub fn has_request_rules(&self) -> bool {
        self.requests.iter().any(|entry| entry.decide.is_some())
    }

    /// The names of the secrets, in alphabetical order.
    pub fn secret_names(&self) -> Vec<&str> {
        self.secrets.keys().map(String::as_str).collect()
    }

    pub(crate) fn secret(&self, name: &str) -> Option<&Secret> {
        self.secrets.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, secret)| secret)
    }

    pub fn verifier(&self) -> Option<&Verifier> {
        self.verifier.as_ref()
    }
}
