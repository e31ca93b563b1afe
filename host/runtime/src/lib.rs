//! Runs the Tabwarden component in wasmtime and connects it to Chrome.

mod driver;

pub use driver::Driver;
