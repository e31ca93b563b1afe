//! MCP over stdio, for clients that open with `initialize` and for those of the stateless revision.
//! The binary's library for it needs threads, so the few methods of a tool server are spoken here.

mod client;
mod server;
mod wire;

pub use server::serve;
