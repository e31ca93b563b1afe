//! The actions that every vocabulary maps onto. Each finds its element, describes an effect to the gate,
//! and notes what it did in the call's account. The receipt follows when the call ends. They know no vocabulary.

mod cell;
mod choose;
pub mod drag;
mod editor;
pub mod fields;
pub mod files;
pub mod keyboard;
mod listing;
pub mod navigate;
pub mod pointer;
pub mod read;
pub mod scroll;
mod slider;
mod stage;
mod typing;
pub mod verify;
pub mod wait;

pub use stage::Stage;
pub use typing::{Keys, type_with_secrets};
