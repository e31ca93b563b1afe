//! The CDP driver as a component, which the edge world is composed with.
//! It joins the WIT to `tabwarden-cdp`, and holds no logic.

#![cfg(target_arch = "wasm32")]

use std::cell::RefCell;

use bindings::exports::tabwarden::core::browser::Guest;
use bindings::tabwarden::core::channel;
use tabwarden_cdp::{Channel, Settings, Solo};
use tabwarden_primitives::browser::{Command, Event, Ticket};

#[allow(unsafe_code, reason = "generated glue")]
mod bindings {
    use super::Component;

    wit_bindgen::generate!({
        path: "../../wit",
        world: "driver",
        with: { "tabwarden:core/primitives@0.1.0": tabwarden_primitives::browser },
    });
    export!(Component);
}

thread_local! {
    static DRIVER: RefCell<Solo<HostChannel>> = RefCell::new(Solo::new(HostChannel, Settings::unseen()));
}

struct HostChannel;

impl Channel for HostChannel {
    fn open(&mut self, endpoint: Option<&str>) -> Result<(), String> {
        channel::open(endpoint)
    }

    fn send(&mut self, message: String) {
        channel::send(&message);
    }

    fn receive(&mut self, timeout_ms: u32) -> Result<Vec<String>, String> {
        channel::receive(timeout_ms)
    }
}

struct Component;

impl Guest for Component {
    fn submit(command: Command) -> Ticket {
        DRIVER.with_borrow_mut(|driver| driver.submit(command))
    }

    fn next_events(timeout_ms: u32) -> Vec<Event> {
        DRIVER.with_borrow_mut(|driver| driver.next_events(timeout_ms))
    }

    fn features() -> Vec<String> {
        tabwarden_cdp::features()
    }

    fn extension(name: String, json: String) -> Ticket {
        DRIVER.with_borrow_mut(|driver| driver.extension(&name, &json))
    }
}
