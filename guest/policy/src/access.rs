//! What the operator gives the browser for some origins, and which other browsers the model may attach to.

use url::Url;

use crate::config::Switch;
use crate::host_pattern::{HostPattern, endpoint};
use crate::rules::Rule;
use crate::{Decision, Policy};

/// What goes with a request. In each text, `{{secret:NAME}}` stands for a secret that may go there.
#[derive(Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Additions<'a> {
    /// Names and values.
    pub headers: Vec<(&'a str, &'a str)>,
    /// The user and the password for an HTTP log-in.
    pub login: Option<(&'a str, &'a str)>,
}

/// The names of the secrets that a text refers to.
pub(crate) fn secrets_in(text: &str) -> impl Iterator<Item = &str> {
    text.split("{{secret:").skip(1).map(|rest| rest.split("}}").next().unwrap_or_default().trim())
}

impl Policy {
    /// The `[[headers]]` and the first `[[http_auth]]` for a URL.
    pub fn additions(&self, url: &str) -> Additions<'_> {
        let fits = |origins: &[_]| origins.iter().any(|origin: &HostPattern| origin.matches_url(url));
        let may_go =
            |text| secrets_in(text).all(|name| self.secret(name).is_some_and(|secret| fits(&secret.origins)));
        let headers = self.headers.iter().filter(|header| fits(&header.origins) && may_go(&header.value));
        let login = self
            .http_auth
            .iter()
            .find(|login| fits(&login.origins) && may_go(&login.username) && may_go(&login.password));
        Additions {
            headers: headers.map(|header| (&*header.name, &*header.value)).collect(),
            login: login.map(|login| (&*login.username, &*login.password)),
        }
    }

    /// Whether it has any `[[headers]]`.
    pub fn adds_headers(&self) -> bool {
        !self.headers.is_empty()
    }

    /// Whether a secret is the seed of one-time codes, and not itself what is typed.
    pub fn is_totp(&self, name: &str) -> bool {
        self.secret(name).is_some_and(|secret| secret.totp)
    }

    /// May the model attach to this debugging address? An entry with no path covers its whole host and port.
    pub fn judge_attach(&self, address: &str) -> Decision {
        let is_strict = Switch::ALL.into_iter().all(|guard| self.is_on(guard));
        let Some(listed) = self.attach.as_deref().or(is_strict.then_some(&[])) else {
            return Decision::allow();
        };
        let covers = |entry: Url, address: &Url| {
            entry == *address
                || entry.path() == "/" && entry.query().is_none() && endpoint(&entry) == endpoint(address)
        };
        let is_listed = Url::parse(address.trim()).is_ok_and(|address| {
            listed.iter().any(|entry| Url::parse(entry).is_ok_and(|entry| covers(entry, &address)))
        });
        if is_listed { Decision::allow() } else { Decision::refuse(Rule::Attach.id(), Rule::Attach.reason()) }
    }
}
