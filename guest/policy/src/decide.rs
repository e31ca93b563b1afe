//! Routes each question to its rules, then applies the policy's exceptions and approvals.

use url::Url;

use crate::config::{Exception, Switch};
use crate::requests::{Contents, path_fits};
use crate::rules::{Objection, Rule};
use crate::{
    Context, Decision, Element, Field, Guard, Policy, Question, Request, ToolEffect, Traffic,
    classify_request,
};

impl Policy {
    /// Answers a question about which nothing else is known. Equal questions get equal answers.
    pub fn decide(&self, question: &Question) -> Decision {
        self.decide_in(question, &Context::default())
    }

    /// Answers a question in the light of its page and its session.
    pub fn decide_in(&self, question: &Question, context: &Context) -> Decision {
        match question {
            Question::Navigate { url } if context.file_allowed && url.starts_with("file:") => {
                Decision::allow()
            }
            // Nothing would receive a write, though Chrome answers it with the file.
            Question::Request(Request { url, method, .. })
                if context.file_allowed
                    && url.starts_with("file:")
                    && matches!(&**method, "GET" | "HEAD") =>
            {
                Decision::allow()
            }
            Question::Navigate { url } => self.judge_navigation(url).and(self.judge_visit(url, context)),
            Question::Connect { host, port, addresses } => self.judge_connection(host, *port, addresses),
            Question::Request(request) => self.judge_request(request, context),
            Question::Click { element } => {
                let leak = self.leak_to(&element.url, context).filter(|_| context.uploads);
                self.judge_input(element, leak, || self.press_objections(element, context))
            }
            Question::Key { element, key } => {
                let leak = self.leak_by_text(element, context).filter(|_| key.trim().chars().count() == 1);
                self.judge_input(element, leak, || self.key_objections(element, key, context))
            }
            Question::Type { element, text, replaces, earlier } => {
                let leak = self.leak_by_text(element, context).filter(|_| !text.is_empty());
                self.judge_input(element, leak, || {
                    self.typing_objections(element, text, *replaces, earlier, context)
                })
            }
            Question::Paste { element } => {
                self.judge_input(element, self.leak_to(&element.url, context), || {
                    self.paste_objections(element)
                })
            }
            Question::Secret { element, name } => {
                self.answer(self.secret_objection(element, name), &[&element.url])
            }
            Question::Tool { name, effect } => {
                let is_named = self.allow_tools.iter().any(|tool| tool.eq_ignore_ascii_case(name));
                let is_refused = *effect == ToolEffect::Bypasses && self.judges_input() && !is_named;
                self.answer(is_refused.then_some(Rule::ToolBypass), &[])
            }
            Question::Repeat { url, attempts, .. } => {
                let is_refused = self.guards(Guard::RepeatWrite) && *attempts > self.retries;
                self.answer(is_refused.then_some(Rule::RepeatWrite), &[url])
            }
        }
    }

    fn judge_input(
        &self,
        element: &Element,
        leak: Option<Objection>,
        objections: impl FnOnce() -> Vec<Rule>,
    ) -> Decision {
        let reads_facts = [Switch::Submit, Switch::SensitiveInput, Switch::Destructive]
            .into_iter()
            .any(|guard| self.is_on(guard));
        let rules = if !reads_facts && self.captions.is_empty() {
            Vec::new()
        } else if element.is_blank() {
            vec![Rule::FactsMissing]
        } else {
            objections()
        };
        self.answer(rules.into_iter().map(Objection::from).chain(leak), &[&element.url])
    }

    /// Judges a URL that the agent chose, as the GET that would follow.
    fn judge_visit(&self, written: &str, context: &Context) -> Decision {
        let Some(url) = Url::parse(written).ok().filter(|url| url.scheme().starts_with("http")) else {
            return Decision::allow();
        };
        let request = Request { url: written.to_owned(), kind: "document".into(), ..Request::default() };
        let contents = Contents::of(&request, &url, context);
        let perils = self.request_perils(&request, &url, &contents, context).into_iter().map(Objection::from);
        let objections = self.ruling(&url, &contents).objection.into_iter().chain(perils);
        self.answer(objections.chain(self.leak_to(written, context)), &[written])
    }

