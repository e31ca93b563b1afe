//! The browser's pages, with what has been read of each and the refs that were given out.

use std::collections::BTreeMap;
use std::rc::Rc;

use tabwarden_receipts::ConsoleEntry;

use super::history::History;
use super::matching::Found;
use super::refs::Refs;
use super::render::View;
use super::seen::Seen;
use super::sources::{self, Finder, Sources};
use super::target::Target;
use super::tree::{LineStyle, Tree};
use crate::browser::Browser;
use crate::browser::console::Message;
use crate::browser::element::{Handle, Point};
use crate::browser::replies::{Label, Walks};
use crate::browser::tabs::Tab;
use crate::env::Env;
use crate::error::{Result, ToolError};
use crate::requests::Requests;
use crate::text::quote;
use crate::vault::Vault;

/// What a tab has shown of one document.
#[derive(Default)]
pub struct Views {
    /// What the model was told last; diffs start here.
    pub shown: Option<Rc<Tree>>,
    /// What was shown before a dialog hid it.
    pub underneath: Option<Rc<Tree>>,
    pub latest: Option<Rc<Tree>>,
    /// Empty until the document has been read.
    pub content_type: String,
    /// Whether the document is a file that has been handed over.
    pub is_saved: bool,
    /// The last walks, which the next ones build on. They are not masked.
    pub(super) kept: Walks,
}

pub struct Pages {
    pub(super) env: Env,
    pub browser: Browser<Requests>,
    pub refs: Refs,
    pub history: History,
    pub seen: Seen,
    sources: Sources,
    /// The element that the call resolved last, as a refusal and a question to a person name it.
    pub subject: Option<String>,
    /// Whether an element must be looked for inside closed shadow roots, since a guard will judge it.
    pub(super) is_guarded: bool,
    /// The card numbers in the page that was read last, for a screenshot to cover.
    pub(super) shown_cards: Vec<String>,
    /// What an audit pack's latest picture shows: a tab, which of its documents, and a viewport of this size.
    pub(super) pictured: Option<(String, u32, Point)>,
    /// By the generation of the tab's top frame.
    views: BTreeMap<u32, Views>,
    /// The tabs' generation when the documents that had gone were last forgotten.
    tidied_at: u32,
}

impl Pages {
    pub fn new(env: Env, browser: Browser<Requests>, is_guarded: bool) -> Self {
        let (refs, history, seen, sources, subject, shown_cards, views, tidied_at) = Default::default();
        Self {
            env,
            browser,
            refs,
            history,
            seen,
            sources,
            subject,
            is_guarded,
            shown_cards,
            views,
            pictured: None,
            tidied_at,
        }
    }

    pub fn requests(&mut self) -> &mut Requests {
        &mut self.browser.listener
    }

    pub fn vault(&self) -> &Vault {
        &self.env.vault
    }

    pub fn tab(&self, id: &str) -> Result<&Tab> {
        self.browser.tabs.known(id)
    }

    /// Reads source maps for up to `patience_ms`.
    pub fn source_finder<'a>(&'a mut self, tab: &'a str, patience_ms: u64) -> Finder<'a, Requests> {
        Finder {
            until: self.env.now() + patience_ms,
            sources: &mut self.sources,
            browser: &mut self.browser,
            tab,
        }
    }

    pub fn locate(&mut self, messages: Vec<Message>) -> Vec<ConsoleEntry> {
        sources::locate_messages(&mut self.sources, &mut self.browser, messages)
    }

    pub fn latest(&self, tab: &str) -> Option<Rc<Tree>> {
        self.views.get(&self.browser.tabs.generation_of(tab, tab))?.latest.clone()
    }

    pub fn shown(&self, tab: &str) -> Option<Rc<Tree>> {
        self.views.get(&self.browser.tabs.generation_of(tab, tab))?.shown.clone()
    }

    pub fn views(&mut self, tab: &str) -> &mut Views {
        self.views.entry(self.browser.tabs.generation_of(tab, tab)).or_default()
    }

    pub(super) fn forget_gone_documents(&mut self) {
        let tabs = &self.browser.tabs;
        if std::mem::replace(&mut self.tidied_at, tabs.generation) != tabs.generation {
            self.refs.forget(|document| !tabs.still_hold(document));
            self.views.retain(|generation, _| {
                tabs.iter().any(|tab| tabs.generation_of(&tab.id, &tab.id) == *generation)
            });
        }
    }

    /// Has the host keep what a new instance would need.
    pub fn save_checkpoint(&mut self) -> Result<()> {
        let requests = &mut self.browser.listener;
        (requests.checkpoint.refs, requests.checkpoint.tabs) = (self.refs.issued, self.browser.tabs.numbered);
        requests.save()
    }

    pub fn line_style(&self) -> LineStyle {
        LineStyle { ref_prefix: self.env.config.tools.ref_prefix(), urls: false }
    }

    pub fn view(&self) -> View {
        View::new(self.line_style(), self.env.config.tools.how_to_read_more())
    }

    pub fn ref_name(&self, number: u32) -> String {
        format!("{}{number}", self.env.config.tools.ref_prefix())
    }

    /// `button "Review" [e12]`.
    pub fn describe(&mut self, element: &Handle, role: &str, name: &str) -> String {
        let number = self.refs.number_or_new(element);
        let name = if name.is_empty() {
            String::new()
        } else {
            format!(" {}", quote(&self.env.vault.text(name), 80))
        };
        format!("{}{name} [{}]", if role.is_empty() { "generic" } else { role }, self.ref_name(number))
    }

    /// Describes an element that the page script named in its answer about `neighbour`.
    pub fn describe_label(&mut self, neighbour: &Handle, label: &Label) -> String {
        self.describe(&neighbour.sibling(label.id), &label.role, &label.name)
    }

    pub fn describe_found(&mut self, found: &Found) -> String {
        self.describe(&found.element, &found.role, &found.name)
    }

    /// Asks the browser about an element. If that has gone, the error names its ref.
    pub fn about<T>(
        &mut self,
        element: &Handle,
        ask: impl FnOnce(&mut Browser<Requests>) -> Result<T>,
    ) -> Result<T> {
        match (ask(&mut self.browser), self.refs.number(element)) {
            (Err(ToolError::DocumentGone), Some(number)) => Err(self.stale_ref(number)),
            (result, _) => result,
        }
    }

    /// Whether a target is a ref whose element is there.
    pub fn is_live_ref(&self, target: &Target) -> bool {
        target.ref_number().is_some_and(|number| self.refs.element(number).is_some())
    }

    /// The one element that has taken the place of a stale ref's.
    pub fn successor_of(&self, target: &Target) -> Option<Found> {
        let tree = self.latest(&self.browser.tabs.active()?.id)?;
        self.refs.successor(target.ref_number()?, &tree).map(Found::from)
    }

    pub fn stale_ref(&self, number: u32) -> ToolError {
        let latest = self.browser.tabs.active().and_then(|tab| self.latest(&tab.id));
        let advice = match latest.as_ref().and_then(|tree| self.refs.successor(number, tree)) {
            Some(heir) => format!("Its likely successor is {}.", heir.line(self.line_style())),
            None => "Read the page and use a ref from it.".to_owned(),
        };
        ToolError::StaleRef { tag: self.ref_name(number), advice }
    }
}
