//! Takes positions in scripts and style sheets back to where they were written, through source maps.
//! Whatever goes wrong on the way, the position stays as the browser gave it.

mod finder;
mod functions;
mod map;
mod messages;
mod stack;

pub use finder::{Finder, Sources};
pub use map::Origin;
pub use messages::{brief_line, locate_messages, whole_line};
pub use stack::parse_frame;
