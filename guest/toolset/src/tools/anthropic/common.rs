//! What the members have in common.

use crate::actions::Stage;
use crate::error::{Result, ToolError};
use crate::tools::params::arguments;

pub const READ_BUDGET: usize = 50_000;

arguments! {
    pub struct Tab {
        tab_id: Option<String>,
    }

    pub struct Duration {
        /// 0 to 30 seconds
        duration: f64,
    }
}

impl Tab {
    /// Works in the tab that `tab_id` names. The active tab stays the active one.
    pub fn run(self, stage: &mut Stage, work: impl FnOnce(&mut Stage) -> Result<()>) -> Result<()> {
        let active = stage.pages.browser.tabs.active().map(|tab| tab.name());
        let Some(wanted) = self.tab_id.filter(|wanted| Some(wanted) != active.as_ref()) else {
            return work(stage);
        };
        stage.pages.browser.select_tab(&wanted)?;
        let result = work(stage).and_then(|()| stage.settle());
        if let Some(active) = active {
            // It fails only if that tab or the browser has gone, which the answer reports.
            let _ = stage.pages.browser.select_tab(&active);
        }
        result
    }
}

impl Duration {
    pub fn ms(&self) -> Result<u64> {
        let is_valid = (0.0..=30.0).contains(&self.duration);
        is_valid
            .then_some((self.duration * 1_000.0) as u64)
            .ok_or_else(|| ToolError::wrong("duration must be from 0 to 30."))
    }
}
