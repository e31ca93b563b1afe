//! MCP over Streamable HTTP: many sessions, each with its own instance and browser context in one Chrome.

use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use axum::http::StatusCode;
use axum::routing::get;
use axum::serve::ListenerExt;
use axum::{Json, Router, middleware};
use rmcp::transport::streamable_http_server::session::local::LocalSessionManager;
use rmcp::transport::{StreamableHttpServerConfig, StreamableHttpService};
use serde_json::json;
use tabwarden_runtime::{Config, Runtime};
use tokio::net::TcpListener;

use super::protocol::list_tools;
use crate::{http_gate as gate, signals};

mod handler;
mod pool;
mod resend;

const LARGEST_REQUEST: usize = 4 << 20;

#[derive(clap::Args)]
#[group(id = "http-server")]
#[command(next_help_heading = "HTTP")]
pub struct Args {
    /// Serve Streamable HTTP at /mcp, on PORT (loopback) or HOST:PORT
    #[arg(long = "http", value_name = "ADDR", value_parser = address, conflicts_with_all = ["profile", "share_tabs"])]
    pub address: Option<SocketAddr>,
    /// The bearer token that clients must send; required unless ADDR is loopback
    #[arg(long, value_name = "TOKEN", env = "TABWARDEN_HTTP_TOKEN", hide_env_values = true)]
    http_token: Option<String>,
    /// A name by which clients reach this server, beside localhost and IP addresses (repeatable)
    #[arg(long, value_name = "NAME", requires = "address")]
    http_host: Vec<String>,
    /// An Origin header to accept, such as https://app.example.com (repeatable)
    #[arg(long, value_name = "ORIGIN", requires = "address")]
    http_origin: Vec<String>,
    /// The most sessions at a time
    #[arg(long, value_name = "N", default_value_t = 64, value_parser = clap::value_parser!(u16).range(1..))]
    max_sessions: u16,
    /// End a session that has had no call for this long
    #[arg(long, value_name = "SECONDS", default_value_t = 900, value_parser = clap::value_parser!(u32).range(1..))]
    idle_timeout: u32,
}

fn address(text: &str) -> Result<SocketAddr, String> {
    if let Ok(port) = text.trim_start_matches(':').parse() {
        return Ok((Ipv4Addr::LOCALHOST, port).into());
    }
    let first = text.to_socket_addrs().ok().and_then(|mut found| found.next());
    first.ok_or_else(|| "give a port, or HOST:PORT as in 127.0.0.1:8080".into())
}

/// Runs until a signal ends the process.
pub async fn serve(address: SocketAddr, args: Args, mut config: Config) -> Result<()> {
    let token = args.http_token.filter(|token| !token.is_empty());
    ensure!(
        token.is_some() || address.ip().is_loopback(),
        "{address} can be reached from other machines, so it needs a token. Set TABWARDEN_HTTP_TOKEN."
    );
    config.chrome.isolate_sessions = true;
    let runtime = Runtime::new(config)?;
    let ending = runtime.clone();
    signals::on_signal(move || ending.shutdown())?;
    let tools = list_tools(&runtime.session()?).await?;

    let idle = Duration::from_secs(args.idle_timeout.into());
    let pool = Arc::new(pool::Pool::new(runtime.clone(), args.max_sessions.into(), idle));
    tokio::spawn(pool.clone().expire());
    let mut connections = LocalSessionManager::default();
    connections.session_config.keep_alive = Some(idle);
    let (tools, shared) = (Arc::new(tools), pool.clone());
    let mcp = StreamableHttpService::new(
        move || Ok(handler::Handler::new(shared.clone(), tools.clone())),
        Arc::new(connections),
        // The gate checks Host and Origin, for every route.
        StreamableHttpServerConfig::default()
            .disable_allowed_hosts()
            .with_max_request_body_bytes(LARGEST_REQUEST),
    );
    let gate = Arc::new(gate::Gate::new(token.as_deref(), args.http_host, args.http_origin));
    let routes = Router::new()
        .route_service("/mcp", mcp)
        .layer(middleware::from_fn(resend::watch_stream))
        .route(gate::HEALTH, get(async move || Json(json!({ "status": "ok", "sessions": pool.len() }))))
        .fallback(|request| gate::refuse(request, (StatusCode::NOT_FOUND, "MCP is served at /mcp.\n")))
        .layer(middleware::from_fn_with_state(gate, gate::admit));

    let listener = TcpListener::bind(address).await.with_context(|| format!("cannot listen on {address}"))?;
    eprintln!("tabwarden: serving MCP at http://{}/mcp", listener.local_addr()?);
    // An answer is a few small writes, which Nagle's algorithm would hold back.
    let served = axum::serve(listener.tap_io(|stream| drop(stream.set_nodelay(true))), routes).await;
    runtime.shutdown();
    Ok(served?)
}
