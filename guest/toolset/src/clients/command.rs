//! One command of a client, as the host hands it over.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tabwarden_policy::Decision;

use crate::actions::Stage;
use crate::error::{Result, ToolError};
use crate::gate::{Delivery, Effect};

/// A client can hear of a new tab a moment before Tabwarden does.
const NEW_TAB_MS: u64 = 2_000;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Command {
    /// The tab of the client's session, if it has one.
    pub tab: Option<String>,
    /// The target of that session: the tab itself, or a frame or worker in it.
    pub target: String,
    pub params: Value,
}

impl Command {
    pub fn params<T: DeserializeOwned>(&self) -> Result<T> {
        T::deserialize(&self.params)
            .map_err(|cause| ToolError::BadArguments(format!("The parameters are wrong: {cause}.")))
    }

    pub fn tab(&self, stage: &mut Stage) -> Result<String> {
        let tab = self.tab.clone().ok_or_else(|| refusal("Send this command to a page's session."))?;
        stage.pages.browser.wait_for(NEW_TAB_MS, |browser| browser.tabs.get(&tab).is_some())?;
        stage.pages.tab(&tab).map(|tab| tab.id.clone())
    }

    /// The tab, for input. A frame's session has coordinates and a focus of its own.
    pub fn tab_for_input(&self, stage: &mut Stage) -> Result<String> {
        Some(self.tab(stage)?)
            .filter(|tab| *tab == self.target)
            .ok_or_else(|| refusal("Send input to the page's session, not to a frame's."))
    }
}

pub fn refusal(reason: &str) -> ToolError {
    ToolError::Refused(Decision::refuse("command", reason))
}

/// Has the gate judge what the held command would do, and then has the host send it on.
pub fn relay(stage: &mut Stage, effect: Effect) -> Result<Delivery> {
    stage.pages.subject = effect.target().map(|target| stage.pages.describe_found(target));
    if !matches!(effect, Effect::Release { .. }) {
        stage.env.record("action", || json!({"tool": stage.gate.tool}))?;
    }
    let cleared = stage.gate.clear(&mut stage.pages, effect)?;
    stage.gate.relay(&mut stage.pages, &mut stage.settler, cleared)
}

/// A press begins a new action. Its writes are judged against the page as it is now.
pub fn begin_action(stage: &mut Stage, tab: &str) -> Result<()> {
    stage.settler.abandon(&mut stage.pages);
    stage.pages.requests().refusals.begin_call();
    if stage.pages.tab(tab)?.is_readable() {
        crate::error::tolerate(stage.pages.capture_revealing(tab, false))?;
    }
    Ok(())
}
