//! Tabwarden's browser primitives over the Chrome DevTools Protocol (CDP).
//!
//! A [`Router`] stands for one connection to one Chrome, and serves any number of sessions on it.
//! Commands and Chrome's messages go in; messages for Chrome and events for sessions come out.
//!
//! Invariant: no I/O, clock or thread is involved, so the same code runs in a host and as a component.
//! It knows nothing of tools or policy. `wit/browser.wit` is its specification.
//!
//! # Words
//!
//! - A *session* is one agent's use of the browser. It submits *commands*.
//! - A *CDP session* is our attachment to one target: a page, an out-of-process frame or a worker.
//! - A *call* is a message to Chrome, and Chrome answers it with a *result*.
//! - A *reply* is what a web server sends back to a page.
//!
//! # Parts
//!
//! Each part keeps its state private and takes the other parts that it needs as arguments. A part that
//! waits for a result keeps its own table of pending calls, and the router offers each result to every
//! part. When a change concerns a higher part, the lower one returns it and the router passes it on.
//!
//! The modules are declared from the bottom up: each group uses only itself and the groups before it.

// Values, with no state.
mod authority;
mod protocol;
mod remote_object;
mod settings;

// The two sides: Chrome and the sessions.
mod connection;
mod pending;
mod plans;
mod sessions;

// What is open in the browser, and whose it is.
mod contexts;
mod frames;
mod ownership;
mod pages;
mod tabs;
mod targets;

// Commands and events.
mod console;
mod downloads;
mod extensions;
mod navigation;
mod network;
mod preloads;
mod steps;
mod tab_commands;

// New sessions and new targets.
mod attach;
mod startup;

mod router;
mod solo;
#[cfg(test)]
mod tests;

pub use contexts::ISOLATED_WORLD;
pub use extensions::features;
pub use network::TunnelFailure;
pub use protocol::{Message, parse};
pub use router::Router;
pub use sessions::SessionId;
pub use settings::Settings;
pub use solo::{Channel, Solo};
