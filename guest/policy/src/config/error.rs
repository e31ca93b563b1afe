//! A fault in a policy's text.

/// What is wrong with a policy, and where.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}{message}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct PolicyError {
    pub(super) line: Option<usize>,
    pub(super) message: String,
}

impl PolicyError {
    /// The line of the fault, from 1, if it lies in a TOML file.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}
