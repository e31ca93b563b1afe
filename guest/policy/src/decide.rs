//! Routes each question to its rules.

use crate::{Decision, Policy, Question};

impl Policy {
    /// Answers a question. Equal questions get equal answers.
    pub fn decide(&self, question: &Question) -> Decision {
        match question {
            Question::Navigate { url } => self.judge_navigation(url),
            Question::Connect { host, port, addresses } => self.judge_connection(host, *port, addresses),
            Question::Request(request) => match url::Url::parse(&request.url) {
                Ok(url) => self.judge_destination(&url),
                Err(_) => self.judge_navigation(&request.url),
            },
            _ if self.judges_input() => Decision::refuse("facts.missing", "Input cannot be judged yet."),
            _ => Decision::allow(),
        }
    }
}
