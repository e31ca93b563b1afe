//! The process's two wasmtime engines. They know no component.

use std::sync::OnceLock;
use std::thread;
use std::time::Duration;

use wasmtime::{Cache, CacheConfig, Config, Engine};

use crate::Error;

/// How often running code looks at its deadline.
const TICK: Duration = Duration::from_millis(100);

/// For the toolset, whose limit is time.
pub(crate) fn timed() -> Result<Engine, Error> {
    static ENGINE: OnceLock<Result<Engine, Error>> = OnceLock::new();
    let start = || {
        let engine = Engine::new(cached().epoch_interruption(true)).map_err(Error::component)?;
        let ticking = engine.clone();
        let tick = move || loop {
            thread::sleep(TICK);
            ticking.increment_epoch();
        };
        let ticker = thread::Builder::new().name("tabwarden-epoch".into()).spawn(tick);
        ticker.map(|_| engine).map_err(|error| Error::Component(error.to_string()))
    };
    ENGINE.get_or_init(start).clone()
}

/// For decisions, whose limit is fuel, so that an answer never depends on the machine's load.
pub(crate) fn fuelled() -> Result<Engine, Error> {
    static ENGINE: OnceLock<Result<Engine, Error>> = OnceLock::new();
    ENGINE.get_or_init(|| Engine::new(cached().consume_fuel(true)).map_err(Error::component)).clone()
}

/// Without a cache folder that can be written, each start compiles afresh.
fn cached() -> Config {
    let mut config = Config::new();
    config.cache(Cache::new(CacheConfig::new()).ok());
    // The map only adds offsets to a trap's backtrace, and takes megabytes of memory.
    config.generate_address_map(false);
    config
}
