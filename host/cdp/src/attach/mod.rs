//! New targets: `arrivals` decides whose each one is, and `setup` prepares it or detaches from it.

mod arrivals;
mod setup;

pub use arrivals::{Arrival, Arrivals, Attached, Detached, Opened, Role};
pub use setup::{Setup, resume};
