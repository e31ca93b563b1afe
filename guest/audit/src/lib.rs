//! Makes and checks the records of an audit pack. `docs/audit.md` has the format.
//!
//! Invariant: a record is made only of an [`Entry`], and all that a session saw becomes one through the
//! [`Masker`]. It knows no file or clock. It is a part of Tabwarden's build, and any release may change it.

mod batch;
mod chain;
mod entry;
mod likeness;
mod mask;
mod reading;
mod signature;
mod stand_in;
mod unplaced;

pub use batch::Batch;
pub use chain::{Chain, FILES, MANIFEST, RECORDS, VERSION, manifest, picture_path, sha256};
pub use entry::Entry;
pub use likeness::{Difference, difference};
pub use mask::{Masker, Style};
pub use reading::{Reading, Record};
pub use signature::{SIGNATURE, Signer, is_signed, public_key_in};
pub use unplaced::{Typing, is_typed};
