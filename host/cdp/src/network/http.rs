//! Requests, responses and WebSocket messages as Chrome describes them.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde::Deserialize;
use tabwarden_primitives::browser::{FrameId, Header};

type Headers = serde_json::Map<String, serde_json::Value>;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Request {
    pub url: String,
    pub method: String,
    pub headers: Headers,
    has_post_data: bool,
    post_data_entries: Vec<BodyPart>,
}

impl Request {
    /// The parts of the body that Chrome shows. It leaves out files and streams.
    pub fn body(&self) -> Vec<u8> {
        let parts = self.post_data_entries.iter().filter_map(|part| BASE64.decode(part.bytes.as_ref()?).ok());
        parts.collect::<Vec<_>>().concat()
    }

    pub fn has_unread_part(&self) -> bool {
        self.has_post_data && self.post_data_entries.is_empty()
            || self.post_data_entries.iter().any(|part| part.bytes.is_none())
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct BodyPart {
    bytes: Option<String>,
}

/// A response, or a WebSocket message, which Chrome also calls `response`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Response {
    pub status: u16,
    pub mime_type: String,
    pub protocol: String,
    pub headers: Headers,
    pub opcode: u8,
    pub payload_data: String,
}

/// The fields of the `Network` domain's events.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct NetworkEvent {
    pub request_id: String,
    pub frame_id: Option<FrameId>,
    pub r#type: String,
    pub url: String,
    pub request: Request,
    pub redirect_response: Option<Response>,
    pub response: Response,
    /// In seconds.
    pub timestamp: f64,
    pub encoded_data_length: f64,
    pub error_text: String,
    pub error_message: String,
}

/// The result of `getResponseBody`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Content {
    pub body: String,
    pub base64_encoded: bool,
}

impl Content {
    pub fn into_bytes(self) -> Vec<u8> {
        if self.base64_encoded {
            BASE64.decode(self.body).unwrap_or_default()
        } else {
            self.body.into_bytes()
        }
    }
}

/// Chrome joins the values of a repeated header with line breaks.
pub fn header_list(headers: Headers) -> Vec<Header> {
    let mut list = Vec::new();
    for (name, values) in headers {
        let values = values.as_str().unwrap_or_default().split('\n');
        list.extend(values.map(|value| Header { name: name.clone(), value: value.into() }));
    }
    list
}

pub fn header<'a>(headers: &'a [Header], name: &str) -> Option<&'a str> {
    headers.iter().find(|header| header.name.eq_ignore_ascii_case(name)).map(|header| header.value.as_str())
}

/// Bytes that are not UTF-8 become U+FFFD.
pub fn text_from_base64(base64: &str) -> String {
    String::from_utf8_lossy(&BASE64.decode(base64).unwrap_or_default()).into_owned()
}
