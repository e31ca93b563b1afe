//! The actions that every vocabulary maps onto. Each finds its element, describes an effect to the gate,
//! and notes what it did in the call's account. The receipt follows when the call ends. They know no vocabulary.

mod choose;
pub mod files;
pub mod keyboard;
pub mod navigate;
pub mod pointer;
pub mod read;
pub mod scroll;
pub mod select;
mod stage;
pub mod typing;
pub mod verify;
pub mod wait;

pub use stage::Stage;
