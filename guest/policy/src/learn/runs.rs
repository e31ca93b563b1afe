//! What a draft is made from, and why one may fail.

use crate::{Context, Policy, PolicyError, Question};

/// One recorded session.
pub struct Run {
    pub policy: Policy,
    pub steps: Vec<Step>,
}

/// A question that was allowed, or that a person approved.
pub struct Step {
    pub question: Question,
    pub context: Context,
    pub was_approved: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum DraftError {
    #[error("These runs sent no request, so there is nothing to allow. Record the job with --audit DIR.")]
    Empty,
    #[error("The draft could not be written as TOML: {0}")]
    Unwritable(#[from] toml::ser::Error),
    #[error("The draft is not a valid policy: {0}")]
    Invalid(#[from] PolicyError),
    #[error("The draft would refuse a step of the runs: {0} Learn from runs that had the same policy.")]
    TooNarrow(String),
}

/// A page's words, made safe for one line of a comment.
pub(super) fn quoted(text: &str) -> String {
    let plain = text.chars().filter(|c| c.is_alphanumeric() || c.is_ascii_graphic() || *c == ' ');
    format!("\"{}\"", plain.take(60).collect::<String>())
}
