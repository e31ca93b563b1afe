//! Finds the session that an HTTP call belongs to. A client that opens with `initialize` has one for
//! its connection; a stateless client opens one with a tool, and passes the handle in every call.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, InitializeRequestParams,
    InitializeResult, ListToolsResult, PaginatedRequestParams, ServerConfig, Tool,
};
use rmcp::{ErrorData, ServerHandler};
use serde_json::{Value, json};
use tabwarden_runtime::Answer;

use super::pool::{Pool, Seat};
use super::resend::Arrival;
use crate::mcp::agent::{respond, with_outcome, with_progress};
use crate::mcp::protocol::{Context, Response, is_stateless, server_info};

const OPEN: &str = "open_session";
const CLOSE: &str = "close_session";
const HANDLE: &str = "session";

/// rmcp makes one for each connection that opens with `initialize`, and for each stateless request.
pub struct Handler {
    pool: Arc<Pool>,
    tools: Arc<Vec<Tool>>,
    /// The handle of the connection's session.
    own: Mutex<Option<String>>,
}

impl Handler {
    pub fn new(pool: Arc<Pool>, tools: Arc<Vec<Tool>>) -> Self {
        Self { pool, tools, own: Mutex::default() }
    }

    fn own(&self) -> MutexGuard<'_, Option<String>> {
        self.own.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn own_or_open(&self) -> Result<String, ErrorData> {
        let mut own = self.own();
        let handle = own.take().map_or_else(|| self.pool.open(), Ok)?;
        Ok(own.insert(handle).clone())
    }

    async fn call_connected(&self, request: CallToolRequestParams, context: &Context) -> Response {
        let handle = self.own_or_open()?;
        let Some(seat) = self.pool.touch(&handle) else {
            self.own().take();
            let text = "The session was idle too long, and its tabs, cookies and refs are gone. Navigate to start anew.";
            return respond(Answer::error("session_expired", text));
        };
        self.call_in(&handle, &seat, &request, context).await
    }

    async fn call_stateless(&self, mut request: CallToolRequestParams, context: &Context) -> Response {
        if request.name == OPEN {
            let handle = self.pool.open()?;
            let text = format!("Pass {HANDLE}: \"{handle}\" in every call.");
            return success(text, json!({ "status": "ok", HANDLE: handle }));
        }
        let handle = request.arguments.as_mut().and_then(|arguments| arguments.shift_remove(HANDLE));
        let handle = handle.as_ref().and_then(Value::as_str).unwrap_or_default();
        let Some(seat) = self.pool.touch(handle) else {
            let text = format!(
                "`{HANDLE}` is missing, wrong or expired. Call {OPEN} and pass the handle that it gives."
            );
            return respond(Answer::error("unknown_session", text));
        };
        if request.name == CLOSE {
            self.pool.close(handle);
            return success("The session is closed.".into(), json!({ "status": "ok" }));
        }
        self.call_in(handle, &seat, &request, context).await
    }

    async fn call_in(
        &self,
        handle: &str,
        seat: &Seat,
        request: &CallToolRequestParams,
        context: &Context,
    ) -> Response {
        let arrival = Arrival::of(request);
        let (agent, history) = &mut *seat.in_use.lock().await;
        if let Some(result) = history.replay(&arrival, context) {
            return Ok(result.into());
        }
        let may_act = !context.ct.is_cancelled() && !self.only_reads(&request.name);
        let response = agent.call(&seat.session, request, context).await;
        if may_act && let Ok(CallToolResponse::Complete(result)) = &response {
            history.keep(&arrival, context, result);
        }
        self.pool.touch(handle);
        response
    }

    fn only_reads(&self, name: &str) -> bool {
        let tool = self.tools.iter().find(|tool| tool.name == name);
        tool.and_then(|tool| tool.annotations.as_ref()?.read_only_hint) == Some(true)
    }
}

impl Drop for Handler {
    fn drop(&mut self) {
        if let Some(handle) = self.own().take() {
            self.pool.close(&handle);
        }
    }
}

impl ServerHandler for Handler {
    fn get_info(&self) -> ServerConfig {
        server_info()
    }

    async fn initialize(
        &self,
        request: InitializeRequestParams,
        context: Context,
    ) -> Result<InitializeResult, ErrorData> {
        self.own_or_open()?;
        context.peer.set_peer_info(request.clone());
        self.negotiate_initialize(&request)
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        context: Context,
    ) -> Result<ListToolsResult, ErrorData> {
        let tools = self.tools.iter().cloned();
        if !is_stateless(&context) {
            return Ok(ListToolsResult::with_all_items(tools.collect()));
        }
        let open = bare_tool(OPEN, "Call this first. Opens a browser of your own and returns its handle.");
        let close = bare_tool(CLOSE, "Closes the session, with its tabs and cookies.");
        Ok(ListToolsResult::with_all_items(
            [open].into_iter().chain(tools.chain([close]).map(with_handle)).collect(),
        ))
    }

    async fn call_tool(&self, request: CallToolRequestParams, context: Context) -> Response {
        if is_stateless(&context) {
            with_progress(&context, self.call_stateless(request, &context)).await
        } else {
            with_progress(&context, self.call_connected(request, &context)).await
        }
    }
}

fn bare_tool(name: &'static str, description: &'static str) -> Tool {
    Tool::new(name, description, rmcp::model::object(json!({ "type": "object", "properties": {} })))
}

fn with_handle(mut tool: Tool) -> Tool {
    let schema = Arc::make_mut(&mut tool.input_schema);
    if let Value::Object(properties) = schema.entry("properties").or_insert(json!({})) {
        properties.insert(HANDLE.into(), json!({ "type": "string", "description": format!("From {OPEN}") }));
    }
    if let Value::Array(required) = schema.entry("required").or_insert(json!([])) {
        required.push(HANDLE.into());
    }
    tool
}

fn success(text: String, outcome: Value) -> Response {
    Ok(with_outcome(CallToolResult::success(vec![ContentBlock::text(text)]), outcome))
}
