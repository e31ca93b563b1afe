//! Follows a session's writes from their sending to their verdicts, and remembers which must not be repeated.

mod agent;
mod attempts;
mod authorship;
mod followed;
mod http;
mod pages;
mod report;
mod sockets;
mod state;

pub use agent::{Input, InputKind};
pub use attempts::Repeat;
pub use authorship::ScriptSend;
pub use http::{Sending, Treatment};
pub use report::{LastAction, SavedLedger};
pub use sockets::Message;
pub use state::Ledger;
