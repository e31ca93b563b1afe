//! What a request carries, what it is for, and when two are the same.

mod fingerprint;
mod pairs;
pub mod purpose;
mod sent;

pub use fingerprint::{Fingerprint, hash, shape};
pub use pairs::{Pair, Request};
pub use sent::Sent;
