//! Why a runtime could not start or a request could not be served. A tool's failure is an answer instead.

use std::path::PathBuf;

/// A failure, worded for the operator.
#[derive(Debug, Clone, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The policy file, or a file that it names, cannot be used.
    #[error("{}: {fault}", path.display())]
    File {
        /// The file to correct.
        path: PathBuf,
        /// What is wrong with it.
        fault: String,
    },
    /// The component turned down a setting or an argument.
    #[error("{0}")]
    Invalid(String),
    /// The component could not be compiled or started, or it trapped.
    #[error("The component failed: {0}.")]
    Component(String),
    /// The request was cancelled, or its session closed, before it ran.
    #[error("The request was cancelled before it ran.")]
    Cancelled,
}

impl Error {
    /// Keeps the cause and leaves out the guest's backtrace.
    #[doc(hidden)]
    pub fn component(error: impl AsRef<dyn std::error::Error>) -> Self {
        let causes = std::iter::successors(Some(error.as_ref()), |error| error.source());
        Self::Component(causes.last().map(ToString::to_string).unwrap_or_default())
    }

    #[doc(hidden)]
    pub fn file(path: impl Into<PathBuf>, fault: impl ToString) -> Self {
        Self::File { path: path.into(), fault: fault.to_string() }
    }
}
