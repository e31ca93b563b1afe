//! The only ways to send input, navigate, answer a dialog or run the model's script. Each needs the
//! [`Controls`], of which a browser has one.

use serde_json::{Value, json};
use tabwarden_primitives::browser::{Command, FileChoice, Ticket};

use super::element::Handle;
use super::listener::Listener;
use super::method::methods;
use super::page::SCRIPT_MS;
use super::page_tools::PageTool;
use super::state::Browser;
use crate::env::Env;
use crate::error::{Result, ToolError};
use crate::ports::Primitives;

/// The right to act. It can be neither copied nor made elsewhere, and the gate has it.
pub struct Controls(());

methods! {
    "choose": Choose { indexes: Vec<usize> } -> ();
    "setValue": SetValue { value: String } -> bool;
    "paste": Paste { text: String } -> bool;
    "leave": Leave {} -> ();
    "drop": DropFiles {} -> bool;
}

impl<L: Listener> Browser<L> {
    pub fn new(env: Env, primitives: Primitives, listener: L) -> (Self, Controls) {
        (Self::unconnected(env, primitives, listener), Controls(()))
    }
}

impl Controls {
    pub fn start(&self, browser: &mut Browser<impl Listener>, command: Command) -> Ticket {
        browser.start(command)
    }

    /// Runs a command that does not depend on a page's thread.
    pub fn run(&self, browser: &mut Browser<impl Listener>, command: Command) -> Result<()> {
        browser.command(command).map(drop)
    }

    /// Has the host send on the client's command that it holds.
    pub fn relay(&self, browser: &mut Browser<impl Listener>, how: &Value) -> Ticket {
        browser.tickets.expect(browser.primitives.extension("relay-command", how))
    }

    pub fn choose(
        &self,
        browser: &mut Browser<impl Listener>,
        select: &Handle,
        indexes: Vec<usize>,
    ) -> Result<()> {
        browser.ask_element(select, &Choose { indexes })
    }

    /// Returns whether the editor took the text.
    pub fn paste(&self, browser: &mut Browser<impl Listener>, editor: &Handle, text: String) -> Result<bool> {
        browser.ask_element(editor, &Paste { text })
    }

    /// Returns the call's id as the tool starts, or none if the tool opens a dialog at once.
    pub fn call_page_tool(
        &self,
        browser: &mut Browser<impl Listener>,
        tool: &PageTool,
        input: &Value,
    ) -> Result<String> {
        let arguments =
            json!({"tab": tool.tab, "frame": tool.frame, "name": tool.name, "id": tool.id, "input": input});
        let until = browser.now() + SCRIPT_MS;
        let started = match browser.extension_in_tab(&tool.tab, "call-page-tool", &arguments, until) {
            Err(ToolError::DialogOpen { .. }) => Value::Null,
            Err(ToolError::Unresponsive) => return Err(ToolError::Unconfirmed),
            other => serde_json::from_str(&other?).unwrap_or_default(),
        };
        Ok(started["call"].as_str().unwrap_or_default().to_owned())
    }

    pub fn leave(&self, browser: &mut Browser<impl Listener>, field: &Handle) -> Result<()> {
        browser.ask_element(field, &Leave {})
    }

    /// Returns whether the zone took the files.
    pub fn drop_files(
        &self,
        browser: &mut Browser<impl Listener>,
        zone: &Handle,
        paths: Vec<String>,
    ) -> Result<bool> {
        let (tab, frame) = (zone.document.tab.clone(), zone.document.frame.clone());
        let element = Some("tabwarden.tray()".to_owned());
        self.run(browser, Command::SetFiles(FileChoice { tab, frame, element, paths }))?;
        browser.ask_element(zone, &DropFiles {})
    }

    /// Returns whether the field took the value.
    pub fn set_value(
        &self,
        browser: &mut Browser<impl Listener>,
        field: &Handle,
        value: String,
    ) -> Result<bool> {
        browser.ask_element(field, &SetValue { value })
    }
}
