//! Puts a rule's question to the person behind the client, through elicitation in either era.

use std::sync::Arc;

use rmcp::ErrorData;
use rmcp::model::{CallToolRequestParams, ElicitRequest, InputRequest, InputRequiredResult, ServerRequest};
use rmcp::service::PeerRequestOptions;
use serde_json::json;
use tabwarden_common::mcp::{APPROVAL_KEY, approval_form, is_yes};
use tabwarden_runtime::{Answer, Approver, Limits};
use tokio::sync::{mpsc, oneshot};

use super::protocol::{Context, Response, is_stateless};

pub fn can_ask(context: &Context) -> bool {
    // An empty capability means forms.
    let declared = context.client_capabilities().and_then(|capabilities| capabilities.elicitation);
    declared.is_some_and(|modes| modes.form.is_some() || modes.url.is_none())
}

/// Runs a call with an approver that asks through this request, if the client can answer while it waits.
/// A stateless client cannot, so its call gets no approver and ends with the question.
pub async fn with_elicitation<Call: Future<Output = Answer>>(
    context: &Context,
    start: impl FnOnce(Option<Approver>) -> Call,
) -> Answer {
    if is_stateless(context) || !can_ask(context) {
        return start(None).await;
    }
    let (ask, mut questions) = mpsc::unbounded_channel();
    let approver = move |question: &str| {
        let (reply, verdict) = oneshot::channel();
        ask.send((question.to_owned(), reply)).is_ok() && verdict.blocking_recv() == Ok(true)
    };
    // The approver has a thread of its own, but the question must go out from the request's task.
    let relay = async {
        while let Some((question, reply)) = questions.recv().await {
            let _ = reply.send(elicit(&question, context).await);
        }
    };
    tokio::join!(start(Some(Arc::new(approver))), relay).0
}

async fn elicit(question: &str, context: &Context) -> bool {
    let ask = async {
        let request = ServerRequest::ElicitRequest(form(question).ok()?);
        let options = PeerRequestOptions::with_timeout(Limits::default().approval_time);
        let sent = context.peer.send_request_with_option(request, options).await.ok()?;
        Some(is_yes(&json!(sent.await_response().await.ok()?)))
    };
    context.ct.run_until_cancelled(ask).await.flatten().unwrap_or(false)
}

/// Asks a stateless client, which repeats the call with `state` and the person's answer.
pub fn input_required(question: &str, state: String) -> Response {
    let requests = [(APPROVAL_KEY.to_owned(), InputRequest::Elicitation(form(question)?))];
    Ok(InputRequiredResult::new(Some(requests.into()), Some(state)).into())
}

pub fn was_given(repeated: &CallToolRequestParams) -> bool {
    repeated.input_responses.as_ref().and_then(|responses| responses.get(APPROVAL_KEY)).is_some_and(is_yes)
}

fn form(question: &str) -> Result<ElicitRequest, ErrorData> {
    serde_json::from_value(approval_form(question))
        .map(ElicitRequest::new)
        .map_err(|error| ErrorData::internal_error(error.to_string(), None))
}
