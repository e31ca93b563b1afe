//! Calls into the page script, and the other primitives that read a page.

use std::marker::PhantomData;
use std::rc::Rc;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use tabwarden_primitives::browser::{BrowserError, Capture, Command, Reveal, Script, ScriptWorld, Ticket};

use super::element::{Document, Handle};
use super::listener::Listener;
use super::method::{Method, script_for};
use super::state::Browser;
use super::tabs::Tab;
use crate::error::{Result, ToolError, tolerate};

pub(super) const ISOLATED_SCRIPT: &str = include_str!("../../page/built/isolated.js");
pub(super) const MAIN_SCRIPT: &str = include_str!("../../page/built/main.js");

/// A page that does not answer within this time is taken to be stuck.
pub const SCRIPT_MS: u64 = 10_000;
/// How long a child frame may keep the rest of the page waiting.
pub const CHILD_FRAME_MS: u64 = 2_000;
const PAINT_MS: u64 = 500;

/// A method call that is on its way.
pub struct PageCall<R> {
    ticket: Ticket,
    script: Script,
    reply: PhantomData<R>,
}

/// A reply, with the document that gave it.
pub type Replied<R> = (Rc<Document>, R);

#[derive(Deserialize)]
struct Envelope<'a> {
    doc: String,
    #[serde(borrow)]
    value: Option<&'a RawValue>,
    #[serde(default)]
    gone: bool,
}

impl<L: Listener> Browser<L> {
    /// Starts a method in whatever document the frame holds.
    pub fn start_in_frame<M: Method>(&mut self, tab: &str, frame: &str, method: &M) -> PageCall<M::Reply> {
        self.start_script(script_for(tab, frame, None, method))
    }

    pub fn start_on<M: Method>(&mut self, element: &Handle, method: &M) -> PageCall<M::Reply> {
        self.start_script(script_for(&element.document.tab, &element.document.frame, Some(element), method))
    }

    /// Starts a method in each of the tab's frames, the top one first.
    pub fn start_in_all_frames<M: Method>(&mut self, tab: &str, method: &M) -> Vec<PageCall<M::Reply>> {
        let mut frames: Vec<String> =
            self.tabs.get(tab).iter().flat_map(|tab| tab.frames.keys().cloned()).collect();
        frames.sort_by_key(|frame| frame != tab);
        frames.iter().map(|frame| self.start_in_frame(tab, frame, method)).collect()
    }

    fn start_script<R>(&mut self, script: Script) -> PageCall<R> {
        PageCall { ticket: self.start(Command::RunScript(script.clone())), script, reply: PhantomData }
    }

    /// Waits for a method's value. A document or element that has gone is [`ToolError::DocumentGone`].
    pub fn finish_page<R: DeserializeOwned>(&mut self, call: PageCall<R>, until: u64) -> Result<Replied<R>> {
        let (tab, frame) = (call.script.tab.clone(), call.script.frame.clone());
        let reply = self.finish_script(call.ticket, call.script, until)?;
        let unreadable =
            |cause: serde_json::Error| BrowserError::ScriptFailed(format!("unreadable reply: {cause}"));
        let envelope: Envelope = serde_json::from_str(&reply).map_err(unreadable)?;
        if envelope.gone {
            return Err(ToolError::DocumentGone);
        }
        let value = serde_json::from_str(envelope.value.map_or("null", RawValue::get)).map_err(unreadable)?;
        let generation = self.tabs.generation_of(&tab, &frame);
        Ok((Rc::new(Document { tab, frame, name: envelope.doc, generation }), value))
    }

    fn finish_script(&mut self, ticket: Ticket, script: Script, until: u64) -> Result<String> {
        let reply = self.finish_in_tab(ticket, &script.tab, until)?;
        if !reply.is_empty() {
            return Ok(reply);
        }
        // The preload missed this document.
        let (tab, source) = (script.tab.clone(), format!("{ISOLATED_SCRIPT}{}", script.source));
        let ticket = self.start(Command::RunScript(Script { source, ..script }));
        self.finish_in_tab(ticket, &tab, until)
    }

