//! Tabwarden's browser primitives over the Chrome DevTools Protocol (CDP).
//!
//! A [`Router`] stands for one connection to one Chrome, and serves any number of sessions on it.
//! Commands and Chrome's messages go in; messages for Chrome and events for sessions come out.
//!
//! Invariant: no I/O, clock or thread is involved, so the same code runs in a host and as a component.
//! It knows nothing of tools or policy. `wit/browser.wit` is its specification.

mod connection;
mod console;
mod contexts;
mod downloads;
mod extensions;
mod frames;
mod input;
mod interception;
mod network;
mod order;
mod replies;
mod reveal;
mod router;
mod sessions;
mod tabs;
mod targets;
#[cfg(test)]
mod tests;
mod tunnels;
mod wire;

pub use extensions::features;
pub use router::{Router, SessionId, Settings};
pub use tunnels::TunnelFailure;
