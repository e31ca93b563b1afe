//! What model APIs need besides tool declarations: results in their shapes, and histories without old
//! screenshots. Pure functions over JSON, which know no session.

pub(crate) mod computer;
mod format;
mod prune;
pub(crate) mod results;
mod thinking;

pub(crate) use format::Format;
pub use prune::prune_screenshots;
pub use results::format_result;
