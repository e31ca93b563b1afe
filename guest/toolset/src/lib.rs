//! Tabwarden's tools: vocabulary → action → gate → perform → settle → receipt.
//!
//! Invariant: all that it learns comes through [`Host`], so equal inputs give equal answers.
//! It knows nothing of CDP, wasmtime or MCP. `docs/architecture.md` has the order of its modules.

mod actions;
mod answer;
mod browser;
mod call;
mod checkpoint;
mod clients;
mod config;
mod env;
mod error;
mod exposure;
mod extras;
mod gate;
mod host;
mod judge;
pub mod models;
mod ports;
pub mod providers;
mod reading;
mod requests;
mod session;
mod settle;
#[cfg(test)]
mod testing;
mod text;
mod tools;
mod vault;
mod words;

pub use host::{Browser, Clock, Host, Services};
pub use session::Session;
