//! Ends a call: lets the page settle, reads fields back, and works out what changed.

use std::rc::Rc;

use serde_json::json;
use tabwarden_receipts::{DownloadState, Navigation, WriteResult};
use tabwarden_secrets::names::without_credentials;

use super::agreement::agrees;
use super::files::hand_over_files;
use crate::actions::Stage;
use crate::actions::read::show_snapshot;
use crate::config::Vocabulary;
use crate::error::{Result, ToolError, tolerate};
use crate::reading::changes::describe;
use crate::reading::render::{self, DEFAULT_BUDGET, View};
use crate::reading::secrets::read_field;
use crate::reading::{Occasion, Tree};
use crate::settle::catch_up;
use crate::text::{quote, word};

/// What the rest of a receipt may need of the budget.
const RECEIPT_RESERVE: usize = 1_500;
const DOWNLOAD_MS: u64 = 3_000;
const CLOSING_MS: u64 = 300;
/// A model that reads the page from a screenshot needs few words about it.
const BESIDE_SCREEN: usize = 1_500;

/// Adds the effects of what the call did, even if it then failed, and returns the call's result.
pub fn observe(stage: &mut Stage, result: Result<()>) -> Result<()> {
    let can_look = !result
        .as_ref()
        .is_err_and(|error| error.ends_call() || matches!(error, ToolError::NavigationFailed { .. }));
    let looked = if can_look { look(stage).and_then(|()| look_at_opener(stage)) } else { Ok(()) };
    let result = result.map_err(|error| match error {
        ToolError::NoActiveTab if stage.pages.browser.news.returned_to.is_some() => ToolError::PopupClosed,
        other => other,
    });
    if !result.as_ref().is_err_and(ToolError::ends_call) {
        // A page that cannot be read now leaves its writes for the next answer.
        let _ = catch_up(&stage.env, &mut stage.pages);
        // And its file.
        let _ = hand_over_files(stage);
    }
    match (result, stage.pages.requests().check_refusal()) {
        (Err(refused @ ToolError::Refused(_)), _) => Err(refused),
        (_, Err(refused)) if stage.settler.watch.is_some() => Err(refused),
        (result, _) => result.and(looked),
    }
}

/// A pop-up that closes itself has often just changed the page that opened it.
fn look_at_opener(stage: &mut Stage) -> Result<()> {
    // The other vocabularies have their own rule for which tab comes next.
    if stage.env.config.tools != Vocabulary::Browser {
        return Ok(());
    }
    let Some(opener) = stage.pages.browser.return_to_opener()? else { return Ok(()) };
    stage.call.wants_snapshot = false;
    if tolerate(stage.settler.follow_into(&mut stage.pages, &opener))?.is_some() {
        look(stage)
    } else {
        Ok(())
    }
}

fn look(stage: &mut Stage) -> Result<()> {
    let watched = stage.settler.watch.as_ref().map(|watch| watch.tab.clone());
    let Some(tab) = watched.or(stage.call.observed.take()) else { return Ok(()) };
    stage.settle()?;
    for url in std::mem::take(&mut stage.settler.app_links) {
        let url = word(&stage.env.vault.url(&url), 200);
        stage.call.say(format!("It leads to {url}, which is for another application and was not opened."));
    }
    let is_expected = std::mem::take(&mut stage.settler.expects_download);
    stage.pages.browser.wait_for(DOWNLOAD_MS, |browser| {
        let (downloads, was_blocked) =
            (&browser.news.downloads, !browser.listener.refusals.blocked.is_empty());
        (!is_expected || was_blocked || !downloads.is_empty())
            && downloads.iter().all(|download| download.state != DownloadState::Started)
    })?;
    let Some(state) = stage.pages.browser.tabs.get(&tab).filter(|tab| tab.dialog.is_none()) else {
        return Ok(());
    };
    state.check_usable()?;
    if state.awaits_document() {
        stage.call.say("The next page has not arrived yet.");
        return Ok(());
    }
    if stage.call.omits_changes {
        return Ok(());
    }
    match describe_changes(stage, &tab) {
        Err(ToolError::DialogOpen { .. }) => Ok(()),
        Err(error) if !error.ends_call() && has_closed(stage, &tab)? => Ok(()),
        // The action itself was done, and must not read as failed.
        Err(error) if !error.ends_call() => {
            stage.call.say(format!("The page could not be read afterwards. {error}"));
            Ok(())
        }
        other => other,
    }
}

/// A tab that is closing stops answering a moment before the browser says so.
fn has_closed(stage: &mut Stage, tab: &str) -> Result<bool> {
    stage.pages.browser.wait_for(CLOSING_MS, |browser| browser.tabs.get(tab).is_none())
}

