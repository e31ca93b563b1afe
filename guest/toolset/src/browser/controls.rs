//! The only ways to send input, navigate, answer a dialog or run the model's script. Each needs the
//! [`Controls`], of which a browser has one.

use tabwarden_primitives::browser::{Command, FileChoice, Ticket};

use super::element::Handle;
use super::listener::Listener;
use super::method::methods;
use super::state::Browser;
use crate::env::Env;
use crate::error::Result;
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
