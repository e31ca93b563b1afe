//! Cookies, web storage and saved log-ins.

pub mod saved;
pub mod state_file;
pub mod stores;
