//! Reads what a server sent back, whatever type it claims to be.

mod body;
mod envelope;
mod formats;
pub mod markup;
mod reason;
mod says;

pub use body::{Answer, read, reason_in};
pub use formats::documents;
pub use says::Says;
