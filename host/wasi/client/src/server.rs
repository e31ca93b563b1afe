//! One request of stateless MCP, over `wasi:http`. It is never sent twice.

use std::io::{Read, Write};

use http::Uri;
use serde_json::{Value, json};

use wasip2::cli::environment::get_environment;
use wasip2::http::outgoing_handler;
use wasip2::http::types::{
    ErrorCode, Fields, IncomingResponse, Method, OutgoingBody, OutgoingRequest, Scheme,
};
use wasip2::random::random::get_random_u64;

const REVISION: &str = "2026-07-28";
const URL: &str = "TABWARDEN_URL";
const TOKEN: &str = "TABWARDEN_HTTP_TOKEN";
const DEFAULT_URL: &str = "http://127.0.0.1:8080/mcp";

pub fn is_another() -> String {
    format!("What answers is not `tabwarden mcp --http`. The operator can correct {URL}, which ends in /mcp.")
}

/// Returns the request's result.
pub fn ask(method: &str, mut params: Value) -> Result<Value, String> {
    let request = request(method, params["name"].as_str())?;
    params["_meta"] = json!({
        "io.modelcontextprotocol/protocolVersion": REVISION,
        "io.modelcontextprotocol/clientCapabilities": {},
    });
    // The server takes an equal call with an id that it has seen for a second sending.
    let id = format!("{:016x}", get_random_u64());
    let message = json!({ "jsonrpc": "2.0", "id": id, "method": method, "params": params });
    let response = send(request, message.to_string().as_bytes()).map_err(unanswered)?;
    if response.status() == 401 {
        return Err(format!("The server wants its token. The operator must give this component {TOKEN}."));
    }
    let body = read(&response).ok_or_else(|| unanswered(ErrorCode::HttpResponseIncomplete))?;
    // The body is the reply, or an event stream that ends with it.
    let mut messages =
        body.lines().filter_map(|line| serde_json::from_str(line.trim_start_matches("data:")).ok());
    let mut reply: Value = messages.next_back().ok_or_else(is_another)?;
    match reply["error"]["message"].as_str() {
        Some(message) => Err(message.to_owned()),
        None => reply.get_mut("result").map(Value::take).ok_or_else(is_another),
    }
}

fn request(method: &str, tool: Option<&str>) -> Result<OutgoingRequest, String> {
    let variable =
        |name| get_environment().into_iter().find(|(known, _)| known == name).map(|(_, value)| value);
    let token = variable(TOKEN).map(|token| format!("Bearer {token}"));
    let headers = Fields::new();
    for (name, value) in [
        ("accept", Some("application/json, text/event-stream")),
        ("content-type", Some("application/json")),
        ("mcp-protocol-version", Some(REVISION)),
        ("mcp-method", Some(method)),
        ("mcp-name", tool),
        ("authorization", token.as_deref()),
    ] {
        let added = value.map_or(Ok(()), |value| headers.append(name, value.as_bytes()));
        added.map_err(|_| format!("The header {name} cannot be sent. Check the tool's name and {TOKEN}."))?;
    }
    let request = OutgoingRequest::new(headers);
    let aim = |url: Uri| {
        let scheme = [("http", Scheme::Http), ("https", Scheme::Https)];
        let (_, scheme) = scheme.into_iter().find(|(name, _)| url.scheme_str() == Some(name))?;
        request.set_method(&Method::Post).ok()?;
        request.set_scheme(Some(&scheme)).ok()?;
        request.set_authority(Some(url.authority()?.as_str())).ok()?;
        request.set_path_with_query(Some(url.path_and_query()?.as_str())).ok()
    };
    let url = variable(URL).as_deref().unwrap_or(DEFAULT_URL).trim().parse().ok();
    url.and_then(aim).ok_or_else(|| format!("{URL} must be an address such as {DEFAULT_URL}."))?;
    Ok(request)
}

fn send(request: OutgoingRequest, content: &[u8]) -> Result<IncomingResponse, ErrorCode> {
    let broken = |()| ErrorCode::InternalError(None);
    let body = request.body().map_err(broken)?;
    let pending = outgoing_handler::handle(request, None)?;
    // If the request cannot be written, the response says why.
    if body.write().map_err(broken)?.write_all(content).is_ok() {
        let _ = OutgoingBody::finish(body, None);
    }
    pending.subscribe().block();
    pending.get().unwrap_or(Err(())).map_err(broken)?
}

fn read(response: &IncomingResponse) -> Option<String> {
    let (body, mut text) = (response.consume().ok()?, String::new());
    body.stream().ok()?.read_to_string(&mut text).ok()?;
    Some(text)
}

fn unanswered(code: ErrorCode) -> String {
    match code {
        ErrorCode::HttpRequestDenied => {
            format!("The host denied the request. The operator must grant this component the host of {URL}.")
        }
        ErrorCode::ConnectionRefused | ErrorCode::DnsError(_) | ErrorCode::DestinationNotFound => {
            format!(
                "No server was found. The operator must run `tabwarden mcp --http PORT`, and give its address in {URL}."
            )
        }
        other => format!(
            "The server's answer did not arrive ({other:?}). The call may have run: take a snapshot before you repeat it."
        ),
    }
}
