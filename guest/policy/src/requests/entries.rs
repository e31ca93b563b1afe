//! One of the policy's `[[requests]]`: which requests it is about, and what the operator says of them.

use serde::Serialize;
use url::Url;

use super::contents::Contents;
use super::urls::UrlPattern;
use crate::Traffic;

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

impl Entry {
    /// Whether matching too much is safer than matching too little.
    pub(super) fn restricts(&self) -> bool {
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
    pub(super) fn name(&self, number: usize) -> String {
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
