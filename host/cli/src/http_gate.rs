//! Who may talk to an HTTP server: Host, Origin and the bearer token. It knows no route but `/health`.

use std::sync::Arc;
use std::time::Duration;

use axum::body::to_bytes;
use axum::extract::{Request, State};
use axum::http::header::{
    ACCESS_CONTROL_ALLOW_HEADERS, ACCESS_CONTROL_ALLOW_METHODS, ACCESS_CONTROL_ALLOW_ORIGIN,
    ACCESS_CONTROL_EXPOSE_HEADERS, ACCESS_CONTROL_MAX_AGE, ACCESS_CONTROL_REQUEST_HEADERS, AUTHORIZATION,
    HOST, ORIGIN, VARY, WWW_AUTHENTICATE,
};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use sha2::{Digest, Sha256};

/// The one route that needs no token.
pub const HEALTH: &str = "/health";

/// How much of a refused request's body is read, and for how long.
const REFUSED_BODY: (usize, Duration) = (1 << 20, Duration::from_secs(5));

pub struct Gate {
    /// Digests are compared, so that the time taken says nothing of the token.
    token: Option<[u8; 32]>,
    hosts: Vec<String>,
    origins: Vec<String>,
    reads_query: bool,
}

impl Gate {
    pub fn new(token: Option<&str>, hosts: Vec<String>, origins: Vec<String>) -> Self {
        Self { token: token.map(|token| Sha256::digest(token).into()), hosts, origins, reads_query: false }
    }

    /// For clients that take only an address.
    pub fn with_token_in_query(self) -> Self {
        Self { reads_query: true, ..self }
    }

    /// DNS rebinding needs a name, so any address will do.
    fn knows_host(&self, headers: &HeaderMap) -> bool {
        let authority = headers.get(HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
        authority.is_some_and(|authority| {
            let host = authority.host();
            host.trim_matches(['[', ']']).parse::<std::net::IpAddr>().is_ok()
                || host.eq_ignore_ascii_case("localhost")
                || self.hosts.iter().any(|known| known.eq_ignore_ascii_case(host))
        })
    }

    /// Another port of this machine is another origin: it may be the very page that an agent has open.
    fn knows_origin(&self, headers: &HeaderMap) -> bool {
        let own = headers.get(HOST).map(|host| [b"http://", host.as_bytes()].concat());
        let listed = self.origins.iter().map(|origin| origin.trim_end_matches('/').as_bytes());
        let known: Vec<&[u8]> = listed.chain(own.as_deref()).collect();
        headers
            .get_all(ORIGIN)
            .iter()
            .all(|sent| known.iter().any(|ok| ok.eq_ignore_ascii_case(sent.as_bytes())))
    }

    fn knows_token(&self, headers: &HeaderMap, query: &str) -> bool {
        let sent = headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
        let digest = sent
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
            .map(|(_, token)| Sha256::digest(token));
        let in_query = url::form_urlencoded::parse(query.as_bytes())
            .filter(|(name, _)| self.reads_query && name == "token");
        let mut digests = in_query.map(|(_, token)| Sha256::digest(&*token)).chain(digest);
        self.token.is_none() || digests.any(|digest| self.token == Some(digest.into()))
    }
}

pub async fn admit(State(gate): State<Arc<Gate>>, request: Request, next: Next) -> Response {
    let headers = request.headers();
    if !gate.knows_host(headers) {
        let text = "This Host is not the server's. The operator can add it with --http-host.\n";
        return refuse(request, (StatusCode::FORBIDDEN, text)).await;
    }
    if !gate.knows_origin(headers) {
        let text = "This Origin is not allowed. The operator can add it with --http-origin.\n";
        return refuse(request, (StatusCode::FORBIDDEN, text)).await;
    }
    let Some(origin) = headers.get(ORIGIN).cloned() else { return check_token(&gate, request, next).await };
    // A browser asks first, and never with the token.
    let mut response = if request.method() == Method::OPTIONS {
        let mut allowed = HeaderMap::new();
        allowed.insert(ACCESS_CONTROL_ALLOW_METHODS, HeaderValue::from_static("GET, POST, DELETE"));
        allowed.insert(ACCESS_CONTROL_MAX_AGE, 600.into());
        allowed.extend(
            headers
                .get(ACCESS_CONTROL_REQUEST_HEADERS)
                .map(|asked| (ACCESS_CONTROL_ALLOW_HEADERS, asked.clone())),
        );
        (StatusCode::NO_CONTENT, allowed).into_response()
    } else {
        check_token(&gate, request, next).await
    };
    let headers = response.headers_mut();
    headers.insert(ACCESS_CONTROL_ALLOW_ORIGIN, origin);
    headers
        .insert(ACCESS_CONTROL_EXPOSE_HEADERS, HeaderValue::from_static("Mcp-Session-Id, WWW-Authenticate"));
    headers.append(VARY, ORIGIN.into());
    response
}

async fn check_token(gate: &Gate, request: Request, next: Next) -> Response {
    let headers = request.headers();
    if request.uri().path() != HEALTH && !gate.knows_token(headers, request.uri().query().unwrap_or_default())
    {
        let text = "Send the server's token as `Authorization: Bearer TOKEN`.\n";
        return refuse(request, (StatusCode::UNAUTHORIZED, [(WWW_AUTHENTICATE, "Bearer")], text)).await;
    }
    next.run(request).await
}

/// An unread body closes the connection, and a client that is still sending then sees that in place of the reason.
pub async fn refuse(request: Request, reason: impl IntoResponse) -> Response {
    let (bytes, time) = REFUSED_BODY;
    let _ = tokio::time::timeout(time, to_bytes(request.into_body(), bytes)).await;
    reason.into_response()
}
