//! The questions that a stateless client has taken to its person, until it comes back with an answer.

use std::collections::VecDeque;

use crate::Answer;

/// As many as the component keeps.
const MOST_OPEN: usize = 8;

/// Oldest first.
#[derive(Default)]
pub struct OpenQuestions(VecDeque<Question>);

struct Question {
    /// What the client gets in place of the approval's token.
    state: String,
    call: String,
    refusal: Answer,
}

impl OpenQuestions {
    /// Keeps the refusal of `call`. `state` stands for it as the `requestState`, so it must be unguessable.
    pub fn open(&mut self, state: String, call: String, refusal: Answer) {
        if self.0.len() == MOST_OPEN {
            self.0.pop_front();
        }
        self.0.push_back(Question { state, call, refusal });
    }

    /// Gives the refusal back, once, and only to the same call.
    pub fn close(&mut self, state: &str, call: &str) -> Result<Answer, &'static str> {
        let found = self.0.iter().position(|question| question.state == state && question.call == call);
        let question = found.and_then(|index| self.0.remove(index));
        let text = "This requestState is spent, or belongs to another call. Send the call without it.";
        question.map(|question| question.refusal).ok_or(text)
    }
}
