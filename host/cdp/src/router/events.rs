//! Reads Chrome's messages, and hands each event to the part that it concerns.

use serde_json::json;
use tabwarden_primitives::browser::BrowserError;

use super::Router;
use crate::attach::{self, Detached};
use crate::connection::Addressee;
use crate::contexts::ContextDestroyed;
use crate::extensions::{page_tools, screencast};
use crate::frames::FrameEvent;
use crate::ownership::Source;
use crate::preloads::BindingCalled;
use crate::protocol::{self, BROWSER, Message, parse};

impl Router {
    /// Takes one message from Chrome.
    pub fn receive(&mut self, message: &str) {
        let Ok(message) = serde_json::from_str::<Message>(message) else { return };
        if let Some(id) = message.id {
            let json = message.result.map_or("{}", |result| result.get());
            let json = message.error.map_or(Ok(json), |error| Err(protocol::error(error.get())));
            if let Some(result) = self.connection.accept(id, json) {
                self.on_result(&result);
            }
        } else if let Some(method) = message.method {
            let source = self.source(message.session_id.unwrap_or(BROWSER));
            // An event that cannot be read is dropped. For a paused request, that means it never leaves.
            let _ = self.on_event(&source, method, message.params.map_or("{}", |params| params.get()));
        }
    }

    fn on_event(&mut self, source: &Source, method: &str, json: &str) -> Result<(), BrowserError> {
        match method.split_once('.') {
            Some(("Target" | "Inspector", _)) => self.on_target_event(source.cdp_session, method, json),
            Some(("Fetch", _)) if source.cdp_session == BROWSER => self.on_fetch_event(method, json),
            Some(("Network", _)) => self.on_network_event(source, method, json),
            Some(("Page", _)) => self.on_page_event(source, method, json),
            _ => self.on_other_event(source, method, json),
        }
    }

    fn on_target_event(&mut self, cdp_session: &str, method: &str, json: &str) -> Result<(), BrowserError> {
        match method {
            "Target.attachedToTarget" => self.on_attached(cdp_session, parse(json)?),
            "Target.detachedFromTarget" => {
                let Detached { cdp_session } = parse(json)?;
                self.arrivals.on_detached(&cdp_session);
                self.forget_target(&cdp_session);
            }
            "Inspector.targetCrashed" if self.targets.get(cdp_session).is_some() => {
                self.on_crashed(cdp_session)
            }
            "Inspector.targetReloadedAfterCrash" => {
                if let Some(tab) = self.targets.page(cdp_session) {
                    self.tabs.on_recovered(&tab);
                }
                attach::resume(cdp_session, &mut self.connection);
            }
            _ => {}
        }
        Ok(())
    }

    fn on_fetch_event(&mut self, method: &str, json: &str) -> Result<(), BrowserError> {
        let Self { interception, targets, frames, connection, sessions, .. } = self;
        match method {
            "Fetch.requestPaused" => self.on_paused(parse(json)?),
            "Fetch.authRequired" => {
                interception.on_challenge(parse(json)?, targets, frames, connection, sessions)
            }
            _ => {}
        }
        Ok(())
    }

    fn on_network_event(&mut self, source: &Source, method: &str, json: &str) -> Result<(), BrowserError> {
        let Self { interception, loads, replies, sockets, tunnels, connection, sessions, .. } = self;
        match method {
            "Network.requestWillBeSent" => {
                loads.on_started(source, parse(json)?, sessions);
                self.overtakers.take_announced(loads).into_iter().for_each(|paused| self.hand_on(paused));
            }
            "Network.responseReceived" => {
                loads.on_responded(source, parse(json)?, replies, connection, sessions)
            }
            "Network.loadingFinished" => {
                loads.on_finished(source, parse(json)?, replies, connection, sessions)
            }
            "Network.loadingFailed" => {
                loads.on_failed(source, parse(json)?, interception, replies, tunnels, sessions)
            }
            "Network.eventSourceMessageReceived" => {
                loads.on_server_sent_event(source, parse(json)?, sessions)
            }
            "Network.dataReceived" => {
                self.documents.on_received(parse(json)?);
                replies.on_chunk(source, parse(json)?, sessions);
            }
            "Network.webSocketCreated" => sockets.on_created(source, parse(json)?),
            "Network.webSocketWillSendHandshakeRequest" => sockets.on_handshake(source, parse(json)?),
            "Network.webSocketFrameSent" => sockets.on_sent(source, parse(json)?, sessions),
            "Network.webSocketFrameReceived" => sockets.on_received(source, parse(json)?, sessions),
            "Network.webSocketFrameError" => sockets.on_error(source, parse(json)?, tunnels, sessions),
            "Network.webSocketClosed" => sockets.on_closed(source, parse(json)?),
            _ => {}
        }
        Ok(())
    }

