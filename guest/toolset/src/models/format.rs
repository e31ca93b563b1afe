//! The dialects of model APIs.

use crate::text::quote;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Mcp,
    Anthropic,
    OpenAi,
    OpenAiResponses,
    Gemini,
}

impl Format {
    pub fn named(name: &str) -> Result<Self, String> {
        match name {
            "mcp" => Ok(Self::Mcp),
            "anthropic" => Ok(Self::Anthropic),
            "openai" => Ok(Self::OpenAi),
            "openai-responses" => Ok(Self::OpenAiResponses),
            "gemini" => Ok(Self::Gemini),
            _ => Err(format!(
                "There is no format {}. Use mcp, anthropic, openai, openai-responses or gemini.",
                quote(name, 40)
            )),
        }
    }
}
