//! The policy world.
