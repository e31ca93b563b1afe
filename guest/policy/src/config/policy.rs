//! The policy as data. Knows nothing of how it is read.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;
use url::Host;

use crate::host_pattern::HostPattern;
use crate::request_rules::RequestRule;
use crate::{Request, Traffic};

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

/// What the operator allows. The default refuses private hosts and nothing else.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Policy {
    version: Version,
    pub(crate) guards: Vec<Guard>,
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
    pub(super) requests: Vec<RequestRule>,
    pub(crate) ask: Vec<String>,
    pub(crate) secrets: BTreeMap<String, Secret>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) verifier: Option<Verifier>,
    pub(crate) retries: u32,
    pub(crate) allow_tools: Vec<String>,
    pub(super) rule_components: Vec<String>,
    pub(super) upload_folders: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
struct Version(u32);

impl Default for Version {
    fn default() -> Self {
        Self(1)
    }
}

/// Rules that do not apply on some origins.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct Exception {
    pub(crate) origins: Vec<HostPattern>,
    pub(crate) rules: Vec<String>,
}

/// Where a secret may go, and where the host finds its value.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct Secret {
    pub(crate) origins: Vec<HostPattern>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) env: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) file: Option<String>,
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
        self.guards.contains(&guard)
    }

    /// Whether any answer depends on the facts about an element, so that they are worth gathering.
    pub fn judges_input(&self) -> bool {
        !self.guards.is_empty() || self.read_only || !self.captions.is_empty()
    }

    /// What the first `[[requests]]` entry that matches says the request is.
    pub fn treats_as(&self, request: &Request) -> Option<Traffic> {
        self.requests.iter().find(|rule| rule.matches(request)).map(|rule| rule.treat_as)
    }

    /// The names of the secrets, in alphabetical order.
    pub fn secret_names(&self) -> Vec<&str> {
        self.secrets.keys().map(String::as_str).collect()
    }

    pub fn verifier(&self) -> Option<&Verifier> {
        self.verifier.as_ref()
    }
}
