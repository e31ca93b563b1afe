//! The `Fetch` domain's paused requests, and the calls that let them go on.

use serde::Deserialize;
use serde_json::json;
use tabwarden_primitives::browser::{FrameId, Header, RequestId, Response};

use super::http::Request;
use crate::connection::Connection;
use crate::protocol::BROWSER;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Paused {
    pub request_id: RequestId,
    pub request: Request,
    pub frame_id: FrameId,
    pub resource_type: String,
    pub network_id: Option<String>,
    pub redirected_request_id: Option<RequestId>,
    pub response_error_reason: Option<String>,
    pub response_status_code: Option<u16>,
    pub response_status_text: String,
    pub response_headers: Vec<Header>,
    pub auth_challenge: serde_json::Value,
}

impl Paused {
    /// Whether this is the pause for a response or a failure, and not the one before the request leaves.
    pub fn is_response(&self) -> bool {
        self.response_status_code.is_some() || self.response_error_reason.is_some()
    }
}

pub fn proceed(id: &str, connection: &mut Connection) {
    connection.send(BROWSER, "Fetch.continueRequest", json!({"requestId": id}));
}

/// `Aborted` is the one reason for which Chrome shows no error page.
pub fn block(id: &str, connection: &mut Connection) {
    connection.send(BROWSER, "Fetch.failRequest", json!({"requestId": id, "errorReason": "Aborted"}));
}

/// Lets a response through so that its body loads even if the page never reads it.
///
/// Chrome leaves a `no-store` body unread until the page asks for it, so that directive is replaced.
/// The HTTP cache has already seen the real header, and still stores nothing.
pub fn proceed_and_drain(response: &Response, phrase: &str, connection: &mut Connection) {
    let mut params = json!({"requestId": response.request});
    let mut headers = response.headers.clone();
    for header in headers.iter_mut().filter(|header| header.name.eq_ignore_ascii_case("cache-control")) {
        if header.value.to_ascii_lowercase().contains("no-store") {
            header.value = "no-cache".into();
        }
    }
    if headers != response.headers {
        params["responseCode"] = response.status.into();
        params["responsePhrase"] = if phrase.is_empty() { "OK" } else { phrase }.into();
        params["responseHeaders"] = json!(headers);
    }
    connection.send(BROWSER, "Fetch.continueResponse", params);
}

/// `ConnectionReset` becomes `ERR_CONNECTION_RESET`.
pub fn network_error(reason: &str) -> String {
    let mut error = String::from("ERR");
    for letter in reason.chars() {
        if letter.is_ascii_uppercase() {
            error.push('_');
        }
        error.push(letter.to_ascii_uppercase());
    }
    error
}
