//! What led to a paused request, as the context of the question about it.

use std::collections::VecDeque;

use tabwarden_policy::{Context, Element};
use tabwarden_primitives::browser::PausedRequest;

const HOPS_KEPT: usize = 32;
const OVERRIDES: [&str; 3] = ["x-http-method-override", "x-http-method", "x-method-override"];

/// The agent's latest input or navigation.
#[derive(Default)]
pub struct Prompt {
    /// The facts of the element, and those of its page.
    pub cause: Option<Box<Element>>,
    pub context: Context,
    /// The URL of the element's frame.
    pub frame: Option<String>,
    /// The URL that the agent navigated to.
    pub chosen: Option<String>,
    /// Whether it was a navigation to a URL, so that wherever the tab goes next follows from the agent's choice.
    pub is_choice: bool,
    /// The rules that a person lifted for it.
    pub lifted: Vec<String>,
}

/// The latest requests for documents, by id, so that a redirect can be put down to its source.
#[derive(Default)]
pub struct Hops(VecDeque<(String, String)>);

impl Prompt {
    /// `page` is the URL of the tab that sends it.
    pub fn context_of(&mut self, paused: &PausedRequest, page: &str, hops: &mut Hops) -> Context {
        let header = |name: &str| paused.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name));
        let mut context = Context::default();
        if !matches!(&*paused.method, "GET" | "HEAD" | "OPTIONS") || paused.kind == "document" {
            context.clone_from(&self.context);
        }
        context.method_override =
            OVERRIDES.into_iter().find_map(header).map(|header| header.value.clone()).unwrap_or_default();
        let is_unpacked =
            |coding: &str| ["gzip", "x-gzip", "deflate", "identity"].contains(&&*coding.to_ascii_lowercase());
        context.unread_body = header("content-encoding").is_some_and(|header| !is_unpacked(&header.value));
        // A person who agreed to a press agreed to the deleting or granting that it does.
        context.approved =
            self.lifted.iter().filter(|rule| rule.starts_with("destructive.")).cloned().collect();
        if paused.kind != "document" {
            return context;
        }
        context.authored = self.is_choice && paused.frame == paused.tab;
        let source = hops.0.iter().find(|(id, _)| paused.redirected_from.as_ref() == Some(id));
        let is_chosen =
            |url: &mut String| url.split('#').next() == Some(&paused.url) && paused.method == "GET";
        if let Some((_, url)) = source {
            context.senders = vec![url.clone()];
        } else if self.chosen.take_if(is_chosen).is_some() {
            // The gate has judged this very URL.
            context.senders = vec![paused.url.clone()];
            context.approved = self.lifted.clone();
        } else {
            // A form or a link may open its answer in another tab.
            context.senders = [page.to_owned()].into_iter().chain(self.frame.clone()).collect();
        }
        hops.0.truncate(HOPS_KEPT - 1);
        hops.0.push_front((paused.id.clone(), paused.url.clone()));
        context
    }
}
