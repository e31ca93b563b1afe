//! What leaves the browser: judges each paused request, and tells the ledger what becomes of it.
//! It knows no page and no tool.

mod background;
mod paused;
mod refusals;
pub mod replies;
mod route;
mod scripts;
#[cfg(test)]
mod tests;
pub mod wording;

pub use background::Prompt;
pub use paused::{Requests, Sender};
pub use route::Route;
