//! Checks, reads and replays audit packs. `docs/audit.md` has the format.

mod pack;
mod replay;

pub use pack::Pack;
pub use replay::Replay;
pub use tabwarden_audit::Record;
