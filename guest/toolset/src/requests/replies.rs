//! Passes answers and socket messages on to the ledger. A host without `follow-replies` tells less.

use serde::Deserialize;
use tabwarden_policy::{Context, Request, Traffic};
use tabwarden_primitives::browser::{ExtensionEvent, Response};
use tabwarden_receipts::{Answer, BodyState, Message, Treatment};

use super::paused::Requests;

#[derive(Deserialize)]
struct ReplyBody {
    request: String,
    text: String,
    state: BodyState,
}

pub fn note_response(requests: &mut Requests, response: Response, now: u64) {
    let headers = response.headers.into_iter().map(|header| (header.name, header.value)).collect();
    let body = (!requests.bodies_follow).then_some(response.body);
    requests.ledger.note_answer(&response.request, &Answer { status: response.status, headers, body }, now);
}

/// `name_of` gives a tab's name for its id.
pub fn note_extension_event(
    requests: &mut Requests,
    event: &ExtensionEvent,
    name_of: impl Fn(String) -> Option<String>,
    now: u64,
) {
    let message = || serde_json::from_str::<Message>(&event.json).ok();
    match event.name.as_str() {
        "reply-body" => {
            if let Ok(ReplyBody { request, text, state }) = serde_json::from_str(&event.json) {
                requests.ledger.note_body(&request, &text, state, now);
            }
        }
        "message-sent" => {
            if let Some(mut message) = message() {
                message.tab = message.tab.and_then(name_of);
                note_message_sent(requests, &message, now);
            }
        }
        "message-received" => {
            message().iter().for_each(|message| requests.ledger.note_message_received(message, now))
        }
        "request-unread" => {
            let about: serde_json::Value = serde_json::from_str(&event.json).unwrap_or_default();
            requests.unread = about["request"].as_str().map(str::to_owned);
        }
        "client-script" | "page-told" => {
            let about: serde_json::Value = serde_json::from_str(&event.json).unwrap_or_default();
            let Some(tab) = about["tab"].as_str().and_then(|id| name_of(id.to_owned())) else { return };
            let Requests { scripts, judge, prompt, .. } = requests;
            match about["text"].as_str().map(serde_json::from_str) {
                Some(told) => {
                    told.into_iter().for_each(|told| scripts.note_told(&tab, told, judge, prompt, now))
                }
                None => scripts.note_run(tab, now),
            }
        }
        "answer-lost" => requests.ledger.report_was_lost(),
        _ => {}
    }
}

pub fn note_message_sent(requests: &mut Requests, message: &Message, now: u64) {
    let asked = Request {
        method: "WS".into(),
        url: message.url.clone(),
        body: message.text.clone(),
        ..Request::default()
    };
    let treatment = match requests.judge.policy.treats_as(&asked, &Context::default()) {
        None => Treatment::LikelyWrite,
        Some(Traffic::Write) => Treatment::Write,
        Some(Traffic::Read | Traffic::Background) => Treatment::Read,
    };
    requests.ledger.note_message_sent(message, treatment, now);
}
