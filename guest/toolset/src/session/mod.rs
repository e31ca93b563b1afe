//! One agent's session: it owns the parts, and runs a call or a turn from top to bottom.

mod approvals;
mod calls;
mod listener;
#[cfg(test)]
mod tests;
mod tool_use;
mod turn;
mod vendor_calls;

pub use calls::Session;
