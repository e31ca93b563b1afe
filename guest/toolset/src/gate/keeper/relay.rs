//! Performs a cleared effect by having the host send on the client's own command, which it holds.

use serde_json::{Value, json};

use super::super::effect::{Effect, Place};
use super::super::tripwires::Count;
use super::{Cleared, Delivery, Gate};
use crate::error::Result;
use crate::reading::Pages;
use crate::settle::Settler;

impl Gate {
    /// For a command that has no effect on a page, or that no guard cares about. `how` is as for `relay-command`.
    pub fn pass_on(&mut self, pages: &mut Pages, how: Option<Value>) -> Result<()> {
        if !std::mem::replace(&mut self.has_relayed, true) {
            self.controls.relay(&mut pages.browser, &how.unwrap_or_else(|| json!({})));
        }
        Ok(())
    }

    pub fn relay(&mut self, pages: &mut Pages, settler: &mut Settler, cleared: Cleared) -> Result<Delivery> {
        let Cleared { effect, facts, tripwires, from_host } = cleared;
        let mut how = None;
        match &effect {
            Effect::Navigate { url, place } => {
                self.judge.exposure.borrow_mut().note_chosen(url);
                if *place == Place::SelectedTab {
                    let tab = pages.browser.active_tab()?;
                    self.commit_navigation(pages, settler, &tab, Some(url))?;
                }
            }
            Effect::Traverse { tab, .. } => {
                self.commit_navigation(pages, settler, tab, None)?;
                pages.requests().revisiting =
                    Some(pages.tab(tab)?.name()).filter(|_| self.judge.is_guarded());
            }
            Effect::Answer { .. } | Effect::Files { .. } => {
                self.commit_input(pages, settler, &effect, facts)?;
                how = (!from_host.is_empty()).then(|| json!({"params": {"files": from_host}}));
            }
            _ => {
                self.commit_input(pages, settler, &effect, facts)
                    .inspect_err(|_| drop(tripwires.lift(pages)))?;
                self.has_relayed = true;
                // A click may close its page, and the client must hear of the click first.
                let how = json!({"answers": matches!(effect, Effect::Release { .. })});
                let ticket = self.controls.relay(&mut pages.browser, &how);
                let Count { delivered, strayed_to } =
                    self.await_input(pages, effect.tab(), vec![ticket], &tripwires)?;
                self.remember(&effect, delivered.filter(|_| strayed_to.is_some()));
                return Ok(Delivery { delivered, strayed_to, ..Delivery::default() });
            }
        }
        self.pass_on(pages, how).map(|()| Delivery::default())
    }
}
