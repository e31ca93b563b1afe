//! What leaves the browser: judges each paused request, and tells the ledger what becomes of it.

mod judge;
mod replies;
mod route;

pub use judge::Requests;
pub use route::Route;
