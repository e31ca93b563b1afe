//! Looks at a page as its developer would: at one element closely, or at all of it for flaws.

mod cascade;
pub mod check;
mod code;
pub mod element;
pub mod wording;
