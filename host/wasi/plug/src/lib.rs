//! The host inside the `command` and `act` components. It serves the toolset's imports from WASI alone.
//! Invariant: like the native host, it knows no tool's name and makes no decision.
#![cfg(target_arch = "wasm32")]

mod browser;
mod caller;
mod command;
mod exports;
mod live;
mod mcp;
mod net;
mod sandbox;
mod session;
mod settings;
mod steps;
