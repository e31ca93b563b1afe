//! The routes by which clients find the browser and its tabs. Each is a client itself, so its commands are judged too.

use axum::extract::{Path, RawQuery, State, WebSocketUpgrade};
use axum::http::header::HOST;
use axum::http::{HeaderMap, StatusCode};
use axum::routing::{any, get, put};
use axum::{Json, Router};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde_json::{Value, json};
use tabwarden_runtime::internal::Gateway;

use super::socket::{self, Connection};

type Answer<T> = Result<T, (StatusCode, String)>;

#[derive(Clone)]
struct Server {
    gateway: Gateway,
    /// What a WebSocket's address needs after its path.
    query: String,
}

pub fn routes(gateway: Gateway, token: Option<&str>) -> Router {
    let query = token
        .map(|token| format!("?token={}", utf8_percent_encode(token, NON_ALPHANUMERIC)))
        .unwrap_or_default();
    let browser = async |State(server): State<Server>, upgrade: WebSocketUpgrade| {
        socket::upgrade(server.gateway, None, upgrade).await
    };
    let page = async |State(server): State<Server>, Path(id): Path<String>, upgrade: WebSocketUpgrade| {
        socket::upgrade(server.gateway, Some(id), upgrade).await
    };
    let mut routes = Router::new();
    for (path, handler) in [
        ("/json/version", get(version)),
        ("/json", get(list)),
        ("/json/list", get(list)),
        ("/json/new", put(open)),
    ] {
        routes = routes.route(path, handler.clone()).route(&format!("{path}/"), handler);
    }
    routes
        .route("/json/{verb}/{id}", any(manage))
        .route("/devtools/browser", get(browser))
        .route("/devtools/browser/{id}", get(browser))
        .route("/devtools/page/{id}", get(page))
        .with_state(Server { gateway, query })
}

impl Server {
    async fn call(&self, method: &str, params: Value) -> Answer<Value> {
        let mut connection = Connection::open(self.gateway.clone(), None).await?;
        connection.client.send(&json!({"id": 1, "method": method, "params": params}).to_string());
        let mut answer: Value =
            serde_json::from_str(&connection.next().await.unwrap_or_default()).unwrap_or_default();
        match answer["error"]["message"].as_str() {
            Some(message) => Err((StatusCode::FORBIDDEN, message.to_owned())),
            None => Ok(answer["result"].take()),
        }
    }

    fn socket_url(&self, headers: &HeaderMap, path: &str) -> String {
        let host = headers.get(HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
        format!("ws://{host}/devtools/{path}{}", self.query)
    }

    fn describe(&self, headers: &HeaderMap, target: &Value) -> Value {
        let id = target["targetId"].as_str().unwrap_or_default();
        let socket = self.socket_url(headers, &format!("page/{id}"));
        json!({"id": id, "type": target["type"], "title": target["title"], "url": target["url"], "description": "", "webSocketDebuggerUrl": socket})
    }
}

async fn version(State(server): State<Server>, headers: HeaderMap) -> Answer<Json<Value>> {
    let version = server.call("Browser.getVersion", json!({})).await?;
    Ok(Json(json!({
        "Browser": version["product"],
        "Protocol-Version": version["protocolVersion"],
        "User-Agent": version["userAgent"],
        "V8-Version": version["jsVersion"],
        "webSocketDebuggerUrl": server.socket_url(&headers, "browser/tabwarden"),
    })))
}

async fn list(State(server): State<Server>, headers: HeaderMap) -> Answer<Json<Value>> {
    let found = server.call("Target.getTargets", json!({})).await?;
    Ok(Json(
        found["targetInfos"]
            .as_array()
            .into_iter()
            .flatten()
            .map(|target| server.describe(&headers, target))
            .collect(),
    ))
}

async fn open(
    State(server): State<Server>,
    headers: HeaderMap,
    RawQuery(query): RawQuery,
) -> Answer<Json<Value>> {
    let url = query.as_deref().filter(|query| !query.starts_with("token=")).unwrap_or("about:blank");
    let target = server
        .call("Target.createTarget", json!({"url": percent_decode_str(url).decode_utf8_lossy()}))
        .await?;
    Ok(Json(server.describe(&headers, &server.call("Target.getTargetInfo", target).await?["targetInfo"])))
}

async fn manage(
    State(server): State<Server>,
    Path((verb, id)): Path<(String, String)>,
) -> Answer<&'static str> {
    let (method, done) = match &*verb {
        "activate" => ("Target.activateTarget", "Target activated"),
        "close" => ("Target.closeTarget", "Target is closing"),
        _ => return Err((StatusCode::NOT_FOUND, "Use /json/activate/ID or /json/close/ID.".into())),
    };
    server
        .call(method, json!({"targetId": id}))
        .await
        .map(|_| done)
        .map_err(|(_, cause)| (StatusCode::NOT_FOUND, cause))
}
