//! Writes into a component what registries and hosts show of it.

use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result};
use serde_json::{Value, json};
use wasm_encoder::{ComponentSection, CustomSection};
use wasm_metadata::AddMetadataField::Set;
use wasm_metadata::{AddMetadata, Description, Licenses, Version};
use wit_parser::{PackageMetadata, Resolve};

const WORLDS: [(&str, &str); 7] = [
    ("toolset", "Guarded browser tools for AI agents, over browser primitives that the host supplies"),
    ("policy", "Tabwarden's decisions on URLs, fields, forms and requests, with no imports"),
    ("edge", "Guarded browser tools for AI agents, over a socket to Chrome that the host supplies"),
    ("command", "Guarded browser tools for AI agents, as an MCP server that needs only WASI"),
    ("act", "Guarded browser tools for AI agents, as an ACT tool provider"),
    ("client", "Typed functions that call a Tabwarden server over wasi:http"),
    ("recording", "A part of Tabwarden's JavaScript and Python packages, which writes audit packs"),
];

pub fn label(workspace: &Path, world: &str, component: &[u8]) -> Result<Vec<u8>> {
    let (_, description) = WORLDS.into_iter().find(|(known, _)| *known == world).context("no such world")?;
    let (name, version, license) =
        (format!("tabwarden-{world}"), env::var("CARGO_PKG_VERSION")?, env::var("CARGO_PKG_LICENSE")?);
    let mut metadata = AddMetadata::default();
    metadata.name = Set(name.clone());
    metadata.version = Set(Version::new(version.clone()));
    metadata.description = Set(Description::new(description));
    metadata.licenses = Set(Licenses::new(&license)?);
    let mut labelled = metadata.to_wasm(component)?;
    let mut add = |name: &str, data: Vec<u8>| {
        CustomSection { name: name.into(), data: data.into() }.append_to_component(&mut labelled);
    };
    match world {
        "act" => {
            let capabilities: Value =
                serde_json::from_slice(&fs::read(workspace.join("host/wasi/act/capabilities.json"))?)?;
            let declared = json!({ "std": {
                "name": name, "version": version, "description": description, "license": license,
                "capabilities": capabilities,
            } });
            let mut cbor = Vec::new();
            ciborium::into_writer(&declared, &mut cbor)?;
            add("act:component", cbor);
        }
        // A host that makes a tool of each function takes its description from here.
        "client" => add(PackageMetadata::SECTION_NAME, client_docs(workspace)?),
        _ => {}
    }
    Ok(labelled)
}

fn client_docs(workspace: &Path) -> Result<Vec<u8>> {
    let mut resolve = Resolve::default();
    let wit = format!("package root:component;\n{}", fs::read_to_string(workspace.join("wit/client.wit"))?);
    // A component's own world always has this name.
    let package = resolve.push_str("client.wit", &wit.replace("world client", "world root"))?;
    PackageMetadata::extract(&resolve, package).encode()
}
