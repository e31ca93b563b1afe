//! Audit packs: written as a session goes, then checked, read and replayed. `docs/audit.md` has the format.
//! Invariant: whatever a session saw reaches a pack through the masker.

mod format;
mod mask;
mod pack;
mod recorder;
mod replay;
mod spot;
mod stand_in;
mod tape;
mod typed;
mod writer;

pub use pack::{Pack, Record};
pub(crate) use recorder::Recorder;
pub use replay::Replay;
pub(crate) use writer::Packs;

fn component_digest() -> &'static str {
    static DIGEST: std::sync::LazyLock<String> =
        std::sync::LazyLock::new(|| format::sha256(tabwarden_components::TOOLSET));
    &DIGEST
}
