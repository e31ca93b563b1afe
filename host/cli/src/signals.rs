//! Ends the process on a signal, but only after its Chrome and temporary profile are gone.

use std::sync::{Mutex, PoisonError};
use std::{io, process};

type CleanUp = Box<dyn Fn() + Send>;

/// None until the first clean-up starts the watcher.
static CLEAN_UPS: Mutex<Option<Vec<CleanUp>>> = Mutex::new(None);

/// What `clean_up` holds is never dropped, so on an ordinary exit its owner must end it.
pub fn on_signal(clean_up: impl Fn() + Send + 'static) -> io::Result<()> {
    let mut clean_ups = CLEAN_UPS.lock().unwrap_or_else(PoisonError::into_inner);
    if clean_ups.is_none() {
        watch()?;
    }
    clean_ups.get_or_insert_default().push(Box::new(clean_up));
    Ok(())
}

/// Does not return if a signal is being handled, so that its clean-up is not reported as a failure.
pub fn yield_to_signal() {
    drop(CLEAN_UPS.lock());
}

fn end(signal: i32) -> ! {
    let clean_ups = CLEAN_UPS.lock().unwrap_or_else(PoisonError::into_inner);
    clean_ups.iter().flatten().for_each(|clean_up| clean_up());
    process::exit(128 + signal);
}

#[cfg(unix)]
fn watch() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM])?;
    let watcher = std::thread::Builder::new().name("tabwarden-signals".into());
    watcher.spawn(move || signals.forever().next().map(|signal| end(signal))).map(drop)
}

#[cfg(windows)]
fn watch() -> io::Result<()> {
    const INTERRUPT: i32 = 2;
    ctrlc::set_handler(|| end(INTERRUPT)).map_err(io::Error::other)
}