    fn judge_request(&self, request: &Request, context: &Context) -> Decision {
        let Ok(url) = Url::parse(&request.url) else { return self.answer([Rule::UrlInvalid], &[]) };
        let destination = self.judge_destination(&url);
        if !self.judges_input() && self.requests.is_empty() {
            return destination;
        }
        // Decoding a large body is the costly part, and few policies need it.
        let is_decoded = self.is_on(Switch::Destructive) || !self.requests.is_empty();
        let contents = is_decoded.then(|| Contents::of(request, &url, context));
        let ruling = contents.as_ref().map(|contents| self.ruling(&url, contents)).unwrap_or_default();
        let by_default = classify_request(request);
        let changes = ruling.treat_as.unwrap_or(by_default) == Traffic::Write;

        let mut rules =
            Vec::from_iter((self.read_only && changes && !ruling.is_allowed).then_some(Rule::ReadOnly));
        // Calling a request a read lifts `read_only`, and no guard.
        rules.extend(self.payload_objections(
            request,
            &url,
            changes || by_default == Traffic::Write,
            context,
        ));
        rules.extend(
            contents.iter().flat_map(|contents| self.request_perils(request, &url, contents, context)),
        );
        let spent = self.max_writes.filter(|most| context.writes.is_some_and(|writes| writes >= *most));
        let budget = spent.map(|most| {
            Rule::Budget.because(format!(
                "The policy's `max_writes` is {most}, and the agent has sent that many writes."
            ))
        });
        let objections =
            ruling.objection.into_iter().chain(rules.into_iter().map(Objection::from)).chain(budget);

        let is_open = |objection: &Objection| !context.approved.iter().any(|id| id == objection.rule.id());
        let page = if request.page.is_empty() { &request.url } else { &request.page };
        let leak = self.leak_by_request(request, context).filter(is_open);
        destination
            .and(self.answer(objections.filter(is_open), &[page, &request.url]))
            .and(self.answer(leak, &[&request.url]))
    }

    fn secret_objection(&self, element: &Element, name: &str) -> Option<Rule> {
        let Some(secret) = self.secret(name) else { return Some(Rule::SecretUnknown) };
        if !secret.origins.iter().any(|origin| origin.matches_url(&element.url)) {
            Some(Rule::SecretOrigin)
        } else if !element.field.as_ref().is_some_and(Field::takes_text) {
            Some(Rule::SecretField)
        } else {
            self.field_objection(element)
                .filter(|rule| self.guards(Guard::SensitiveInput) && *rule != Rule::Password)
        }
    }

    /// Turns objections into a decision. `places` are the URL where it happens and, for a request, its own.
    fn answer(
        &self,
        objections: impl IntoIterator<Item = impl Into<Objection>>,
        places: &[&str],
    ) -> Decision {
        let names = |list: &[String], rule: Rule| list.iter().any(|name| rule.answers_to(name));
        let is_excused = |rule: Rule| {
            self.exceptions.iter().any(|exception| names(&exception.rules, rule) && exception.covers(places))
        };
        let standing = objections.into_iter().map(Into::into).filter(|objection| !is_excused(objection.rule));
        standing.fold(Decision::allow(), |decision, Objection { rule, reason, asks }| {
            decision
                .and(Decision { ask: asks || names(&self.ask, rule), ..Decision::refuse(rule.id(), reason) })
        })
    }
}

impl Exception {
    fn covers(&self, places: &[&str]) -> bool {
        let is_on_origin = |place: &str| self.origins.iter().any(|origin| origin.matches_url(place));
        let is_on_path = |place: &&str| {
            Url::parse(place).is_ok_and(|url| self.paths.iter().any(|path| path_fits(path, &url)))
        };
        match &self.paths[..] {
            [] => places.first().is_some_and(|place| is_on_origin(place)),
            _ => places.iter().all(|place| is_on_origin(place)) && places.iter().any(is_on_path),
        }
    }
}
