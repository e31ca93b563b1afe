//! Reads the page that followed a write, and gives it to the ledger.

use tabwarden_receipts::{Signs, TELLING_MARKS};

use crate::browser::loads::LoadEntry;
use crate::browser::{CHILD_FRAME_MS, methods};
use crate::env::Env;
use crate::error::{Result, tolerate};
use crate::reading::Pages;

const SIGNS_MS: u64 = 5_000;

/// Deals with what has been sent and answered while no action was under way.
pub fn catch_up(env: &Env, pages: &mut Pages) -> Result<()> {
    let (tabs, ledger) = (&pages.browser.tabs, &pages.browser.listener.ledger);
    let tab = tabs.iter().find(|tab| ledger.is_prompted(&tab.name())).map(|tab| tab.id.clone());
    if let Some(tab) = tab.filter(|_| ledger.has_late_sends()) {
        let call = pages.browser.start_in_frame(&tab, &tab, &methods::Sends {});
        let sends = pages.browser.finish_unless_leaving(call, env.now() + CHILD_FRAME_MS)?;
        pages.requests().ledger.note_script_sends(&sends.map(|(_, sends)| sends).unwrap_or_default());
    }
    read_pages(env, pages, false)
}

/// With `only_stale`, only the pages of writes that have news since their last reading.
pub fn read_pages(env: &Env, pages: &mut Pages, only_stale: bool) -> Result<()> {
    for name in pages.requests().ledger.tabs_to_read(only_stale) {
        let Some(mut frames) = read_signs(env, pages, &name)? else { continue };
        frames.iter_mut().for_each(|signs| signs.rewrite(|text| env.vault.hide_in(text)));
        let has_failed = |load: &LoadEntry| {
            let is_read =
                load.request.method == "GET" && matches!(load.request.kind.as_str(), "fetch" | "xhr");
            is_read && load.response.as_ref().is_some_and(|(_, response)| response.status >= 500)
        };
        let loads = pages.browser.tabs.named(&name).into_iter().flat_map(|tab| tab.loads.iter().rev());
        let has_failed_read =
            loads.take_while(|load| load.started >= pages.history.action_began).any(has_failed);
        let moment = pages.history.at(pages.browser.listener.ledger.actions().1);
        pages.requests().ledger.note_page(&name, &frames, moment.past(), has_failed_read);
    }
    Ok(())
}

/// None while the tab is between documents, and empty if there is nothing to read.
fn read_signs(env: &Env, pages: &mut Pages, name: &str) -> Result<Option<Vec<Signs>>> {
    let Some(tab) = pages.browser.tabs.named(name).ok().filter(|tab| !tab.crashed && !tab.failed) else {
        return Ok(Some(Vec::new()));
    };
    if let Some(dialog) = &tab.dialog {
        return Ok(Some(vec![Signs::of_dialog(&tab.url, &dialog.message)]));
    }
    let (id, documents, began) = (tab.id.clone(), tab.documents, pages.history.action_began);
    let mut frames: Vec<_> =
        tab.frames.iter().map(|(frame, state)| (frame.clone(), state.changed >= began)).collect();
    frames.sort_by_key(|(frame, _)| *frame != id);
    if tab.awaits_document() {
        return Ok(None);
    }
    let arguments = methods::Signs { telling: TELLING_MARKS };
    let calls: Vec<_> =
        frames.iter().map(|(frame, _)| pages.browser.start_in_frame(&id, frame, &arguments)).collect();
    let (mut all, mut until) = (Vec::new(), env.now() + SIGNS_MS);
    for (call, (_, has_navigated)) in calls.into_iter().zip(frames) {
        let signs = tolerate(pages.browser.finish_unless_leaving(call, until))?.flatten();
        all.extend(
            signs
                .and_then(|(_, signs)| signs)
                .map(|signs| Signs { is_new_document: signs.is_new_document && has_navigated, ..signs }),
        );
        until = until.min(env.now() + CHILD_FRAME_MS);
    }
    let has_left =
        pages.browser.tabs.get(&id).is_some_and(|tab| tab.awaits_document() || tab.documents != documents);
    Ok((!has_left).then_some(all))
}
