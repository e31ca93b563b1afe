//! Writes audit packs as a session goes. `docs/audit.md` has the format, and `tabwarden-audit` makes the records.

mod recorder;
mod sink;
pub mod tape;
mod writer;

pub use recorder::Recorder;
pub use sink::{Sink, Unmasked};
pub use writer::Packs;
