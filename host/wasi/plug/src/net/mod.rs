//! TCP, TLS and a WebSocket, over `wasi:sockets`. `wasi:http` would need a grant of its own.

mod debugger;
mod stream;
mod tcp;
mod tls;

pub use debugger::{Debugger, Socket};
pub use stream::Stream;
