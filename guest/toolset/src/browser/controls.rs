//! The only ways to send input, navigate, answer a dialog or run the model's script. Each needs the
//! [`Controls`], of which a browser has one.

use tabwarden_primitives::browser::{Command, Ticket};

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
