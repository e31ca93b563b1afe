//! Other devices, networks and places.

pub mod devices;
pub mod settings;
