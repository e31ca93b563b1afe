//! The CDP driver, on a WebSocket to the browser that the operator named.

use std::cell::RefCell;
use std::io::{self, ErrorKind};
use std::time::Duration;

use serde::Deserialize;
use tabwarden_cdp::{Channel, Settings, Solo};
use tabwarden_common::System;
use tungstenite::{Error, Message};
use wasip2::io::poll::{Pollable, poll};

use crate::caller;
use crate::net::{Debugger, Socket};
use crate::sandbox::{Deadline, Sandbox, grants};

const CONNECT_TIME: Duration = Duration::from_secs(20);
const FAREWELL_TIME: Duration = Duration::from_secs(5);

thread_local! {
    static DRIVER: RefCell<Solo<Link>> = RefCell::new(Solo::new(Link::default(), Settings::unseen()));
}

pub fn choose(debugger: Option<Debugger>, share_tabs: bool) {
    let settings =
        if share_tabs { Settings { share_tabs, ..Settings::default() } } else { Settings::unseen() };
    DRIVER.set(Solo::new(Link { debugger, ..Link::default() }, settings));
}

pub fn with<T>(work: impl FnOnce(&mut Solo<Link>) -> T) -> T {
    DRIVER.with_borrow_mut(work)
}

pub fn leave() {
    with(|driver| {
        driver.disconnect("The session has ended.");
        driver.channel.hang_up();
    });
}

#[derive(Default)]
pub struct Link {
    debugger: Option<Debugger>,
    socket: Option<Socket>,
    /// The socket has closed, and the driver has yet to hear of it.
    is_lost: bool,
    /// What was sent since Chrome was last listened to, if it was the driver's farewell.
    last_sent: Option<Message>,
}

#[derive(Deserialize, PartialEq)]
struct Numbered {
    id: u64,
}

impl Link {
    /// Sends what is queued in one write, which spares the later messages a wait for the first one's ACK.
    pub fn flush(&mut self) {
        if self.socket.as_mut().is_some_and(|socket| socket.flush().is_err()) {
            self.lose();
        }
    }

    /// Blocks until Chrome may have said something, or one of the others is ready. Returns whether it was only Chrome.
    pub fn wait(&mut self, others: &[Pollable]) -> bool {
        self.flush();
        let socket = self.socket.as_ref().map(|socket| socket.get_ref().readable());
        let all: Vec<_> = others.iter().chain(&socket).collect();
        self.is_lost || !all.is_empty() && poll(&all).iter().all(|ready| *ready as usize >= others.len())
    }

    fn lose(&mut self) {
        (self.socket, self.is_lost) = (None, true);
    }

    fn drain(&mut self) -> Vec<String> {
        let mut messages = Vec::new();
        while let Some(socket) = &mut self.socket {
            match socket.read() {
                Ok(Message::Text(text)) if !text.is_empty() => messages.push(text.as_str().to_owned()),
                Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => break,
                Ok(Message::Close(_)) | Err(_) => self.lose(),
                Ok(_) => {}
            }
        }
        messages
    }

    /// When a debugger goes, Chrome sends the requests that it held and the page's last beacons. So this
    /// waits for the answer to the driver's last message, which ended the browser context.
    fn hang_up(&mut self) {
        let number = |text: &str| serde_json::from_str::<Numbered>(text).ok();
        let last = self.last_sent.take().and_then(|last| number(last.to_text().ok()?));
        let timer = [Deadline::after(FAREWELL_TIME).timer()];
        while last.is_some() && self.socket.is_some() && self.wait(&timer) {
            if self.drain().iter().any(|message| number(message) == last) {
                break;
            }
        }
        if let Some(mut socket) = self.socket.take() {
            let _ = socket.close(None);
        }
        self.is_lost = false;
    }
}

impl Channel for Link {
    fn open(&mut self, endpoint: Option<&str>) -> Result<(), String> {
        self.hang_up();
        let debugger = self.debugger.as_ref().ok_or_else(grants::no_browser)?;
        // An address from the model would be a way to send requests that no policy judges.
        if endpoint.is_some_and(|endpoint| !debugger.is_at(endpoint)) {
            return Err(
                "This host uses only the browser that its operator chose. Leave out the address.".into()
            );
        }
        let socket = debugger.connect(CONNECT_TIME);
        self.socket = Some(socket.map_err(|error| unreached(debugger, &error))?);
        Ok(())
    }

    fn send(&mut self, message: String) {
        let message = self.last_sent.insert(Message::text(message)).clone();
        if self.socket.as_mut().is_some_and(|socket| socket.write(message).is_err()) {
            self.lose();
        }
    }

    fn receive(&mut self, timeout_ms: u32) -> Result<Vec<String>, String> {
        self.last_sent = None;
        self.flush();
        let mut messages = self.drain();
        if messages.is_empty() && timeout_ms > 0 {
            let mut others = caller::wake_ups();
            others.push(Deadline::after(Duration::from_millis(timeout_ms.into())).timer());
            let mut is_waiting = true;
            while is_waiting && messages.is_empty() && !self.is_lost {
                is_waiting = self.wait(&others);
                messages = self.drain();
            }
        }
        if messages.is_empty() && std::mem::take(&mut self.is_lost) {
            return Err("The browser closed the connection.".into());
        }
        Ok(messages)
    }
}

fn unreached(debugger: &Debugger, error: &io::Error) -> String {
    let advice = match error.kind() {
        ErrorKind::PermissionDenied | ErrorKind::InvalidData => "",
        _ => " Start one with `tabwarden browser serve`, and check the address.",
    };
    let text = format!("No browser could be reached at {}: {error}.{advice}", debugger.address.shown());
    Sandbox.log(&text);
    text
}
