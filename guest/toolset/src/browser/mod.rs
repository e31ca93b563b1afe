//! The session's picture of its browser, kept up to date from events, and the ways to talk to it.
//! It knows primitives, and nothing of the protocol behind them, of the policy or of tools.

pub mod bodies;
mod connection;
pub mod console;
mod controls;
pub mod downloads;
pub mod element;
mod listener;
pub mod loads;
mod log;
pub mod looks;
mod method;
pub mod methods;
pub mod news;
mod page;
pub mod page_tools;
pub mod recording;
pub mod replies;
mod state;
mod stores;
pub mod tabs;
mod tickets;
pub mod traffic;
mod waits;

pub use controls::Controls;
pub use listener::Listener;
pub use page::{CHILD_FRAME_MS, PageCall, Replied, SCRIPT_MS};
pub use state::Browser;
