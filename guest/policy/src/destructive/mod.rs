//! The `destructive` guard: deleting, and granting access.

pub(crate) mod captions;
mod presses;
mod requests;
