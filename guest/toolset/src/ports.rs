//! Splits the host into three handles, so that each part can be given only what it may do.

use std::cell::RefCell;
use std::rc::Rc;

use serde_json::Value;
use tabwarden_primitives::browser::{Command, Event, Ticket};
use tabwarden_secrets::Masked;

use crate::host::Host;

/// No import calls back into the guest, so no borrow of it overlaps another.
type Shared = Rc<RefCell<Box<dyn Host>>>;

/// The browser's primitives. There is one, and `Browser` has it.
pub struct Primitives(Shared);

#[derive(Clone)]
pub struct Time(Shared);

/// The host's services. Whatever is stored through it must be masked.
#[derive(Clone)]
pub struct Outlet(Shared);

pub fn split(host: Box<dyn Host>) -> (Primitives, Time, Outlet) {
    let host = Rc::new(RefCell::new(host));
    (Primitives(host.clone()), Time(host.clone()), Outlet(host))
}

impl Primitives {
    pub fn submit(&self, command: Command) -> Ticket {
        self.0.borrow_mut().submit(command)
    }

    pub fn next_events(&self, timeout_ms: u32) -> Vec<Event> {
        self.0.borrow_mut().next_events(timeout_ms)
    }

    pub fn has_extension(&self, name: &str) -> bool {
        self.0.borrow_mut().features().iter().any(|feature| feature == name)
    }

    pub fn extension(&self, name: &str, arguments: &Value) -> Ticket {
        self.0.borrow_mut().extension(name, &arguments.to_string())
    }
}

impl Time {
    pub fn monotonic_ms(&self) -> u64 {
        self.0.borrow_mut().monotonic_ms()
    }

    pub fn unix_ms(&self) -> u64 {
        self.0.borrow_mut().unix_ms()
    }
}

impl Outlet {
    pub fn write_artifact(&self, name: &'static str, content: &Masked<Vec<u8>>) -> Result<String, String> {
        self.0.borrow_mut().write_artifact(name, content)
    }

    pub fn record(&self, kind: &'static str, content: &Masked<Value>) -> Result<(), String> {
        self.0.borrow_mut().record(kind, &content.written())
    }

    pub fn save_state(&self, state: &Masked<String>) -> Result<(), String> {
        self.0.borrow_mut().save_state(state)
    }

    pub fn secret(&self, name: &str) -> Option<String> {
        self.0.borrow_mut().secret(name)
    }

    pub fn mark_secret(&self, value: &str) {
        self.0.borrow_mut().mark_secret(value);
    }

    pub fn resolve_upload(&self, path: &str) -> Result<String, String> {
        self.0.borrow_mut().resolve_upload(path)
    }

    pub fn ask_verifier(&self) -> Result<String, String> {
        self.0.borrow_mut().ask_verifier()
    }

    pub fn ask_rules(&self, question: &Value) -> Vec<String> {
        self.0.borrow_mut().ask_rules(&question.to_string())
    }

    pub fn service(&self, name: &str, request: &Value) -> Result<String, String> {
        self.0.borrow_mut().service(name, &request.to_string())
    }
}
