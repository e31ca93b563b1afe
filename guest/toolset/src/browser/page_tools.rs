//! What the host has told of the tools that pages offer.

use serde::Deserialize;
use serde_json::Value;
use tabwarden_primitives::browser::ExtensionEvent;

pub const MOST_TOOLS: usize = 200;

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct PageTool {
    pub tab: String,
    pub frame: String,
    pub name: String,
    pub id: Option<String>,
    pub description: Option<String>,
    pub input_schema: Value,
    /// Whether it stands for a form, and whether a call also submits that.
    pub is_form: bool,
    pub submits: bool,
    /// The page's own claims.
    pub read_only: bool,
    pub consequential: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ToolAnswer {
    pub call: String,
    pub output: Value,
    pub error: Option<String>,
}

#[derive(Default)]
pub struct PageTools {
    pub announced: Vec<PageTool>,
    /// Those since the latest call began.
    pub answers: Vec<ToolAnswer>,
}

impl PageTools {
    pub(super) fn note(&mut self, event: &ExtensionEvent) {
        if event.name == "page-tool" && self.announced.len() < MOST_TOOLS {
            self.announced.extend(serde_json::from_str(&event.json).ok());
        } else if event.name == "page-tool-answered" && self.answers.len() < MOST_TOOLS {
            self.answers.extend(serde_json::from_str(&event.json).ok());
        }
    }
}
