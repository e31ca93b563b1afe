//! One call of a turn.

use serde::Deserialize;
use serde_json::value::RawValue;

#[derive(Clone, Deserialize)]
pub struct ToolUse {
    pub id: String,
    pub name: String,
    pub toolset_name: Option<String>,
    /// Unread, so that one call's bad input fails that call and not the turn.
    pub input: Option<Box<RawValue>>,
}

impl ToolUse {
    /// Reads an Anthropic content block. None for one of another kind.
    pub fn read(block: &RawValue) -> serde_json::Result<Option<Self>> {
        #[derive(Deserialize)]
        struct Block {
            #[serde(rename = "type")]
            kind: Option<String>,
        }
        let is_call = serde_json::from_str::<Block>(block.get())?.kind.is_none_or(|kind| kind == "tool_use");
        is_call.then(|| serde_json::from_str(block.get())).transpose()
    }
}
