//! Recognises a call that a client sends again because it never got the answer, so that it acts once.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use axum::body::Body;
use axum::extract::Request;
use axum::http::request::Parts;
use axum::middleware::Next;
use axum::response::Response;
use futures_util::StreamExt;
use rmcp::model::{CallToolRequestParams, CallToolResult, ContentBlock, RequestId};
use serde_json::json;
use sha2::{Digest, Sha256};
use tabwarden_common::mcp::call_identity;

use crate::mcp::protocol::{Context, is_stateless};

const KEPT_CALLS: usize = 32;
const KEPT_FOR: Duration = Duration::from_secs(300);
const NOTE: &str = "This call had already run, so it was not run again; below is its answer. \
                    Look at the page, and call once more only if you mean to repeat it.";

/// Whether a request's response stream has ended. Before the answer is ready, that means it broke.
#[derive(Clone, Default)]
struct Ended(Arc<AtomicBool>);

struct EndOnDrop(Ended);

impl Drop for EndOnDrop {
    fn drop(&mut self) {
        self.0.0.store(true, Ordering::Relaxed);
    }
}

pub async fn watch_stream(mut request: Request, next: Next) -> Response {
    let guard = EndOnDrop(Ended::default());
    request.extensions_mut().insert(guard.0.clone());
    next.run(request).await.map(|body| {
        Body::from_stream(body.into_data_stream().inspect(move |_| {
            let _held_by_the_stream = &guard;
        }))
    })
}

fn is_broken(context: &Context) -> bool {
    let ended = context.extensions.get::<Parts>().and_then(|parts| parts.extensions.get::<Ended>());
    ended.is_some_and(|ended| ended.0.load(Ordering::Relaxed))
}

/// A call as it arrived.
pub struct Arrival {
    digest: [u8; 32],
    at: Instant,
}

impl Arrival {
    pub fn of(request: &CallToolRequestParams) -> Self {
        let call = call_identity(&request.name, &json!([request.arguments, request.request_state]));
        Self { digest: Sha256::digest(call).into(), at: Instant::now() }
    }
}

/// A session's latest calls that may have acted.
#[derive(Default)]
pub struct History(VecDeque<Past>);

struct Past {
    digest: [u8; 32],
    id: RequestId,
    finished: Instant,
    /// Nobody has received the result.
    lost: bool,
    /// No other call has come since.
    is_latest: bool,
    result: CallToolResult,
}

impl History {
    /// The result of the call that this one repeats: an equal call with the same id, or whose stream
    /// broke, or, from a stateless client, which was still running (a break is not always noticed).
    /// A stateless client may give every call the same id, so there an id counts only for the latest call.
    pub fn replay(&mut self, call: &Arrival, context: &Context) -> Option<CallToolResult> {
        self.0.retain(|past| past.finished.elapsed() < KEPT_FOR);
        let overlaps = |past: &Past| is_stateless(context) && past.finished > call.at;
        self.0.iter_mut().for_each(|past| past.is_latest &= past.digest == call.digest);
        let is_same = |past: &Past| past.id == context.id && (past.is_latest || !is_stateless(context));
        let mut equal = self.0.iter_mut().rev().filter(|past| past.digest == call.digest);
        let past = equal.find(|past| past.lost || is_same(past) || overlaps(past))?;
        past.lost = is_broken(context);
        let mut result = past.result.clone();
        result.content.insert(0, ContentBlock::text(NOTE));
        Some(result)
    }

    pub fn keep(&mut self, call: &Arrival, context: &Context, result: &CallToolResult) {
        if self.0.len() == KEPT_CALLS {
            self.0.pop_front();
        }
        let (id, lost, result) = (context.id.clone(), is_broken(context), result.clone());
        self.0.push_back(Past {
            digest: call.digest,
            id,
            finished: Instant::now(),
            lost,
            is_latest: true,
            result,
        });
    }
}
