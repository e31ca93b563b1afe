//! What model APIs need besides tool declarations: results in their shapes, and histories without old
//! screenshots. Pure functions over JSON, which know no session.

mod prune;
pub(crate) mod results;

pub use prune::prune_screenshots;
pub use results::format_result;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Format {
    Mcp,
    Anthropic,
    OpenAi,
    OpenAiResponses,
    Gemini,
}

impl Format {
    pub(crate) fn named(name: &str) -> Result<Self, String> {
        match name {
            "mcp" => Ok(Self::Mcp),
            "anthropic" => Ok(Self::Anthropic),
            "openai" => Ok(Self::OpenAi),
            "openai-responses" => Ok(Self::OpenAiResponses),
            "gemini" => Ok(Self::Gemini),
            _ => Err(format!(
                "There is no format {}. Use mcp, anthropic, openai, openai-responses or gemini.",
                crate::text::quote(name, 40)
            )),
        }
    }
}
