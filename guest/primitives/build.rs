//! Writes the WIT's place into the call that generates the bindings, since that takes only a literal.
//! A packaged crate has its own copy of the WIT.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let wit = if Path::new("Cargo.toml.orig").exists() { "wit" } else { "../../wit" };
    println!("cargo::rerun-if-changed=build.rs");
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&out).join("bindings.rs"), format!("bindings!({wit:?});"))
}
