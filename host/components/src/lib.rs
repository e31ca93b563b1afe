//! Tabwarden's compiled WebAssembly components, one for each world of `wit/worlds.wit`.
//! Invariant: in a checkout they are rebuilt whenever their sources change.

/// The tools, over browser primitives that the host supplies.
pub static TOOLSET: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/toolset.wasm"));

/// Decisions alone. It imports nothing.
pub static POLICY: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/policy.wasm"));

/// The tools composed with the CDP driver, over a message channel that the host supplies.
pub static EDGE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/edge.wasm"));
