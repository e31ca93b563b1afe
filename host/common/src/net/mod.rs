//! How a host itself talks to a server: trust, one kind of HTTP request, and finding Chrome's WebSocket.
//! The host supplies the connection. Errors quote nothing that a server said, and no more of an address
//! than its host and port.

mod debugger;
mod http;
mod trust;

pub use debugger::{ALLOW_TIME, Debugger, is_loopback, not_chrome, refused};
pub use http::{Header, basic, get};
pub use trust::{Trust, tls_error};
