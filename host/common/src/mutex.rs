//! Locking that goes on after a panic.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// One thread's panic must not take the other sessions with it.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
