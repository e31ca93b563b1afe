//! From whatever a model calls an element to the one element that it means.

mod parse;
mod resolve;

pub use parse::{Selector, Target};
pub use resolve::Found;
