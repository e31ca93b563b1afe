//! What the operator chose for a session. No tool argument can change it.

use serde::Deserialize;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Vocabulary {
    #[default]
    Browser,
    Direct,
    Anthropic,
    OpenaiComputer,
    GeminiComputer,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Config {
    pub tools: Vocabulary,
    pub groups: Vec<String>,
    pub policy: String,
    pub inline_images: bool,
    pub audit: bool,
    pub raw_questions: bool,
    pub rules: bool,
    pub base64_artifacts: bool,
    pub limited_messages: bool,
    /// The host has the services `storage-state` and `file-allowed`.
    pub storage_state: bool,
    pub local_files: bool,
    /// The calls are other programs' commands, and the host wants their receipts.
    pub clients: bool,
    pub receipts: bool,
}

impl Config {
    pub fn has_group(&self, name: &str) -> bool {
        self.groups.iter().any(|group| group.eq_ignore_ascii_case("all") || group.eq_ignore_ascii_case(name))
    }
}

impl Vocabulary {
    /// What stands before a ref's number.
    pub fn ref_prefix(self) -> &'static str {
        match self {
            Self::Browser => "e",
            _ => "ref_",
        }
    }

    /// Whether the model sees the page only as screenshots, and gets one with every answer.
    pub fn is_computer(self) -> bool {
        matches!(self, Self::OpenaiComputer | Self::GeminiComputer)
    }

    /// Without a tool for dialogs, they are dismissed as they open.
    pub fn has_dialog_tool(self) -> bool {
        self == Self::Browser
    }

    /// How to get at the lines that a snapshot left out.
    pub fn how_to_read_more(self) -> &'static str {
        match self {
            Self::Browser => "Use browser_find, or browser_snapshot with offset or ref",
            Self::Direct | Self::Anthropic => "Use find, scroll, or read_page with ref",
            Self::OpenaiComputer | Self::GeminiComputer => "Look at the screenshot, or scroll",
        }
    }
}
