//! Calls into the page script. `page/api.d.ts` specifies its methods; these are their types in Rust.

use std::rc::Rc;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use tabwarden_primitives::browser::{BrowserError, Command, Reveal, Script, ScriptWorld, Ticket};

use super::Wait;
use crate::error::{Result, ToolError};
use crate::session::Session;

pub const ISOLATED_SCRIPT: &str = include_str!(concat!(env!("OUT_DIR"), "/isolated.js"));
pub const MAIN_SCRIPT: &str = include_str!(concat!(env!("OUT_DIR"), "/main.js"));

/// A page that does not answer within this time is taken to be stuck.
pub const SCRIPT_MS: u64 = 10_000;

/// One document in one frame.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Document {
    pub tab: String,
    pub frame: String,
    /// The page script's random name for it.
    pub name: String,
}

/// One element, for as long as its document lives.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Handle {
    pub document: Rc<Document>,
    pub id: u32,
}

impl Handle {
    /// Another element of the same document.
    pub fn sibling(&self, id: u32) -> Self {
        Self { document: self.document.clone(), id }
    }

    /// A script expression for the element.
    pub fn expression(&self) -> String {
        format!("tabwarden.element({})", self.id)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize, serde::Serialize)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Viewport {
    pub width: f64,
    pub height: f64,
    pub scroll_x: f64,
    pub scroll_y: f64,
    pub page_width: f64,
    pub page_height: f64,
    pub pixel_ratio: f64,
}

#[derive(Debug, Clone, Default, Deserialize)]
pub struct Label {
    pub id: u32,
    pub role: String,
    pub name: String,
}

/// A method call that is on its way.
pub struct PageCall {
    pub ticket: Ticket,
    script: Script,
}

#[derive(Deserialize)]
struct Envelope<'a> {
    doc: String,
    #[serde(borrow)]
    value: Option<&'a RawValue>,
    #[serde(default)]
    gone: bool,
}

impl Session {
    /// Starts a method in whatever document the frame holds.
    pub(crate) fn start_in_frame(
        &mut self,
        tab: &str,
        frame: &str,
        method: &str,
        arguments: &Value,
    ) -> PageCall {
        self.start_source(tab, frame, &format!("{},{arguments}", json!(method)))
    }

    /// Starts a method on one element.
    pub(crate) fn start_on(&mut self, element: &Handle, method: &str, mut arguments: Value) -> PageCall {
        let Document { tab, frame, name } = &*element.document;
        arguments["id"] = json!(element.id);
        self.start_source(tab, frame, &format!("{},{arguments},{}", json!(method), json!(name)))
    }

    fn start_source(&mut self, tab: &str, frame: &str, arguments: &str) -> PageCall {
        let source = format!("typeof globalThis.tabwarden?.call=='function'?tabwarden.call({arguments}):''");
        let script =
            Script { tab: tab.to_owned(), frame: frame.to_owned(), world: ScriptWorld::Isolated, source };
        PageCall { ticket: self.start(Command::RunScript(script.clone())), script }
    }

    /// Waits for a method's value. A document or element that has gone is [`ToolError::DocumentGone`].
    pub(crate) fn finish_page<T: DeserializeOwned>(
        &mut self,
        call: PageCall,
        until: u64,
    ) -> Result<(Rc<Document>, T)> {
        let Script { tab, frame, .. } = call.script.clone();
        let wait = Wait { tab: &tab, until };
        let mut reply = self.finish_in_tab(call.ticket, wait)?;
        if reply.is_empty() {
            // The preload missed this document.
            let source = format!("{ISOLATED_SCRIPT}{}", call.script.source);
            let ticket = self.start(Command::RunScript(Script { source, ..call.script }));
            reply = self.finish_in_tab(ticket, wait)?;
        }
        let unreadable =
            |cause: serde_json::Error| BrowserError::ScriptFailed(format!("unreadable reply: {cause}"));
        let envelope: Envelope = serde_json::from_str(&reply).map_err(unreadable)?;
        if envelope.gone {
            return Err(ToolError::DocumentGone);
        }
        let value = serde_json::from_str(envelope.value.map_or("null", RawValue::get)).map_err(unreadable)?;
        Ok((Rc::new(Document { tab, frame, name: envelope.doc }), value))
    }

    /// As [`Session::finish_page`], and frees a page that is stuck in a script.
    pub(crate) fn await_page<T: DeserializeOwned>(&mut self, call: PageCall) -> Result<(Rc<Document>, T)> {
        self.await_page_for(call, SCRIPT_MS)
    }

    pub(crate) fn await_page_for<T: DeserializeOwned>(
        &mut self,
        call: PageCall,
        patience_ms: u64,
    ) -> Result<(Rc<Document>, T)> {
        let (tab, until) = (call.script.tab.clone(), self.now() + patience_ms);
        let result = self.finish_page(call, until);
        if let Err(ToolError::Unresponsive) = result {
            self.host.submit(Command::Interrupt(tab));
        }
        result
    }

    pub(crate) fn ask_frame<T: DeserializeOwned>(
        &mut self,
        tab: &str,
        frame: &str,
        method: &str,
        arguments: &Value,
    ) -> Result<(Rc<Document>, T)> {
        let call = self.start_in_frame(tab, frame, method, arguments);
        self.await_page(call)
    }

    pub(crate) fn ask_element<T: DeserializeOwned>(
        &mut self,
        element: &Handle,
        method: &str,
        arguments: Value,
    ) -> Result<T> {
        let call = self.start_on(element, method, arguments);
        self.await_element(element, call)
    }

    pub(crate) fn await_element<T: DeserializeOwned>(
        &mut self,
        element: &Handle,
        call: PageCall,
    ) -> Result<T> {
        match self.await_page(call) {
            Ok((_, value)) => Ok(value),
            Err(ToolError::DocumentGone) => Err(self.stale(element)),
            Err(error) => Err(error),
        }
    }

    /// Has the host show the page script the closed roots and frames under `scope`, and with
    /// `listeners` those too. Later scripts in the frame run after it.
    pub(crate) fn reveal(&mut self, tab: &str, frame: &str, scope: &str, listeners: bool) -> Ticket {
        let has_child =
            |tab: &super::tabs::Tab| tab.frames.values().any(|child| child.parent.as_deref() == Some(frame));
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

    pub(crate) fn viewport(&mut self, tab: &str) -> Result<Viewport> {
        Ok(self.ask_frame(tab, tab, "viewport", &json!({}))?.1)
    }

    /// Runs a method in every frame of the tab, top frame first. Child frames that cannot answer are left out.
    pub(crate) fn ask_all_frames<T: DeserializeOwned>(
        &mut self,
        tab: &str,
        method: &str,
        arguments: &Value,
    ) -> Result<Vec<(Rc<Document>, T)>> {
        let children: Vec<String> =
            self.tab(tab)?.frames.keys().filter(|frame| *frame != tab).cloned().collect();
        let top = self.start_in_frame(tab, tab, method, arguments);
        let calls: Vec<_> =
            children.iter().map(|frame| self.start_in_frame(tab, frame, method, arguments)).collect();
        let mut answers = vec![self.await_page(top)?];
        let until = self.now() + CHILD_FRAME_MS;
        for call in calls {
            answers.extend(tolerate(self.finish_page(call, until))?);
        }
        Ok(answers)
    }
}

/// How long a child frame may keep the rest of the page waiting.
pub const CHILD_FRAME_MS: u64 = 2_000;

/// Turns a failure that concerns only one frame or element into `None`.
pub fn tolerate<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(error) if error.ends_call() => Err(error),
        Err(_) => Ok(None),
    }
}
