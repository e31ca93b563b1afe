//! What a browser's developer tools offer: scripts, markup, traffic, storage, emulation and recordings.
//! They know no vocabulary.

pub mod capture;
pub mod emulation;
mod extension;
pub mod network;
pub mod output;
pub mod performance;
pub mod read;
pub mod script;
pub mod storage;

/// What they keep between calls.
#[derive(Default)]
pub struct Extras {
    pub tracer: performance::traces::Tracer,
    pub restored: storage::stores::RestoredHosts,
}
