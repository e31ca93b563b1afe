//! Ends the process on a signal, but only after its Chrome and temporary profile are gone.

use std::sync::{Mutex, PoisonError};
use std::{io, process, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use tabwarden_runtime::Runtime;

/// None until the first runtime starts the watcher.
static RUNTIMES: Mutex<Option<Vec<Runtime>>> = Mutex::new(None);

/// This keeps the runtime alive, so on an ordinary exit its owner must call `shutdown`.
pub fn shut_down_on_signal(runtime: Runtime) -> io::Result<()> {
    let mut runtimes = RUNTIMES.lock().unwrap_or_else(PoisonError::into_inner);
    if runtimes.is_none() {
        watch()?;
    }
    runtimes.get_or_insert_default().push(runtime);
    Ok(())
}

fn watch() -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGTERM])?;
    thread::Builder::new().name("tabwarden-signals".into()).spawn(move || {
        let Some(number) = signals.forever().next() else { return };
        let runtimes = RUNTIMES.lock().unwrap_or_else(PoisonError::into_inner);
        runtimes.iter().flatten().for_each(Runtime::shutdown);
        process::exit(128 + number);
    })?;
    Ok(())
}