    fn on_page_event(&mut self, source: &Source, method: &str, json: &str) -> Result<(), BrowserError> {
        let Self { tabs, frames, steps, connection, sessions, .. } = self;
        match (method, &source.tab) {
            ("Page.frameAttached", Some(tab)) => frames.on_attached(tab, parse(json)?, sessions),
            ("Page.frameDetached", _) => {
                let event: FrameEvent = parse(json)?;
                if !event.is_swap() && !tabs.contains(&event.frame_id) {
                    self.forget_frame(&event.frame_id);
                }
            }
            ("Page.frameRequestedNavigation", _) => match parse::<FrameEvent>(json)? {
                event if event.opens_tab() => self.arrivals.expect_tab_from(source.tab_id()),
                event => frames.on_navigation_requested(event, sessions),
            },
            ("Page.frameStartedLoading", _) => frames.on_loading_started(parse(json)?, sessions),
            ("Page.frameNavigated", Some(tab)) => self.on_committed(tab, source.cdp_session, parse(json)?),
            ("Page.navigatedWithinDocument", _) => frames.on_same_document(parse(json)?, tabs, sessions),
            ("Page.lifecycleEvent", _) => frames.on_lifecycle(parse(json)?, sessions),
            ("Page.frameStoppedLoading", _) => frames.on_loading_stopped(parse(json)?, sessions),
            ("Page.javascriptDialogOpening", Some(tab)) => {
                self.console.stop_waiting(&tab.id, sessions);
                tabs.on_dialog_opened(&tab.id, parse(json)?, sessions)
            }
            ("Page.javascriptDialogClosed", Some(tab)) => tabs.on_dialog_closed(&tab.id, sessions),
            ("Page.fileChooserOpened", _) => {
                steps.on_file_chooser(source.cdp_session, parse(json)?, frames, sessions)
            }
            ("Page.screencastFrame", _) => screencast::on_frame(source, parse(json)?, connection, sessions),
            _ => {}
        }
        Ok(())
    }

    fn on_other_event(&mut self, source: &Source, method: &str, json: &str) -> Result<(), BrowserError> {
        let Self { console, contexts, downloads, tunnels, plans, connection, sessions, .. } = self;
        let cdp_session = source.cdp_session;
        match (method, &source.tab) {
            ("Runtime.executionContextCreated", Some(_)) => contexts.on_created(cdp_session, parse(json)?),
            ("Runtime.executionContextDestroyed", _) => {
                let ContextDestroyed { unique_id } = parse(json)?;
                contexts.remove(cdp_session, &unique_id);
                self.fail_calls(&protocol::gone("The document"), |call| {
                    call.context.as_ref() == Some(&unique_id)
                });
            }
            ("Runtime.executionContextsCleared", _) => {
                contexts.forget_target(cdp_session);
                let ran_there = |call: &Addressee| call.cdp_session == cdp_session && call.context.is_some();
                self.fail_calls(&protocol::gone("The document"), ran_there);
            }
            ("Runtime.bindingCalled", Some(tab)) => {
                let call: BindingCalled = parse(json)?;
                if let Some(text) = call.told() {
                    sessions.emit_extension(tab.owner, "page-told", &json!({"tab": tab.id, "text": text}));
                }
                self.tabs.update(&tab.id, None, call.title(), sessions);
            }
            ("Runtime.consoleAPICalled", Some(tab)) => {
                console.on_call(tab, cdp_session, parse(json)?, connection, sessions)
            }
            ("Runtime.exceptionThrown", Some(tab)) => {
                console.on_exception(tab, cdp_session, parse(json)?, connection, sessions)
            }
            ("Log.entryAdded", Some(tab)) => console.on_log_entry(tab, parse(json)?, tunnels, sessions),
            ("CSS.styleSheetAdded" | "Debugger.scriptParsed", _) => {
                self.inspections.on_event(cdp_session, method, json)?
            }
            ("WebMCP.toolsAdded", Some(tab)) => page_tools::on_added(tab, &parse(json)?, sessions),
            ("WebMCP.toolResponded", Some(tab)) => page_tools::on_responded(tab, &parse(json)?, sessions),
            ("Browser.downloadWillBegin", _) => downloads.on_began(parse(json)?, &self.frames, sessions),
            ("Browser.downloadProgress", _) => downloads.on_progress(parse(json)?, sessions),
            ("Tracing.tracingComplete", _) => {
                self.tracing.on_complete(cdp_session, parse(json)?, plans, connection, sessions);
            }
            _ => {}
        }
        Ok(())
    }
}
