//! The only road to input, navigation and dialog answers. An [`Effect`] says what would be done.
//! [`Gate::clear`] judges it and makes a `Cleared` that holds it, and [`Gate::perform`] takes nothing else.

mod changed;
mod effect;
mod events;
mod intent;
mod keeper;
pub mod keys;
mod navigation;
mod page_tools;
mod questions;
mod surroundings;
#[cfg(test)]
mod tests;
mod tripwires;
mod typed;

pub use effect::{Click, Effect, Place, Stroke};
pub use events::strokes;
pub use keeper::{Delivery, Gate};
pub use surroundings::note_reading;
