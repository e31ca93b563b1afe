//! A write, and what the server's answer says about it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::text::split_after;

const EXCERPT_LIMIT: usize = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum WriteResult {
    /// Says only what the server answered.
    Accepted,
    Rejected,
    Unknown,
    Blocked,
}

impl WriteResult {
    pub fn word(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::Rejected => "rejected",
            Self::Unknown => "unknown",
            Self::Blocked => "blocked",
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Redirect {
    pub url: String,
    pub status: Option<u16>,
}

/// A write as a receipt reports it.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Write {
    /// `WS` for a message on a WebSocket.
    pub method: String,
    pub url: String,
    pub status: Option<u16>,
    pub result: WriteResult,
    /// Why the result is what it is, when the status does not say.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<String>,
    /// The error in the response's body.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub excerpt: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub redirects: Vec<Redirect>,
    /// How often the page sent it again by itself.
    #[serde(skip_serializing_if = "is_zero")]
    pub retries: u32,
    /// The result of the same write when an earlier action sent it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repeats: Option<WriteResult>,
    /// It began, or was answered, after the receipt of the action that caused it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub late: bool,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

pub const SOCKET_METHOD: &str = "WS";

impl Write {
    pub fn unanswered(method: &str, url: &str) -> Self {
        Self {
            method: method.to_owned(),
            url: url.to_owned(),
            status: None,
            result: WriteResult::Unknown,
            cause: Some("no answer yet".to_owned()),
            excerpt: None,
            redirects: Vec::new(),
            retries: 0,
            repeats: None,
            late: false,
        }
    }

    pub fn is_socket_message(&self) -> bool {
        self.method == SOCKET_METHOD
    }

    /// Whether the model must not take it as done.
    pub fn is_failure(&self) -> bool {
        self.result != WriteResult::Accepted && !self.is_socket_message()
    }

    pub fn conclude(&mut self, result: WriteResult, cause: impl Into<String>) {
        (self.result, self.cause) = (result, Some(cause.into()));
    }

    /// Takes in the answer to the hop that carried the body.
    pub fn answer(&mut self, status: u16, body: &str) {
        self.status = Some(status);
        self.excerpt = error_in(body).map(|error| split_after(&error, EXCERPT_LIMIT).0.to_owned());
        (self.result, self.cause) = match status {
            // A gateway gave up; the server behind it may have done the work.
            502 | 504 => (WriteResult::Unknown, Some("a gateway gave up on the server".to_owned())),
            ..200 => (WriteResult::Unknown, Some("the connection broke before the final answer".to_owned())),
            400.. => (WriteResult::Rejected, None),
            _ if self.excerpt.is_some() => {
                (WriteResult::Rejected, Some("the body reports an error".to_owned()))
            }
            _ => (WriteResult::Accepted, None),
        };
    }

    /// Takes in where a redirect leads.
    pub fn redirect(&mut self, url: &str) {
        // Signing out, signing up and changing a password all end at a login page when they work.
        const LEAD_TO_LOGIN: &[&str] =
            &["logout", "signout", "logoff", "register", "signup", "password", "reset", "oauth", "sso"];
        const LOGIN: &[&str] = &[
            "login",
            "signin",
            "logon",
            "sessionsnew",
            "authenticate",
            "authorize",
            "anmelden",
            "connexion",
        ];
        let names = |url: &str, words: &[&str]| {
            let place =
                url.split(['?', '#']).next().unwrap_or(url).to_lowercase().replace(['-', '_', '/'], "");
            words.iter().any(|word| place.contains(word))
        };
        let moves_on_within_login =
            names(&self.url, LOGIN) && url.split('?').next() != self.url.split('?').next();
        if names(url, LOGIN) && !names(&self.url, LEAD_TO_LOGIN) && !moves_on_within_login {
            self.conclude(WriteResult::Rejected, "redirected to a login page");
        }
        self.redirects.push(Redirect { url: url.to_owned(), status: None });
    }
}

/// The error that a JSON body reports, in the ways that GraphQL, JSON-RPC and plain APIs do.
fn error_in(body: &str) -> Option<String> {
    let json: Value = serde_json::from_str(body).ok()?;
    let replies = json.as_array().map_or(std::slice::from_ref(&json), Vec::as_slice);
    replies.iter().find_map(|reply| {
        let payloads = reply["data"].as_object().into_iter().flat_map(|data| data.values());
        let nested = payloads.flat_map(|payload| [&payload["userErrors"], &payload["errors"]]);
        let error =
            [&reply["errors"], &reply["error"]].into_iter().chain(nested).find(|error| says_something(error));
        let denied = reply["ok"] == false
            || reply["success"] == false
            || matches!(reply["status"].as_str(), Some("error" | "fail" | "failed" | "failure"))
            || reply["message"].is_string()
                && ["code", "status", "statusCode"]
                    .iter()
                    .any(|key| matches!(reply[key].as_u64(), Some(400..600)));
        error
            .filter(|error| !error.is_boolean())
            .or((denied || error.is_some()).then_some(reply))
            .map(message_of)
    })
}

fn says_something(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(set) => *set,
        Value::Number(code) => code.as_f64() != Some(0.0),
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(members) => members.values().any(says_something),
    }
}

fn message_of(error: &Value) -> String {
    let first = error.get(0).unwrap_or(error);
    first.as_str().or(first["message"].as_str()).map_or_else(|| first.to_string(), str::to_owned)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn errors_inside_a_200_are_found() {
        for (body, error) in [
            (r#"{"errors":[{"message":"denied"}],"data":null}"#, Some("denied")),
            (r#"{"data":{"save":{"userErrors":[{"message":"taken"}]}}}"#, Some("taken")),
            (r#"[{"result":1},{"error":{"code":3,"message":"bad"}}]"#, Some("bad")),
            (r#"{"ok":false,"message":"quota"}"#, Some("quota")),
            (r#"{"ok":true,"error":null,"errors":[]}"#, None),
            (r#"{"error":0,"data":{"errors":3}}"#, None),
            (r#"{"status":"failed","message":"no"}"#, Some("no")),
            (r#"{"code":500,"message":"broke"}"#, Some("broke")),
            (r#"{"code":404,"name":"Room"}"#, None),
            ("<html>error", None),
        ] {
            assert_eq!(error_in(body).as_deref(), error, "{body}");
        }
    }

    #[test]
    fn a_redirect_to_a_login_page_is_a_rejection_unless_expected() {
        for (from, to, result) in [
            ("http://a/review", "http://a/users/sign_in?next=/review", WriteResult::Rejected),
            ("http://a/login", "http://a/login?failed", WriteResult::Rejected),
            ("http://a/login", "http://a/login/second-step", WriteResult::Accepted),
            ("http://a/logout", "http://a/login", WriteResult::Accepted),
            ("http://a/review", "http://a/done?from=login", WriteResult::Accepted),
        ] {
            let mut write = Write::unanswered("POST", from);
            write.answer(303, "");
            write.redirect(to);
            assert_eq!(write.result, result, "{from} to {to}");
        }
    }
}
