//! Checks, reads and replays audit packs. `docs/audit.md` has the format.

mod expected;
mod key;
mod lines;
mod pack;
mod replay;

pub use key::PublicKey;
pub use pack::Pack;
pub use replay::{Replay, Replayer};
pub use tabwarden_audit::Record;
