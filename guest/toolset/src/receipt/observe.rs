//! Ends a call: lets the page settle, reads fields back, and works out what changed.

use serde_json::json;
use tabwarden_receipts::{DownloadState, Navigation};

use crate::act::screenshot::Shot;
use crate::browser::page::tolerate;
use crate::error::{Result, ToolError};
use crate::session::Session;
use crate::snapshot::render::{self, DEFAULT_BUDGET, View};
use crate::snapshot::{Tree, diff};
use crate::target::Found;
use crate::text::{collapse, quote};

/// What the rest of a receipt may need of the budget.
const RECEIPT_RESERVE: usize = 1_500;
const DOWNLOAD_MS: u64 = 3_000;
/// An audit pack has one for each action, so they are kept small.
const AUDIT_SHOT: Shot =
    Shot { area: crate::act::screenshot::Area::Viewport, max_width: Some(960.0), jpeg_quality: Some(60) };

impl Session {
    pub(crate) fn view(&self) -> View {
        View::new(self.line_style(), self.config.tools.how_to_read_more())
    }

    /// Shows the model a tree; the next diff starts from it.
    pub(crate) fn show_snapshot(&mut self, tab: &str, tree: &std::rc::Rc<Tree>, view: &View) {
        self.show(render::snapshot(tree, view));
        if let Some(tab) =
            self.tabs.get_mut(tab).filter(|tab| view.scope.is_none() || tab.views.shown.is_none())
        {
            tab.views.shown = Some(tree.clone());
        }
    }

    /// Adds the effects of what the call did, even if it then failed, and returns the call's result.
    pub(crate) fn observe(&mut self, result: Result<()>) -> Result<()> {
        let can_look = !result
            .as_ref()
            .is_err_and(|error| error.ends_call() || matches!(error, ToolError::NavigationFailed { .. }));
        let looked = if can_look { self.look() } else { Ok(()) };
        if !result.as_ref().is_err_and(ToolError::ends_call) {
            // A page that cannot be read now leaves its writes for the next answer.
            let _ = self.catch_up();
        }
        match (result, self.refusal()) {
            (Err(refused @ ToolError::Refused(_)), _) => Err(refused),
            (_, Some(decision)) if self.call.is_acting() => Err(ToolError::Refused(decision)),
            (result, _) => result.and(looked),
        }
    }

    fn look(&mut self) -> Result<()> {
        let watched = self.call.watch.as_ref().map(|watch| watch.tab.clone());
        let Some(tab) = watched.or(self.call.observed.take()) else { return Ok(()) };
        self.settle()?;
        let until = self.now() + DOWNLOAD_MS;
        self.wait_until(until, |session| {
            session.news.downloads.iter().all(|download| download.state != DownloadState::Started)
        })?;
        let Some(state) = self.tabs.get(&tab).filter(|tab| tab.dialog.is_none()) else { return Ok(()) };
        state.check_usable()?;
        if state.awaits_document() {
            self.say("The next page has not arrived yet.".into());
            return Ok(());
        }
        match self.describe_changes(&tab) {
            Err(ToolError::DialogOpen { .. }) => Ok(()),
            // The action itself was done, and must not read as failed.
            Err(error) if !error.ends_call() => {
                self.say(format!("The page could not be read afterwards. {error}"));
                Ok(())
            }
            other => other,
        }
    }

    fn describe_changes(&mut self, tab: &str) -> Result<()> {
        let tree = self.capture_revealing(tab, self.call.watch.as_ref().is_none_or(|watch| watch.grown))?;
        self.news.transient.retain(|text| !tree.shows(text));
        let state = self.tab(tab)?;
        let (before, status, failed) = (state.views.shown.clone(), state.logs.status, state.failed);
        let view = View { budget: DEFAULT_BUDGET - RECEIPT_RESERVE, ..self.view() };
        let is_new_page = before.is_none()
            && self.call.watch.as_ref().is_some_and(|watch| watch.documents != state.documents);
        if is_new_page || before.as_ref().is_some_and(|before| before.url != tree.url) {
            self.call.navigation = Some(Navigation {
                url: tree.url.clone(),
                title: tree.title.clone(),
                status: status.filter(|_| is_new_page),
            });
        }
        match status.filter(|status| is_new_page && *status >= 400) {
            Some(status) => self.say(format!("The page answered HTTP {status}.")),
            None if failed && is_new_page => self.say("The page failed to load.".into()),
            None => {}
        }

        let changes = before
            .as_ref()
            .filter(|_| !self.call.wants_snapshot)
            .map(|before| diff::describe(before, &tree, view.style));
        // A short diff needs no comparing; rendering a whole page to find that out would cost more than the diff.
        let is_shorter = |changes: &String| {
            changes.len() <= 8 * tree.nodes.len().min(view.budget / 16)
                || changes.len() <= render::snapshot(&tree, &view).len()
        };
        let brings_more_into_view = self.call.scrolled
            && render::snapshot(&tree, &view).ends_with(&format!("{}.", view.how_to_read_more));
        let changes = changes.filter(|changes| !brings_more_into_view && is_shorter(changes));
        self.report_values(&tree, changes.as_deref())?;
        match changes {
            None => self.show_snapshot(tab, &tree, &view),
            Some(changes) => {
                let moved = before.is_some_and(|before| before.url != tree.url || before.title != tree.title);
                let heading = moved.then(|| render::heading(&tree));
                self.call.shown.extend(heading);
                self.show(if changes.is_empty() { "No change on the page.".to_owned() } else { changes });
                if let Some(tab) = self.tabs.get_mut(tab) {
                    tab.views.shown = Some(tree.clone());
                }
            }
        }
        self.record_page(tab, &tree)
    }

    /// Says what each field ended up with, unless the diff shows just what was entered.
    fn report_values(&mut self, tree: &Tree, changes: Option<&str>) -> Result<()> {
        for (element, wanted) in std::mem::take(&mut self.call.read_backs) {
            let found =
                Found { element, role: String::new(), name: String::new(), visible: true, point: None };
            let Some(field) = tolerate(self.field(&found))? else { continue };
            let (reading, label) = (field.reading(), self.describe_label(&found.element, &field.label));
            let differs = wanted.is_some_and(|wanted| collapse(&wanted) != collapse(&reading));
            let tag = label.rsplit(' ').next().unwrap_or_default();
            let is_shown =
                changes.map_or(tree.node_of(&found.element).is_some(), |changes| changes.contains(tag));
            let holds = match field.secret {
                true if reading.is_empty() => "nothing".to_owned(),
                true => "a hidden value".to_owned(),
                false => quote(&self.masker.masked(&reading), 300),
            };
            if differs || !is_shown {
                self.say(format!(
                    "{label} now holds {holds}{}.",
                    if differs { ", which is not what was entered" } else { "" }
                ));
            }
        }
        Ok(())
    }

    fn record_page(&mut self, tab: &str, tree: &Tree) -> Result<()> {
        if !self.config.audit {
            return Ok(());
        }
        let text = render::snapshot(tree, &self.view());
        // A failure to record shows at the next action, which it stops.
        let _ = self.record("snapshot", || json!({"text": text}));
        if let Some(picture) = tolerate(self.screenshot(tab, AUDIT_SHOT))? {
            let _ = self.host.record(
                "screenshot",
                &json!({"mimeType": "image/jpeg", "base64": picture.base64}).to_string(),
            );
        }
        Ok(())
    }
}
