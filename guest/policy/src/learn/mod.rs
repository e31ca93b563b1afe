//! Drafts the narrowest policy that allows what some runs did. It is behind `tabwarden policy learn`, and any
//! release may change it.

mod entries;
mod runs;
mod settings;
mod shape;

pub use runs::{DraftError, Run, Step};

use crate::{Policy, Question};

/// Returns the policy as TOML, after checking that it allows every step.
pub fn draft(runs: &[Run]) -> Result<String, DraftError> {
    let entries = entries::tables(runs)?;
    let text = settings::head(runs)? + &entries;
    let policy = Policy::parse(&text)?;
    // A navigation may never have left. One that did is checked as its request.
    let is_checked = |step: &&Step| !step.was_approved && !matches!(step.question, Question::Navigate { .. });
    for step in runs.iter().flat_map(|run| &run.steps).filter(is_checked) {
        let decision = policy.decide_in(&step.question, &step.context);
        if !decision.allow && !decision.ask {
            return Err(DraftError::TooNarrow(decision.reasons.join(" ")));
        }
    }
    Ok(text)
}
