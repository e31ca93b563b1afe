//! What leaves the browser: judges each paused request, and keeps the record of writes and their fates.

mod fingerprint;
mod judge;
mod ledger;
mod outcome;
mod rhythm;
mod route;

pub use ledger::{Entry, Wire};
pub use outcome::{Write, WriteResult};
pub use route::Route;
