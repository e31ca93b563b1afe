//! Ends a call: lets the page settle, reads fields back, and works out what changed.

use serde_json::json;
use tabwarden_receipts::{DownloadState, Navigation};
use tabwarden_secrets::names::without_credentials;

use super::agreement::agrees;
use super::files::hand_over_files;
use crate::actions::Stage;
use crate::actions::read::show_snapshot;
use crate::error::{Result, ToolError, tolerate};
use crate::reading::render::{self, DEFAULT_BUDGET, View};
use crate::reading::screenshot::{Area, Shot, screenshot};
use crate::reading::secrets::read_field;
use crate::reading::{Tree, diff};
use crate::settle::catch_up;
use crate::text::{quote, word};

/// What the rest of a receipt may need of the budget.
const RECEIPT_RESERVE: usize = 1_500;
const DOWNLOAD_MS: u64 = 3_000;
/// An audit pack has one for each action, so they are kept small.
const AUDIT_SHOT: Shot = Shot { area: Area::Viewport, max_width: Some(960.0), jpeg_quality: Some(60) };

/// Adds the effects of what the call did, even if it then failed, and returns the call's result.
pub fn observe(stage: &mut Stage, result: Result<()>) -> Result<()> {
    let can_look = !result
        .as_ref()
        .is_err_and(|error| error.ends_call() || matches!(error, ToolError::NavigationFailed { .. }));
    let looked = if can_look { look(stage) } else { Ok(()) };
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

fn look(stage: &mut Stage) -> Result<()> {
    let watched = stage.settler.watch.as_ref().map(|watch| watch.tab.clone());
    let Some(tab) = watched.or(stage.call.observed.take()) else { return Ok(()) };
    stage.settle()?;
    for url in std::mem::take(&mut stage.settler.app_links) {
        let url = word(&stage.env.vault.url(&url), 200);
        stage.call.say(format!("It leads to {url}, which is for another application and was not opened."));
    }
    stage.pages.browser.wait_for(DOWNLOAD_MS, |browser| {
        browser.news.downloads.iter().all(|download| download.state != DownloadState::Started)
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
        // The action itself was done, and must not read as failed.
        Err(error) if !error.ends_call() => {
            stage.call.say(format!("The page could not be read afterwards. {error}"));
            Ok(())
        }
        other => other,
    }
}

fn describe_changes(stage: &mut Stage, tab: &str) -> Result<()> {
    let tree =
        stage.pages.capture_revealing(tab, stage.settler.watch.as_ref().is_none_or(|watch| watch.grown))?;
    stage.settler.transient.retain(|text| !tree.shows(text));
    let state = stage.pages.tab(tab)?;
    let (before, status, failed) = (stage.pages.shown(tab), state.logs.status, state.failed);
    let view = View { budget: DEFAULT_BUDGET - RECEIPT_RESERVE, ..stage.pages.view() };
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

    let changes = before
        .as_ref()
        .filter(|_| !stage.call.wants_snapshot)
        .map(|before| diff::describe(before, &tree, view.style));
    // A short diff needs no comparing; rendering a whole page to find that out would cost more than the diff.
    let is_shorter = |changes: &String| {
        changes.len() <= 8 * tree.nodes.len().min(view.budget / 16)
            || changes.len() <= render::snapshot(&tree, &view).len()
    };
    let brings_more_into_view = stage.settler.scrolled
        && render::snapshot(&tree, &view).ends_with(&format!("{}.", view.how_to_read_more));
    let changes = changes.filter(|changes| !brings_more_into_view && is_shorter(changes));
    report_values(stage, &tree, changes.as_deref())?;
    match changes {
        None => show_snapshot(stage, tab, &tree, &view),
        Some(changes) => {
            let moved = before.is_some_and(|before| before.url != tree.url || before.title != tree.title);
            let heading = moved.then(|| render::heading(&tree));
            heading.into_iter().for_each(|heading| stage.call.show(heading));
            stage.call.show(if changes.is_empty() { "No change on the page.".to_owned() } else { changes });
            stage.pages.views(tab).shown = Some(tree.clone());
        }
    }
    record_page(stage, tab, &tree)
}

/// Says what each field ended up with, unless the diff shows just what was entered.
fn report_values(stage: &mut Stage, tree: &Tree, changes: Option<&str>) -> Result<()> {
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
    if let Some(picture) = tolerate(screenshot(&mut stage.pages, tab, AUDIT_SHOT))? {
        let _ = stage.env.outlet.record("screenshot", &picture.into_jpeg_record());
    }
    Ok(())
}
