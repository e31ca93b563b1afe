//! Claude's signed thinking blocks. One is valid only while all before it is as it was when it was written,
//! and those of the turn in progress must be sent back.

use serde_json::{Value, json};

fn is_signed(block: &Value) -> bool {
    matches!(block["type"].as_str(), Some("thinking" | "redacted_thinking"))
}

fn blocks(message: &Value) -> impl Iterator<Item = &Value> {
    message["content"].as_array().into_iter().flatten()
}

/// Where the turn in progress begins: at the last user message that answers no tool call.
pub fn turn_start(messages: &[Value]) -> usize {
    let opens = |message: &Value| {
        message["role"] == "user" && blocks(message).all(|block| block["type"] != "tool_result")
    };
    messages.iter().rposition(opens).unwrap_or(0)
}

/// The messages from `start` on that hold a signed block.
pub fn signed_from(messages: &[Value], start: usize) -> Vec<usize> {
    (start..messages.len()).filter(|at| blocks(&messages[*at]).any(is_signed)).collect()
}

pub fn drop_from(message: &mut Value) {
    if let Some(blocks) =
        message.get_mut("content").and_then(Value::as_array_mut).filter(|blocks| blocks.iter().any(is_signed))
    {
        blocks.retain(|block| !is_signed(block));
        // The API refuses an empty message.
        blocks.extend(blocks.is_empty().then(|| json!({"type": "text", "text": "(no text)"})));
    }
}
