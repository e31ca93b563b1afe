//! What a browser's developer tools offer: scripts, markup, traffic, storage, emulation and recordings.
//! They know no vocabulary.

pub mod capture;
pub mod emulation;
mod extension;
pub mod inspect;
pub mod network;
pub mod output;
pub mod page_tools;
pub mod performance;
pub mod pictures;
pub mod read;
pub mod script;
pub mod storage;

/// What they keep between calls.
#[derive(Default)]
pub struct Extras {
    pub album: pictures::Album,
    pub tracer: performance::traces::Tracer,
    pub restored: storage::stores::RestoredHosts,
    /// The modifiers that the model holds down from one call to the next.
    pub held_keys: u8,
    /// What the operator has each browser start with.
    pub first_state: Option<storage::state_file::State>,
}
