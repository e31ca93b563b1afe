//! What is secret, how it can be spelt, and [`Masked`], the type of all that leaves Tabwarden's component.
//!
//! Invariant: it knows nothing of the rest of Tabwarden. It is a part of Tabwarden's build, and any
//! release may change it.

mod body;
pub mod cards;
pub mod edits;
pub mod json;
mod known;
mod masked;
pub mod names;
pub mod pairs;
pub mod payload;
pub mod spellings;
#[cfg(test)]
mod tests;
pub mod totp;

pub use body::{body_text, read_body};
pub use edits::DOTS;
pub use known::{Secrets, is_vocabulary};
pub use masked::{Exemption, Masked};
