//! What the native host and the WASI host share: settings, files, the audit tape and the line protocols.
//! Invariant: all I/O goes through [`System`], so it runs where Rust's own files and clocks do not.
//! `tabwarden-runtime` has the public API. Any release may change this crate.

mod answer;
pub mod artifacts;
pub mod audit;
mod builder;
mod chrome_options;
mod config;
mod error;
#[cfg(feature = "flags")]
pub mod flags;
pub mod mcp;
mod mutex;
#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(feature = "net")]
pub mod net;
pub mod policy;
pub mod questions;
pub mod run;
pub mod seam;
pub mod services;
pub mod system;
pub mod text;

pub use answer::{Answer, Approval, Image};
pub use builder::ConfigBuilder;
pub use chrome_options::ChromeOptions;
pub use config::{Approver, Config, Limits};
pub use error::Error;
pub use mutex::lock;
#[cfg(not(target_arch = "wasm32"))]
pub use native::Native;
pub use system::System;
