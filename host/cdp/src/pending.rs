//! Tables in which a part remembers why it made each call, until the result comes.

use std::collections::BTreeMap;

use tabwarden_primitives::browser::BrowserError;

use crate::connection::CallResult;
use crate::protocol::CallId;

/// Single calls, each with its purpose.
pub struct Pending<T>(BTreeMap<CallId, T>);

impl<T> Default for Pending<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T> Pending<T> {
    pub fn insert(&mut self, call: CallId, purpose: T) {
        self.0.insert(call, purpose);
    }

    /// Returns nothing for another part's call.
    pub fn take(&mut self, result: &CallResult) -> Option<T> {
        self.0.remove(&result.id)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// The JSON or the error of each call in a batch, in the order of the calls.
pub type BatchResults = Vec<Result<String, BrowserError>>;

/// Groups of calls that were sent together, each group with one purpose.
pub struct PendingBatches<T> {
    /// For each call, the id of its batch's first call and its own position in the batch.
    calls: Pending<(CallId, usize)>,
    batches: BTreeMap<CallId, Batch<T>>,
}

struct Batch<T> {
    size: usize,
    results: BTreeMap<usize, Result<String, BrowserError>>,
    purpose: T,
}

impl<T> Default for PendingBatches<T> {
    fn default() -> Self {
        Self { calls: Pending::default(), batches: BTreeMap::new() }
    }
}

impl<T> PendingBatches<T> {
    /// An empty batch would never finish, so the caller must handle that case itself.
    pub fn insert(&mut self, calls: Vec<CallId>, purpose: T) {
        let Some(&first) = calls.first() else { return };
        self.batches.insert(first, Batch { size: calls.len(), results: BTreeMap::new(), purpose });
        for (position, call) in calls.into_iter().enumerate() {
            self.calls.insert(call, (first, position));
        }
    }

    /// Returns a batch once its last result is in.
    pub fn take(&mut self, result: &CallResult) -> Option<(T, BatchResults)> {
        let (first, position) = self.calls.take(result)?;
        let batch = self.batches.get_mut(&first)?;
        batch.results.insert(position, result.json().map(str::to_owned));
        if batch.results.len() < batch.size {
            return None;
        }
        self.batches.remove(&first).map(|batch| (batch.purpose, batch.results.into_values().collect()))
    }
}

/// Fails with the first error in a batch.
pub fn all_succeeded(results: BatchResults) -> Result<(), BrowserError> {
    results.into_iter().try_for_each(|result| result.map(drop))
}
