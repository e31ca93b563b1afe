//! The toolset world.
