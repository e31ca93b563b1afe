//! Joins components. `host/wasi/wit/parts.wit` describes the parts of `command`, `act` and `recording`.

use std::path::Path;

use anyhow::Result;
use wac_graph::types::Package;
use wac_graph::{CompositionGraph, EncodeOptions, NodeId};
use wit_component::{StringEncoding, embed_component_metadata};

const EMPTY_MODULE: &[u8] = b"\0asm\x01\0\0\0";
const SESSION: [&str; 2] = ["tabwarden:core/session", "tabwarden:core/helpers"];

pub fn edge(toolset: Vec<u8>, driver: Vec<u8>) -> Result<Vec<u8>> {
    stack(vec![("driver", driver), ("toolset", toolset)], &SESSION)
}

pub fn recording(driver: Vec<u8>, tap: Vec<u8>, toolset: Vec<u8>, front: Vec<u8>) -> Result<Vec<u8>> {
    let layers = vec![("driver", driver), ("tap", tap), ("toolset", toolset), ("front", front)];
    stack(layers, &[&SESSION[..], &["tabwarden:parts/sealing"]].concat())
}

pub struct Parts {
    pub types: Vec<u8>,
    pub plug: Vec<u8>,
    pub toolset: Vec<u8>,
    pub relay: Vec<u8>,
}

impl Parts {
    pub fn command(&self) -> Result<Vec<u8>> {
        stack(self.layers(), &["wasi:cli/run"])
    }

    pub fn act(&self, provider: Vec<u8>) -> Result<Vec<u8>> {
        stack([self.layers(), vec![("provider", provider)]].concat(), &["act:"])
    }

    fn layers(&self) -> Vec<(&str, Vec<u8>)> {
        let layers = [
            ("types", &self.types),
            ("plug", &self.plug),
            ("toolset", &self.toolset),
            ("relay", &self.relay),
        ];
        layers.map(|(name, component)| (name, component.clone())).into()
    }
}

/// The world `types`, which has no code.
pub fn types(workspace: &Path) -> Result<Vec<u8>> {
    let mut resolve = wit_parser::Resolve::default();
    resolve.push_dir(workspace.join("wit"))?;
    let (parts, _) = resolve.push_dir(workspace.join("host/wasi/wit"))?;
    let (world, mut module) = (resolve.select_world(&[parts], Some("types"))?, EMPTY_MODULE.to_vec());
    embed_component_metadata(&mut module, &resolve, world, StringEncoding::UTF8)?;
    crate::cargo::wrap(&module)
}

/// Gives each layer the latest of what those before it export. The exports that begin like one of `shown` remain.
fn stack(layers: Vec<(&str, Vec<u8>)>, shown: &[&str]) -> Result<Vec<u8>> {
    let mut graph = CompositionGraph::new();
    let mut offered: Vec<(String, NodeId)> = Vec::new();
    for (name, bytes) in layers {
        let package = Package::from_bytes(&format!("tabwarden:{name}"), None, bytes, graph.types_mut())?;
        let world = graph.types()[package.ty()].clone();
        let package = graph.register_package(package)?;
        let instance = graph.instantiate(package);
        for import in world.imports.keys() {
            if let Some((export, from)) = offered.iter().find(|(export, _)| serves(export, import)) {
                let argument = graph.alias_instance_export(*from, export)?;
                graph.set_instantiation_argument(instance, import, argument)?;
            }
        }
        offered.retain(|(export, _)| !world.exports.contains_key(export));
        offered.extend(world.exports.into_keys().map(|export| (export, instance)));
    }
    for (export, from) in
        offered.iter().filter(|(export, _)| shown.iter().any(|start| export.starts_with(start)))
    {
        let alias = graph.alias_instance_export(*from, export)?;
        graph.export(alias, export)?;
    }
    Ok(graph.encode(EncodeOptions::default())?)
}

/// The plug's clocks stand in for those of the toolset's world.
fn serves(export: &str, import: &str) -> bool {
    let clock = import.strip_prefix("wasi:clocks/").and_then(|name| name.strip_suffix("@0.2.0"));
    export == import || clock.is_some_and(|clock| export.strip_prefix("tabwarden:parts/") == Some(clock))
}
