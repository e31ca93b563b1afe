//! What an answer tells: failures first, then what was done, what else happened, and what changed.

mod news;
mod observe;
mod sentences;
mod write;

pub use news::News;
pub use sentences::write_line;
