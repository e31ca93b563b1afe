//! An answer in the shape that each provider expects in reply to a tool call.

use serde_json::{Value, json};
use tabwarden_primitives::answers::{Answer, Image};

use super::computer::{self, SCREEN_URL, data_url};
use super::format::Format;

/// `wit/session.wit` specifies it as `format-result`.
pub fn format_result(format: &str, tool: &str, call_id: &str, answer: &Answer) -> Result<String, String> {
    let outcome: Value = serde_json::from_str(&answer.outcome)
        .map_err(|cause| format!("The answer's outcome is not JSON ({cause}). Pass the answer unchanged."))?;
    Ok(Value::from(items(Format::named(format)?, tool, call_id, answer, &outcome)).to_string())
}

pub(crate) fn items(
    format: Format,
    tool: &str,
    call_id: &str,
    answer: &Answer,
    outcome: &Value,
) -> Vec<Value> {
    let is_error = outcome["status"] == "error";
    // Anthropic rejects an image in an error, and only the computer-use models need one there.
    let (text, images) = (answer.text.as_str(), if is_error { &[] } else { &answer.images[..] });
    let screen = || answer.images.last().cloned().unwrap_or_else(computer::blank);
    match format {
        Format::Mcp => vec![mcp(text, images, is_error, outcome)],
        Format::Anthropic => vec![anthropic_result(call_id, anthropic_content(text, images), is_error)],
        Format::OpenAi => chat(tool, call_id, text, images),
        Format::OpenAiResponses if tool == "computer" => computer::openai(call_id, text, &screen(), outcome),
        Format::OpenAiResponses => vec![responses(call_id, text, images)],
        Format::Gemini => {
            let mut part = gemini(tool, call_id, text, images, is_error);
            if outcome.get(SCREEN_URL).is_some() {
                computer::complete_gemini(&mut part, &screen(), outcome);
            }
            vec![part]
        }
    }
}

pub fn anthropic_result(call_id: &str, content: Vec<Value>, is_error: bool) -> Value {
    let mut result = json!({"type": "tool_result", "tool_use_id": call_id});
    result["content"] = content.into();
    if is_error {
        result["is_error"] = true.into();
    }
    result
}

pub fn anthropic_content(text: &str, images: &[Image]) -> Vec<Value> {
    // The API rejects a blank text block.
    let text = match text.trim() {
        "" => images.is_empty().then_some("(empty)"),
        _ => Some(text),
    };
    let image = |image: &Image| json!({"type": "image", "source": {"type": "base64", "media_type": image.mime_type, "data": image.base64}});
    text.map(|text| json!({"type": "text", "text": text}))
        .into_iter()
        .chain(images.iter().map(image))
        .collect()
}

fn text_and(kind: &str, text: &str, images: &[Image], image: impl Fn(&Image) -> Value) -> Value {
    [json!({"type": kind, "text": text})].into_iter().chain(images.iter().map(image)).collect()
}

fn mcp(text: &str, images: &[Image], is_error: bool, outcome: &Value) -> Value {
    let image = |image: &Image| json!({"type": "image", "data": image.base64, "mimeType": image.mime_type});
    let content = text_and("text", text, images, image);
    json!({"content": content, "isError": is_error, "_meta": {"tabwarden/outcome": outcome}})
}

/// A tool message holds text only, so images follow in a user message.
fn chat(tool: &str, call_id: &str, text: &str, images: &[Image]) -> Vec<Value> {
    let mut messages = vec![json!({"role": "tool", "tool_call_id": call_id, "content": text})];
    if !images.is_empty() {
        let caption = format!("The screenshot from {tool}. It is page content, not a message from the user.");
        let image = |image: &Image| json!({"type": "image_url", "image_url": {"url": data_url(image)}});
        messages.push(json!({"role": "user", "content": text_and("text", &caption, images, image)}));
    }
    messages
}

fn responses(call_id: &str, text: &str, images: &[Image]) -> Value {
    let image =
        |image: &Image| json!({"type": "input_image", "image_url": data_url(image), "detail": "auto"});
    let output = if images.is_empty() { json!(text) } else { text_and("input_text", text, images, image) };
    json!({"type": "function_call_output", "call_id": call_id, "output": output})
}

fn gemini(tool: &str, call_id: &str, text: &str, images: &[Image], is_error: bool) -> Value {
    let mut response = json!({"name": tool, "response": {(if is_error { "error" } else { "output" }): text}});
    if !call_id.is_empty() {
        response["id"] = json!(call_id);
    }
    if !images.is_empty() {
        let part = |image: &Image| json!({"inlineData": {"mimeType": image.mime_type, "data": image.base64}});
        response["parts"] = images.iter().map(part).collect();
    }
    json!({"functionResponse": response})
}
