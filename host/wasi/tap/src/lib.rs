//! The recorder inside the `recording` component. It is the one that the binary has, so the packs are the same.
#![cfg(target_arch = "wasm32")]

mod bindings;
mod exports;
mod files;
mod onward;
mod session;
