//! One MCP call, from its request to its result: cancellation, progress and approval. It knows no transport.

use rmcp::ErrorData;
use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, MetaObject,
    ProgressNotificationParam, RequestId,
};
use serde_json::json;
use tabwarden_common::mcp::{OUTCOME_KEY, PROGRESS_INTERVAL, call_identity};
use tabwarden_common::questions::OpenQuestions;
use tabwarden_runtime::{Answer, Approval, Pending, Session};

use super::approval;
use super::protocol::{Context, Response, unguessable};

/// What a session keeps between calls. Its owner lends it to one call at a time, in order of arrival.
#[derive(Default)]
pub struct Agent {
    questions: OpenQuestions,
    /// The last answer that went out, whose call the client may have given up meanwhile.
    sent: Option<(RequestId, Answer)>,
}

impl Agent {
    pub async fn call(
        &mut self,
        session: &Session,
        request: &CallToolRequestParams,
        context: &Context,
    ) -> Response {
        if context.ct.is_cancelled() {
            return respond(Answer::error("cancelled", "The call was cancelled before it started."));
        }
        let arguments = json!(request.arguments.clone().unwrap_or_default());
        let call = call_identity(&request.name, &arguments);
        let answer = match &request.request_state {
            None => {
                let start = |approver| {
                    finish(session.call_with(&request.name, &arguments.to_string(), approver), context)
                };
                approval::with_elicitation(context, start).await
            }
            Some(state) => {
                let mut refusal = self
                    .questions
                    .close(state, &call)
                    .map_err(|text| ErrorData::invalid_params(text, None))?;
                match refusal.approval.take().filter(|_| approval::was_given(request)) {
                    Some(approval) => finish(session.redeem_kept(approval), context).await,
                    None => refusal,
                }
            }
        };
        if let Some(Approval { question, .. }) = answer.approval.clone()
            && approval::can_ask(context)
        {
            let state = unguessable()?;
            self.questions.open(state.clone(), call, answer);
            return approval::input_required(&question, state);
        }
        self.sent = Some((context.id.clone(), answer.clone()));
        if context.ct.is_cancelled() {
            self.give_up(session, &context.id);
        }
        respond(answer)
    }

    /// A client ignores the answer to a call that it has cancelled, however late.
    pub fn give_up(&mut self, session: &Session, call: &RequestId) {
        if let Some((_, answer)) = self.sent.take_if(|(id, _)| id == call) {
            session.answer_was_lost(&answer);
        }
    }
}

/// A cancelled call is still awaited: its answer says how far it got.
async fn finish(mut pending: Pending<Answer>, context: &Context) -> Answer {
    tokio::select! {
        answer = &mut pending => answer,
        () = context.ct.cancelled() => {
            pending.cancel();
            pending.await
        }
    }
}

/// Tells a client that asked for progress how many seconds the work has taken, queueing included.
pub async fn with_progress(context: &Context, work: impl Future<Output = Response>) -> Response {
    let Some(token) = context.meta.get_progress_token() else { return work.await };
    let report = async {
        for seconds in 1u32.. {
            tokio::time::sleep(PROGRESS_INTERVAL).await;
            let _ = context
                .peer
                .notify_progress(ProgressNotificationParam::new(token.clone(), seconds.into()))
                .await;
        }
        std::future::pending().await
    };
    tokio::select! {
        biased;
        response = work => response,
        never = report => never,
    }
}

pub fn respond(answer: Answer) -> Response {
    let is_error = answer.is_error();
    if answer.outcome["code"] == "unknown_tool" {
        return Err(ErrorData::invalid_params(answer.text, None));
    }
    let images = answer.images.into_iter().map(|image| ContentBlock::image(image.base64, image.mime_type));
    let content = [ContentBlock::text(answer.text)].into_iter().chain(images).collect();
    let result = if is_error { CallToolResult::error(content) } else { CallToolResult::success(content) };
    Ok(with_outcome(result, answer.outcome))
}

pub fn with_outcome(mut result: CallToolResult, outcome: serde_json::Value) -> CallToolResponse {
    result.meta = Some(MetaObject([(OUTCOME_KEY.to_owned(), outcome)].into_iter().collect()));
    result.into()
}
