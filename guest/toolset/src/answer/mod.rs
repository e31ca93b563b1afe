//! What an answer tells: failures first, then what was done, what else happened, and what changed.

mod agreement;
mod files;
mod observe;
mod reply;
mod sentences;
mod write;

pub use observe::observe;
pub use reply::Reply;
pub use write::write;
