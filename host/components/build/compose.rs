//! Joins components. `host/wasi/wit/parts.wit` describes the parts of `command` and `act`.

use std::path::Path;

use anyhow::{Context, Result};
use wac_graph::types::Package;
use wac_graph::{CompositionGraph, EncodeOptions, NodeId};
use wit_component::{StringEncoding, embed_component_metadata};

const EMPTY_MODULE: &[u8] = b"\0asm\x01\0\0\0";

pub fn edge(toolset: Vec<u8>, driver: Vec<u8>) -> Result<Vec<u8>> {
    stack(vec![("driver", driver), ("toolset", toolset)], "tabwarden:core/")
}

pub struct Parts {
    pub types: Vec<u8>,
    pub plug: Vec<u8>,
    pub toolset: Vec<u8>,
    pub relay: Vec<u8>,
}

impl Parts {
    pub fn command(&self) -> Result<Vec<u8>> {
        stack(self.layers(), "wasi:cli/run")
    }

    pub fn act(&self, provider: Vec<u8>) -> Result<Vec<u8>> {
        stack([self.layers(), vec![("provider", provider)]].concat(), "act:")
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

/// Gives each layer what those before it export. Of the last layer's exports, those that begin with `shown` remain.
fn stack(layers: Vec<(&str, Vec<u8>)>, shown: &str) -> Result<Vec<u8>> {
    let mut graph = CompositionGraph::new();
    let mut offered: Vec<(String, NodeId)> = Vec::new();
    let mut top = None;
    for (name, bytes) in layers {
        let package = Package::from_bytes(&format!("tabwarden:{name}"), None, bytes, graph.types_mut())?;
        let world = graph.types()[package.ty()].clone();
        let package = graph.register_package(package)?;
        let instance = *top.insert(graph.instantiate(package));
        for import in world.imports.keys() {
            if let Some((export, from)) = offered.iter().find(|(export, _)| serves(export, import)) {
                let argument = graph.alias_instance_export(*from, export)?;
                graph.set_instantiation_argument(instance, import, argument)?;
            }
        }
        offered.extend(world.exports.into_keys().map(|export| (export, instance)));
    }
    let top = top.context("there is nothing to compose")?;
    for (export, _) in offered.iter().filter(|(export, from)| *from == top && export.starts_with(shown)) {
        let alias = graph.alias_instance_export(top, export)?;
        graph.export(alias, export)?;
    }
    Ok(graph.encode(EncodeOptions::default())?)
}

/// The plug's clocks stand in for those of the toolset's world.
fn serves(export: &str, import: &str) -> bool {
    let clock = import.strip_prefix("wasi:clocks/").and_then(|name| name.strip_suffix("@0.2.0"));
    export == import || clock.is_some_and(|clock| export.strip_prefix("tabwarden:parts/") == Some(clock))
}
