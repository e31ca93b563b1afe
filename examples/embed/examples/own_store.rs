//! Tabwarden in a runtime that has its own engine, linker and store: `own_store URL`.
//! Limits, recovery after a trap and calling `pump` between calls are then that runtime's job.

use tabwarden_runtime::{Config, Host, Runtime, add_clocks_to_linker, add_to_linker};
use wasmtime::component::{Component, Linker};
use wasmtime::{Cache, Engine, Error, Result, Store};

wasmtime::component::bindgen!({ path: "../../wit", world: "toolset" });

/// Your store's data, of which Tabwarden's is one part.
struct Data {
    browser: Host,
}

fn main() -> Result<()> {
    let url = std::env::args().nth(1).ok_or_else(|| Error::msg("usage: own_store URL"))?;
    let engine = Engine::new(wasmtime::Config::new().cache(Cache::from_file(None).ok()))?;
    let mut linker = Linker::new(&engine);
    add_to_linker(&mut linker, |data: &mut Data| &mut data.browser)?;
    add_clocks_to_linker(&mut linker, |data: &mut Data| &mut data.browser)?;

    let mut config = Config::default();
    config.allow_hosts = vec!["localhost".into()];
    let runtime = Runtime::new(config)?;
    let browser = runtime.host()?;
    let settings = browser.config().to_owned();
    let mut store = Store::new(&engine, Data { browser });

    let component = Component::new(&engine, tabwarden_components::TOOLSET)?;
    let toolset = Toolset::instantiate(&mut store, &component, &linker)?;
    let session = toolset.tabwarden_core_session();
    session.call_open(&mut store, &settings, None)?.map_err(Error::msg)?;
    let page = session.call_call(&mut store, "browser_navigate", &format!(r#"{{"url": {url:?}}}"#))?;
    println!("{}\n{}", page.text, page.outcome);
    Ok(())
}
