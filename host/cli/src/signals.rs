//! Ends the process on a signal, but only after its Chrome and temporary profile are gone.

use std::sync::{Mutex, PoisonError};
use std::{io, process, thread};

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
    let executor = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
    let signalled = {
        let _inside = executor.enter();
        listen()?
    };
    thread::Builder::new().name("tabwarden-signals".into()).spawn(move || {
        let number = executor.block_on(signalled);
        let runtimes = RUNTIMES.lock().unwrap_or_else(PoisonError::into_inner);
        runtimes.iter().flatten().for_each(Runtime::shutdown);
        process::exit(128 + number);
    })?;
    Ok(())
}

/// Listens from now on, and resolves to the number of the first signal.
#[cfg(unix)]
fn listen() -> io::Result<impl Future<Output = i32>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut hangup = signal(SignalKind::hangup())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        let kind = tokio::select! {
            _ = hangup.recv() => SignalKind::hangup(),
            _ = interrupt.recv() => SignalKind::interrupt(),
            _ = terminate.recv() => SignalKind::terminate(),
        };
        kind.as_raw_value()
    })
}

#[cfg(windows)]
fn listen() -> io::Result<impl Future<Output = i32>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await.map_or(0, |()| 2) })
}
