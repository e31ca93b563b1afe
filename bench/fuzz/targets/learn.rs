//! Any questions as a recorded run: what `policy learn` drafts from those that were allowed is a valid policy.

#![no_main]

use libfuzzer_sys::fuzz_target;
use tabwarden_policy::learn::{DraftError, Run, Step, draft};
use tabwarden_policy::{Policy, Question};

fuzz_target!(|text: &str| {
    let policy = Policy::parse("version = 1").unwrap();
    let questions = text.lines().filter_map(|line| Question::from_json(line).ok());
    let allowed = questions.filter(|question| policy.decide(question).allow);
    let steps =
        allowed.map(|question| Step { question, context: Default::default(), was_approved: false }).collect();
    let drafted = draft(vec![Run { policy, steps }]);
    assert!(!matches!(drafted, Err(DraftError::Invalid(_) | DraftError::Unwritable(_))), "{drafted:?}");
});
