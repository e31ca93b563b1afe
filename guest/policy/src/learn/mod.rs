//! Drafts the narrowest policy that allows what some runs did. It is behind `tabwarden policy learn`, and any
//! release may change it.

mod entries;
mod runs;
mod settings;
mod shape;

pub use runs::{DraftError, Run, Step};

use crate::Policy;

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