    /// As [`finish_page`](Self::finish_page), and frees a page that is stuck in a script.
    pub fn await_page<R: DeserializeOwned>(
        &mut self,
        call: PageCall<R>,
        patience_ms: u64,
    ) -> Result<Replied<R>> {
        let (tab, until) = (call.script.tab.clone(), self.env.now() + patience_ms);
        let result = self.finish_page(call, until);
        if let Err(ToolError::Unresponsive) = result {
            self.interrupt(&tab);
        }
        result
    }

    /// A method's value, or `None` if its frame cannot answer. A tab that has begun to leave its
    /// document answers nothing until the next arrives, so that ends the wait too.
    pub fn finish_unless_leaving<R: DeserializeOwned>(
        &mut self,
        call: PageCall<R>,
        until: u64,
    ) -> Result<Option<Replied<R>>> {
        self.wait_until(until, |browser| {
            browser.tickets.is_complete(call.ticket)
                || !browser.tabs.get(&call.script.tab).is_some_and(Tab::is_readable)
        })?;
        if !self.tickets.is_complete(call.ticket) {
            return Ok(None);
        }
        match self.finish_page(call, until) {
            Err(ToolError::DialogOpen { .. }) => Ok(None),
            other => tolerate(other),
        }
    }

    pub fn ask_frame<M: Method>(&mut self, tab: &str, frame: &str, method: &M) -> Result<Replied<M::Reply>> {
        let call = self.start_in_frame(tab, frame, method);
        self.await_page(call, SCRIPT_MS)
    }

    /// Asks the tab's top frame.
    pub fn ask<M: Method>(&mut self, tab: &str, method: &M) -> Result<M::Reply> {
        Ok(self.ask_frame(tab, tab, method)?.1)
    }

    pub fn ask_element<M: Method>(&mut self, element: &Handle, method: &M) -> Result<M::Reply> {
        let call = self.start_on(element, method);
        Ok(self.await_page(call, SCRIPT_MS)?.1)
    }

    /// Child frames that cannot answer are left out.
    pub fn ask_all_frames<M: Method>(&mut self, tab: &str, method: &M) -> Result<Vec<Replied<M::Reply>>> {
        let mut calls = self.start_in_all_frames(tab, method).into_iter();
        let mut answers = vec![self.await_page(calls.next().ok_or(ToolError::NoActiveTab)?, SCRIPT_MS)?];
        let until = self.env.now() + CHILD_FRAME_MS;
        for call in calls {
            answers.extend(tolerate(self.finish_page(call, until))?);
        }
        Ok(answers)
    }

    /// Has the host show the page script the closed roots and frames under `scope`, and with
    /// `listeners` those too. Later scripts in the frame run after it.
    pub fn reveal(&mut self, tab: &str, frame: &str, scope: &str, listeners: bool) -> Ticket {
        let has_child = |tab: &Tab| tab.frames.values().any(|child| child.parent.as_deref() == Some(frame));
        self.start(Command::Reveal(Reveal {
            tab: tab.to_owned(),
            frame: frame.to_owned(),
            scope: scope.to_owned(),
            receiver: "tabwarden.reveal".to_owned(),
            closed_roots: true,
            listeners,
            frames: self.tabs.get(tab).is_some_and(has_child),
        }))
    }

    /// Waits, though not long, until the tab has painted what it holds now.
    pub fn await_paint(&mut self, tab: &str) -> Result<()> {
        let source = "new Promise(done=>requestAnimationFrame(()=>requestAnimationFrame(done)))".to_owned();
        let script =
            Script { tab: tab.to_owned(), frame: tab.to_owned(), world: ScriptWorld::Isolated, source };
        let (ticket, until) = (self.start(Command::RunScript(script)), self.env.now() + PAINT_MS);
        tolerate(self.finish_in_tab(ticket, tab, until)).map(drop)
    }

    /// Returns the picture in base64.
    pub fn screenshot(&mut self, capture: Capture) -> Result<String> {
        let (tab, until) = (capture.tab.clone(), self.env.now() + 2 * SCRIPT_MS);
        let ticket = self.start(Command::Screenshot(capture));
        self.finish_in_tab(ticket, &tab, until)
    }
}
