//! The page as the model reads it: capturing, refs, pruning, budgets and diffs.
//! Only `capture` touches the browser; the rest is pure, so equal inputs give equal bytes.

mod capture;
pub mod diff;
mod history;
mod identity;
mod prune;
mod refs;
pub mod render;
mod rows;
pub mod search;
mod tree;
pub mod walk;

pub use history::History;
pub use refs::Refs;
pub use tree::{Node, TEXT_LIMIT, Tree};
