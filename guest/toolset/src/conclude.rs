//! Reads the page that followed a write, and waits for the replies that are still to come.

use serde_json::json;
use tabwarden_receipts::{Input, ScriptSend, Signs, TELLING_MARKS, WriteResult};

use crate::browser::logs::LoadEntry;
use crate::browser::page::{CHILD_FRAME_MS, tolerate};
use crate::error::Result;
use crate::session::Session;

/// How often the page is read while a reply is awaited.
const REREAD_MS: u64 = 150;
const SIGNS_MS: u64 = 5_000;

impl Session {
    /// Tells the ledger of input, or without any of a navigation, and keeps the page as it is now.
    pub(crate) fn open_turn(&mut self, tab: &str, input: Option<Input>) {
        let (now, ledger) = (self.host.monotonic_ms(), &mut self.requests.ledger);
        let is_stored = ledger.last_action().is_some_and(|last| last.write.result == WriteResult::Accepted);
        let enters = input.as_ref().is_some_and(|input| input.kind.enters());
        match input {
            Some(input) => ledger.begin_input(input, now),
            None => ledger.begin_navigation(!self.requests.verifying),
        }
        let (writing, action) = ledger.actions();
        if !self.history.has_begun(action) {
            let page = self.tabs.get(tab).and_then(|tab| tab.views.latest.clone());
            self.history.begin_action(action, page, writing.map(|writing| (writing, is_stored)));
            self.action_began = now;
        }
        if enters {
            self.history.note_entry();
        }
        self.listen_as_needed();
    }

    /// Settles, and reads a new document, since the next step's write will be compared with it.
    pub(crate) fn settle_between_steps(&mut self) -> Result<()> {
        self.settle()?;
        let unread = self
            .tabs
            .active()
            .filter(|tab| tab.views.latest.is_none() && tab.check_usable().is_ok() && !tab.awaits_document());
        unread.map(|tab| tab.id.clone()).map_or(Ok(()), |tab| tolerate(self.capture(&tab)).map(drop))
    }

    /// Reads the pages of the action's writes until each has its result or has had its time.
    pub(crate) fn conclude_writes(&mut self, tab: &str, since: u64) -> Result<()> {
        self.read_pages(true)?;
        loop {
            let now = self.now();
            let is_usable = self.tabs.get(tab).is_some_and(|tab| tab.check_usable().is_ok());
            let Some(until) = self.requests.ledger.replies_due().filter(|until| *until > now && is_usable)
            else {
                return self.read_pages(true);
            };
            self.pause(REREAD_MS.min(until - now) / 2)?;
            self.wait_until(until.min(now + REREAD_MS), |session| {
                !session.requests.ledger.tabs_to_read(true).is_empty()
            })?;
            self.settle_briefly(tab, since)?;
            self.read_pages(false)?;
        }
    }

    /// Deals with what has been sent and answered while no action was under way.
    pub(crate) fn catch_up(&mut self) -> Result<()> {
        let tab = self
            .tabs
            .iter()
            .find(|tab| self.requests.ledger.is_prompted(&tab.name()))
            .map(|tab| tab.id.clone());
        if let Some(tab) = tab.filter(|_| self.requests.ledger.has_late_sends()) {
            let (call, until) =
                (self.start_in_frame(&tab, &tab, "sends", &json!({})), self.now() + CHILD_FRAME_MS);
            let sends = self.finish_unless_leaving::<Vec<ScriptSend>>(&tab, call, until)?;
            self.requests.ledger.note_script_sends(&sends.map(|(_, sends)| sends).unwrap_or_default());
        }
        self.read_pages(false)
    }

    fn read_pages(&mut self, only_stale: bool) -> Result<()> {
        for name in self.requests.ledger.tabs_to_read(only_stale) {
            let Some(mut frames) = self.read_signs(&name)? else { continue };
            frames.iter_mut().for_each(|signs| signs.rewrite(|text| self.masker.mask(text)));
            let has_failed = |load: &LoadEntry| {
                let is_read =
                    load.request.method == "GET" && matches!(load.request.kind.as_str(), "fetch" | "xhr");
                is_read && load.response.as_ref().is_some_and(|(_, response)| response.status >= 500)
            };
            let loads = self.tabs.named(&name).into_iter().flat_map(|tab| tab.logs.loads.iter().rev());
            let has_failed_read = loads.take_while(|load| load.started >= self.action_began).any(has_failed);
            let moment = self.history.at(self.requests.ledger.actions().1);
            self.requests.ledger.note_page(&name, &frames, moment.past(), has_failed_read);
        }
        Ok(())
    }

    /// None while the tab is between documents, and empty if there is nothing to read.
    fn read_signs(&mut self, name: &str) -> Result<Option<Vec<Signs>>> {
        let Some(tab) = self.tabs.named(name).ok().filter(|tab| !tab.crashed && !tab.failed) else {
            return Ok(Some(Vec::new()));
        };
        if let Some(dialog) = &tab.dialog {
            return Ok(Some(vec![Signs::of_dialog(&tab.url, &dialog.message)]));
        }
        let (id, documents, began) = (tab.id.clone(), tab.documents, self.action_began);
        let mut frames: Vec<_> =
            tab.frames.iter().map(|(frame, state)| (frame.clone(), state.changed >= began)).collect();
        frames.sort_by_key(|(frame, _)| *frame != id);
        if tab.awaits_document() {
            return Ok(None);
        }
        let arguments = json!({"telling": TELLING_MARKS});
        let calls: Vec<_> =
            frames.iter().map(|(frame, _)| self.start_in_frame(&id, frame, "signs", &arguments)).collect();
        let (mut all, mut until) = (Vec::new(), self.now() + SIGNS_MS);
        for (call, (_, has_navigated)) in calls.into_iter().zip(frames) {
            let signs = tolerate(self.finish_unless_leaving::<Option<Signs>>(&id, call, until))?.flatten();
            all.extend(
                signs
                    .and_then(|(_, signs)| signs)
                    .map(|signs| Signs { is_new_document: signs.is_new_document && has_navigated, ..signs }),
            );
            until = until.min(self.now() + CHILD_FRAME_MS);
        }
        let has_left =
            self.tabs.get(&id).is_some_and(|tab| tab.awaits_document() || tab.documents != documents);
        Ok((!has_left).then_some(all))
    }
}
