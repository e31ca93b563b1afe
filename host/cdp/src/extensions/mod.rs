//! The primitives outside `command`, JSON in and out. `wit/extensions.md` is their specification.

mod emulation;
mod invocation;
mod reading;
pub mod screencast;
mod storage;
mod table;
mod tracing;

pub use emulation::{Emulation, default_viewport};
pub use invocation::Invocation;
pub use table::{features, start};
pub use tracing::Tracing;
