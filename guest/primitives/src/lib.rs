//! The types of `wit/` as plain Rust, shared by the toolset, the CDP driver and the hosts.
//! Invariant: generated from the WIT, so they cannot drift from it. The WIT comments are their specification.

mod generated {
    wit_bindgen::generate!({
        world: "data",
        generate_unused_types: true,
        additional_derives: [PartialEq, Clone, serde::Serialize, serde::Deserialize],
    });
}

pub use generated::tabwarden::core::{answers, primitives as browser};
