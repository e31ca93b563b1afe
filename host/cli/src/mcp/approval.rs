//! Puts a rule's question to the person behind the client, through elicitation in either era.
//! Invariant: only an accepted form whose box is ticked is a yes.

use rmcp::ErrorData;
use rmcp::model::{CallToolRequestParams, ElicitRequest, InputRequest, InputRequiredResult, ServerRequest};
use rmcp::service::PeerRequestOptions;
use serde_json::{Value, json};
use tabwarden_runtime::Limits;

use super::protocol::{Context, Response};

const KEY: &str = "approval";

pub fn can_ask(context: &Context) -> bool {
    // An empty capability means forms.
    let declared = context.client_capabilities().and_then(|capabilities| capabilities.elicitation);
    declared.is_some_and(|modes| modes.form.is_some() || modes.url.is_none())
}

/// Asks a client that opened with `initialize`, and waits.
pub async fn elicit(question: &str, context: &Context) -> bool {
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
    let requests = [(KEY.to_owned(), InputRequest::Elicitation(form(question)?))];
    Ok(InputRequiredResult::new(Some(requests.into()), Some(state)).into())
}

pub fn was_given(repeated: &CallToolRequestParams) -> bool {
    repeated.input_responses.as_ref().and_then(|responses| responses.get(KEY)).is_some_and(is_yes)
}

/// It has a field because some clients accept an empty form without showing it.
fn form(question: &str) -> Result<ElicitRequest, ErrorData> {
    let approve = json!({ "type": "boolean", "title": "Allow this once", "default": false });
    let schema = json!({ "type": "object", "properties": { "approve": approve }, "required": ["approve"] });
    serde_json::from_value(json!({ "mode": "form", "message": question, "requestedSchema": schema }))
        .map(ElicitRequest::new)
        .map_err(|error| ErrorData::internal_error(error.to_string(), None))
}

fn is_yes(result: &Value) -> bool {
    result["action"] == "accept" && result["content"]["approve"] == true
}
