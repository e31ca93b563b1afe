//! Pages as the model reads them: snapshots, refs, targets and diffs. It knows no action.
//! Only `aim`, `capture`, `pages`, `resolve`, `screenshot`, `secrets`, `sources` and `walk` touch the browser. The rest is
//! pure, so equal inputs give equal bytes.

pub mod aim;
pub mod bounds;
mod brief;
mod capture;
pub mod changes;
mod context;
mod diff;
mod fold;
mod history;
mod identity;
mod lines;
mod matching;
mod pages;
pub mod pdf;
mod prune;
mod record;
mod refs;
pub mod render;
mod resolve;
mod rows;
pub mod screenshot;
pub mod search;
pub mod secrets;
mod seen;
pub mod sources;
mod target;
mod tree;
mod walk;

pub use fold::Occasion;
pub use matching::Found;
pub use pages::Pages;
pub use target::{Selector, Target};
#[cfg(test)]
pub use tree::sketch;
pub use tree::{Node, TEXT_LIMIT, Tree};
