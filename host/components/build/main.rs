//! Builds the guests and leaves a component for each world in `OUT_DIR`.
//! A packaged crate has no guest sources, and takes the files from `prebuilt/`.

mod cargo;
mod compose;
mod label;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use cargo::Cargo;
use compose::Parts;
use label::label;

/// Everything that the guests are made from, relative to the workspace.
const SOURCES: [&str; 7] =
    ["wit", "guest", "host/cdp", "host/common", "host/wasi", "Cargo.toml", "Cargo.lock"];

/// Names a folder with each `WORLD.wasm`, so that the binaries of all systems hold the very same components.
const READY_MADE: &str = "TABWARDEN_COMPONENTS";

fn main() -> Result<()> {
    let here = path_from("CARGO_MANIFEST_DIR")?;
    let out = path_from("OUT_DIR")?;
    if here.join("Cargo.toml.orig").exists() {
        return copy_prebuilt(&here.join("prebuilt"), &out);
    }

    println!("cargo::rerun-if-env-changed={READY_MADE}");
    if let Some(folder) = env::var_os(READY_MADE) {
        return copy_ready_made(Path::new(&folder), &out);
    }

    let workspace = here.ancestors().nth(2).context("this crate is not in its workspace")?;
    for source in SOURCES {
        println!("cargo::rerun-if-changed={}", workspace.join(source).display());
    }
    let mut cargo = Cargo::new(path_from("CARGO")?, &path_from("RUSTC")?, workspace, &out)?;
    let is_release = env::var("PROFILE")? == "release";
    let fast = if is_release { "component" } else { "component-quick" };
    let [toolset, policy, small, driver] = if is_release {
        let [toolset, policy] = cargo.build(fast, ["toolset", "policy"])?;
        let [small, driver] = cargo.build("component-small", ["toolset", "driver"])?;
        [toolset, policy, small, driver]
    } else {
        let [toolset, policy, driver] = cargo.build(fast, ["toolset", "policy", "driver"])?;
        [toolset.clone(), policy, toolset, driver]
    };
    let publish = |world: &str, component: &[u8]| -> Result<_> {
        let labelled = label(workspace, world, component)?;
        write_if_changed(&out.join(format!("{world}.wasm")), &labelled).map(|()| labelled)
    };
    publish("policy", &policy)?;
    publish("edge", &compose::edge(small, driver.clone())?)?;
    cargo.toolset_digest = format!("{:x}", Sha256::digest(publish("toolset", &toolset)?));

    // Built apart, so that their dependencies turn on no feature in the toolset's.
    let [plug, relay, act, client, tap, front] =
        cargo.build(fast, ["plug", "relay", "act", "client", "tap", "front"])?;
    publish("recording", &compose::recording(driver, tap, toolset.clone(), front)?)?;
    let parts = Parts { types: compose::types(workspace)?, plug, toolset, relay };
    publish("command", &parts.command()?)?;
    publish("act", &parts.act(act)?)?;
    publish("client", &client).map(drop)
}

fn path_from(variable: &str) -> Result<PathBuf> {
    env::var_os(variable).map(PathBuf::from).with_context(|| format!("Cargo did not set {variable}"))
}

fn copy_prebuilt(prebuilt: &Path, out: &Path) -> Result<()> {
    println!("cargo::rerun-if-changed={}", prebuilt.display());
    let archive = fs::File::open(prebuilt.join("components.tar.zst"))
        .context("prebuilt/components.tar.zst is missing. `./dev release-check crates` writes it.")?;
    Ok(tar::Archive::new(ruzstd::decoding::StreamingDecoder::new(archive)?).unpack(out)?)
}

fn copy_ready_made(folder: &Path, out: &Path) -> Result<()> {
    println!("cargo::rerun-if-changed={}", folder.display());
    ["toolset", "policy", "edge", "command", "act", "client", "recording"].into_iter().try_for_each(|world| {
        let name = format!("{world}.wasm");
        let bytes = fs::read(folder.join(&name)).with_context(|| format!("{READY_MADE} has no {name}"))?;
        write_if_changed(&out.join(name), &bytes)
    })
}

fn write_if_changed(path: &Path, bytes: &[u8]) -> Result<()> {
    if fs::read(path).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}
