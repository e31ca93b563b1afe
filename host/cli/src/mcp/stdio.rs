//! MCP over stdio: the process is one session. The handshake does not wait for it to open.

use std::sync::Arc;

use anyhow::Result;
use rmcp::model::{
    CallToolRequestParams, CancelledNotificationParam, ListToolsResult, PaginatedRequestParams, ServerConfig,
    Tool,
};
use rmcp::service::{NotificationContext, RoleServer, ServerInitializeError};
use rmcp::{ErrorData, ServerHandler, ServiceExt};
use tabwarden_runtime::Config;
use tokio::sync::{Mutex, SetOnce};

use super::agent::{Agent, with_progress};
use super::protocol::{Context, Response, list_tools, server_info};
use super::transport::Stdio;
use crate::flags::Opened;

#[derive(Default)]
struct Server {
    started: SetOnce<(Opened, Vec<Tool>)>,
    agent: Mutex<Agent>,
}

pub fn serve(executor: tokio::runtime::Runtime, config: Config) -> Result<()> {
    let server = Arc::new(Server::default());
    let start = async {
        let session = tokio::task::spawn_blocking(|| Opened::new(config)).await??;
        let tools = list_tools(&session).await?;
        let _ = server.started.set((session, tools));
        anyhow::Ok(())
    };
    let converse = async {
        match server.clone().serve(Stdio::new()?).await {
            Ok(service) => drop(service.waiting().await?),
            Err(ServerInitializeError::ConnectionClosed(_)) => {}
            Err(error) => return Err(error.into()),
        }
        Ok(())
    };
    // A setting that stops start-up is reported even if the client has left.
    let result = executor.block_on(async { tokio::try_join!(start, converse) });
    // Calls that are still running hold the server, and with it Chrome.
    drop(executor);
    result.map(drop)
}

impl ServerHandler for Server {
    fn get_info(&self) -> ServerConfig {
        server_info()
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: Context,
    ) -> Result<ListToolsResult, ErrorData> {
        Ok(ListToolsResult::with_all_items(self.started.wait().await.1.clone()))
    }

    async fn on_cancelled(&self, cancelled: CancelledNotificationParam, _: NotificationContext<RoleServer>) {
        if let Some(((session, _), call)) = self.started.get().zip(cancelled.request_id) {
            self.agent.lock().await.give_up(session, &call);
        }
    }

    async fn call_tool(&self, request: CallToolRequestParams, context: Context) -> Response {
        with_progress(&context, async {
            // The lock is fair, and is asked for before anything else is awaited.
            let mut agent = self.agent.lock().await;
            agent.call(&self.started.wait().await.0, &request, &context).await
        })
        .await
    }
}
