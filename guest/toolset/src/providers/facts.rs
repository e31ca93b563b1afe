//! What an agent tells of itself, and what can follow from it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Choice {
    #[serde(alias = "a")]
    A,
    #[serde(alias = "b")]
    B,
    #[serde(alias = "c")]
    C,
    #[serde(alias = "d")]
    D,
}

/// What the agent knows about itself, and what its user has answered so far.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Facts {
    /// The MCP client's own name, or a host's id.
    pub client: Option<String>,
    pub tools: Vec<String>,
    /// Skills and subagents.
    pub skills: Vec<String>,
    pub readiness: Option<Report>,
    pub choice: Option<Choice>,
    /// The answer to the separate question that follows the download's preview.
    pub install: Option<bool>,
}

/// What `tabwarden doctor --json` and `tabwarden fixture readiness` print.
#[derive(Deserialize)]
pub struct Report {
    pub provider: String,
    pub steps: Vec<ReportStep>,
}

#[derive(Deserialize)]
pub struct ReportStep {
    pub name: String,
    pub ok: bool,
}

impl Report {
    /// Judged by its steps, so that a run which was cut short cannot pass.
    pub fn passed(&self) -> bool {
        let ran = |name: &&str| self.steps.iter().any(|step| step.name == *name);
        ["navigate", "proof", "listener"].iter().all(ran) && self.steps.iter().all(|step| step.ok)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum State {
    Unavailable,
    NeedsUserAction,
    Available,
    Ready,
}
