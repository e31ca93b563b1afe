//! What a [`Browser`](super::Browser) tells about traffic. Every wait handles events, so a paused request
//! is answered at once, whatever is being waited for.

use serde_json::Value;
use tabwarden_primitives::browser::{Event, PausedRequest, Verdict};

use super::tabs::Tabs;

pub trait Listener {
    fn request_paused(&mut self, request: &PausedRequest, tabs: &Tabs, now: u64) -> Verdict;
    /// What the operator adds to a request that may leave, as `amend-request` takes it.
    fn amendment(&self, request: &PausedRequest) -> Option<Value>;
    /// Takes the events that are about requests, messages and connections.
    fn traffic(&mut self, event: Event, tabs: &Tabs, now: u64);
    /// The tab with this name has a new document, or a script has moved it to another path.
    fn view_changed(&mut self, tab: &str, is_new_document: bool);
    /// A frame shows this URL, or a file has come from it.
    fn content_arrived(&mut self, url: &str);
    /// A browser is newly connected, whose host does or does not report bodies apart.
    fn connected(&mut self, bodies_follow: bool);
    fn wants_messages(&self) -> bool;
}
