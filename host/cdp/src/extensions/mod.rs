//! The primitives outside `command`, JSON in and out. `wit/extensions.md` is their specification.

mod emulation;
mod inspection;
mod invocation;
pub mod page_tools;
mod reading;
pub mod screencast;
mod storage;
mod table;
mod tracing;

pub use emulation::{Emulation, default_viewport};
pub use inspection::Inspections;
pub use invocation::Invocation;
pub use table::{Parts, features, start};
pub use tracing::Tracing;
