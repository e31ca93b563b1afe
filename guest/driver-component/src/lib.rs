//! The CDP driver as a component, which the edge world is composed with.
