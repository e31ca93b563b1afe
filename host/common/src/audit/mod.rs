//! Writes audit packs as a session goes. `docs/audit.md` has the format, and `tabwarden-audit` makes the records.

mod recorder;
pub mod tape;
mod writer;

pub use recorder::Recorder;
pub use writer::Packs;
