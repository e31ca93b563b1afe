//! Reads the calls in an OpenAI response's `output`, or in a Gemini candidate's `parts`.

use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use super::tool_use::ToolUse;
use crate::tools::computer::openai::COMPUTER;

/// None for an item that is no call.
pub fn read(item: &RawValue) -> serde_json::Result<Option<ToolUse>> {
    let item: Value = serde_json::from_str(item.get())?;
    let gemini = [&item["functionCall"], &item["function_call"]].into_iter().find(|call| call.is_object());
    let (id, name, input) = match (item["type"].as_str(), gemini) {
        (Some("computer_call"), _) => {
            let given =
                ["actions", "action", "pending_safety_checks"].into_iter().filter(|key| !item[key].is_null());
            let input = Value::Object(given.map(|key| (key.to_owned(), item[key].clone())).collect());
            (&item["call_id"], Some(COMPUTER), input)
        }
        (Some("function_call"), _) => (&item["call_id"], item["name"].as_str(), item["arguments"].clone()),
        (_, Some(call)) => (&call["id"], call["name"].as_str(), call["args"].clone()),
        // One of a Gemini response's `functionCalls`.
        (None, None) if item["name"].is_string() => {
            (&item["id"], item["name"].as_str(), item["args"].clone())
        }
        _ => return Ok(None),
    };
    Ok(Some(ToolUse {
        id: id.as_str().unwrap_or_default().to_owned(),
        name: name.unwrap_or_default().to_owned(),
        toolset_name: None,
        input: Some(to_raw_value(&input)?),
    }))
}
