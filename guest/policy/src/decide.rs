//! Routes each question to its rules, then applies the policy's exceptions and approvals.

use url::Url;

use crate::rules::Rule;
use crate::{Decision, Element, Field, Guard, Policy, Question, Request, ToolEffect};

impl Policy {
    /// Answers a question. Equal questions get equal answers.
    pub fn decide(&self, question: &Question) -> Decision {
        match question {
            Question::Navigate { url } => self.judge_navigation(url),
            Question::Connect { host, port, addresses } => self.judge_connection(host, *port, addresses),
            Question::Request(request) => self.judge_request(request),
            Question::Click { element } => self.judge_input(element, || self.press_objection(element)),
            Question::Key { element, key } => self.judge_input(element, || self.key_objections(element, key)),
            Question::Type { element, text, replaces, earlier } => {
                self.judge_input(element, || self.typing_objections(element, text, *replaces, earlier))
            }
            Question::Paste { element } => self.judge_input(element, || self.paste_objections(element)),
            Question::Secret { element, name } => {
                self.answer(self.secret_objection(element, name), &element.url)
            }
            Question::Tool { name, effect } => {
                let is_named = self.allow_tools.iter().any(|tool| tool.eq_ignore_ascii_case(name));
                let is_refused = *effect == ToolEffect::Bypasses && self.judges_input() && !is_named;
                self.answer(is_refused.then_some(Rule::ToolBypass), "")
            }
            Question::Repeat { url, attempts, .. } => {
                let is_refused = self.guards(Guard::RepeatWrite) && *attempts > self.retries;
                self.answer(is_refused.then_some(Rule::RepeatWrite), url)
            }
        }
    }

    fn judge_input<R: IntoIterator<Item = Rule>>(
        &self,
        element: &Element,
        objections: impl FnOnce() -> R,
    ) -> Decision {
        if !self.guards(Guard::Submit) && !self.guards(Guard::SensitiveInput) && self.captions.is_empty() {
            Decision::allow()
        } else if element.is_blank() {
            self.answer([Rule::FactsMissing], "")
        } else {
            self.answer(objections(), &element.url)
        }
    }

    fn judge_request(&self, request: &Request) -> Decision {
        let Ok(url) = Url::parse(&request.url) else { return self.answer([Rule::UrlInvalid], "") };
        let origin = if request.page.is_empty() { &request.url } else { &request.page };
        self.judge_destination(&url).and(self.answer(self.request_objections(request, &url), origin))
    }

    fn secret_objection(&self, element: &Element, name: &str) -> Option<Rule> {
        let Some((_, secret)) = self.secrets.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))
        else {
            return Some(Rule::SecretUnknown);
        };
        if !secret.origins.iter().any(|origin| origin.matches_url(&element.url)) {
            Some(Rule::SecretOrigin)
        } else if !element.field.as_ref().is_some_and(Field::takes_text) {
            Some(Rule::SecretField)
        } else {
            self.field_objection(element)
                .filter(|rule| self.guards(Guard::SensitiveInput) && *rule != Rule::Password)
        }
    }

    /// Turns objections into a decision about something that happens on the origin of `url`.
    fn answer(&self, objections: impl IntoIterator<Item = Rule>, url: &str) -> Decision {
        let names = |list: &[String], rule: Rule| list.iter().any(|name| rule.answers_to(name));
        let is_excused = |rule: &Rule| {
            let mut exceptions = self.exceptions.iter().filter(|exception| names(&exception.rules, *rule));
            exceptions.any(|exception| exception.origins.iter().any(|origin| origin.matches_url(url)))
        };
        objections.into_iter().filter(|rule| !is_excused(rule)).fold(Decision::allow(), |decision, rule| {
            decision
                .and(Decision { ask: names(&self.ask, rule), ..Decision::refuse(rule.id(), rule.reason()) })
        })
    }
}
