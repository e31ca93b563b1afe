//! Waits for what an action set going, and no longer: its navigation, requests, timers and replies.

mod evidence;
mod patience;
mod route;
mod settler;

pub use evidence::catch_up;
pub use settler::Settler;
