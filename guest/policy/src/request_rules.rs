//! The policy's `[[requests]]`: what the operator says some requests are.

use serde::Serialize;
use url::form_urlencoded;

use crate::{Request, Traffic};

/// `*` stands for any text, and no other character is special.
type Glob = wildmatch::WildMatchPattern<'*', '\0'>;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct RequestRule {
    /// In upper case. Empty for any.
    pub(crate) method: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) url: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) body: Option<String>,
    pub(crate) treat_as: Traffic,
}

impl RequestRule {
    pub(crate) fn matches(&self, request: &Request) -> bool {
        let has_body = |part: &String| {
            let glob = Glob::new(&format!("*{part}*"));
            let decoded =
                form_urlencoded::parse(request.body.as_bytes()).map(|(key, value)| format!("{key}={value}"));
            glob.matches(&request.body) || glob.matches(&decoded.collect::<Vec<_>>().join("&"))
        };
        let url = request.url.split('#').next().unwrap_or_default();
        (self.method.is_empty()
            || self.method.iter().any(|method| method.eq_ignore_ascii_case(&request.method)))
            && self.url.iter().all(|glob| Glob::new_case_insensitive(glob).matches(url))
            && self.body.iter().all(has_body)
    }
}
