//! Text, markup and data out of a page.

pub mod dismiss;
pub mod extract;
pub mod markup;
pub mod table;
pub mod text;
