//! The `leak` guard: what may reach another origin once a private one has been read.
//!
//! Invariant: it goes by origins, never by what was read, since a model can put that in other words.

use url::Url;

use crate::config::Switch;
use crate::rules::{Objection, Rule};
use crate::{Context, Element, Policy, Request, Traffic, classify_request};

fn origin_of(url: &str) -> Option<String> {
    let origin = Url::parse(url).ok()?.origin();
    origin.is_tuple().then(|| origin.ascii_serialization())
}

impl Policy {
    /// The origin of a URL, if the `leak` guard is on and reading there counts. With no `[[private]]` entry,
    /// a page that is `signed_in` does.
    pub fn private_origin(&self, url: &str, signed_in: bool) -> Option<String> {
        let is_named =
            || self.private.iter().flat_map(|entry| &entry.origins).any(|origin| origin.matches_url(url));
        let is_private =
            self.is_on(Switch::Leak) && (is_named() || signed_in && self.finds_private_origins());
        is_private.then(|| origin_of(url))?
    }

    /// Whether [`private_origin`](Self::private_origin) goes by `signed_in`.
    pub fn finds_private_origins(&self) -> bool {
        self.is_on(Switch::Leak) && self.private.is_empty()
    }

    /// The first origin that was read, and whose content may not go to this URL.
    fn kept_from<'a>(&self, url: &str, context: &'a Context) -> Option<&'a String> {
        let read = context.read.iter().filter(|origin| self.private_origin(origin, true).is_some());
        let may_receive = |origin: &str| {
            let entries =
                self.private.iter().filter(|entry| entry.origins.iter().any(|own| own.matches_url(origin)));
            origin_of(url) == origin_of(origin)
                || entries.flat_map(|entry| &entry.share_with).any(|other| other.matches_url(url))
        };
        read.into_iter().find(|origin| !may_receive(origin))
    }

    /// The objection to the agent choosing this URL, or entering anything on it.
    pub(crate) fn leak_to(&self, url: &str, context: &Context) -> Option<Objection> {
        let private = self.kept_from(url, context)?;
        Some(Rule::Leak.because(format!(
            "The agent has read {private}, which is private, and this could carry its content to another origin."
        )))
    }

    /// Picking from a list says no more than a click does.
    pub(crate) fn leak_by_text(&self, element: &Element, context: &Context) -> Option<Objection> {
        let is_choice = element.field.as_ref().is_some_and(|field| field.kind == "select");
        self.leak_to(&element.url, context).filter(|_| !is_choice)
    }

    pub(crate) fn leak_by_request(&self, request: &Request, context: &Context) -> Option<Objection> {
        let objection = self.leak_to(&request.url, context).filter(|_| request.url.starts_with("http"))?;
        // A page that the agent cannot write on has nothing of the agent's to send.
        let is_writable = |url: &String| origin_of(url).is_none() || self.kept_from(url, context).is_none();
        let senders =
            if context.senders.is_empty() { std::slice::from_ref(&request.page) } else { &context.senders };
        if !senders.iter().any(is_writable) {
            return None;
        }
        let has_body = !request.body.is_empty() || classify_request(request) != Traffic::Read;
        let has_query =
            request.url.split('#').next().is_some_and(|url| url.trim_end_matches('?').contains('?'));
        let carries = match &*request.kind.to_ascii_lowercase() {
            "document" if !context.by_page => has_body || has_query || context.authored,
            // What people write on a site can make links and pictures, but none of these.
            "stylesheet" | "font" | "script" if !context.entered || !has_query => false,
            _ => context.authored || context.entered && has_body,
        };
        carries.then_some(objection)
    }
}
