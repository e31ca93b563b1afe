//! What the session's tabs have sent and received.

mod contents;
pub mod detail;
pub mod failures;
pub mod filter;
pub mod har;
pub mod log;
mod summary;
