//! TCP, TLS, one kind of HTTP request and a WebSocket, over `wasi:sockets`. Its errors quote nothing that a
//! server said, and no more of an address than its host and port.

mod debugger;
mod http;
mod stream;
mod tcp;
mod tls;
mod trust;

pub use debugger::{Debugger, Socket};
pub use http::{Header, get, parse_header};
pub use trust::Trust;
