//! A tab's requests, as a list and as a file.

pub mod har;
pub mod log;
