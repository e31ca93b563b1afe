//! What both transports say and ask in MCP's own terms.

use anyhow::{Context as _, Result};
use rmcp::ErrorData;
use rmcp::model::{
    CallToolResponse, Implementation, ProtocolVersion, ServerCapabilities, ServerConfig, Tool,
};
use rmcp::service::{RequestContext, RoleServer};
use tabwarden_common::{Native, System};
use tabwarden_runtime::Session;

pub type Context = RequestContext<RoleServer>;
pub type Response = Result<CallToolResponse, ErrorData>;

pub fn server_info() -> ServerConfig {
    ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
        .with_server_info(Implementation::new("tabwarden", env!("CARGO_PKG_VERSION")))
}

pub async fn list_tools(session: &Session) -> Result<Vec<Tool>> {
    serde_json::from_str(&session.list_tools("mcp").await?).context("the component's tool list is not MCP's")
}

pub fn is_stateless(context: &Context) -> bool {
    context
        .protocol_version()
        .is_some_and(|version| version.as_str() >= ProtocolVersion::V_2026_07_28.as_str())
}

/// A handle that a client cannot guess.
pub fn unguessable() -> Result<String, ErrorData> {
    Native.unguessable().map_err(|error| ErrorData::internal_error(error.to_string(), None))
}
