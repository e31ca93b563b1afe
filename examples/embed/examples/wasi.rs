//! Runs the `command` component under wasmtime-wasi's own linker, as `wasmtime run` does, with the same flags:
//! `wasi [-S inherit-network] [-S allow-ip-name-lookup] [--dir FOLDER] [--env NAME] tabwarden.wasm mcp …`

use std::env;
use std::process::ExitCode;

use wasmtime::component::{Component, Linker, ResourceTable};
use wasmtime::{Cache, Config, Engine, Result, Store, bail};
use wasmtime_wasi::p2::bindings::sync::Command;
use wasmtime_wasi::{FsPerms, WasiCtx, WasiCtxView, WasiView};

struct State(WasiCtx, ResourceTable);

impl WasiView for State {
    fn ctx(&mut self) -> WasiCtxView<'_> {
        WasiCtxView { ctx: &mut self.0, table: &mut self.1 }
    }
}

fn main() -> Result<ExitCode> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let mut words = &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..];
    let mut wasi = WasiCtx::builder();
    let file = loop {
        match *words {
            ["-S", "inherit-network", ..] => wasi.inherit_network().allow_tcp(true),
            ["-S", "allow-ip-name-lookup", ..] => wasi.allow_ip_name_lookup(true),
            ["--dir", folder, ..] => wasi.preopened_dir(folder, folder, FsPerms::ReadWrite)?,
            ["--env", name, ..] => wasi.env(name, env::var(name)?),
            [file, ..] => break file,
            [] => bail!("Name the component's file."),
        };
        words = &words[2..];
    };

    let engine = Engine::new(Config::new().cache(Cache::from_file(None).ok()))?;
    let mut linker = Linker::new(&engine);
    wasmtime_wasi::p2::add_to_linker_sync(&mut linker)?;
    let mut store =
        Store::new(&engine, State(wasi.inherit_stdio().args(words).build(), ResourceTable::new()));
    let command = Command::instantiate(&mut store, &Component::from_file(&engine, file)?, &linker)?;
    Ok(command.wasi_cli_run().call_run(&mut store)?.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS))
}
