//! Runs the script that saves or restores all that a page's origin stores.

use serde::de::DeserializeOwned;
use serde_json::json;
use tabwarden_primitives::browser::{BrowserError, Command, Script, ScriptWorld};

use super::listener::Listener;
use super::page::SCRIPT_MS;
use super::state::Browser;
use crate::error::Result;

const SCRIPT: &str = include_str!("../../page/built/stores.js");

impl<L: Listener> Browser<L> {
    /// Restores `given`, or with none saves. If it `leaves`, the tab then goes to `about:blank`.
    pub fn use_stores<Reply: DeserializeOwned>(
        &mut self,
        tab: &str,
        origin: &str,
        given: Option<String>,
        leaves: bool,
    ) -> Result<Reply> {
        let source = format!("({SCRIPT})(...{})", json!([origin, given, leaves]));
        let script =
            Script { tab: tab.to_owned(), frame: tab.to_owned(), world: ScriptWorld::Isolated, source };
        let ticket = self.start(Command::RunScript(script));
        let reply = self.finish_in_tab(ticket, tab, self.env.now() + SCRIPT_MS)?;
        Ok(serde_json::from_str(&reply).map_err(|_| BrowserError::ScriptFailed("unreadable reply".into()))?)
    }
}
