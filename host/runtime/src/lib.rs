//! Runs the Tabwarden component in wasmtime and connects it to Chrome.

mod chrome;
mod driver;

pub use chrome::{Chrome, ChromeDriver, ChromeMissing, ChromeOptions, ConnectionCheck, find_chrome};
pub use driver::Driver;
