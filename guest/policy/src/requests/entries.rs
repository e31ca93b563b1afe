//! The policy's `[[requests]]`: what the operator says of some requests. The first entry that matches wins.

use serde::Serialize;
use url::Url;

use super::contents::Contents;
use super::urls::UrlPattern;
use crate::rules::{Objection, Rule};
use crate::{Context, Policy, Request, Traffic};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Verdict {
    Allow,
    Ask,
    Refuse,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct Entry {
    /// In upper case. Empty for any.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) method: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) url: Option<UrlPattern>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) body: Option<String>,
    /// The only fields that the body may have.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) fields: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) treat_as: Option<Traffic>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) decide: Option<Verdict>,
}

/// What the entries say of one request.
#[derive(Default)]
pub(crate) struct Ruling {
    pub(crate) treat_as: Option<Traffic>,
    pub(crate) is_allowed: bool,
    pub(crate) objection: Option<Objection>,
}

impl Entry {
    /// Whether matching too much is safer than matching too little.
    fn restricts(&self) -> bool {
        self.decide.map_or(self.treat_as == Some(Traffic::Write), |verdict| verdict != Verdict::Allow)
    }

    /// None if that depends on a body that cannot be read.
    pub(crate) fn matches(&self, url: &Url, contents: &Contents) -> Option<bool> {
        let is_listed = |method: &str| self.method.is_empty() || self.method.iter().any(|own| own == method);
        let is_there = if self.restricts() {
            // Many servers run a GET's handler for a HEAD.
            contents.methods.iter().any(|method| is_listed(method) || method == "HEAD" && is_listed("GET"))
                && self.url.iter().all(|pattern| pattern.may_match(url))
        } else {
            // A server may ignore the override of a method that is not POST.
            contents
                .methods
                .iter()
                .skip(usize::from(contents.methods.len() > 1 && contents.methods[0] == "POST"))
                .all(|method| is_listed(method))
                && self.url.iter().all(|pattern| pattern.plainly_matches(url))
        };
        match (&self.body, &self.fields) {
            _ if !is_there => Some(false),
            (_, Some(_)) if !contents.shows_keys() => None,
            (_, Some(names)) if !contents.has_only(names) => Some(false),
            (None, _) => Some(true),
            (Some(part), _) if self.restricts() && contents.may_have(part) => Some(true),
            (Some(part), _) => contents.shows(part).then(|| !self.restricts() && contents.plainly_has(part)),
        }
    }

    /// `entry 2 (POST https://app.example.com/*)`
    fn name(&self, number: usize) -> String {
        let parts = [
            (!self.method.is_empty()).then(|| self.method.join(" or ")),
            self.url.as_ref().map(|url| url.as_str().to_owned()),
            self.body.as_ref().map(|body| format!("with {body:?}")),
        ];
        let parts: Vec<String> = parts.into_iter().flatten().collect();
        let what =
            if parts.is_empty() { "all that no earlier entry matches".into() } else { parts.join(" ") };
        format!("The policy's [[requests]] entry {number} ({what})")
    }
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
