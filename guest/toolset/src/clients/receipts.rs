//! Tells what came of the clients' commands, without making those wait for it.

use std::collections::VecDeque;

use serde_json::json;
use tabwarden_receipts::Write;

use crate::actions::Stage;
use crate::answer::{self, Reply};
use crate::browser::methods;
use crate::error::{Result, tolerate};
use crate::reading::render;
use crate::settle::catch_up;

const RECENT_MS: u64 = 500;
const UNASKED_KEPT: usize = 1_000;

#[derive(Default)]
pub struct Receipts {
    /// The writes that no client has asked about, each as it was reported last.
    unasked: VecDeque<Write>,
}

/// Waits for the latest action's own work, and for what a script has just set going in the tab that asks.
pub fn settle(stage: &mut Stage, asking: Option<&str>) -> Result<()> {
    if let Some(tab) = asking.filter(|tab| stage.settler.watch.as_ref().is_none_or(|watch| watch.tab != *tab))
    {
        tolerate(stage.settle())?;
        let since = stage.env.now().saturating_sub(RECENT_MS);
        tolerate(stage.settler.follow_script(&mut stage.pages, tab, since).and_then(|()| stage.settle()))?;
    }
    if let Some((name, since)) = stage.pages.requests().scripts.unfollowed.take()
        && let Ok(tab) = stage.pages.browser.tabs.named(&name).map(|tab| tab.id.clone())
    {
        if stage.pages.tab(&tab)?.is_readable() {
            let sends = tolerate(stage.pages.browser.ask(&tab, &methods::Sends {}))?;
            stage.pages.requests().ledger.note_script_sends(&sends.unwrap_or_default());
        }
        tolerate(stage.settler.follow_script(&mut stage.pages, &tab, since))?;
    }
    tolerate(stage.settle())?;
    stage.pages.requests().ledger.end_action();
    tolerate(catch_up(&stage.env, &mut stage.pages))?;
    // A script's next write is judged against this reading.
    let watched = stage.settler.watch.as_ref().and_then(|watch| stage.pages.browser.tabs.get(&watch.tab));
    if let Some(tab) = watched.filter(|tab| tab.is_readable()).map(|tab| tab.id.clone())
        && let Some(tree) = tolerate(stage.pages.capture_revealing(&tab, false))?
    {
        let _ =
            stage.env.record("snapshot", || json!({"text": render::snapshot(&tree, &stage.pages.view())}));
    }
    Ok(())
}

impl Receipts {
    /// Takes all that has happened since the last receipt.
    pub fn write(&mut self, stage: &mut Stage, result: &Result<()>) -> Reply {
        // The client has its own console, and looking up sources would send requests that it does not expect.
        let news = &mut stage.pages.browser.news;
        (news.console_errors, news.refusals) = Default::default();
        let action = stage.call.said.join(" ");
        if !action.is_empty() {
            stage.call.report("action", action);
        }
        let reply = answer::write(stage, result);
        let writes: Vec<Write> =
            serde_json::from_value(reply.outcome["receipt"]["writes"].clone()).unwrap_or_default();
        for write in writes {
            self.unasked.retain(|known| known.id != write.id);
            self.unasked.push_back(write);
        }
        self.unasked.drain(..self.unasked.len().saturating_sub(UNASKED_KEPT));
        stage.pages.requests().refusals.begin_call();
        stage.settler.abandon(&mut stage.pages);
        reply
    }

    /// The writes of these tabs, or with none those of all, since they were last asked for.
    pub fn take_unasked(&mut self, tabs: &[String]) -> Vec<Write> {
        let is_wanted = |write: &Write| tabs.is_empty() || write.tab_id.iter().all(|tab| tabs.contains(tab));
        let (wanted, others): (Vec<_>, Vec<_>) = self.unasked.drain(..).partition(is_wanted);
        self.unasked = others.into();
        wanted
    }
}
