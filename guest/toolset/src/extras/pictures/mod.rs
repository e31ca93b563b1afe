//! Screenshots for a developer: of a pane's whole length, with refs drawn in, and compared with an earlier one.

mod album;
mod comparison;
mod labels;
mod layout;
mod pane;
mod raster;
mod take;

pub use album::Album;
pub use take::{Wanted, take_screenshot};
