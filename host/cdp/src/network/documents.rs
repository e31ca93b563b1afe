//! Keeps the bytes of a file that a tab opens, so that nobody has to request it again.
//!
//! Only a paused response gives its bytes as they came, and reading it keeps it from the tab until it is whole.
//! Text of unknown length may never end, so it goes to the tab at once. Chrome later gives that text decoded,
//! and the count of its bytes tells how it was encoded.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde::Deserialize;
use serde_json::json;
use tabwarden_primitives::browser::{BrowserError, TabId};

use super::http::{Content, header};
use super::replies::{BODY_LIMIT, PausedReply};
use crate::connection::{CallResult, Connection};
use crate::pending::Pending;
use crate::plans::{Plan, Planned};
use crate::protocol::BROWSER;

const PDF: &str = "application/pdf";
/// What Windows-1252 has at 0x80 to 0x9F. Its other bytes are their own code points.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

#[derive(Default)]
pub struct Documents {
    latest: BTreeMap<TabId, File>,
    reads: Pending<PausedReply>,
}

struct File {
    url: String,
    mime_type: String,
    body: Body,
}

enum Body {
    Awaited,
    Whole(Vec<u8>),
    InTab { load: String, length: usize },
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Received {
    request_id: String,
    data_length: usize,
}

impl Documents {
    /// Takes the response to a top frame's navigation. Returns it, unless it is held until `on_result`.
    pub(super) fn on_response(
        &mut self,
        url: String,
        reply: PausedReply,
        connection: &mut Connection,
    ) -> Option<PausedReply> {
        self.latest.remove(&reply.frame);
        let value = |name| header(&reply.head.headers, name).unwrap_or_default().trim().to_ascii_lowercase();
        let content_type = value("content-type");
        let mime_type = content_type.split(';').next().unwrap_or_default().trim().to_owned();
        let is_json = mime_type.ends_with("/json") || mime_type.ends_with("+json");
        let is_table = matches!(mime_type.as_str(), "text/csv" | "text/tab-separated-values");
        let is_shown_text = is_json || matches!(mime_type.as_str(), "text/plain" | "text/markdown");
        let is_attachment = value("content-disposition").starts_with("attachment");
        let is_wanted = is_table || is_shown_text || (mime_type == PDF && !is_attachment);
        let may_be_utf8 = !content_type.contains("charset") || content_type.contains("utf-8");
        let body = match (value("content-length").parse::<usize>().ok(), &reply.load) {
            _ if !is_wanted || !matches!(reply.head.status, 200..=203) => return Some(reply),
            (Some(1..=BODY_LIMIT), _) => Body::Awaited,
            // An export may be of any size.
            (Some(_), _) => return Some(reply),
            (None, _) if is_attachment => return Some(reply),
            (None, Some(load)) if is_shown_text && may_be_utf8 => {
                Body::InTab { load: load.clone(), length: 0 }
            }
            (None, _) => Body::Awaited,
        };
        let is_held = matches!(body, Body::Awaited);
        self.latest.insert(reply.frame.clone(), File { url, mime_type, body });
        if !is_held {
            return Some(reply);
        }
        let call =
            connection.call(BROWSER, "Fetch.getResponseBody", json!({"requestId": reply.head.request}));
        self.reads.insert(call, reply);
        None
    }

    /// Returns the response that was held for this result.
    pub(super) fn on_result(&mut self, result: &CallResult) -> Option<PausedReply> {
        let reply = self.reads.take(result)?;
        let content = result.read::<Content>().ok().filter(|content| content.base64_encoded);
        if let Some(bytes) = content.and_then(|content| BASE64.decode(content.body).ok())
            && let Some(File { body: body @ Body::Awaited, .. }) = self.latest.get_mut(&reply.frame)
            && bytes.len() <= BODY_LIMIT
            && stated_length(&reply).is_none_or(|length| length == bytes.len())
        {
            *body = Body::Whole(bytes);
        }
        Some(reply)
    }

    pub fn on_received(&mut self, received: Received) {
        for file in self.latest.values_mut() {
            match &mut file.body {
                Body::InTab { load, length } if *load == received.request_id => {
                    *length += received.data_length
                }
                _ => {}
            }
        }
    }

    /// The `take-document` extension.
    pub fn take(&mut self, tab: &str, cdp_session: &str) -> Planned {
        let missing = || BrowserError::Gone("The file was not kept.".into());
        let File { url, mime_type, body } = self.latest.remove(tab).ok_or_else(missing)?;
        let completion = move |bytes: Vec<u8>| {
            // Text crosses as text, so that a tape can mask it.
            let (member, content) = match str::from_utf8(&bytes) {
                _ if mime_type == PDF || bytes.contains(&0) => ("data", BASE64.encode(&bytes)),
                Ok(text) => ("text", text.to_owned()),
                Err(_) => ("latin1", bytes.iter().copied().map(char::from).collect()),
            };
            Plan::json(&json!({"url": url, "mime_type": mime_type, member: content}))
        };
        match body {
            Body::Awaited => Err(missing()),
            Body::Whole(bytes) => Ok(completion(bytes)),
            Body::InTab { load, length } => {
                let call = ("Network.getResponseBody", json!({"requestId": load}));
                Ok(Plan::read(cdp_session, call, move |Content { body, base64_encoded }| {
                    let bytes =
                        if base64_encoded { BASE64.decode(body).ok() } else { encoded(&body, length) };
                    bytes.filter(|bytes| bytes.len() == length).map(completion).ok_or_else(missing)
                }))
            }
        }
    }

    pub fn forget_tab(&mut self, tab: &str) {
        self.latest.remove(tab);
    }
}

/// Chrome gives what it has of a body that broke off, and no error.
fn stated_length(reply: &PausedReply) -> Option<usize> {
    let headers = &reply.head.headers;
    header(headers, "content-length")
        .filter(|_| header(headers, "content-encoding").is_none())?
        .trim()
        .parse()
        .ok()
}

/// The `length` bytes that Chrome decoded into this text, if only one encoding fits.
fn encoded(text: &str, length: usize) -> Option<Vec<u8>> {
    let may_be_utf16 = 2 * text.encode_utf16().count() + 2 == length;
    if may_be_utf16 || text.contains(char::REPLACEMENT_CHARACTER) {
        return None;
    }
    let byte = |c: char| match WINDOWS_1252.chars().position(|known| known == c) {
        Some(offset) => u8::try_from(0x80 + offset).ok(),
        None => u8::try_from(c).ok(),
    };
    match length.checked_sub(text.len()) {
        Some(0) => Some(text.into()),
        Some(3) => Some(format!("\u{feff}{text}").into()),
        Some(_) => None,
        None => text.chars().map(byte).collect(),
    }
}
