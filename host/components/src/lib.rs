//! Tabwarden's compiled WebAssembly components. `docs/components.md` says which host takes which.
//! Invariant: in a checkout they are rebuilt whenever their sources change.

/// The tools, over browser primitives that the host supplies.
pub static TOOLSET: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/toolset.wasm"));

/// Decisions alone. It imports nothing.
pub static POLICY: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/policy.wasm"));

/// The tools composed with the CDP driver, over a message channel that the host supplies.
pub static EDGE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/edge.wasm"));

/// An MCP server that imports only WASI and exports `wasi:cli/run`.
pub static COMMAND: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/command.wasm"));

/// The tools as an ACT tool provider.
pub static ACT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/act.wasm"));

/// Typed functions that call `tabwarden mcp --http` over `wasi:http`.
pub static CLIENT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/client.wasm"));

/// `EDGE` with a recorder, for the JavaScript and Python packages. Any release may change its interface.
#[doc(hidden)]
pub static RECORDING: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/recording.wasm"));

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::PathBuf;

    use wit_component::DecodedWasm;
    use wit_parser::WorldItem;

    fn releases() -> Vec<PathBuf> {
        let releases = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../wit/released")).unwrap();
        releases.map(|release| release.unwrap().path()).collect()
    }

    /// The promise runs this way round: a host written against a release can load today's components.
    #[test]
    fn each_component_fits_its_world_in_every_release() {
        let releases = releases();
        assert!(!releases.is_empty());
        for release in releases {
            let mut resolve = wit_parser::Resolve::default();
            let (package, _) = resolve.push_dir(&release).unwrap();
            let fits = |world, component| {
                wit_component::targets(
                    &resolve,
                    resolve.select_world(&[package], Some(world)).unwrap(),
                    component,
                )
            };
            for (world, component) in
                [("toolset", super::TOOLSET), ("policy", super::POLICY), ("edge", super::EDGE)]
            {
                fits(world, component).unwrap_or_else(|cause| panic!("{world} of {release:?}: {cause:?}"));
            }
            assert!(fits("policy", super::TOOLSET).is_err());
        }
    }

    /// That world leaves its WASI imports unsaid, so it is given the component's own.
    #[test]
    fn the_client_fits_its_world_in_every_release_that_has_one() {
        let files = releases().into_iter().map(|release| release.join("client.wit"));
        let files: Vec<_> = files.filter(|file| file.exists()).collect();
        assert!(!files.is_empty());
        for file in files {
            let decoded = wit_component::decode(super::CLIENT).unwrap();
            let DecodedWasm::Component(mut resolve, own) = decoded else { panic!("not a component") };
            let mut wasi = resolve.worlds[own].imports.clone();
            wasi.retain(|_, import| matches!(import, WorldItem::Interface { .. }));

            let wit = format!("package tabwarden:released;\n{}", fs::read_to_string(&file).unwrap());
            let package = resolve.push_str(&file, &wit).unwrap();
            let world = resolve.select_world(&[package], Some("client")).unwrap();
            resolve.worlds[world].imports.extend(wasi);

            let fits = |component| wit_component::targets(&resolve, world, component);
            fits(super::CLIENT).unwrap_or_else(|cause| panic!("{file:?}: {cause:?}"));
            assert!(fits(super::POLICY).is_err());
        }
    }
}
