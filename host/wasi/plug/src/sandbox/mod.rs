//! What WASI offers: files, variables, clocks, randomness and the standard streams. Sockets are in `net`.

mod files;
pub mod grants;
mod random;
mod stdio;
mod streams;
mod system;

pub use stdio::{Lines, print};
pub use streams::{Deadline, Input, write_all};
pub use system::Sandbox;