fn describe_changes(stage: &mut Stage, tab: &str) -> Result<()> {
    let tree = stage.pages.capture(tab)?;
    let state = stage.pages.tab(tab)?;
    let (before, status, failed) = (stage.pages.shown(tab), state.loads.status, state.failed);
    stage.settler.transient.retain(|text| !tree.shows(text));
    // The other vocabularies aim by ref only.
    let is_brief = stage.env.config.tools == Vocabulary::Browser;
    let budget =
        if stage.env.config.tools.is_computer() { BESIDE_SCREEN } else { DEFAULT_BUDGET - RECEIPT_RESERVE };
    let view = View { budget, is_brief, ..stage.pages.view() };
    let awaited = state.missing_script().map(|load| word(&stage.env.vault.url(&load.request.url), 200));
    let is_new_page = before.is_none()
        && stage.settler.watch.as_ref().is_some_and(|watch| watch.documents != state.documents);
    if is_new_page || before.as_ref().is_some_and(|before| before.url != tree.url) {
        stage.call.navigation = Some(Navigation {
            url: without_credentials(&tree.url),
            title: tree.title.clone(),
            status: status.filter(|_| is_new_page),
        });
    }
    match status.filter(|status| is_new_page && *status >= 400) {
        Some(status) => stage.call.say(format!("The page answered HTTP {status}.")),
        None if failed && is_new_page => stage.call.say("The page failed to load."),
        None => {}
    }
    if let Some(script) = awaited.filter(|_| is_new_page) {
        stage.call.say(format!(
            "The page is still loading: its script {script} has not arrived, so parts may be missing or not work yet."
        ));
    }

    let changes =
        before.as_ref().filter(|_| !stage.call.wants_snapshot).map(|before| describe(before, &tree, &view));
    // A short diff needs no comparing; rendering a whole page to find that out would cost more than the diff.
    let is_shorter = |changes: &String| {
        changes.len() <= 8 * tree.nodes.len().min(view.budget / 16)
            || changes.len() <= render::snapshot(&tree, &view).len()
    };
    let brings_more_into_view = stage.settler.scrolled
        && render::snapshot(&tree, &view).ends_with(&format!("{}.", view.how_to_read_more));
    let changes = changes.filter(|changes| !brings_more_into_view && is_shorter(changes));
    let changes = changes_underneath(stage, tab, &tree, &view, changes).filter(|_| !brings_more_into_view);
    report_values(stage, &tree, changes.as_deref())?;
    match changes {
        None => show_page(stage, tab, &tree, &view),
        Some(changes) => {
            let moved = before.is_some_and(|before| before.url != tree.url || before.title != tree.title);
            let heading = moved.then(|| render::heading(&tree));
            heading.into_iter().for_each(|heading| stage.call.show(heading));
            stage.call.show(if changes.is_empty() { "No change on the page.".to_owned() } else { changes });
            stage.pages.views(tab).shown = Some(tree.clone());
            stage.pages.seen.note_changes(&tree);
        }
    }
    record_page(stage, tab, &tree)
}

/// Many dialogs hide the page behind them. When it is back, only what has changed there meanwhile is news.
fn changes_underneath(
    stage: &mut Stage,
    tab: &str,
    tree: &Tree,
    view: &View,
    changes: Option<String>,
) -> Option<String> {
    let has_dialog = |tree: &Tree| tree.nodes.iter().any(|node| node.role.ends_with("dialog"));
    let views = stage.pages.views(tab);
    if has_dialog(tree) {
        if changes.is_none() && views.underneath.is_none() {
            views.underneath = views.shown.clone().filter(|shown| !has_dialog(shown));
        }
        return changes;
    }
    let earlier = views.underneath.take().filter(|earlier| earlier.url == tree.url);
    let Some(earlier) = earlier.filter(|_| view.is_brief && changes.is_none() && !stage.call.wants_snapshot)
    else {
        return changes;
    };
    let changes = describe(&earlier, tree, view);
    let news = if changes.is_empty() { "as it was." } else { "with these changes:\n" };
    (2 * changes.len() <= render::snapshot(tree, view).len())
        .then(|| format!("The dialog has closed, and the page behind it is back, {news}{changes}"))
}

/// Shows a snapshot without what the model has read before.
fn show_page(stage: &mut Stage, tab: &str, tree: &Rc<Tree>, view: &View) {
    if !view.is_brief {
        return show_snapshot(stage, tab, tree, view);
    }
    let ledger = &stage.pages.browser.listener.ledger;
    let has_written = stage.settler.watch.is_some() && ledger.has_written();
    let occasion = match ledger.last_action().filter(|_| has_written).map(|last| last.write.result) {
        _ if stage.gate.tool == "browser_verify" => Occasion::Check,
        Some(WriteResult::Accepted) if !ledger.has_untold_failure() => Occasion::Stored,
        Some(_) => Occasion::Failed,
        None => Occasion::Visit,
    };
    stage.call.show(stage.pages.seen.retell(tree, view, occasion));
    stage.pages.views(tab).shown = Some(tree.clone());
}

/// Says what each field ended up with, unless the diff shows just what was entered.
fn report_values(stage: &mut Stage, tree: &Tree, changes: Option<&str>) -> Result<()> {
    let mut differing = Vec::new();
    for (element, wanted) in std::mem::take(&mut stage.call.read_backs) {
        let Some(field) = tolerate(read_field(&mut stage.pages, &element))? else { continue };
        let (reading, label) = (field.reading(), stage.pages.describe_label(&element, &field.label));
        let differs = wanted.is_some_and(|wanted| !agrees(&wanted, &reading, &field));
        let tag = label.rsplit(' ').next().unwrap_or_default();
        let is_shown = changes.map_or(tree.node_of(&element).is_some(), |changes| changes.contains(tag));
        let holds = match field.secret {
            true if reading.is_empty() => "nothing".to_owned(),
            true => "a hidden value".to_owned(),
            false => quote(&stage.env.vault.text(&reading), 300),
        };
        if differs || !is_shown {
            stage.call.say(format!(
                "{label} now holds {holds}{}.",
                if differs { ", which is not what was entered" } else { "" }
            ));
        }
        differing.extend(differs.then_some(label));
    }
    if !differing.is_empty() {
        stage.call.report("differing_fields", differing);
    }
    Ok(())
}

fn record_page(stage: &mut Stage, tab: &str, tree: &Tree) -> Result<()> {
    if !stage.env.config.audit {
        return Ok(());
    }
    let text = render::snapshot(tree, &stage.pages.view());
    // A failure to record shows at the next action, which it stops.
    let _ = stage.env.record("snapshot", || json!({"text": text}));
    stage.pages.record_picture(tab)
}
