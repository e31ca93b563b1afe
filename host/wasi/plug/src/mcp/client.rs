//! Listens to the client, also while a call runs. Calls are queued, and all else is answered at once.

use std::collections::VecDeque;
use std::io::ErrorKind;

use serde_json::{Value, json};
use tabwarden_common::mcp::{PROGRESS_INTERVAL, complaint_about, error, parse_error};
use wasip2::io::poll::Pollable;

use super::wire::{self, Request};
use crate::caller::{self, Caller};
use crate::sandbox::{Deadline, Lines, print};

pub struct Client {
    lines: Lines,
    has_left: bool,
    tools: Value,
    /// What it declared with `initialize`.
    capabilities: Value,
    /// The first is the one that runs, or will next.
    calls: VecDeque<Call>,
    is_running: bool,
    /// The running call was cancelled, and the toolset has yet to hear of it.
    must_tell_toolset: bool,
    /// The call whose answer went out last, if that had a receipt.
    last_receipt: Option<Value>,
    questions_asked: u32,
    response: Option<Value>,
}

struct Call {
    request: Request,
    is_cancelled: bool,
    seconds: u32,
    next_progress: Option<Deadline>,
}

impl Client {
    pub fn new(tools: Value) -> Self {
        Self {
            lines: Lines::default(),
            has_left: false,
            tools,
            capabilities: Value::Null,
            calls: VecDeque::new(),
            is_running: false,
            must_tell_toolset: false,
            last_receipt: None,
            questions_asked: 0,
            response: None,
        }
    }

    pub fn can_ask(&self, request: &Request) -> bool {
        wire::can_show_forms(if request.is_stateless() {
            request.stateless_capabilities()
        } else {
            &self.capabilities
        })
    }

    /// The next call, or none once the client has left. Otherwise the error is what to wait for.
    pub fn start_call(&mut self) -> Result<Option<Request>, Vec<Pollable>> {
        self.attend();
        self.is_running = !self.calls.is_empty();
        match self.calls.front() {
            None if !self.has_left => Err(self.wake_ups()),
            call => Ok(call.map(|call| call.request.clone())),
        }
    }

    /// A client ignores the answer to a call that it has cancelled, however late.
    pub fn finish_call(&mut self, reply: &Value, has_receipt: bool) {
        self.attend();
        self.is_running = false;
        let Some(call) = self.calls.pop_front() else { return };
        self.last_receipt = has_receipt.then_some(call.request.id);
        if !call.is_cancelled {
            self.send(reply);
        } else if self.last_receipt.take().is_some() {
            caller::lose_answer();
        }
    }

    pub fn ask(&mut self, question: &str) {
        self.questions_asked += 1;
        self.response = None;
        let mut request = wire::elicitation(question);
        (request["jsonrpc"], request["id"]) = ("2.0".into(), self.questions_asked.into());
        self.send(&request);
    }

    /// The result of the last question, or none if there will be none. Otherwise the error is what to wait for.
    pub fn response(&mut self, deadline: Deadline) -> Result<Option<Value>, Vec<Pollable>> {
        self.attend();
        let is_cancelled = self.calls.front().is_some_and(|call| call.is_cancelled);
        match self.response.take() {
            Some(result) => Ok(Some(result).filter(|_| !is_cancelled)),
            None if is_cancelled || self.has_left || deadline.has_passed() => {
                self.send(&wire::notification(
                    "notifications/cancelled",
                    &json!({ "requestId": self.questions_asked }),
                ));
                Ok(None)
            }
            None => Err(self.wake_ups().into_iter().chain([deadline.timer()]).collect()),
        }
    }

    fn send(&mut self, message: &Value) {
        if !print(&message.to_string()) {
            // Nobody would learn what the queued calls did.
            self.calls.truncate(usize::from(self.is_running));
            self.has_left = true;
        }
    }

    fn hear(&mut self, line: &str) {
        let mut message: Value = serde_json::from_str(line).unwrap_or_default();
        let id = message.get("id").filter(|id| id.is_string() || id.is_number()).cloned();
        let params = message.get_mut("params").map(Value::take).unwrap_or_default();
        let is_response = message.get("result").or(message.get("error")).is_some();
        let reply = match (message["method"].as_str(), id) {
            _ if message["jsonrpc"] != "2.0" => complaint_about(line),
            (Some(method), Some(id)) => self.serve(method, Request { id, params }),
            (Some("notifications/cancelled"), None) => {
                self.cancel(&params["requestId"]);
                None
            }
            (None, id) if is_response => {
                if id.is_some_and(|id| id == self.questions_asked) {
                    self.response = Some(message["result"].take());
                }
                None
            }
            _ => complaint_about(line),
        };
        if let Some(reply) = reply {
            self.send(&reply);
        }
    }

    /// Returns the reply, unless the request is queued.
    fn serve(&mut self, method: &str, request: Request) -> Option<Value> {
        if let Some(fault) = request.fault_of_revision() {
            return Some(fault);
        }
        let arguments = &request.params["arguments"];
        Some(match method {
            "initialize" => {
                self.capabilities = request.params["capabilities"].clone();
                request.initialized()
            }
            "server/discover" => request.discovered(),
            "ping" => request.reply(json!({})),
            "tools/list" => request.listed(&self.tools),
            "tools/call"
                if request.params["name"].is_string() && (arguments.is_object() || arguments.is_null()) =>
            {
                let next_progress =
                    request.params["_meta"].get("progressToken").map(|_| Deadline::after(PROGRESS_INTERVAL));
                self.calls.push_back(Call { request, is_cancelled: false, seconds: 0, next_progress });
                return None;
            }
            "tools/call" => request.invalid("A call needs a `name`, and its `arguments` must be an object."),
            _ => error(&request.id, -32601, "There is no such method. This server offers tools only."),
        })
    }

    fn cancel(&mut self, id: &Value) {
        match self.calls.iter().position(|call| call.request.id == *id) {
            Some(0) if self.is_running => {
                (self.calls[0].is_cancelled, self.calls[0].next_progress) = (true, None);
                self.must_tell_toolset = true;
            }
            Some(queued) => drop(self.calls.remove(queued)),
            None if self.last_receipt.take_if(|last| last == id).is_some() => caller::lose_answer(),
            None => {}
        }
    }

    /// Tells a client that asked for progress how many seconds each call has taken, queueing included.
    fn report_progress(&mut self) {
        for call in self.calls.iter_mut().filter(|call| call.next_progress.is_some_and(Deadline::has_passed))
        {
            (call.seconds, call.next_progress) = (call.seconds + 1, Some(Deadline::after(PROGRESS_INTERVAL)));
            let params = json!({ "progressToken": call.request.params["_meta"]["progressToken"], "progress": call.seconds });
            print(&wire::notification("notifications/progress", &params).to_string());
        }
    }
}

impl Caller for Client {
    fn attend(&mut self) -> bool {
        while !self.has_left
            && let Ok(line) = self.lines.look()
        {
            match line {
                Some(Ok(line)) => self.hear(&line),
                Some(Err(error)) if error.kind() == ErrorKind::InvalidData => self.send(&parse_error(error)),
                Some(Err(_)) | None => self.has_left = true,
            }
        }
        self.report_progress();
        std::mem::take(&mut self.must_tell_toolset)
    }

    fn wake_ups(&self) -> Vec<Pollable> {
        let progress = self.calls.iter().filter_map(|call| call.next_progress).min().map(Deadline::timer);
        (!self.has_left).then(|| self.lines.readable()).into_iter().chain(progress).collect()
    }
}
