//! What a draft is made from, and why one may fail.

use url::Url;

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

impl Step {
    /// A page can ask for `https://*.com/`. That reaches no server, and in a policy it would be a pattern.
    pub(super) fn has_real_hosts(&self) -> bool {
        let is_label = |label: &str| {
            !label.is_empty() && label.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
        };
        let is_real = |url: &String| {
            let name = Url::parse(url).ok().and_then(|url| url.domain().map(str::to_owned));
            name.is_none_or(|name| name.strip_suffix('.').unwrap_or(&name).split('.').all(is_label))
        };
        match &self.question {
            Question::Request(request) => is_real(&request.url) && is_real(&request.page),
            Question::Navigate { url } | Question::Repeat { url, .. } => is_real(url),
            _ => true,
        }
    }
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
