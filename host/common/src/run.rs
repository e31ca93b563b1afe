//! The lines of `tabwarden run`: one JSON call in, one JSON answer out. Arguments pass to the component unread.

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value, json};

use tabwarden_receipts::Status;

use crate::{Answer, Approval, Error};

/// Exit codes.
pub const REFUSED: u8 = 3;
pub const WRITE_FAILED: u8 = 4;

/// A session, as far as these lines use one.
pub trait Tools {
    fn call(&self, tool: &str, arguments: &str) -> impl Future<Output = Answer>;
    fn run_turn(&self, blocks: &str) -> impl Future<Output = Answer>;
    fn redeem(&self, approval: Approval) -> impl Future<Output = Answer>;
    fn list_tools(&self, format: &str) -> impl Future<Output = Result<String, Error>>;
    fn prune_screenshots(&self, history: &str, options: &str) -> impl Future<Output = Result<String, Error>>;
    fn format_result(
        &self,
        format: &str,
        tool: &str,
        call_id: &str,
        answer: &Answer,
    ) -> impl Future<Output = Result<String, Error>>;
}

/// Other keys are allowed, so that a whole `tool_use` block is a call too.
#[derive(Deserialize)]
#[serde(expecting = "an object or an array")]
struct Call<'a> {
    name: String,
    #[serde(borrow, alias = "arguments", alias = "args")]
    input: Option<&'a RawValue>,
    /// Asks for the answer in a provider's shape, as the reply to the call `id`.
    format: Option<String>,
    #[serde(default)]
    id: Value,
}

/// A history whose old screenshots are to be replaced. The other keys are the pruner's options.
#[derive(Deserialize)]
struct Prune {
    prune: Value,
    #[serde(flatten)]
    options: Map<String, Value>,
}

/// A person has said yes to the question of the last turn, whose token this is.
#[derive(Deserialize)]
struct Approved {
    approved: String,
}

/// A turn whose outcome is wanted beside its results.
#[derive(Deserialize)]
struct Turn<'a> {
    #[serde(borrow)]
    turn: &'a RawValue,
}

fn stopping_code(answer: &Answer) -> Option<u8> {
    let outcome = answer.typed();
    match outcome.status {
        Status::Refused => Some(REFUSED),
        _ if outcome.has_failed_write() => Some(WRITE_FAILED),
        Status::Ok => None,
        Status::Error => Some(1),
    }
}

/// One line of output.
pub struct Answered {
    pub line: String,
    /// The exit code with which `--stop-on-error` ends after this line, if it does.
    pub stops_with: Option<u8>,
}

impl Answered {
    fn as_line(line: String, answer: &Answer) -> Self {
        Self { line, stops_with: stopping_code(answer) }
    }

    fn whole(answer: Answer) -> Self {
        Self::as_line(json!(answer).to_string(), &answer)
    }
}

/// `line` is the line, or why it is not text.
pub async fn answer(tools: &impl Tools, line: Result<&str, String>) -> Answered {
    let answered = match line {
        Ok(line) => answer_json(tools, line).await.map_err(|error| error.to_string()),
        Err(cause) => Err(cause),
    };
    answered.unwrap_or_else(|cause| {
        let text = format!(
            "The line is not a JSON call: {cause}. Send {{\"name\": \"TOOL\", \"input\": {{…}}}}, \
             or an array of tool_use blocks, on one line."
        );
        Answered::whole(Answer::error("invalid_json", text))
    })
}

async fn answer_json(tools: &impl Tools, line: &str) -> serde_json::Result<Answered> {
    if line.trim_start().starts_with('[') {
        serde_json::from_str::<&RawValue>(line)?;
        return Ok(turn(tools.run_turn(line).await, |answer| answer.text.clone()));
    }
    let call: Call = match serde_json::from_str(line) {
        Ok(call) => call,
        Err(fault) => {
            if let Ok(Turn { turn: blocks }) = serde_json::from_str(line) {
                return Ok(turn(tools.run_turn(blocks.get()).await, whole_turn));
            }
            if let Ok(Approved { approved: token }) = serde_json::from_str(line) {
                return Ok(turn(tools.redeem(Approval { question: String::new(), token }).await, whole_turn));
            }
            let Prune { prune, options } = serde_json::from_str(line).map_err(|_| fault)?;
            let (history, options) = (prune.to_string(), Value::from(options).to_string());
            let pruned = tools.prune_screenshots(&history, &options).await;
            return Ok(pruned.map_or_else(rejected, |line| Answered { line, stops_with: None }));
        }
    };
    let run = || tools.call(&call.name, call.input.map_or("{}", RawValue::get));
    let Some(format) = &call.format else { return Ok(Answered::whole(run().await)) };
    let shaped = async {
        // A wrong format is found first, or the call would run and its answer be lost.
        tools.list_tools(format).await?;
        let (answer, id) = (run().await, call.id.as_str().unwrap_or_default());
        let items = tools.format_result(format, &call.name, id, &answer).await?;
        Ok(Answered::as_line(with_outcome(&items, &answer), &answer))
    };
    Ok(shaped.await.unwrap_or_else(rejected))
}

fn whole_turn(answer: &Answer) -> String {
    let line = with_outcome(&answer.text, answer);
    let Some(Approval { question, token }) = &answer.approval else { return line };
    format!(r#"{},"approval":{}}}"#, &line[..line.len() - 1], json!({"question": question, "token": token}))
}

fn turn(answer: Answer, shape: fn(&Answer) -> String) -> Answered {
    // A turn that could not be read has no blocks to answer, and its text is a sentence.
    let is_blocks = serde_json::from_str::<Vec<&RawValue>>(&answer.text).is_ok();
    if is_blocks { Answered::as_line(shape(&answer), &answer) } else { Answered::whole(answer) }
}

fn with_outcome(items: &str, answer: &Answer) -> String {
    format!(r#"{{"items":{items},"outcome":{}}}"#, answer.outcome)
}

fn rejected(error: Error) -> Answered {
    let code = if matches!(error, Error::Invalid(_)) { "invalid_arguments" } else { "internal_error" };
    Answered::whole(Answer::error(code, error.to_string()))
}
