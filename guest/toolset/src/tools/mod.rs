//! The vocabularies. Each parses a call into actions, and holds no browser logic.

pub mod anthropic;
mod browser;
pub mod computer;
mod conform;
mod dialects;
mod direct;
mod dispatch;
mod following;
mod params;
#[cfg(test)]
mod reference;
mod shared;
mod spec;
mod table;

pub use dialects::declarations;
pub use dispatch::dispatch;
pub use table::check_groups;
