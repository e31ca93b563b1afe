//! Drafts the narrowest policy that allows what some runs did. It is behind `tabwarden policy learn`, and any
//! release may change it.

mod entries;
mod settings;
mod shape;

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

/// Returns the policy as TOML, after checking that it allows every step.
pub fn draft(runs: &[Run]) -> Result<String, DraftError> {
    let entries = entries::tables(runs)?;
    let text = settings::head(runs)? + &entries;
    let policy = Policy::parse(&text)?;
    for step in runs.iter().flat_map(|run| &run.steps).filter(|step| !step.was_approved) {
        let decision = policy.decide_in(&step.question, &step.context);
        if !decision.allow && !decision.ask {
            return Err(DraftError::TooNarrow(decision.reasons.join(" ")));
        }
    }
    Ok(text)
}

/// A page's words, made safe for one line of a comment.
fn quoted(text: &str) -> String {
    let plain = text.chars().filter(|c| c.is_alphanumeric() || c.is_ascii_graphic() || *c == ' ');
    format!("\"{}\"", plain.take(60).collect::<String>())
}
