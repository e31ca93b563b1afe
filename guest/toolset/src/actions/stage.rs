//! The parts that an action works with.

use std::rc::Rc;

use serde_json::json;
use tabwarden_policy::Question;

use crate::call::Call;
use crate::env::Env;
use crate::error::Result;
use crate::gate::{Delivery, Effect, Gate};
use crate::judge::{Judge, Permit};
use crate::reading::Pages;
use crate::settle::Settler;

pub struct Stage {
    pub env: Env,
    pub judge: Rc<Judge>,
    pub pages: Pages,
    pub gate: Gate,
    pub settler: Settler,
    pub call: Call,
}

impl Stage {
    /// Runs one step and says its account, unless it ran before the call was suspended for an approval.
    pub fn step(&mut self, act: impl FnOnce(&mut Self) -> Result<String>) -> Result<()> {
        let position = self.call.position;
        self.call.position.step += 1;
        if position >= self.call.resumes_at {
            self.pages.requests().check_refusal()?;
            self.judge.begin_step(position);
            let account = act(self)?;
            self.call.say(account);
        }
        Ok(())
    }

    /// Asks the policy about the call as a whole. An approval holds on this page only.
    pub fn require(&self, question: &Question) -> Result<()> {
        let page = self.pages.browser.tabs.active().map(|tab| (&tab.id, &tab.url));
        let permit = || Permit { facts: json!([question, page]).to_string(), ..Permit::default() };
        self.judge.enforce(self.judge.decide(question, permit))
    }

    /// Has the gate judge an effect, and perform it if it may.
    pub fn act(&mut self, effect: Effect) -> Result<Delivery> {
        let cleared = self.gate.clear(&mut self.pages, effect)?;
        self.gate.perform(&mut self.pages, &mut self.settler, cleared)
    }

    pub fn preview(&mut self, effect: &Effect) -> Result<()> {
        self.gate.preview(&mut self.pages, effect)
    }

    /// Works a widget. What it shows and hides meanwhile, such as its list, is no news.
    pub fn work_widget(&mut self, work: impl FnOnce(&mut Self) -> Result<String>) -> Result<()> {
        self.step(|stage| {
            let earlier = stage.settler.transient.len();
            let account = work(stage)?;
            stage.settle()?;
            stage.settler.transient.truncate(earlier);
            Ok(account)
        })
    }

    pub fn settle(&mut self) -> Result<()> {
        self.settler.settle(&mut self.pages)
    }
}
