//! The session's picture of its browser, kept up to date from events, and the ways to talk to it.
//! It knows primitives, and nothing of the protocol behind them.

mod events;
mod link;
pub mod logs;
pub mod page;
pub mod tabs;

pub use link::{Link, Wait};
