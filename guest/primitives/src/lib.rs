//! The types of `wit/` as plain Rust, shared by the toolset, the CDP driver and the hosts.
//! Invariant: generated from the WIT, so they cannot drift from it. The WIT comments are their specification.

mod generated {
    macro_rules! bindings {
        ($wit:tt) => {
            wit_bindgen::generate!({
                path: $wit,
                world: "data",
                generate_unused_types: true,
                additional_derives: [PartialEq, Clone, serde::Serialize, serde::Deserialize],
            });
        };
    }
    include!(concat!(env!("OUT_DIR"), "/bindings.rs"));
}

pub use generated::tabwarden::core::{answers, primitives as browser};
