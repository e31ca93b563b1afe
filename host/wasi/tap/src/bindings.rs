//! The world `tap`, which both imports and exports the toolset's imports.
#![allow(unsafe_code, reason = "generated bindings")]

pub struct Component;

wit_bindgen::generate!({
    path: ["../../../wit", "../wit"],
    world: "tabwarden:parts/tap",
    with: {
        "tabwarden:core/primitives@0.1.0": tabwarden_primitives::browser,
        "tabwarden:core/browser@0.1.0": generate,
        "tabwarden:core/services@0.1.0": generate,
        "wasi:clocks/monotonic-clock@0.2.0": generate,
        "wasi:clocks/wall-clock@0.2.0": generate,
    },
});
