//! Audit packs: written as a session goes, then checked, read and replayed. `docs/audit.md` has the format.
//! The records themselves are made by `tabwarden-audit`; the files and the tape are here.

mod pack;
mod recorder;
mod replay;
mod tape;
mod writer;

pub use pack::Pack;
pub(crate) use recorder::Recorder;
pub use replay::Replay;
pub use tabwarden_audit::Record;
pub(crate) use writer::Packs;
