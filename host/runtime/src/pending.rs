//! A result that a session's thread is still working on. It knows no executor.

use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll};

use futures_channel::oneshot;

use crate::signal::Signal;

/// A request that is already in its session's queue. `.await` it, or [`wait`](Self::wait) for it.
/// Dropping it cancels the request.
#[must_use = "dropping a request cancels it"]
pub struct Pending<T> {
    pub(crate) result: oneshot::Receiver<T>,
    pub(crate) cancelled: Arc<AtomicBool>,
    pub(crate) signal: Arc<Signal>,
    /// The result if the session's thread is gone.
    pub(crate) lost: fn() -> T,
}

impl<T> Pending<T> {
    /// Blocks this thread until the result is there.
    pub fn wait(self) -> T {
        pollster::block_on(self)
    }

    /// Ends the request early. One that has not started never does; one that has sends no more input.
    /// The result still comes, and says how far it got.
    pub fn cancel(&self) {
        self.signal.update(|_| self.cancelled.store(true, Ordering::Relaxed));
    }

    /// Does the same from another thread, while this one waits.
    #[doc(hidden)]
    pub fn canceller(&self) -> impl FnOnce() + Send + use<T> {
        let (signal, cancelled) = (self.signal.clone(), self.cancelled.clone());
        move || signal.update(|_| cancelled.store(true, Ordering::Relaxed))
    }
}

impl<T> Future for Pending<T> {
    type Output = T;

    fn poll(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<T> {
        Pin::new(&mut self.result).poll(context).map(|result| result.unwrap_or_else(|_| (self.lost)()))
    }
}

impl<T> Drop for Pending<T> {
    fn drop(&mut self) {
        self.cancel();
    }
}
