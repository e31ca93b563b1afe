//! Drafts the narrowest policy that allows what some runs did. It is behind `tabwarden policy learn`, and any
//! release may change it.

mod entries;
mod runs;
mod settings;
mod shape;

pub use runs::{DraftError, Run, Step};

use crate::{Policy, Question};

/// Returns the policy as TOML, after checking that it allows every step.
pub fn draft(mut runs: Vec<Run>) -> Result<String, DraftError> {
    runs.iter_mut().for_each(|run| run.steps.retain(Step::has_real_hosts));
    let runs = &runs;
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

#[cfg(test)]
mod tests {
    use super::*;

    fn drafted(requests: &[(&str, &str)]) -> String {
        let step = |(method, url): &(&str, &str)| {
            let request = format!(r#"{{"action":"request","method":"{method}","url":"{url}"}}"#);
            let question = Question::from_json(&request).unwrap();
            Step { question, context: Default::default(), was_approved: false }
        };
        let (policy, steps) = (Policy::parse("version = 1").unwrap(), requests.iter().map(step).collect());
        draft(vec![Run { policy, steps }]).unwrap()
    }

    #[test]
    fn a_method_that_no_policy_can_name_is_left_out_and_the_comment_says_so() {
        for (method, is_named) in [("MKCALENDAR", true), ("POAT", false)] {
            let text = drafted(&[(method, "https://a.example/days")]);
            assert_eq!(
                (text.contains(method), text.contains("every method")),
                (is_named, !is_named),
                "{text}"
            );
        }
    }

    #[test]
    fn a_page_cannot_widen_a_draft_by_asking_for_a_pattern() {
        let honest = ("GET", "https://a.example/");
        for url in ["https://*.example/", "https://*a.example/", "https://a.example,b.example/"] {
            assert_eq!(drafted(&[honest, ("GET", url)]), drafted(&[honest]), "{url}");
        }
    }
}
