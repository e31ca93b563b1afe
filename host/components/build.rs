//! Builds the guests and leaves `toolset.wasm`, `policy.wasm` and `edge.wasm` in `OUT_DIR`.
//! A packaged crate has no guest sources, and takes the three files from `prebuilt/`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use wac_graph::types::Package;
use wac_graph::{CompositionGraph, EncodeOptions};

const TARGET: &str = "wasm32-unknown-unknown";

/// Everything that the guests are made from, relative to the workspace.
const SOURCES: [&str; 5] = ["wit", "guest", "host/cdp", "Cargo.toml", "Cargo.lock"];

fn main() -> Result<()> {
    let here = path_from("CARGO_MANIFEST_DIR")?;
    let out = path_from("OUT_DIR")?;
    if here.join("Cargo.toml.orig").exists() {
        return copy_prebuilt(&here.join("prebuilt"), &out);
    }

    let workspace = here.ancestors().nth(2).context("this crate is not in its workspace")?;
    for source in SOURCES {
        println!("cargo::rerun-if-changed={}", workspace.join(source).display());
    }
    require_target()?;
    let build = |profile, shells: &[&str]| build_shells(workspace, &out, profile, shells);
    let (fast, small) = if env::var("PROFILE")? == "release" {
        (build("component", &["toolset", "policy"])?, build("component-small", &["toolset", "driver"])?)
    } else {
        let modules = build("component-quick", &["toolset", "policy", "driver"])?;
        (modules.clone(), modules)
    };
    let wrap = |modules: &Path, shell| wrap(&modules.join(format!("tabwarden_{shell}_component.wasm")));
    write_if_changed(&out.join("toolset.wasm"), &wrap(&fast, "toolset")?)?;
    write_if_changed(&out.join("policy.wasm"), &wrap(&fast, "policy")?)?;
    write_if_changed(&out.join("edge.wasm"), &compose(wrap(&small, "toolset")?, wrap(&small, "driver")?)?)
}

fn path_from(variable: &str) -> Result<PathBuf> {
    env::var_os(variable).map(PathBuf::from).with_context(|| format!("Cargo did not set {variable}"))
}

fn copy_prebuilt(prebuilt: &Path, out: &Path) -> Result<()> {
    println!("cargo::rerun-if-changed={}", prebuilt.display());
    for name in ["toolset.wasm", "policy.wasm", "edge.wasm"] {
        let bytes = fs::read(prebuilt.join(name)).with_context(|| {
            format!("prebuilt/{name} is missing. Write it with `tabwarden component` before packaging.")
        })?;
        write_if_changed(&out.join(name), &bytes)?;
    }
    Ok(())
}

fn require_target() -> Result<()> {
    let printed =
        Command::new(path_from("RUSTC")?).args(["--print", "target-libdir", "--target", TARGET]).output()?;
    if !Path::new(String::from_utf8_lossy(&printed.stdout).trim()).is_dir() {
        bail!("Rust's {TARGET} target is missing. Run `rustup target add {TARGET}`, then build again.");
    }
    Ok(())
}

/// Returns the folder that holds the core modules.
fn build_shells(workspace: &Path, out: &Path, profile: &str, shells: &[&str]) -> Result<PathBuf> {
    // OUT_DIR is TARGET/PROFILE/build/PACKAGE/out. It differs between build and clippy, which share this one.
    let target_dir = out.ancestors().nth(4).unwrap_or(out).join("components");
    let mut cargo = Command::new(path_from("CARGO")?);
    cargo.current_dir(workspace).args(["build", "--locked", "--target", TARGET, "--profile", profile]);
    cargo.arg("--target-dir").arg(&target_dir);
    for shell in shells {
        cargo.args(["--package", &format!("tabwarden-{shell}-component")]);
    }
    // The host's flags are not the guests': a native linker flag breaks the link, and clippy would lint them.
    for variable in ["RUSTFLAGS", "RUSTC_WORKSPACE_WRAPPER", "CLIPPY_ARGS", "CARGO_BUILD_BUILD_DIR"] {
        cargo.env_remove(variable);
    }
    cargo.env("CARGO_ENCODED_RUSTFLAGS", remap_cargo_home());
    ensure!(cargo.status()?.success(), "The guests did not build; the compiler's messages are above.");
    Ok(target_dir.join(TARGET).join(profile))
}

/// Keeps the builder's home folder out of panic messages. Workspace paths are relative already.
fn remap_cargo_home() -> OsString {
    let mut flag = OsString::new();
    if let Some(home) = env::var_os("CARGO_HOME") {
        flag.extend(["--remap-path-prefix=".into(), home, "=/cargo".into()]);
    }
    flag
}

fn wrap(module: &Path) -> Result<Vec<u8>> {
    wit_component::ComponentEncoder::default()
        .validate(true)
        .module(&fs::read(module)?)?
        .encode()
        .with_context(|| format!("{} is not a component's module", module.display()))
}

fn compose(toolset: Vec<u8>, driver: Vec<u8>) -> Result<Vec<u8>> {
    let mut graph = CompositionGraph::new();
    let mut register = |name, bytes: Vec<u8>| -> Result<_> {
        let package = Package::from_bytes(name, None, bytes, graph.types_mut())?;
        Ok(graph.register_package(package)?)
    };
    let socket = register("tabwarden:toolset", toolset)?;
    let plug = register("tabwarden:driver", driver)?;
    wac_graph::plug(&mut graph, vec![plug], socket)?;
    Ok(graph.encode(EncodeOptions::default())?)
}

fn write_if_changed(path: &Path, bytes: &[u8]) -> Result<()> {
    if fs::read(path).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}
