//! What pages send and receive. `interception` and `overtakers` hold requests back; the other modules only report.

mod documents;
mod fetch;
mod history;
mod http;
mod interception;
mod loads;
mod messages;
mod overtakers;
mod replies;
mod sockets;
mod tunnels;

pub use documents::Documents;
pub use fetch::{Paused, block};
pub use history::{History, WantedBody};
pub use interception::Interception;
pub use loads::Loads;
pub use overtakers::Overtakers;
pub use replies::{BODY_LIMIT, Replies};
pub use sockets::Sockets;
pub use tunnels::{TunnelFailure, Tunnels};
