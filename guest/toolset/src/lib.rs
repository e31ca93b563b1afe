//! Tabwarden's tools: vocabulary → action → gate → perform → settle → receipt.
//!
//! Invariant: all that it learns comes through [`Host`], so equal inputs give equal answers.
//! It knows nothing of CDP, wasmtime or MCP.

mod act;
mod ask;
mod browser;
mod call;
mod conclude;
mod config;
mod devtools;
mod error;
mod gate;
mod host;
mod mask;
pub mod models;
pub mod providers;
mod receipt;
mod requests;
mod session;
mod settle;
mod snapshot;
mod sort;
mod target;
mod text;
mod tools;
mod turn;

pub use host::{Browser, Clock, Host, Services};
pub use session::Session;

/// Property tests run the same cases every time.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::with_cases(1_000) }
}
