//! What the policy's `[[requests]]` say of one request. The first entry that matches wins.

use url::Url;

use super::contents::Contents;
use super::entries::Verdict;
use crate::rules::{Objection, Rule};
use crate::{Context, Policy, Request, Traffic};

#[derive(Default)]
pub(crate) struct Ruling {
    pub(crate) treat_as: Option<Traffic>,
    pub(crate) is_allowed: bool,
    pub(crate) objection: Option<Objection>,
}

impl Policy {
    /// What the first `[[requests]]` entry that matches says the request is.
    pub fn treats_as(&self, request: &Request, context: &Context) -> Option<Traffic> {
        let is_stated = self.requests.iter().any(|entry| entry.treat_as.is_some());
        let url = is_stated.then(|| Url::parse(&request.url).ok())??;
        self.ruling(&url, &Contents::of(request, &url, context)).treat_as
    }

    pub(crate) fn ruling(&self, url: &Url, contents: &Contents) -> Ruling {
        for (number, entry) in (1..).zip(&self.requests) {
            let words = match (entry.matches(url, contents), entry.decide) {
                (Some(false), _) => continue,
                (None, None) if !entry.restricts() => continue,
                (_, None) | (Some(true), Some(Verdict::Allow)) => None,
                (Some(true), Some(Verdict::Ask)) => Some("leaves this request to a person."),
                (Some(true), Some(Verdict::Refuse)) => Some("refuses this request."),
                (None, Some(_)) => Some("must see this request's body, which cannot be read."),
            };
            let objection = words.map(|words| Objection {
                asks: entry.decide == Some(Verdict::Ask),
                ..Rule::Request.because(format!("{} {words}", entry.name(number)))
            });
            return Ruling { treat_as: entry.treat_as, is_allowed: entry.decide.is_some(), objection };
        }
        Ruling::default()
    }
}
